"""What Write starts from: the very files that `new` writes."""

import os
import subprocess
import sys
import tempfile
from pathlib import Path

from arcade.cli.flags import GAME_STARTERS
from scripts.page.library import ROOT

# By the file's name: the game that its program plays, and that game's title.
_PROGRAMS = {
    "hilo": ("hilo", "Hi-Lo"),
    "warmer": ("warmer", "Warmer"),
    "cracker": ("cracker", "Cracker"),
    "dig": ("dig", "Dig"),
    "fib": ("fib", "Fib"),
    "expert": ("warmer --level expert", "Warmer, expert"),
}
_WITH_NO_STARTER = "hilo --max 1000000", "Hi-Lo, a million"
_GAME_TITLES = "A small game", "Snake", "Hangman", "A quiz", "Tic-tac-toe"
_AS_INSTALLED = (
    "import sys; sys.argv[0] = 'pocket-arcade'; from arcade.__main__ import main; sys.exit(main())"
)


def _written_by_new(command: str, name: str) -> str:
    env = {key: value for key, value in os.environ.items() if key != "ARCADE_SCRIPT"}
    with tempfile.TemporaryDirectory() as folder:
        words = [sys.executable, "-c", _AS_INSTALLED, "new", *command.split(), name]
        env["PYTHONPATH"] = str(ROOT)
        subprocess.run(words, cwd=folder, env=env, check=True, capture_output=True)
        return Path(folder, name).read_text("utf-8")


def files() -> list[dict[str, str]]:
    found = []
    for starter in GAME_STARTERS:
        name = "mine.py" if starter == "game" else f"{starter}.py"
        found.append({"name": name, "text": _written_by_new(starter, name), "plays": ""})
    for stem, (plays, _) in _PROGRAMS.items():
        name = f"{stem}.py"
        found.append({"name": name, "text": _written_by_new(plays, name), "plays": plays})
    return found


def starter_options(starters: list[dict[str, str]]) -> str:
    titles = [*_GAME_TITLES, *(title for _, title in _PROGRAMS.values())]
    options = [
        f'<option value="{starter["name"]}">{title} ({starter["name"]})</option>'
        for starter, title in zip(starters, titles, strict=True)
    ]
    games = "".join(options[: len(GAME_STARTERS)])
    programs = "".join(options[len(GAME_STARTERS) :])
    return (
        f'<optgroup label="Games">{games}</optgroup>'
        f'<optgroup label="Programs that play">{programs}</optgroup>'
    )


def plays_options() -> str:
    games = *_PROGRAMS.values(), _WITH_NO_STARTER
    return "".join(f'<option value="{plays}">plays {title}</option>' for plays, title in games)

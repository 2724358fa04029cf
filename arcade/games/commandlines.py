"""Command lines to show to a player, who can type them into any shell."""

import os
import re
import shlex
import sys
from collections.abc import Sequence

from arcade.game import Game
from arcade.settings import Flags, settings_of

INSTALLED = "pocket-arcade"  # the name to give in lines that are shared with others


def flag_words(game: Game, unless: Flags) -> list[str]:
    """Its flags, but for those that `unless` takes for granted."""
    words = list[str]()
    changes = game.changes
    for each in settings_of(type(game)):
        if each.name in changes and changes[each.name] != unless.get(each.name):
            value = (each.values.write or str)(changes[each.name])
            words += flag_with(each.flag, value) if each.values.read else [each.flag]
    return words


def flag_with(flag: str, value: str) -> list[str]:
    """A value that starts with a dash could be taken for a flag."""
    return [f"{flag}={value}"] if value.startswith("-") else [flag, value]


def program() -> str:
    """What to type to start the arcade, in the way that it was started this time."""
    from shutil import which  # only now, which brings the menu up 3 ms sooner

    script = os.environ.get("ARCADE_SCRIPT")  # set by scripts/play
    is_module = not script and sys.argv[0].endswith("__main__.py")
    path = script or (sys.orig_argv[0] if is_module else sys.argv[0])
    name = os.path.basename(path).removesuffix(".exe")
    on_the_path = (which(name) or "").lower().removesuffix(".exe")
    if on_the_path == path.lower().removesuffix(".exe"):
        path = name
        script = None
    words = ["sh", path] if script and sys.platform != "win32" else [path]
    line = " ".join(map(_quoted, [*words, "-m", "arcade"] if is_module else words))
    return _as_a_command(line) if sys.platform == "win32" and line[0] in "'\"" else line


def _as_a_command(line: str) -> str:
    """PowerShell takes a line that starts with a quote for text, unless & comes before it.

    cmd.exe refuses that &. It sets PROMPT, but it may only be running play.cmd for PowerShell. So
    then we move the quote further in, which suits both.
    """
    if "PROMPT" not in os.environ or line.startswith("'"):
        return f"& {line}"
    root = re.match(r'"((?:\w:)?\\+)?', line)
    assert root
    return (root[1] or ".\\") + '"' + line[root.end() :]


def command_line(words: Sequence[str], name: str = "") -> str:
    return " ".join([name or program(), *map(_quoted, words)])


def _quoted(word: str) -> str:
    """Double quotes where they will do, since every shell has those."""
    is_windows = sys.platform == "win32"
    if re.fullmatch(r"[\w.:/=\\~-]+" if is_windows else r"[\w.:/=-]+", word):
        return word
    if not re.search('[$`"]' if is_windows else r'[$`"!\\]', word):
        return f'"{word}"'
    return "'{}'".format(word.replace("'", "''")) if is_windows else shlex.quote(word)

"""From the command line to a Launch. Nothing here imports blessed, so `--help` is quick."""

import os
import re
import sys
from collections.abc import Sequence
from typing import Any

from arcade import __version__, daily
from arcade.flags import CSV, DATE, JSON, OPTIONS, TAKEN_BY, takers
from arcade.game import Game
from arcade.games import GAMES
from arcade.launch import Launch
from arcade.options import SECRET, BadCall, Flags, Option, nearest, quoted
from arcade.text import showable


def run(arguments: Sequence[str]) -> int:
    """Returns the exit status."""
    if {"-h", "--help"} & set(arguments):
        from arcade.usage import usage

        print(usage())
        return 0
    if "--version" in arguments:
        print(f"pocket-arcade {__version__}")
        return 0
    try:
        launch = parse(arguments)
        if launch.command != "scores":
            _check_terminal()
    except BadCall as problem:
        print(f"pocket-arcade: {showable(str(problem))}", file=sys.stderr)
        return 2
    if launch.command == "scores":
        from arcade.scores.report import report

        form = next((name for name in ("json", "csv") if name in launch.flags), "table")
        return report(form, launch.flags.get("name"))
    from arcade import app

    return app.run(launch)


def _check_terminal() -> None:
    if os.name == "nt":
        raise BadCall("native Windows is not supported; run it inside WSL")
    if not (os.isatty(0) and os.isatty(1)):
        raise BadCall("needs a terminal, but its input or output is a pipe or a file")
    if os.environ.get("TERM", "dumb") in ("", "dumb"):
        raise BadCall("needs a terminal that can move its cursor, but TERM is dumb or not set")


def parse(arguments: Sequence[str]) -> Launch:
    words, given = _split(arguments)
    if len(words) > 1:
        raise BadCall(f"one GAME at a time, but got {quoted(words[0])} and {quoted(words[1])}")
    command = _read_command(words[0]) if words else None
    flags: dict[str, Any] = {}
    for option, text in given.items():
        _check_taken(option, command)
        try:
            flags[option.name] = option.read(text) if option.read else True
        except BadCall as problem:
            raise BadCall(f"{option.flag}: {problem}") from None
    _check_together(command, flags)

    games = tuple(game.from_flags(flags) for game in GAMES if command in (None, game.name))
    if command == "daily":
        games = daily.games(flags)  # so that bad timing is refused before the screen changes
    if "secret" not in flags:
        return Launch(command, games, None, flags)
    game, secret = _read_secret(games[0], flags)
    return Launch(command, (game,), secret, flags)


def _split(arguments: Sequence[str]) -> tuple[list[str], dict[Option, str]]:
    """By hand, because argparse takes a value such as `-1s` or `-=` for an option of its own."""
    known = {option.flag: option for option in OPTIONS}
    words, given = [], {}
    rest = iter(arguments)
    for argument in rest:
        if not argument.startswith("-"):
            words.append(argument)
            continue
        flag, has_value, value = argument.partition("=")
        if not (option := known.get(flag)):
            raise BadCall(f"unknown option {quoted(flag)}{nearest(flag, known) or '; see --help'}")
        if option.read and not has_value:
            value = next(rest, flag)
            if value.partition("=")[0] in known:
                raise BadCall(f"{flag}: needs a value, as in {flag} {option.metavar}")
        elif has_value and not option.read:
            raise BadCall(f"{flag}: takes no value")
        given[option] = value
    return words, given


def _read_command(word: str) -> str:
    def squeezed(text: str) -> str:
        return re.sub(r"[-_ ]", "", text.lower())

    names = {squeezed(game.title): game.name for game in GAMES} | {
        squeezed(name): name for name in TAKEN_BY
    }
    if command := names.get(squeezed(word)):
        return command
    advice = nearest(word, TAKEN_BY) or f"; choose from {', '.join(TAKEN_BY)}"
    raise BadCall(f"no game is called {quoted(word)}{advice}")


def _check_taken(option: Option, command: str | None) -> None:
    names = ", ".join(takers(option))
    if command is None and option in (SECRET, DATE, JSON, CSV):
        raise BadCall(f"{option.flag}: needs a GAME ({names})")
    if command and option not in TAKEN_BY[command]:
        raise BadCall(f"{option.flag}: {command} does not take it; it is for {names}")


def _check_together(command: str | None, flags: Flags) -> None:
    for one, other in (("json", "csv"), ("name", "players"), ("secret", "players")):
        if one in flags and other in flags:
            raise BadCall(f"--{one}: cannot go with --{other}")
    if command == "daily" and (faster := daily.faster(flags)):
        flag = "--" + faster[0].replace("_", "-")
        raise BadCall(f"{flag}: the daily can be slowed down, but not sped up")


def _read_secret(game: Game, flags: Flags) -> tuple[Game, int]:
    try:
        fitted, secret = game.with_secret(flags["secret"])
        for name, value in fitted.settings.items():
            if flags.get(name, value) != value:
                raise BadCall(f"{quoted(flags['secret'])} does not fit --{name} {flags[name]}")
    except BadCall as problem:
        raise BadCall(f"--secret: {problem}") from None
    return fitted, secret

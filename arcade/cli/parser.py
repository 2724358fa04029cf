"""From the command line to a Launch."""

import argparse
import functools
import re
from collections.abc import Iterator, Sequence
from typing import Any

from arcade.cli.flags import COMMANDS, NEED_A_COMMAND, SETTINGS, TAKERS
from arcade.games import GAMES
from arcade.modes.daily import rules as daily
from arcade.modes.launch import Launch, configured
from arcade.options import UsageError, nearest, quoted
from arcade.settings import Flags, Setting

# Given a width, argparse need not load the module that would measure the terminal.
FORMATTER = functools.partial(argparse.RawDescriptionHelpFormatter, width=79, max_help_position=22)


def add_flag(group: argparse._ActionsContainer, setting: Setting, help: str = "") -> None:
    if setting.values.read:
        group.add_argument(setting.flag, metavar=setting.values.metavar, help=help)
    else:
        group.add_argument(setting.flag, action="store_const", const="", help=help)


def parse(arguments: Sequence[str]) -> Launch:
    parser = argparse.ArgumentParser(add_help=False, allow_abbrev=False, formatter_class=FORMATTER)
    for setting in SETTINGS.values():
        add_flag(parser, setting)
    given, words = parser.parse_known_args(list(_joined(arguments)))
    command = _read_command(words[0]) if words else None
    if len(words) > 1 and command != "scores":
        raise UsageError(f"one GAME at a time, but got {quoted(words[0])} and {quoted(words[1])}")
    flags = {
        setting.name: _read_flag(setting, text, command)
        for setting in SETTINGS.values()
        if (text := getattr(given, setting.name)) is not None
    }
    flags |= {"files": words[1:]} if words[1:] else {}
    _check_together(command, flags)
    # Flags that do not go together are refused now, before the screen changes.
    if command == "daily":
        daily.games(flags)
    for game in GAMES:
        if command in (None, game.name):
            configured(game, flags)
    return Launch(command, flags)


def _joined(arguments: Sequence[str]) -> Iterator[str]:
    """`--keys -=` as `--keys=-=`, since argparse would take that value for a flag of its own.

    A misused flag is refused on the way, in clearer words than argparse has.
    """
    rest = iter(arguments)
    for argument in rest:
        flag, has_value, value = argument.partition("=")
        if not argument.startswith("-"):
            yield argument
        elif flag not in SETTINGS:
            advice = nearest(flag, SETTINGS) or "; see --help"
            raise UsageError(f"unknown option {quoted(flag)}{advice}")
        elif has_value and not SETTINGS[flag].values.read:
            raise UsageError(f"{flag}: takes no value")
        elif has_value or not SETTINGS[flag].values.read:
            yield argument
        elif (value := next(rest, flag)).partition("=")[0] in SETTINGS:
            raise UsageError(f"{flag}: needs a value, as in {flag} {SETTINGS[flag].values.metavar}")
        else:
            yield f"{flag}={value}"


def _read_command(word: str) -> str:
    def squeezed(text: str) -> str:
        return re.sub(r"[-_ ]", "", text.lower())

    names = {squeezed(game.title): game.name for game in GAMES}
    names |= {squeezed(name): name for name in COMMANDS}
    if command := names.get(squeezed(word)):
        return command
    advice = nearest(word, COMMANDS) or f"; choose from {', '.join(COMMANDS)}"
    raise UsageError(f"no game is called {quoted(word)}{advice}")


def _read_flag(setting: Setting, text: str | list[str], command: str | None) -> Any:
    takers = ", ".join(TAKERS[setting.flag])
    if command is None and setting in NEED_A_COMMAND:
        raise UsageError(f"{setting.flag}: needs a GAME ({takers})")
    if command and command not in TAKERS[setting.flag]:
        raise UsageError(f"{setting.flag}: {command} does not take it; it is for {takers}")
    # Before Python 3.13, argparse turns a value of `--` into an empty list.
    return setting.read(text if isinstance(text, str) else "--")


def _check_scores(flags: Flags) -> None:
    if "seed" in flags and "date" in flags:
        raise UsageError("--seed: cannot go with --date")
    if "import" in flags and "files" not in flags:
        raise UsageError("--import: needs a FILE, as in scores --import scores.csv")
    for other in ("json", "csv", "seed", "date", "no_save") if "import" in flags else ():
        if other in flags:
            raise UsageError(f"--import: cannot go with --{other.replace('_', '-')}")


def _check_together(command: str | None, flags: Flags) -> None:
    for one, other in (("json", "csv"), ("name", "players")):
        if one in flags and other in flags:
            raise UsageError(f"--{one}: cannot go with --{other}")
    if command == "scores":
        _check_scores(flags)
    if command == "tour" and flags.get("pace") == "fast":
        raise UsageError("--pace: the tour is relaxed or normal")
    if command == "daily" and (faster := daily.faster(flags)):
        raise UsageError(f"{faster[0].flag}: the daily can be slowed down, but not sped up")

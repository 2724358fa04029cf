"""From the command line to a Launch."""

import contextlib
import re
from collections.abc import Sequence
from typing import Any

from arcade.cli.flags import COMMANDS, COMMANDS_BY_FLAG, NEED_A_COMMAND, SETTINGS
from arcade.contests import daily
from arcade.games import GAMES, all_twists
from arcade.modes.duel.game import Duel
from arcade.modes.launch import Launch, configured, kind_for
from arcade.options import UsageError, nearest, quoted
from arcade.programs.playable import FOR_PROGRAMS
from arcade.settings import Flags


def parse(arguments: Sequence[str]) -> Launch:
    words, given = _split(arguments)
    command = _read_command(words[0]) if words else None
    if command in ("new", "check"):
        return _parse_for_files(command, words[1:], given)
    if "--bot" in given:
        _check_takes_programs(command, given)
    if len(words) > 1 and command in FOR_PROGRAMS and words[1].endswith(".py"):
        raise UsageError(f"to watch a program, put --bot before {quoted(words[1])}")
    if len(words) > 1 and command != "scores":
        raise UsageError(f"one GAME at a time, but got {quoted(words[0])} and {quoted(words[1])}")
    flags = {SETTINGS[flag].name: _read_flag(flag, text, command) for flag, text in given.items()}
    flags |= {"files": words[1:]} if words[1:] else {}
    if command and "bot" in flags:
        flags = _with_programs_defaults(command, flags)
    _check_together(command, flags)
    return Launch(command, flags)


def _parse_for_files(command: str, words: list[str], given: dict[str, str]) -> Launch:
    """`new GAME FILE` and `check GAME FILE…` take the game's flags as well as their own."""
    if len(words) < 2 or (command == "new" and len(words) > 2) or words[0].endswith(".py"):
        example = f"{command} hilo mine.py" + (", with no --bot" if "--bot" in given else "")
        raise UsageError(f"{command} needs a GAME and then a FILE, as in {example}")
    game = _read_command(words[0])
    _check_takes_programs(game, given)
    flags = {"game": game, "files": words[1:]}
    for flag, text in given.items():
        if flag in ("--secret", "--seed", "--players", "--bot", "--time-limit"):
            taker = command  # a check tries every secret, so it refuses all but the last
        else:
            taker = command if command in COMMANDS_BY_FLAG[flag] else game
        flags[SETTINGS[flag].name] = _read_flag(flag, text, taker)
    flags = _with_programs_defaults(game, flags)
    _check_together(game, flags)
    return Launch(command, flags)


def _check_takes_programs(game: str | None, given: dict[str, str]) -> None:
    if game not in FOR_PROGRAMS or (game == "cracker" and "--twist" in given):
        raise UsageError(
            "a program can play hilo, warmer, cracker, hilo --twist (Fib) or warmer --twist (Dig)"
        )


def _with_programs_defaults(game: str, flags: dict[str, Any]) -> dict[str, Any]:
    return flags if "twist" in flags else {**FOR_PROGRAMS[game], **flags}


def command_in(arguments: Sequence[str]) -> str | None:
    """For `--help`, which is given even if the rest of the line is wrong."""
    with contextlib.suppress(UsageError):
        words, _ = _split([each for each in arguments if each not in ("-h", "--help")])
        return _read_command(words[0]) if words else None
    return None


def _split(arguments: Sequence[str]) -> tuple[list[str], dict[str, str]]:
    """The plain words, and the text given with each flag.

    argparse only lays out our help, because it would take the value in `--keys -=` for a flag.
    """
    words, given, rest = [], {}, iter(arguments)
    for argument in rest:
        flag, has_value, value = argument.partition("=")
        if not argument.startswith("-"):
            words.append(argument)
            continue
        if flag not in SETTINGS:
            advice = nearest(flag, SETTINGS) or "; see --help"
            raise UsageError(f"unknown option {quoted(flag)}{advice}")
        values = SETTINGS[flag].values
        if has_value and not values.read:
            raise UsageError(f"{flag}: takes no value")
        if values.read and not has_value:
            value = next(rest, flag)
            if value.partition("=")[0] in SETTINGS:
                raise UsageError(f"{flag}: needs a value, as in {flag} {values.metavar}")
        given[flag] = value
    return words, given


def _read_command(word: str) -> str:
    def squeezed(text: str) -> str:
        return re.sub(r"[-_ ]", "", text.lower())

    names = {squeezed(game.title): game.name for game in GAMES}
    names |= {squeezed(name): name for name in COMMANDS}
    if command := names.get(squeezed(word)):
        return command
    for twist in all_twists():
        if squeezed(word) == squeezed(twist.title):
            raise UsageError(f"{twist.title} is a twist; try {twist.name} --twist")
    advice = nearest(word, COMMANDS) or f"; choose from {', '.join(COMMANDS)}"
    raise UsageError(f"no game is called {quoted(word)}{advice}")


def _read_flag(flag: str, text: str, command: str | None) -> Any:
    takers = ", ".join(COMMANDS_BY_FLAG[flag])
    if command is None and SETTINGS[flag] in NEED_A_COMMAND:
        raise UsageError(f"{flag}: needs a GAME ({takers})")
    if command and command not in COMMANDS_BY_FLAG[flag]:
        raise UsageError(f"{flag}: {command} does not take it; it is for {takers}")
    return (COMMANDS_BY_FLAG[flag][command] if command else SETTINGS[flag]).read(text)


def _check_scores(flags: Flags) -> None:
    if "seed" in flags and "date" in flags:
        raise UsageError("--seed: cannot go with --date")
    for form in ("json", "csv"):
        if form in flags and not flags.get("output", form).lower().endswith(form):
            raise UsageError(f"--{form}: cannot go with --output {quoted(flags['output'])}")
    if "force" in flags and "output" not in flags:
        raise UsageError("--force: needs --output FILE")
    if "import" in flags and "files" not in flags:
        raise UsageError("--import: needs a FILE, as in scores --import scores.csv")
    for other in ("json", "csv", "output", "seed", "date", "no_save") if "import" in flags else ():
        if other in flags:
            raise UsageError(f"--import: cannot go with --{other.replace('_', '-')}")


def _check_together(command: str | None, flags: Flags) -> None:
    """Refuse flags that contradict each other, before the screen changes."""
    for one, other in (("json", "csv"), ("name", "players"), ("bot", "players")):
        if one in flags and other in flags:
            raise UsageError(f"--{one}: cannot go with --{other}")
    if "time_limit" in flags and not ("bot" in flags or "game" in flags):
        raise UsageError("--time-limit: needs --bot FILE")
    if command == "scores":
        _check_scores(flags)
    if command == "tour" and flags.get("pace") == "fast":
        raise UsageError("--pace: the tour is relaxed or normal")
    if command == "daily" and (faster := daily.faster(flags)):
        raise UsageError(f"{faster[0].flag}: the daily can be slowed down, but not sped up")
    if command == "daily":
        daily.games(flags)
    for game in GAMES:
        if command in (None, game.name):
            kind = kind_for(game.name, flags)
            for name, why in kind.refuses.items() if command else ():
                if name in flags:
                    raise UsageError(f"--{name}: cannot go with --twist, because {why}")
            configured(kind, flags)
    if command == "duel":
        Duel.from_flags(flags)

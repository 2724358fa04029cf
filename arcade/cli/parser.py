"""From the command line to a Launch."""

import os
import re
from collections.abc import Sequence

from arcade.cli.flags import (
    COMMANDS,
    GAME_STARTERS,
    NEED_A_COMMAND,
    PLAYABLE,
    RESERVED,
    taken_by,
    takers_of,
)
from arcade.games import GAMES
from arcade.games.bopit.game import BopIt
from arcade.games.shared.secret import flags_for_programs
from arcade.modes.launch import Launch, configured, faster, kind_for
from arcade.programs.gamefile import GameFile
from arcade.settings import Flags, Setting
from arcade.text import UsageError, nearest, quoted

_HELP = "-h", "--help"


def parse(arguments: Sequence[str]) -> Launch:
    """Raises UsageError."""
    launch, given = _read_words(arguments)
    command, _, kind, files, *_ = launch
    if command in ("new", "check") and (not files or (command == "new" and files[1:])):
        example = f"{command} hilo mine.py" + (", with no --bot" if "--bot" in given else "")
        raise UsageError(f"{command} needs a GAME and then a FILE, as in {example}")
    is_for_a_program = "--bot" in given or command == "check" or (command == "new" and kind)
    usual: Flags | None = {}
    if is_for_a_program:
        usual = flags_for_programs(kind) if kind else None
    if usual is None:
        raise UsageError("a program can play hilo, warmer, cracker, fib or dig")
    if files and command not in ("new", "check", "scores"):
        if kind and flags_for_programs(kind) is not None and files[0].endswith(".py"):
            raise UsageError(f"to watch a program, put --bot before {quoted(files[0])}")
        raise UsageError(
            f"one GAME at a time, but got {quoted(command or '')} and {quoted(files[0])}"
        )
    settings = taken_by(command, kind)
    flags = dict(usual)
    for flag, text in given.items():
        why = kind.refuses.get(flag.removeprefix("--")) if kind else None
        if kind and why:
            raise UsageError(f"{flag}: is not for {kind.title}, because {why}")
        if flag not in settings:
            name = (
                kind.name if kind and flag not in ("--secret", "--seed", "--players") else command
            )
            raise UsageError(f"{flag}: {name} does not take it; it is for {takers_of(flag)}")
        if command is None and flag in NEED_A_COMMAND:
            raise UsageError(f"{flag}: needs a GAME ({takers_of(flag)})")
        flags[settings[flag].name] = settings[flag].read(text)
    launch = launch._replace(flags=flags)
    _check_together(launch)
    return launch


def subject_of(arguments: Sequence[str]) -> Launch:
    """For `--help`, which is given even if the rest of the line is wrong."""
    try:
        return _read_words([each for each in arguments if each not in _HELP])[0]
    except UsageError:
        if _game_file_in(arguments):
            raise
        return Launch(None, {})


def _read_words(arguments: Sequence[str]) -> tuple[Launch, dict[str, str]]:
    """The command, its game and its files, and the text given with each flag."""
    if path := _game_file_in(arguments):
        own = GameFile(path, taken=COMMANDS, flags=RESERVED)
        words, given = _split(arguments, taken_by(None, None) | taken_by(path, own.kind))
        return Launch(own.kind.name, {}, own.kind, words[1:], own), given
    words, given = _split(arguments, taken_by(None, None))
    command = name = _read_command(words.pop(0)) if words else None
    if command in ("new", "check") and words[1:] and not words[0].endswith(".py"):
        word = words.pop(0)
        starter = re.sub("[-_ ]", "", word.lower())
        if command == "new" and starter in GAME_STARTERS:
            return Launch(command, {}, None, words, starter=starter), given
        name = _read_command(word, also=GAME_STARTERS if command == "new" else ())
        if name not in PLAYABLE:
            raise UsageError("a program can play hilo, warmer, cracker, fib or dig")
    elif command in ("new", "check"):
        name = words[0] if words else None
        words = []
    kind = PLAYABLE.get(name or "")
    return Launch(command, {}, kind and kind_for(kind, [flag[2:] for flag in given]), words), given


def _game_file_in(arguments: Sequence[str]) -> str | None:
    """We must know before we know its flags, so it is the first .py that comes before any GAME."""
    for before, word in zip(["", *arguments], arguments, strict=False):
        if word.startswith("-") or before in ("--bot", "--seed", "--name"):
            continue
        if word.lower().endswith(".py"):
            return word
        if not before.startswith("-") or word in COMMANDS:
            break
    return None


def _split(arguments: Sequence[str], known: dict[str, Setting]) -> tuple[list[str], dict[str, str]]:
    """Not by argparse, which would take the value in `--keys -=` for a flag."""
    words = []
    given = {}
    rest = iter(arguments)
    for argument in rest:
        flag, has_value, value = argument.partition("=")
        if not argument.startswith("-"):
            words.append(argument)
            continue
        if flag not in known:
            raise UsageError(
                f"unknown option {quoted(flag)}{nearest(flag, known) or '; see --help'}"
            )
        values = known[flag].values
        if has_value and not values.read:
            raise UsageError(f"{flag}: takes no value")
        if values.read and not has_value:
            value = next(rest, flag)
            if value.partition("=")[0] in known:
                raise UsageError(f"{flag}: needs a value, as in {flag} {values.metavar}")
        given[flag] = value
    return words, given


def _read_command(word: str, also: Sequence[str] = ()) -> str:
    def squeezed(text: str) -> str:
        return re.sub(r"[-_ ]", "", text.lower())

    names = {squeezed(game.title): game.name for game in GAMES}
    if command := (names | {squeezed(name): name for name in COMMANDS}).get(squeezed(word)):
        return command
    near = [f"{word}.py"] if os.path.isfile(f"{word}.py") else [*COMMANDS, *also]
    advice = nearest(word, near) or f"; choose from {', '.join(near)}"
    raise UsageError(f"no game is called {quoted(word)}{advice}")


def _check_scores(flags: Flags, files: Sequence[str]) -> None:
    if "seed" in flags and "date" in flags:
        raise UsageError("--seed: cannot go with --date")
    for form in ("json", "csv"):
        if form in flags and not flags.get("output", form).lower().endswith(form):
            raise UsageError(f"--{form}: cannot go with --output {quoted(flags['output'])}")
    if "force" in flags and "output" not in flags:
        raise UsageError("--force: needs --output FILE")
    if "import" in flags and not files:
        raise UsageError("--import: needs a FILE, as in scores --import scores.csv")
    for other in ("json", "csv", "output", "seed", "date", "no_save") if "import" in flags else ():
        if other in flags:
            raise UsageError(f"--import: cannot go with --{other.replace('_', '-')}")


def _check_together(launch: Launch) -> None:
    """Refuse flags that contradict each other, before the screen changes."""
    command = launch.command
    flags = launch.flags
    for one, other in (("json", "csv"), ("name", "players"), ("bot", "players")):
        if one in flags and other in flags:
            raise UsageError(f"--{one}: cannot go with --{other}")
    if "time_limit" in flags and not ("bot" in flags or command == "check"):
        raise UsageError("--time-limit: needs --bot FILE")
    if command in ("scores", "check"):
        _check_scores(flags, launch.files)
    if command == "tour" and flags.get("pace") == "fast":
        raise UsageError("--pace: the tour is relaxed or normal")
    if command == "daily" and faster(flags):
        raise UsageError(f"{faster(flags)[0].flag}: the daily can be slowed down, but not sped up")
    if command == "daily":
        BopIt.from_flags(flags)
    if launch.game:
        configured(launch.game, flags)
    for game in () if command else GAMES:
        configured(kind_for(game, flags), flags)

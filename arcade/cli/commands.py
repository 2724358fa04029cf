"""What each command line does."""

import gc
from collections.abc import Sequence

from arcade import __version__
from arcade.cli.output import complain, write_out
from arcade.games import GAMES
from arcade.mistakes import GameMistake, check_declaration
from arcade.modes.launch import Launch
from arcade.options import UsageError


def run(arguments: Sequence[str]) -> int:
    """Returns the exit status. Each command imports what it needs, so none waits for the rest."""
    try:
        for game in GAMES:
            check_declaration(game)
        if {"-h", "--help"} & set(arguments):
            from arcade.cli.help import help_text
            from arcade.cli.parser import command_in

            return write_out([help_text(command_in(arguments))])
        if "--version" in arguments:
            return write_out([f"pocket-arcade {__version__}\n"])
        launch = _read(arguments)
        if launch.command == "scores":
            from arcade.cli.scores import run_scores

            _start_collecting_garbage()
            return run_scores(launch.flags)
        if launch.command in ("new", "check"):
            from arcade.cli.programs import run_programs

            _start_collecting_garbage()
            return run_programs(launch)
        from arcade.cli.play import run_arcade

        _start_collecting_garbage()
        return run_arcade(launch)
    except (UsageError, GameMistake) as problem:
        complain(str(problem))
        return 2


def _read(arguments: Sequence[str]) -> Launch:
    if not arguments:
        return Launch(None, {})  # the menu need not wait for the table of every game's flags
    from arcade.cli.parser import parse

    return parse(arguments)


def _start_collecting_garbage() -> None:
    gc.freeze()  # what has been imported lasts until exit, so there is no need to look at it
    gc.set_threshold(5000)  # new objects; at the usual 700 it would look during most key presses
    gc.enable()

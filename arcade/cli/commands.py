"""What each command line does."""

import gc
from collections.abc import Sequence

from arcade import __version__
from arcade.cli.output import complain, write_out
from arcade.games.mistakes import GameMistake
from arcade.modes.launch import Launch
from arcade.text import UsageError


def run(arguments: Sequence[str]) -> int:
    """Returns the exit status. Each command imports only what it needs.

    Importing the others too would add 55 ms to the launch.
    """
    try:
        launch = Launch(None, {})
        if arguments:  # the menu need not wait for the table of every game's flags
            from arcade.cli import help, parser

            if {"-h", "--help"} & set(arguments):
                return write_out([help.help_text(parser.subject_of(arguments))])
            if "--version" in arguments:
                return write_out([f"pocket-arcade {__version__}\n"])
            launch = parser.parse(arguments)
        if launch.command == "scores":
            from arcade.cli.scores import run_scores as command
        elif launch.command in ("new", "check"):
            from arcade.cli.programs import run_programs as command
        else:
            from arcade.cli.play import run_arcade as command
        _start_collecting_garbage()
        return command(launch)
    except (UsageError, GameMistake) as problem:
        complain(str(problem))
        return 2


def _start_collecting_garbage() -> None:
    gc.freeze()  # imports last until exit, and each look through them would stop play for 17 ms
    gc.enable()

"""What each command line does."""

import os
import sys
from collections.abc import Sequence

from arcade import __version__
from arcade.cli import startup
from arcade.cli.help import help_text
from arcade.cli.output import complain, write_out
from arcade.cli.parser import parse
from arcade.options import UsageError


def run(arguments: Sequence[str]) -> int:
    """Returns the exit status."""
    if {"-h", "--help"} & set(arguments):
        return write_out([help_text()])
    if "--version" in arguments:
        return write_out([f"pocket-arcade {__version__}\n"])
    try:
        launch = parse(arguments)
        if launch.command != "scores":
            _check_terminal(plain="plain" in launch.flags)
    except UsageError as problem:
        complain(str(problem))
        return 2
    command = "arcade.cli.scores" if launch.command == "scores" else "arcade.cli.play"
    status: int = startup.load(command).run(launch)
    return status


def _check_terminal(plain: bool) -> None:
    if sys.platform == "win32":
        raise UsageError("native Windows is not supported; run it inside WSL")
    if not (os.isatty(0) and os.isatty(1)):
        raise UsageError("needs a terminal, but its input or output is a pipe or a file")
    if os.environ.get("TERM", "dumb") in ("", "dumb") and not plain:
        raise UsageError("TERM is dumb or not set, so the screen cannot be drawn; try --plain")

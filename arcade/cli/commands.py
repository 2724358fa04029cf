"""What each command line does."""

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
        command = "arcade.cli.scores" if launch.command == "scores" else "arcade.cli.play"
        status: int = startup.load(command).run(launch)
    except UsageError as problem:
        complain(str(problem))
        return 2
    return status

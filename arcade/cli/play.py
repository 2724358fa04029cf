"""Opening the arcade on the real terminal, clock and score file."""

from arcade.app import sitting
from arcade.app.launch import Launch
from arcade.scores.book import Scorebook
from arcade.scores.file import default_path
from arcade.terminal.clock import Clock
from arcade.terminal.posix.console import PosixConsole


def run(launch: Launch) -> int:
    flags, clock = launch.flags, Clock()
    book = Scorebook(default_path(), saving="no_save" not in flags)
    book.refresh()
    console = PosixConsole(clock, "no_mouse" not in flags, flags.get("charset"), "plain" in flags)
    return sitting.run(launch, console, clock, book)

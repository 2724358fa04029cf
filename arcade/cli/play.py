"""Opening the arcade on the real terminal, clock and score file."""

import os
import sys

from arcade.modes import main
from arcade.modes.launch import Launch
from arcade.options import UsageError
from arcade.scores.book import Scorebook
from arcade.scores.place import default_path
from arcade.terminal.clock import Clock
from arcade.terminal.system import SystemConsole


def run_arcade(launch: Launch) -> int:
    flags, clock = launch.flags, Clock()
    _check_terminal(plain="plain" in flags)
    book = Scorebook(default_path(), saving=not {"no_save", "bot"} & flags.keys())
    console = SystemConsole(
        clock, mouse="no_mouse" not in flags, charset=flags.get("charset"), plain="plain" in flags
    )
    return main.run(launch, console, clock=clock, book=book)


def _check_terminal(plain: bool) -> None:
    is_windows = sys.platform == "win32"  # which sets no TERM
    if not (os.isatty(0) and os.isatty(1)):
        problem = "needs a terminal, even with --plain, but its input or output is a pipe or a file"
        in_git_bash = is_windows and "MSYSTEM" in os.environ
        raise UsageError(
            f"{problem}, as in Git Bash; try Windows Terminal" if in_git_bash else problem
        )
    if os.environ.get("TERM", "windows" if is_windows else "") in ("", "dumb") and not plain:
        raise UsageError("TERM is dumb or not set, so the screen cannot be drawn; try --plain")

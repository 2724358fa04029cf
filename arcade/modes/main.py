"""The arcade from start to end: take the terminal, play, give it back, and finish saving."""

import contextlib
import os
import sys

from arcade.loop import Loop
from arcade.modes.arcade import Arcade
from arcade.modes.launch import DEBOUNCE, Launch
from arcade.modes.menu import open_menu, open_mode
from arcade.scores.book import Scorebook
from arcade.scores.file import default_path
from arcade.scores.records import game_of
from arcade.scores.trouble import Locked
from arcade.terminal.clock import Clock
from arcade.terminal.console import Console, Stopped
from arcade.text import UsageError, counted

if sys.platform == "win32":
    from arcade.terminal.windows.console import WindowsConsole as SystemConsole
else:
    from arcade.terminal.posix.console import PosixConsole as SystemConsole

_LOCK_WAIT = 30  # seconds, on the way out


def run_arcade(launch: Launch) -> int:
    """On the real terminal, clock and score file."""
    flags, clock, plain = launch.flags, Clock(), "plain" in launch.flags
    is_windows = sys.platform == "win32"  # which sets no TERM
    if not (os.isatty(0) and os.isatty(1)):
        problem = "needs a terminal, even with --plain, but its input or output is a pipe or a file"
        if is_windows and "MSYSTEM" in os.environ:
            problem += ", as in Git Bash; try Windows Terminal"
        raise UsageError(problem)
    if os.environ.get("TERM", "windows" if is_windows else "") in ("", "dumb") and not plain:
        raise UsageError("TERM is dumb or not set, so the screen cannot be drawn; try --plain")
    book = Scorebook(default_path(), saving=not {"no_save", "bot"} & flags.keys())
    console = SystemConsole(
        clock, mouse="no_mouse" not in flags, charset=flags.get("charset"), plain=plain
    )
    return run(launch, console, clock=clock, book=book)


def run(launch: Launch, console: Console, clock: Clock, book: Scorebook) -> int:
    """Returns the exit status."""
    loop = Loop(console, clock, launch.flags.get(DEBOUNCE.name, DEBOUNCE.default))
    arcade = Arcade(launch, loop, clock=clock, book=book)
    try:
        console.take_over()
        if launch.command:
            with launch.own.kept_off_the_screen() if launch.own else contextlib.nullcontext():
                open_mode(arcade, launch.game or launch.command)
        else:
            open_menu(arcade)
    except Stopped as stop:
        return stop.status
    finally:
        console.restore()
        _finish_saving(book, console)
        printed = launch.own.printed if launch.own else []
        for lines in filter(None, [printed, *arcade.to_share.values()]):
            console.say("\n".join(arcade.shown(lines)))
        console.close()
    return 0


def _finish_saving(book: Scorebook, console: Console) -> None:
    """Wait for a locked score file, unless the player asks again to stop."""
    console.was_interrupted()
    for second in range(_LOCK_WAIT):
        book.flush(wait=1)
        if not (book.has_unsaved and isinstance(book.trouble, Locked)) or console.was_interrupted():
            break
        if second == 0:
            console.say(
                "The score file is locked. Waiting to save; Ctrl-C gives up.", is_error=True
            )
    if book.has_unsaved:
        console.say(f"{book.trouble}, so this was not saved: {_unsaved(book)}.", is_error=True)
    elif notice := book.take_notice():
        console.say(notice, is_error=True)


def _unsaved(book: Scorebook) -> str:
    rounds = [
        f"{game.title}, {game.count(record.score)}"
        for record in book.unsaved_rounds
        if (game := game_of(record.game, record.settings))
    ]
    return f"{counted(len(rounds), 'round')} ({'; '.join(rounds)})" if rounds else "your choices"

"""Playing in a terminal: take it over, drive the loop, give it back, and finish saving.

The console, the keeper of the score file and the runner of programs are all chosen here.
"""

import os
import sys

from arcade.loop import Loop
from arcade.modes.arcade import Arcade
from arcade.modes.launch import DEBOUNCE, Launch
from arcade.modes.main import main_mode
from arcade.programs.recording import Recorder
from arcade.scores.book import Scorebook
from arcade.scores.file import default_path
from arcade.scores.keeper import Keeper, ThreadedKeeper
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
    flags = launch.flags
    is_plain = "plain" in flags
    _check_the_terminal(is_plain)
    clock = Clock()
    keeper = ThreadedKeeper(default_path(), saving=not ("no_save" in flags or "bot" in flags))
    arcade = Arcade(launch, clock, Scorebook(keeper), recorder_for(launch))
    console = SystemConsole(
        clock, mouse="no_mouse" not in flags, charset=flags.get("charset"), plain=is_plain
    )
    return run(arcade, console)


def _check_the_terminal(is_plain: bool) -> None:
    is_windows = sys.platform == "win32"  # which sets no TERM
    if not (os.isatty(0) and os.isatty(1)):
        problem = "needs a terminal, even with --plain, but its input or output is a pipe or a file"
        if is_windows and "MSYSTEM" in os.environ:
            problem += ", as in Git Bash; try Windows Terminal"
        raise UsageError(problem)
    if os.environ.get("TERM", "windows" if is_windows else "") in ("", "dumb") and not is_plain:
        raise UsageError("TERM is dumb or not set, so the screen cannot be drawn; try --plain")


def recorder_for(launch: Launch) -> Recorder | None:
    if "bot" not in launch.flags:
        return None
    from arcade.programs.background import recording_on_a_thread  # 5 ms of the launch

    return recording_on_a_thread


def run(arcade: Arcade, console: Console) -> int:
    """Returns the exit status."""
    debounce = arcade.launch.flags.get(DEBOUNCE.name, DEBOUNCE.default)
    loop = Loop(main_mode(arcade), console, arcade.clock, debounce)
    try:
        console.take_over()
        timeout = loop.step()
        while timeout is not None:
            timeout = loop.step(console.read(timeout))
    except Stopped as stop:
        return stop.status
    finally:
        console.restore()
        loop.close()
        _finish_saving(arcade.book.keeper, console)
        printed = arcade.launch.own.printed if arcade.launch.own else []
        for lines in filter(None, [printed, *arcade.to_share.values()]):
            console.say("\n".join(arcade.shown(lines)))
        console.close()
    return 0


def _finish_saving(keeper: Keeper, console: Console) -> None:
    """Wait for a locked score file, unless the player asks again to stop."""
    console.was_interrupted()
    for second in range(_LOCK_WAIT):
        keeper.write(wait=1)
        if not (keeper.unsaved and isinstance(keeper.trouble, Locked)) or console.was_interrupted():
            break
        if second == 0:
            waiting = "The score file is locked. Waiting to save; Ctrl-C gives up."
            console.say(waiting, is_error=True)
    if keeper.unsaved:
        console.say(f"{keeper.trouble}, so this was not saved: {_unsaved(keeper)}.", is_error=True)
    elif notice := keeper.take_notice():
        console.say(notice, is_error=True)


def _unsaved(keeper: Keeper) -> str:
    rounds = []
    for record in keeper.unsaved_rounds:
        game = record.as_game
        rounds.append(f"{game.title}, {game.count(record.score)}")
    return f"{counted(len(rounds), 'round')} ({'; '.join(rounds)})" if rounds else "your choices"

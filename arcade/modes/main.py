"""The arcade from start to end: take the terminal, play, give it back, and finish saving."""

from arcade.loop import Loop
from arcade.modes.arcade import Arcade
from arcade.modes.launch import DEBOUNCE, Launch
from arcade.modes.menu.flow import open_menu, open_mode
from arcade.scores.book import Scorebook
from arcade.scores.records import game_of
from arcade.scores.trouble import Locked
from arcade.terminal.clock import Clock
from arcade.terminal.console import Console, Stopped
from arcade.text import counted

_LOCK_WAIT = 30  # seconds, on the way out


def run(launch: Launch, console: Console, clock: Clock, book: Scorebook) -> int:
    """Returns the exit status."""
    loop = Loop(console, clock, launch.flags.get(DEBOUNCE.name, DEBOUNCE.default))
    arcade = Arcade(launch, loop, clock=clock, book=book)
    try:
        console.take_over()
        if launch.command:
            open_mode(arcade, launch.command)
        else:
            open_menu(arcade)
    except Stopped as stop:
        return stop.status
    finally:
        console.restore()
        _finish_saving(book, console)
        for lines in arcade.to_share.values():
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

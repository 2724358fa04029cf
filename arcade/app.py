"""The arcade from start to end: take the terminal, show the menu or a game, give it back."""

import contextlib
import datetime
import gc
import os

from arcade import daily
from arcade.game import Game
from arcade.launch import Launch
from arcade.loop import Loop
from arcade.players import DEFAULT_NAME
from arcade.scores import file
from arcade.scores.book import Scorebook
from arcade.screens import menu
from arcade.terminal.device import Terminal
from arcade.terminal.modes import STDERR, STDOUT
from arcade.terminal.signals import Signals, Stopped

DEFAULT_DEBOUNCE = 0.1
_LOCK_PATIENCE = 30  # seconds, on the way out


def run(launch: Launch) -> int:
    """Returns the exit status."""
    flags = launch.flags
    book = Scorebook(file.default_path(), saving="no_save" not in flags)
    book.refresh()
    signals = Signals()
    terminal = Terminal(signals, mouse="no_mouse" not in flags)
    arcade = Arcade(launch, Loop(terminal, flags.get("debounce", DEFAULT_DEBOUNCE)), book)
    # What exists by now lasts until exit, so the collector need never look at it.
    gc.freeze()
    gc.enable()
    try:
        terminal.take()
        arcade.open()
    except Stopped as stop:
        return stop.status
    finally:
        terminal.restore()
        _settle_up(book, signals)
        signals.ignore()
        for line in arcade.to_share:
            _say(line, STDOUT)
    return 0


def _settle_up(book: Scorebook, signals: Signals) -> None:
    """Wait for a locked score file, unless the player signals again."""
    signals.take_fatal()
    for second in range(_LOCK_PATIENCE):
        book.flush(wait=1)
        if not book.owes or signals.take_fatal():
            break
        if second == 0:
            _say("The score file is locked. Waiting to save; Ctrl-C gives up.")
    if book.owes:
        _say("The score file stayed locked, so your latest rounds were not saved.")
    while notice := book.take_notice():
        _say(notice)


def _say(line: str, descriptor: int = STDERR) -> None:
    with contextlib.suppress(OSError):  # the terminal may have hung up
        os.write(descriptor, f"{line}\n".encode())


class Arcade:
    """The order of screens. Those beyond the menu are imported late, to launch sooner."""

    def __init__(self, launch: Launch, loop: Loop, book: Scorebook) -> None:
        self._launch, self._flags, self._loop, self._book = launch, launch.flags, loop, book
        self._renamed = ""
        self.to_share: list[str] = []

    @property
    def _player(self) -> str:
        name: str = self._renamed or self._flags.get("name") or self._book.name
        return name or DEFAULT_NAME

    def open(self) -> None:
        if self._launch.command is None:
            self._menu()
        elif self._launch.command == "daily":
            self._daily()
        else:
            self._play(self._launch.games[0])

    def _menu(self) -> None:
        selected = 0
        while True:
            players = self._flags.get("players")
            who = f"A match for {len(players)}" if players else self._player
            scene = menu.Menu(self._entries(), who, self._book.take_notice(), selected)
            scene = self._loop.run(scene)
            selected = scene.selected
            self._book.refresh()  # a lock may have hidden the player's name until now
            match scene.choice:
                case menu.QUIT:
                    return
                case menu.NAME:
                    self._rename()
                case menu.DAILY:
                    self._daily()
                case menu.SCORES:
                    self._scores()
                case _:
                    self._play(self._launch.games[selected])
            self._book.refresh()

    def _entries(self) -> tuple[menu.Entry, ...]:
        standings = [each for each in self._book.standings() if each.player == self._player]
        today, played = datetime.date.today(), self._book.daily_games(self._player)
        done, streak = sum(date == str(today) for date, _ in played), daily.streak(played, today)
        progress = f"Today's challenge: {done} of {len(daily.games({}))} played"
        return (
            *(menu.game_entry(n, game, standings) for n, game in enumerate(self._launch.games, 1)),
            menu.Entry(menu.DAILY, "Daily", progress, f"Streak: {streak}" if streak else ""),
            menu.Entry(menu.SCORES, "Scores", "Bests and history"),
        )

    def _play(self, game: Game) -> None:
        from arcade.host import Host
        from arcade.sittings import play_alone, play_match

        host, seed = Host(self._loop, self._book), self._flags.get("seed")
        if players := self._flags.get("players"):
            play_match(host, game, players, seed)
        else:
            play_alone(host, game, self._player, seed, self._launch.secret)

    def _daily(self) -> None:
        from arcade.host import Host
        from arcade.sittings import DailySitting

        sitting = DailySitting(Host(self._loop, self._book), self._player, self._flags)
        try:
            sitting.play()
        finally:
            day = sitting.day
            self.to_share = list(day.share()) if day.records else []

    def _scores(self) -> None:
        from arcade.scores.table import lines
        from arcade.screens.scores import Scores

        self._loop.run(Scores(lines(self._book.standings(), self._player), self._player))

    def _rename(self) -> None:
        from arcade.screens.name import NameEntry

        entry = self._loop.run(NameEntry(menu.marquee(len(self._launch.games)), self._player))
        if entry.chosen:
            self._renamed = entry.chosen
            self._book.remember(entry.chosen)

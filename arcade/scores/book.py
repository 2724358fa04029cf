"""The scores as play sees them. Nothing here raises: storage never stops play.

Play reads only a private copy of the score file. Each change is made to that copy, and then to the
file as soon as the file will take it. One thread of our own does all of this, in order, so that
no frame waits for the disk and no two threads touch the same data.
"""

import contextlib
import sqlite3
import threading
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from queue import SimpleQueue
from typing import Concatenate, NamedTuple, ParamSpec, TypeVar

from arcade.game import Game
from arcade.scores import changes, preferences, totals
from arcade.scores.checking import UNREADABLE
from arcade.scores.file import ScoreFile, Work, check, in_transaction, salvaged, scratch
from arcade.scores.records import Record
from arcade.scores.totals import Totals
from arcade.scores.trouble import Damaged, Locked, TooNew, Unusable
from arcade.settings import Flags
from arcade.text import counted

T = TypeVar("T")
P = ParamSpec("P")

_WAIT = 0.03  # for each lock, of which a write takes two
_RETRY = 0.5  # seconds between tries at what is unsaved


class _Change(NamedTuple):
    work: Work[None]
    record: Record | None = None
    token: str | None = None


class Scorebook:
    def __init__(self, path: str, saving: bool = True) -> None:
        self._file = ScoreFile(path, may_write=saving)
        self._thread = ThreadPoolExecutor(max_workers=1)
        self._arriving: SimpleQueue[_Change] = SimpleQueue()
        self._unsaved: list[_Change] = []
        self._notices: dict[str, bool] = {}  # and whether each has been shown
        self._retry = threading.Timer(_RETRY, self._try_again)
        self.trouble: Unusable | None = None  # what is keeping us from the file
        copy = self._try(self._file.copy)
        self._copy, self._has_read = copy or scratch(), copy is not None
        self._is_blank = not self._has_read  # the copy is not the file's
        self._file.shows_progress = False
        if isinstance(self.trouble, Locked):
            self.tell("The score file is locked, so your name and bests are not known yet.")
        if self._ask(lambda db: preferences.recall(db, UNREADABLE)):
            self.tell("Part of the score file cannot be read. The rest is fine.")

    @property
    def keeps_scores(self) -> bool:
        return self._file.may_write and not isinstance(self.trouble, TooNew)

    def tell(self, notice: str) -> None:
        """Have this shown on the next screen, unless it has been shown before."""
        self._notices.setdefault(notice, False)

    def take_notice(self) -> str:
        notice = next((text for text, shown in self._notices.copy().items() if not shown), "")
        self._notices[notice] = True
        return notice

    # These wait for the thread, so they are not for use while a clock runs.

    def ask(
        self,
        question: Callable[Concatenate[sqlite3.Connection, P], T],
        *args: P.args,
        **more: P.kwargs,
    ) -> T:
        """Run one of the queries in this package."""
        return self._thread.submit(self._ask, lambda db: question(db, *args, **more)).result()

    @property
    def name(self) -> str:
        return self.ask(preferences.player)

    def totals(self, player: str, game: Game) -> Totals:
        return self.ask(totals.of, player, game)

    def all_totals(self) -> list[Totals]:
        return self.ask(totals.every)

    @property
    def has_unsaved(self) -> bool:
        return self.ask(lambda _: bool(self._unsaved))

    @property
    def unsaved_rounds(self) -> list[Record]:
        return self.ask(lambda _: [each.record for each in self._unsaved if each.record])

    def flush(self, wait: float = 0) -> None:
        """Try again to write what is unsaved, waiting this much longer for a lock."""
        self._thread.submit(self._write, wait).result()

    def refresh(self) -> None:
        """Write what is unsaved, and then learn what other windows have saved."""
        self.flush()
        self._thread.submit(self._copy_again).result()

    # These return at once.

    def save(
        self,
        record: Record,
        token: str | None = None,
        resumed: Record | None = None,
        unnamed: bool = False,
    ) -> None:
        """An `unnamed` round goes under the remembered name, if the file has one by then."""

        def work(db: sqlite3.Connection) -> None:
            player = (unnamed and preferences.player(db)) or record.player
            changes.save_round(db, record._replace(player=player), token, resumed=resumed)

        self._send(_Change(work, record, token))

    def remember(self, name: str) -> None:
        self._send(_Change(lambda db: preferences.remember(db, preferences.PLAYER, name)))

    def remember_settings(self, player: str, game: str, flags: Flags) -> None:
        self._send(_Change(lambda db: preferences.remember_settings(db, player, game, flags=flags)))

    def hand_over(self, old: str, new: str) -> None:
        self._send(_Change(lambda db: changes.hand_over(db, old, new)))

    def _send(self, change: _Change) -> None:
        self._arriving.put(change)
        self._thread.submit(self._take_changes)

    def _try_again(self) -> None:
        with contextlib.suppress(RuntimeError):  # the program is ending
            self._thread.submit(self._write)

    # The rest runs on the thread.

    def _take_changes(self) -> None:
        """All that came while the disk was busy go into one write."""
        if self._arriving.empty():
            return
        while not self._arriving.empty():
            change = self._arriving.get()
            if self._file.may_write:  # of a round's saves, only the latest needs writing
                others = [each for each in self._unsaved if each.token != (change.token or "")]
                self._unsaved = [*others, change]
            self._ask(partial(in_transaction, work=change.work))
        self._write()

    def _write(self, longer: float = 0) -> None:
        def write_all(db: sqlite3.Connection) -> bool:
            for change in self._unsaved:
                change.work(db)
            return True

        if len(self._unsaved) and self._try(
            lambda wait: self._file.write(write_all, wait + longer)
        ):
            self._unsaved = []
        self._retry.cancel()
        if self._unsaved and self.keeps_scores:
            self._retry = threading.Timer(_RETRY, self._try_again)
            self._retry.daemon = True
            self._retry.start()

    def _copy_again(self) -> None:
        # A new copy would lack any change that is not in the file.
        is_ahead = self._unsaved or (self._has_read and not self._file.may_write)
        # Copying 100,000 rounds takes 80 ms, so it is skipped when it would tell nothing new.
        if is_ahead or not (self._is_blank or self._try(self._file.has_news)):
            return
        if copy := self._try(self._file.copy):
            self._copy.close()
            self._copy, self._has_read, self._is_blank = copy, True, False

    def _ask(self, question: Work[T]) -> T:
        try:
            return question(self._copy)
        except sqlite3.Error:
            # Damage may show only when a damaged page is read. Play goes on with the rest.
            self._copy, self._is_blank = salvaged(self._copy), True
            if self._file.may_write:
                self._try(partial(self._file.write, check))
            return question(self._copy)

    def _try(self, use: Callable[[float], T]) -> T | None:
        """Use the file, given how long to wait for a lock. None if the file would not have it."""
        # After one wait in vain, later tries give up at once while the file stays locked.
        wait, trouble = 0 if self.trouble else _WAIT, None
        try:
            try:
                return use(wait)
            except Damaged:
                if not self._file.may_write:
                    raise
            if set_aside := self._file.set_aside():
                kept, count = set_aside
                carried = f"{counted(count, 'round')} carried over" if count else "starting anew"
                self.tell(f"The score file was damaged. Kept as {kept}; {carried}.")
            return use(wait)
        except Unusable as error:
            trouble = error
            if not isinstance(trouble, Locked):
                self.tell(f"{trouble}, so rounds are not being saved.")
            return None
        finally:
            self.trouble = trouble

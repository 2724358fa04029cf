"""When changes reach the score file, and what is done if it will not take them."""

import sqlite3
import threading
from collections import deque
from collections.abc import Callable
from typing import TypeVar

from arcade.scores.changes import Change, SaveRound
from arcade.scores.file import ScoreFile, check
from arcade.scores.records import Record
from arcade.scores.trouble import Damaged, Locked, TooNew, Unusable
from arcade.text import counted

T = TypeVar("T")

_WAIT = 0.03  # seconds for each lock, of which a write takes two
_MOMENT = 0.2  # ample for a usual disk, and a slow one must not hold up play
_RETRY = 0.5  # between tries at what is unsaved


class Keeper:
    """It writes each change at once. What the file refuses is tried again with the next."""

    def __init__(self, path: str, saving: bool = True) -> None:
        self._file = ScoreFile(path, may_write=saving)
        self._has_copied = False
        self._notices: dict[str, bool] = {}  # and whether each has been shown
        self.unsaved: deque[Change] = deque()
        self.trouble: Unusable | None = None  # what is keeping us from the file

    @property
    def keeps_scores(self) -> bool:
        return self._file.may_write and not isinstance(self.trouble, TooNew)

    @property
    def unsaved_rounds(self) -> list[Record]:
        changes = _latest_of(self.unsaved.copy())
        return [each.record for each in changes if isinstance(each, SaveRound)]

    def tell(self, notice: str) -> None:
        """Have this shown on the next screen, unless it has been shown before."""
        self._notices.setdefault(notice, False)

    def take_notice(self) -> str:
        notice = next((text for text, shown in self._notices.copy().items() if not shown), "")
        self._notices[notice] = True
        return notice

    def keep(self, change: Change) -> None:
        if self._file.may_write:
            self.unsaved.append(change)
            self._write_soon()

    def _write_soon(self) -> None:
        self.write()

    def catch_up(self) -> None:
        """Give the writing a moment to finish, if it is being done elsewhere."""

    def write(self, wait: float = 0) -> None:
        """All that is unsaved, in one transaction. `wait` is more time to wait for a lock."""
        changes = self.unsaved.copy()

        def make_all(db: sqlite3.Connection) -> bool:
            for change in _latest_of(changes):
                change.make(db)
            return True

        if len(changes) > 0 and self._try(lambda usual: self._file.write(make_all, usual + wait)):
            for _ in changes:
                self.unsaved.popleft()

    def fresh_copy(self) -> sqlite3.Connection | None:
        """None if the one that play has is as good, or if the file cannot be read."""
        self.write()
        # A new copy would lack any change that is not in the file.
        if self.unsaved or (self._has_copied and not self._file.may_write):
            return None
        # Copying 100,000 rounds takes 80 ms, so it is skipped when it would tell nothing new.
        if self._has_copied and not self._try(self._file.has_news):
            return None
        copy = self._try(self._file.copy)
        self._has_copied = self._has_copied or copy is not None
        self._file.shows_progress = False  # from now on, the arcade has the screen
        return copy

    def look_for_damage(self) -> None:
        if self._file.may_write:
            self._try(lambda wait: self._file.write(check, wait))

    def _try(self, use: Callable[[float], T]) -> T | None:
        """Use the file, given how long to wait for a lock. None if the file would not have it."""
        # After one wait in vain, later tries give up at once while the file stays locked.
        wait = 0 if self.trouble else _WAIT
        try:
            result = self._even_if_damaged(use, wait)
        except Unusable as trouble:
            self.trouble = trouble
            if not isinstance(trouble, Locked):
                self.tell(f"{trouble}, so rounds are not being saved.")
            return None
        self.trouble = None
        return result

    def _even_if_damaged(self, use: Callable[[float], T], wait: float) -> T:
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


def _latest_of(changes: deque[Change]) -> list[Change]:
    """Of a round's saves, only the last needs writing."""
    latest: dict[object, Change] = {}
    for number, change in enumerate(changes):
        token = change.token if isinstance(change, SaveRound) else None
        latest.pop(token, None)
        latest[token or number] = change
    return list(latest.values())


class ThreadedKeeper(Keeper):
    """It writes on a thread of its own, so that no key waits for the disk."""

    def __init__(self, path: str, saving: bool = True) -> None:
        super().__init__(path, saving)
        self._using_the_file = threading.RLock()
        self._has_work = threading.Event()
        self._has_tried = threading.Condition()
        threading.Thread(target=self._write_for_ever, daemon=True).start()

    def _write_soon(self) -> None:
        self._has_work.set()

    def _write_for_ever(self) -> None:
        while True:
            self._has_work.wait(_RETRY if self.unsaved and self.keeps_scores else None)
            self._has_work.clear()
            self.write()
            with self._has_tried:
                self._has_tried.notify()

    def catch_up(self) -> None:
        with self._has_tried:
            self._has_tried.wait_for(lambda: self.trouble or not self.unsaved, _MOMENT)

    def write(self, wait: float = 0) -> None:
        with self._using_the_file:
            super().write(wait)

    def fresh_copy(self) -> sqlite3.Connection | None:
        """Nothing while the disk is behind. News of other windows can wait, and a player cannot."""
        if not self._using_the_file.acquire(blocking=False):
            return None
        try:
            return None if self.unsaved else super().fresh_copy()
        finally:
            self._using_the_file.release()

    def look_for_damage(self) -> None:
        with self._using_the_file:
            super().look_for_damage()

"""The scores as play sees them. Nothing here raises or waits long: storage never stops play.

Play reads only a private copy of the score file. Each change is made to that copy at once, and to
the file as soon as the file will take it.
"""

import sqlite3
from collections.abc import Callable
from typing import Concatenate, NamedTuple, ParamSpec, TypeVar

from arcade.game import Game
from arcade.scores import preferences, totals
from arcade.scores.counting import Totals
from arcade.scores.file import ScoreFile, Work, check, in_transaction, scratch
from arcade.scores.records import Record
from arcade.scores.trouble import Damaged, Locked, TooNew, Unusable
from arcade.settings import Flags

T = TypeVar("T")
P = ParamSpec("P")

_WAIT = 0.03  # for each lock, of which a write takes two


class _Change(NamedTuple):
    work: Work[None]
    record: Record | None = None
    round_id: str | None = None


class Scorebook:
    def __init__(self, path: str, saving: bool = True) -> None:
        self._file = ScoreFile(path, may_write=saving)
        self._unsaved: list[_Change] = []
        self._notices: dict[str, bool] = {}  # and whether each has been shown
        self.trouble: Unusable | None = None  # what is keeping us from the file
        copy = self._try(self._file.copy)
        self._copy, self.has_read = copy or scratch(), copy is not None
        if isinstance(self.trouble, Locked):
            self._tell("The score file is locked, so your name and bests are not known yet.")
        if self.ask(preferences.recall, totals.UNREADABLE):
            self._tell("Part of the score file cannot be read. The rest is fine.")

    @property
    def keeps_scores(self) -> bool:
        return self._file.may_write and not isinstance(self.trouble, TooNew)

    @property
    def has_unsaved(self) -> bool:
        return bool(self._unsaved)

    @property
    def unsaved_rounds(self) -> list[Record]:
        return [each.record for each in self._unsaved if each.record]

    def take_notice(self) -> str:
        notice = next((text for text, shown in self._notices.items() if not shown), "")
        self._notices[notice] = True
        return notice

    # Reading

    def ask(
        self,
        question: Callable[Concatenate[sqlite3.Connection, P], T],
        *args: P.args,
        **more: P.kwargs,
    ) -> T:
        """Run one of the queries in this package."""
        try:
            return question(self._copy, *args, **more)
        except sqlite3.Error:
            # Damage may show only when a damaged page is read. Play goes on with no scores.
            self._copy = scratch()
            self._try(lambda wait: self._file.write(check, wait) if self._file.may_write else None)
            return question(self._copy, *args, **more)

    @property
    def name(self) -> str:
        return self.ask(preferences.player)

    def totals(self, player: str, game: Game) -> Totals:
        return self.ask(totals.of, player, game)

    def all_totals(self) -> list[Totals]:
        return self.ask(totals.every)

    def refresh(self) -> None:
        """Write what is unsaved, and then learn what other windows have saved."""
        self.flush()
        # A new copy would lack any change that is not in the file.
        is_ahead = self._unsaved or (self.has_read and not self._file.may_write)
        if not is_ahead and (copy := self._try(self._file.copy)):
            self._copy.close()
            self._copy, self.has_read = copy, True

    # Writing

    def save(self, record: Record, round_id: str | None = None, unnamed: bool = False) -> None:
        """In place of what was saved under this id. If `unnamed`, under the remembered name."""

        def add(db: sqlite3.Connection) -> None:
            player = (unnamed and preferences.player(db)) or record.player
            totals.add(db, record._replace(player=player), round_id)

        self._unsaved = [each for each in self._unsaved if each.round_id != (round_id or "")]
        self._change(_Change(add, record, round_id))

    def remember(self, name: str) -> None:
        self._change(_Change(lambda db: preferences.remember(db, preferences.PLAYER, name)))

    def remember_settings(self, player: str, game: str, flags: Flags) -> None:
        self._change(
            _Change(lambda db: preferences.remember_settings(db, player, game, flags=flags))
        )

    def _change(self, change: _Change) -> None:
        self.ask(in_transaction, change.work)
        if self._file.may_write:
            self._unsaved.append(change)
            self.flush()

    def flush(self, wait: float | None = None) -> None:
        def write_all(db: sqlite3.Connection) -> bool:
            for change in self._unsaved:
                change.work(db)
            return True

        if self.has_unsaved and self._try(
            lambda seconds: self._file.write(write_all, wait or seconds)
        ):
            self._unsaved = []

    def _try(self, use: Callable[[float], T]) -> T | None:
        """Use the file, given how long to wait for a lock. None if the file would not have it."""
        # After one wait in vain, later tries give up at once while the file stays locked.
        wait, self.trouble = 0 if self.trouble else _WAIT, None
        try:
            try:
                return use(wait)
            except Damaged:
                if not self._file.may_write:
                    raise
            if kept := self._file.set_aside():
                self._tell(f"The score file was damaged. Kept as {kept}; starting anew.")
            return use(wait)
        except Unusable as trouble:
            self.trouble = trouble
            if not isinstance(trouble, Locked):
                self._tell(f"{trouble}, so rounds are not being saved.")
        return None

    def _tell(self, notice: str) -> None:
        self._notices.setdefault(notice, False)

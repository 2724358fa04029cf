"""What play can change in a score file. When and where it is written is up to `keeper.py`.

Each change is a plain value, and `make` does it to any database. So one change can be made to the
copy that play reads, and later to the file.
"""

import sqlite3
from typing import NamedTuple

from arcade.scores import days, preferences, rounds, totals
from arcade.scores.records import Record, TourName
from arcade.scores.replay import replayed
from arcade.settings import Flags


class SaveRound(NamedTuple):
    """A round goes in place of its earlier self, or else in a new row."""

    record: Record
    token: str | None = None  # new at each deal, so that no window can erase another's moves
    resumed: Record | None = None  # the round as it was when this window took it up
    unnamed: bool = False  # then it goes under the remembered name, if there is one by now

    def make(self, db: sqlite3.Connection) -> Record:
        """Returns the round as it is now kept."""
        record = self.record
        row, earlier = self._earlier_self(db)
        if earlier:
            record = record._replace(player=earlier.player)  # another window may have renamed them
        elif self.unnamed:
            record = record._replace(player=preferences.player(db) or record.player)
        if _has_another_try(db, record, earlier):
            record = _as_practice(record, new_id=self.token)
        rounds.put(db, record, row)
        totals.keep_up(db, record, earlier)
        return record

    def _earlier_self(self, db: sqlite3.Connection) -> tuple[int | None, Record | None]:
        """The row that holds this round already, and the record in it.

        A resumed round's row is ours, unless another window has moved in it since.
        """
        for row, record in rounds.numbered(db, "token = ?", self.token):
            return row, record
        if self.resumed:
            for row, record in rounds.numbered(db, "token = ?", self.resumed.token):
                if record == self.resumed._replace(player=record.player):
                    return row, record
        return None, None


def _has_another_try(db: sqlite3.Connection, record: Record, earlier: Record | None) -> bool:
    """At this round of a daily, or at this stage of a tour."""
    if record.tour:
        played = rounds.stages_played(db, record.player, TourName.read(record.tour))
        return any(each.stage == record.stage and each != earlier for each in played)
    if not record.date:
        return False
    day = days.on(db, record.player, record.date)
    others = [each.game_name for each in day.tries.values() if each != earlier]
    # An older release, or an import, may have begun the other kind of day meanwhile.
    return record.game_name in others or bool(others and not day.takes(record))


def _as_practice(record: Record, new_id: str | None) -> Record:
    """Two windows may have resumed one round, so the second try needs an id of its own."""
    record = record._replace(
        id=new_id, daily=None, tour=None, stage=None, points=None, practice=True
    )
    # A stage stops at its target. Any other round that stops there was left unfinished.
    return record._replace(abandoned=record.abandoned or not replayed(record))


class RememberName(NamedTuple):
    name: str

    def make(self, db: sqlite3.Connection) -> None:
        preferences.remember(db, preferences.PLAYER, self.name)


class RememberSettings(NamedTuple):
    player: str
    game: str
    flags: Flags

    def make(self, db: sqlite3.Connection) -> None:
        preferences.remember_settings(db, self.player, self.game, self.flags)


class HandOver(NamedTuple):
    """All of one player's rounds and settings go to another."""

    old: str
    new: str

    def make(self, db: sqlite3.Connection) -> None:
        names = self.new, self.old
        db.execute("UPDATE rounds SET player = ? WHERE player = ?", names)
        db.execute("UPDATE OR IGNORE settings SET player = ? WHERE player = ?", names)
        totals.count_all(db)


Change = SaveRound | RememberName | RememberSettings | HandOver

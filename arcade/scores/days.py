"""Days of the daily, as their rounds tell them. Nothing else is stored."""

import datetime
import sqlite3
from collections.abc import Sequence
from typing import NamedTuple

from arcade.contests.dates import is_of_five
from arcade.scores import rounds
from arcade.scores.records import Record


class Day(NamedTuple):
    date: datetime.date
    has_five: bool  # rounds, and not three
    tries: dict[str, Record]  # the first at each game, by its name, even one that was cut short

    @property
    def finished(self) -> int:
        return sum(not each.token for each in self.tries.values())

    @property
    def progress(self) -> str:
        return f"{self.finished} of {5 if self.has_five else 3}"

    def takes(self, record: Record) -> bool:
        return is_of_five(self.date, record.seed) == self.has_five


def day_from(date: datetime.date, records: Sequence[Record]) -> Day:
    """A day that was begun with five rounds is finished with five."""
    day = Day(date, is_of_five(date, records[0].seed if records else ""), {})
    for record in filter(day.takes, records):
        day.tries.setdefault(record.game_name, record)
    return day


def on(db: sqlite3.Connection, player: str, date: datetime.date) -> Day:
    where = f"player = ? AND daily = ? {rounds.IN_ORDER}"
    return day_from(date, list(rounds.select(db, where, player, str(date))))


def played(db: sqlite3.Connection, player: str) -> set[datetime.date]:
    """The dates that count for a streak: those with a move in any round."""
    query = """SELECT DISTINCT daily FROM rounds
        WHERE player = ? AND daily IS NOT NULL AND setup IS NOT NULL AND moves != '[]'"""
    return {datetime.date.fromisoformat(text[:10]) for (text,) in db.execute(query, [player])}

"""Tours, as their stages' rounds tell them. Nothing else is stored, so an import restores them."""

import sqlite3
from collections.abc import Sequence
from typing import NamedTuple

from arcade.scores import rounds
from arcade.scores.records import Record, TourName

# An import, or an earlier release, may have left two tries at one stage. The first one counts.
_FIRST_TRIES = """id IN (SELECT min(id) FROM rounds
    WHERE player = ? AND tour IS NOT NULL AND setup IS NOT NULL {} GROUP BY tour, stage)"""


class Ranked(NamedTuple):
    name: TourName
    points: int
    stage: int  # the furthest


def latest(db: sqlite3.Connection, player: str) -> list[TourName]:
    """This player's last twelve, newest first."""
    query = """SELECT DISTINCT tour FROM rounds
        WHERE player = ? AND tour IS NOT NULL AND setup IS NOT NULL ORDER BY tour DESC LIMIT 12"""
    return [TourName.read(name) for (name,) in db.execute(query, [player])]


def stages_played(db: sqlite3.Connection, player: str, name: TourName) -> list[Record]:
    where = _FIRST_TRIES.format("AND tour = ?")
    return list(rounds.select(db, f"{where} ORDER BY stage", player, str(name)))


def best(db: sqlite3.Connection, player: str, pace: str) -> Sequence[Ranked]:
    query = f"""SELECT tour, sum(points), max(stage) FROM rounds
        WHERE {_FIRST_TRIES.format("AND tour LIKE ?")} GROUP BY tour
        HAVING NOT min(practice) AND sum(points) ORDER BY 2 DESC, tour LIMIT 10"""
    rows = db.execute(query, [player, f"%/{pace}/%"])
    return [Ranked(TourName.read(name), points, stage) for name, points, stage in rows]

"""Tours, as their stages' rounds tell them. Nothing else is stored, so an import restores them."""

import sqlite3
from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from arcade.scores import rounds
from arcade.scores.records import Record, TourName

_LATEST = 12


class Ranked(NamedTuple):
    name: TourName
    points: int
    stage: int  # the furthest


def latest(db: sqlite3.Connection, player: str) -> dict[TourName, list[Record]]:
    """This player's latest tours, newest first, each with its rounds in order."""
    names = (
        "SELECT DISTINCT tour FROM rounds WHERE player = ? AND tour IS NOT NULL ORDER BY tour DESC"
    )
    where = f"player = ? AND tour IN ({names} LIMIT {_LATEST}) AND stage IS NOT NULL"
    found = defaultdict(list)
    for record in rounds.select(db, f"{where} ORDER BY tour DESC, stage", player, player):
        found[TourName.read(record.tour or "")].append(record)
    return found


def best(db: sqlite3.Connection, player: str, pace: str) -> Sequence[Ranked]:
    rows = db.execute(
        """SELECT tour, CAST(total(points) AS INTEGER), CAST(max(stage) AS INTEGER) FROM rounds
        WHERE player = ? AND tour IS NOT NULL GROUP BY tour
        HAVING NOT min(practice) AND tour LIKE ? AND total(points)
        ORDER BY 2 DESC, tour LIMIT 10""",
        [player, f"%/{pace}/%"],
    )
    return [Ranked(TourName.read(str(name)), points, stage or 0) for name, points, stage in rows]

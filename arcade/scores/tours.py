"""Tours, as their stages' rounds tell them. Nothing else is stored, so an import restores them."""

import sqlite3
from collections.abc import Sequence
from typing import NamedTuple

from arcade.games import tour
from arcade.scores import rounds
from arcade.scores.records import Record

_LATEST = 12


class TourName(NamedTuple):
    """Written as one text, with slashes, which sorts by time."""

    began_at: str
    pace: str
    seed: str

    @classmethod
    def read(cls, text: str) -> "TourName":
        return cls(*[*text.split("/", 2), "", ""][:3])

    def __str__(self) -> str:
        return "/".join(self)


class Tour(NamedTuple):
    name: TourName
    records: tuple[Record, ...] = ()  # of the stages that are over

    @property
    def cleared(self) -> list[bool]:
        return [
            bool(each.won and not each.helped if stage.is_bonus else each.points)
            for stage, each in zip(tour.stages(), self.records, strict=False)
        ]

    @property
    def lives(self) -> int:
        return tour.lives_after(self.cleared)

    @property
    def points(self) -> int:
        return sum(each.points or 0 for each in self.records)

    @property
    def is_over(self) -> bool:
        return self.lives <= 0 or len(self.records) >= len(tour.stages())


class Ranked(NamedTuple):
    name: TourName
    points: int
    stage: int  # the furthest


def latest(db: sqlite3.Connection, player: str) -> list[Record]:
    """The rounds of this player's latest tours."""
    names = (
        "SELECT DISTINCT tour FROM rounds WHERE player = ? AND tour IS NOT NULL ORDER BY tour DESC"
    )
    where = f"player = ? AND tour IN ({names} LIMIT {_LATEST}) AND stage IS NOT NULL"
    return list(rounds.select(db, where, player, player))


def best(db: sqlite3.Connection, player: str, pace: str) -> Sequence[Ranked]:
    rows = db.execute(
        """SELECT tour, CAST(total(points) AS INTEGER), CAST(max(stage) AS INTEGER) FROM rounds
        WHERE player = ? AND tour IS NOT NULL GROUP BY tour
        HAVING NOT min(practice) AND tour LIKE ? AND total(points)
        ORDER BY 2 DESC, tour LIMIT 10""",
        [player, f"%/{pace}/%"],
    )
    return [Ranked(TourName.read(str(name)), points, stage or 0) for name, points, stage in rows]

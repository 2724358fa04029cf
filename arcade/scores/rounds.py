"""Records to and from the `rounds` table. A row with no `setup` is passed over."""

import json
import sqlite3
from collections.abc import Iterator
from typing import Any

from arcade.scores.records import Record, Setup, TourName, from_json

Numbered = tuple[int, Record]  # with the number of its row
COLUMNS = ", ".join("round_id" if name == "id" else name for name in Record._fields)
_AS_JSON = "moves", "units", "bookmark"
# As they were played. Even a tie does not go by the row's number, which is the order of import.
IN_ORDER = "ORDER BY finished_at, round_id, seed, moves"


def record_of(row: tuple[Any, ...]) -> Record:
    raw = Record._make(row)
    return raw._replace(
        won=None if raw.won is None else bool(raw.won),
        practice=bool(raw.practice),
        abandoned=bool(raw.abandoned),
        helped=bool(raw.helped),
        moves=from_json(str(raw.moves), list),
        units=raw.units and from_json(str(raw.units), list),
        more_is_better=None if raw.more_is_better is None else bool(raw.more_is_better),
        bookmark=raw.bookmark and from_json(raw.bookmark, object),
    )


def select(db: sqlite3.Connection, where: str, *values: object) -> Iterator[Record]:
    """One at a time, so that a long history is never all in memory."""
    return (record for _, record in numbered(db, where, *values))


def numbered(db: sqlite3.Connection, where: str = "1", *values: object) -> Iterator[Numbered]:
    query = f"SELECT id, {COLUMNS} FROM rounds WHERE setup IS NOT NULL AND {where}"
    return ((row[0], record_of(row[1:])) for row in db.execute(query, values))


def put(db: sqlite3.Connection, record: Record, row: int | None = None) -> int:
    """In this row, or else in a new one. Returns the row's number."""
    fields = record._asdict()
    for name in _AS_JSON:
        fields[name] = None if fields[name] is None else json.dumps(fields[name])
    values = [record.changes, *fields.values()]
    marks = ", ".join("?" * len(values))
    if row is None:
        query = f"INSERT INTO rounds (setup, {COLUMNS}) VALUES ({marks})"
        return db.execute(query, values).lastrowid or 0
    db.execute(f"UPDATE rounds SET (setup, {COLUMNS}) = ({marks}) WHERE id = ?", [*values, row])
    return row


def count(db: sqlite3.Connection, player: str | None = None) -> int:
    query = "SELECT count(*) FROM rounds WHERE coalesce(player = ?, 1) AND setup IS NOT NULL"
    return int(db.execute(query, [player]).fetchone()[0])


def latest(db: sqlite3.Connection, player: str, game: str) -> list[Record]:
    """The last 50, newest first."""
    where = "player = ? AND game = ? ORDER BY finished_at DESC, id DESC LIMIT 50"
    return list(select(db, where, player, game))


def of_setup(db: sqlite3.Connection, setup: Setup, count: int) -> list[Record]:
    """Newest first."""
    where = "player = ? AND game = ? AND setup = ? ORDER BY finished_at DESC LIMIT ?"
    return list(select(db, where, *setup, count))


def oldest_first(db: sqlite3.Connection, player: str | None = None) -> Iterator[Record]:
    return select(db, "coalesce(player = ?, 1) ORDER BY finished_at, id", player)


# A tour is stored only as the rounds of its stages, so an import restores it.
# An import, or an earlier release, may have left two tries at one stage. The earliest one counts.
_FIRST_TRIES = f"""id IN (SELECT id FROM (
    SELECT id, row_number() OVER (PARTITION BY tour, stage {IN_ORDER}) AS try FROM rounds
    WHERE player = ? AND tour IS NOT NULL AND setup IS NOT NULL {{}}) WHERE try = 1)"""


def latest_tours(db: sqlite3.Connection, player: str) -> list[TourName]:
    """This player's last twelve, newest first."""
    query = """SELECT DISTINCT tour FROM rounds
        WHERE player = ? AND tour IS NOT NULL AND setup IS NOT NULL ORDER BY tour DESC LIMIT 12"""
    return [TourName.read(name) for (name,) in db.execute(query, [player])]


def stages_played(db: sqlite3.Connection, player: str, name: TourName) -> list[Record]:
    where = _FIRST_TRIES.format("AND tour = ?")
    return list(select(db, f"{where} ORDER BY stage", player, str(name)))


def best_tour(db: sqlite3.Connection, player: str, pace: str) -> int:
    """Its points, or 0 if there is none."""
    query = f"""SELECT coalesce(max(points), 0) FROM (SELECT sum(points) AS points FROM rounds
        WHERE {_FIRST_TRIES.format("AND tour LIKE ?")} GROUP BY tour HAVING NOT min(practice))"""
    return int(db.execute(query, [player, f"%/{pace}/%"]).fetchone()[0])

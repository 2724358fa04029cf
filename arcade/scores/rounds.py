"""Records to and from the `rounds` table. A row that makes no sense is passed over."""

import json
import sqlite3
from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from arcade.scores.records import EXPORTED, Record, Setup, from_json, game_of

FileRow = tuple[Any, ...]  # a Record's fields, as the file holds them

_TEXT = ("game", "settings", "player", "finished_at", "seed", "moves")
_NUMBERS = ("score", "practice", "abandoned", "helped")
_NUMBERS_OR_NULL = ("won", "par", "skill", "stage", "points", "secret")
IS_SOUND = " AND ".join(
    [f"typeof({column}) = 'text'" for column in _TEXT]
    + [f"typeof({column}) = 'integer'" for column in _NUMBERS]
    + [f"typeof({column}) IN ('integer', 'null')" for column in _NUMBERS_OR_NULL]
    + [f"typeof({column}) IN ('text', 'null')" for column in ("daily", "tour", "token")]
)
COLUMNS = ", ".join([*EXPORTED, "token"])  # the file's name for `unfinished_id`


def record_of(row: FileRow) -> Record | None:
    raw = Record(*row)
    moves = from_json(row[Record._fields.index("moves")], list)
    if moves is None or not (game_of(raw.game, raw.settings) or _is_object(raw.settings)):
        return None
    return raw._replace(
        won=None if raw.won is None else bool(raw.won),
        practice=bool(raw.practice),
        abandoned=bool(raw.abandoned),
        helped=bool(raw.helped),
        moves=moves,
    )


def _is_object(text: str) -> bool:
    return from_json(text, dict) is not None


def select(
    db: sqlite3.Connection, where: str, *values: object, **named: object
) -> Iterator[Record]:
    """One at a time, so that a long history is never all in memory."""
    rows = db.execute(f"SELECT {COLUMNS} FROM rounds WHERE {IS_SOUND} AND {where}", named or values)
    return filter(None, map(record_of, rows))


def row_of(record: Record) -> FileRow:
    return record._replace(moves=json.dumps(record.moves))


def insert(db: sqlite3.Connection, records: Iterable[Record]) -> None:
    marks = ", ".join("?" * (len(Record._fields) + 1))
    rows = ((*row_of(each), each.key.changes) for each in records)
    db.executemany(f"INSERT INTO rounds ({COLUMNS}, setup) VALUES ({marks})", rows)


def latest(db: sqlite3.Connection, player: str, game: str) -> list[Record]:
    """The last 50, newest first."""
    where = "player = ? AND game = ? ORDER BY finished_at DESC, id DESC LIMIT 50"
    return list(select(db, where, player, game))


def of_day(db: sqlite3.Connection, player: str, date: str) -> dict[str, Record]:
    """The first try at each game of a daily, even one that was cut short."""
    where = "player = ? AND daily = ? ORDER BY finished_at DESC, id DESC"
    return {record.game: record for record in select(db, where, player, date)}


def daily_games(db: sqlite3.Connection, player: str) -> set[tuple[str, str]]:
    """Every date and game that this player has played in a daily challenge."""
    query = "SELECT daily, game FROM rounds WHERE player = ? AND daily IS NOT NULL"
    return set(db.execute(query, [player]))


def of_setup(
    db: sqlite3.Connection, key: Setup, count: int, between: tuple[str, str] = ("", "9999")
) -> list[Record]:
    """Newest first."""
    where = "player = ? AND game = ? AND setup = ? AND finished_at >= ? AND finished_at < ?"
    return list(select(db, f"{where} ORDER BY finished_at DESC LIMIT ?", *key, *between, count))


def exported(
    db: sqlite3.Connection, player: str | None = None, seeds: Sequence[str] = ()
) -> Iterator[Record]:
    """Oldest first. Given `seeds`, only their rounds and their tours."""
    for record in select(db, "coalesce(player = ?, 1) ORDER BY finished_at, id", player):
        if not seeds or record.contest in seeds:
            yield record

"""Records to and from the `rounds` table. A row that makes no sense is passed over."""

import json
import sqlite3
from collections.abc import Iterable, Iterator
from typing import Any

from arcade.scores.records import Key, Record, from_json, game_of

Row = tuple[Any, ...]  # a Record's fields, as the file holds them

_TEXT = ("game", "settings", "player", "finished_at", "seed", "moves")
_NUMBERS = ("score", "practice", "abandoned", "helped")
_NUMBERS_OR_NULL = ("won", "par", "skill", "stage", "points", "secret")
IS_SOUND = " AND ".join(
    [f"typeof({column}) = 'text'" for column in _TEXT]
    + [f"typeof({column}) = 'integer'" for column in _NUMBERS]
    + [f"typeof({column}) IN ('integer', 'null')" for column in _NUMBERS_OR_NULL]
    + [f"typeof({column}) IN ('text', 'null')" for column in ("daily", "tour", "token")]
)
COLUMNS = ", ".join(Record._fields)


def _record(row: Row) -> Record | None:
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
    return filter(None, map(_record, rows))


def row_of(record: Record) -> Row:
    return record._replace(moves=json.dumps(record.moves))


def insert(db: sqlite3.Connection, records: Iterable[Record]) -> None:
    marks = ", ".join("?" * (len(Record._fields) + 1))
    rows = ((*row_of(each), each.key.setup) for each in records)
    db.executemany(f"INSERT INTO rounds ({COLUMNS}, setup) VALUES ({marks})", rows)


def latest(db: sqlite3.Connection, player: str, game: str, count: int) -> list[Record]:
    """Newest first."""
    where = "player = ? AND game = ? ORDER BY finished_at DESC, id DESC LIMIT ?"
    return list(select(db, where, player, game, count))


def of_day(db: sqlite3.Connection, player: str, date: str) -> list[Record]:
    return list(select(db, "player = ? AND daily = ? ORDER BY finished_at, id", player, date))


def daily_games(db: sqlite3.Connection, player: str) -> set[tuple[str, str]]:
    """Every date and game that this player has played in a daily challenge."""
    query = "SELECT daily, game FROM rounds WHERE player = ? AND daily IS NOT NULL"
    return set(db.execute(query, [player]))


def of_setup(db: sqlite3.Connection, key: Key, since: str, before: str, count: int) -> list[Record]:
    """Newest first."""
    where = "player = ? AND game = ? AND setup = ? AND finished_at >= ? AND finished_at < ?"
    return list(
        select(db, f"{where} ORDER BY finished_at DESC LIMIT ?", *key, since, before, count)
    )

"""Records and standings, to and from SQL. A row that makes no sense is counted and passed over."""

import json
import sqlite3
from collections.abc import Sequence
from functools import reduce
from typing import Any

from arcade.scores.records import Key, Record, Standing, first_standing, game_of

_COLUMNS = ", ".join(Record._fields)
_RECORD_TYPES: tuple[Any, ...] = (
    *[str] * 5,
    int,
    int | None,
    int,
    int,
    int | None,
    str | None,
    str,
)
_STANDING_TYPES: tuple[Any, ...] = (str, str, str, int, int | None, int, int, str, str)


def _json(text: str, kind: type) -> Any:
    try:
        value = json.loads(text)
    except (ValueError, RecursionError):
        return None
    return value if isinstance(value, kind) else None


def _record(row: Sequence[Any]) -> Record | None:
    if not all(map(isinstance, row, _RECORD_TYPES)):
        return None
    raw = Record(*row)
    moves = _json(row[-1], list)
    if moves is None or _json(raw.settings, dict) is None:
        return None
    won = None if raw.won is None else bool(raw.won)
    return raw._replace(
        won=won, practice=bool(raw.practice), abandoned=bool(raw.abandoned), moves=moves
    )


def _standing(row: Sequence[Any]) -> Standing | None:
    if not all(map(isinstance, row, _STANDING_TYPES)):
        return None
    player, name, settings, played, best, run, longest, recent, played_at = row
    game, scores = game_of(name, settings), _json(recent, list)
    if game is None or scores is None or not all(isinstance(n, int | None) for n in scores):
        return None
    return Standing(player, game, played, best, run, longest, tuple(scores), played_at)


class Queries:
    """Over no connection, every answer is empty."""

    def __init__(self, db: sqlite3.Connection | None) -> None:
        self._db = db
        self.unreadable = 0

    def _run(self, sql: str, *values: object) -> list[Any]:
        return self._db.execute(sql, values).fetchall() if self._db else []

    def _records(self, clauses: str, *values: object) -> list[Record]:
        records = [
            _record(row) for row in self._run(f"SELECT {_COLUMNS} FROM rounds {clauses}", *values)
        ]
        self.unreadable += records.count(None)
        return [record for record in records if record]

    def all_rounds(self) -> list[Record]:
        return self._records("ORDER BY finished_at, id")

    def latest_rounds(self, player: str, game: str, count: int) -> list[Record]:
        return self._records(
            "WHERE player = ? AND game = ? ORDER BY id DESC LIMIT ?", player, game, count
        )

    def daily_rounds(self, player: str, date: str) -> list[Record]:
        return self._records("WHERE player = ? AND daily = ? ORDER BY +id", player, date)

    def daily_games(self, player: str) -> list[tuple[str, str]]:
        return self._run(
            "SELECT daily, game FROM rounds WHERE player = ? AND daily IS NOT NULL", player
        )

    def standings(self) -> dict[Key, Standing]:
        found = {row[:3]: _standing(row) for row in self._run("SELECT * FROM standings")}
        self.unreadable += list(found.values()).count(None)
        return {key: standing for key, standing in found.items() if standing}

    def name(self) -> str:
        rows = self._run("SELECT value FROM preferences WHERE name = 'player'")
        return rows[0][0] if rows and isinstance(rows[0][0], str) else ""

    def set_name(self, name: str) -> None:
        self._run("INSERT OR REPLACE INTO preferences VALUES ('player', ?)", name)

    def add(self, record: Record) -> None:
        where = "WHERE player = ? AND game = ? AND settings = ?"
        rows = self._run(f"SELECT * FROM standings {where}", *record.key)
        before = _standing(rows[0]) if rows else first_standing(record)
        if before is None:
            history = self._records(f"{where} ORDER BY id", *record.key)
            before = reduce(Standing.after, history, first_standing(record))
        _, _, *counts, recent, played_at = before.after(record)
        self._run(
            "INSERT OR REPLACE INTO standings VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)",
            *(*record.key, *counts, json.dumps(recent), played_at),
        )
        self._run(
            f"INSERT INTO rounds ({_COLUMNS}) VALUES ({', '.join('?' * len(record))})",
            *(*record[:-1], json.dumps(record.moves)),
        )

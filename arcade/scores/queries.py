"""Records and standings, to and from SQL. A row that makes no sense is counted and passed over."""

import json
import sqlite3
from collections.abc import Mapping
from functools import reduce
from typing import Any

from arcade.scores.records import (
    Key,
    Record,
    Standing,
    first_standing,
    from_json,
    game_of,
    setup_text,
)

_KEY: dict[str, Any] = {"player": str, "game": str, "settings": str}
_ROUND = {
    **_KEY, "finished_at": str, "seed": str, "score": int, "won": int | None, "practice": int,
    "abandoned": int, "par": int | None, "daily": str | None, "moves": str,
}  # fmt: skip
_TOTALS: dict[str, Any] = {
    "played": int, "best": int | None, "run": int, "longest": int, "recent": str, "played_at": str,
}  # fmt: skip
_BY_KEY = "WHERE player = ? AND game = ? AND settings = ?"


def _checked(row: sqlite3.Row, types: Mapping[str, Any]) -> dict[str, Any] | None:
    values = {column: row[column] for column in types}
    return values if all(map(isinstance, values.values(), types.values())) else None


def _record(row: sqlite3.Row) -> Record | None:
    if not (values := _checked(row, _ROUND)):
        return None
    values["moves"] = from_json(values["moves"], list)
    if values["moves"] is None or from_json(values["settings"], dict) is None:
        return None
    for flag in ("won", "practice", "abandoned"):
        values[flag] = None if values[flag] is None else bool(values[flag])
    return Record(**values)


class Queries:
    """Over no connection, every answer is empty."""

    def __init__(self, db: sqlite3.Connection | None) -> None:
        self._db = db
        self.unreadable = 0

    def _run(self, sql: str, *values: object) -> list[sqlite3.Row]:
        return self._db.execute(sql, values).fetchall() if self._db else []

    def _put(self, table: str, values: Mapping[str, object]) -> None:
        columns, marks = ", ".join(values), ", ".join("?" * len(values))
        self._run(f"INSERT OR REPLACE INTO {table} ({columns}) VALUES ({marks})", *values.values())

    def _records(self, clauses: str, *values: object) -> list[Record]:
        rows = self._run(f"SELECT {', '.join(_ROUND)} FROM rounds {clauses}", *values)
        records = [record for row in rows if (record := _record(row))]
        self.unreadable += len(rows) - len(records)
        return records

    def _standings(self, clauses: str = "", *values: object) -> dict[Key, Standing]:
        found = {}
        for row in self._run(
            f"SELECT {', '.join(_KEY | _TOTALS)} FROM standings {clauses}", *values
        ):
            key = row["player"], row["game"], row["settings"]
            game = game_of(row["game"], row["settings"]) if _checked(row, _KEY) else None
            if game is None:
                self.unreadable += 1
                continue
            found_key = row["player"], row["game"], setup_text(game)
            totals = _checked(row, _TOTALS) or {}
            recent = from_json(totals.pop("recent", ""), list)
            if recent is not None and all(isinstance(score, int | None) for score in recent):
                found[found_key] = Standing(row["player"], game, recent=tuple(recent), **totals)
            else:  # totals can be counted again from the rounds
                self.unreadable += 1
                history = self._records(f"{_BY_KEY} ORDER BY id", *key)
                found[found_key] = reduce(Standing.after, history, Standing(row["player"], game))
        return found

    def standings(self) -> dict[Key, Standing]:
        return self._standings()

    def all_rounds(self) -> list[Record]:
        return self._records("ORDER BY finished_at, id")

    def latest_rounds(self, player: str, game: str, count: int) -> list[Record]:
        return self._records(
            "WHERE player = ? AND game = ? ORDER BY id DESC LIMIT ?", player, game, count
        )

    def daily_rounds(self, player: str, date: str) -> list[Record]:
        return self._records("WHERE player = ? AND daily = ?", player, date)

    def daily_games(self, player: str) -> set[tuple[str, str]]:
        rows = self._run(
            "SELECT daily, game FROM rounds WHERE player = ? AND daily IS NOT NULL", player
        )
        return {(row["daily"], row["game"]) for row in rows}

    def name(self) -> str:
        rows = self._run("SELECT value FROM preferences WHERE name = 'player'")
        return next((row["value"] for row in rows if isinstance(row["value"], str)), "")

    def set_name(self, name: str) -> None:
        self._put("preferences", {"name": "player", "value": name})

    def add(self, record: Record) -> None:
        tries = self.daily_rounds(record.player, record.daily) if record.daily else []
        if any(earlier.game == record.game for earlier in tries):
            record = record._replace(daily=None, practice=True)  # another copy's try came first
        before = self._standings().get(record.key) or first_standing(record)
        after = before.after(record)
        totals = {column: getattr(after, column) for column in _TOTALS}
        key = {column: getattr(record, column) for column in _KEY}
        self._put("standings", {**key, **totals, "recent": json.dumps(after.recent)})
        self._put("rounds", {**record._asdict(), "moves": json.dumps(record.moves)})

"""The `totals` table. It is kept up as rounds are saved, and counted again when in doubt."""

import json
import sqlite3

from arcade.game import Game
from arcade.scores import rounds
from arcade.scores.counting import Totals
from arcade.scores.records import Record, from_json, game_of, setup_of

_BY_SETUP = "player = ? AND game = ? AND setup = ?"


def every(db: sqlite3.Connection) -> list[Totals]:
    rows = db.execute("SELECT player, game, setup, standing FROM totals").fetchall()
    return [
        _loaded(player, game, text) or _counted(db, player, game)
        for player, name, changes, text in rows
        if (game := game_of(name, changes))
    ]


def of(db: sqlite3.Connection, player: str, game: Game, without: str | None = None) -> Totals:
    """`without` is the token of an unfinished round that has just been taken out of the file."""
    query = f"SELECT standing, token, before FROM totals WHERE {_BY_SETUP}"
    text, latest_id, before = db.execute(query, setup_of(player, game)).fetchone() or ("", None, "")
    if without:
        text = before if without == latest_id else ""
    return _loaded(player, game, text) or _counted(db, player, game)


def add(db: sqlite3.Connection, record: Record, replaced: str | None) -> None:
    """Insert a round and count it. `replaced` is the token of its own earlier state."""
    game = game_of(record.game, record.settings)
    before = game and of(db, record.player, game, without=replaced)
    rounds.insert(db, record)
    if before:
        is_latest = record.finished_at >= before.played_at  # unless the clock has been put back
        after = before.after(record) if is_latest else _counted(db, record.player, before.game)
        _store(db, after, token=record.token, before=before)


def count_all(db: sqlite3.Connection) -> None:
    db.execute("DELETE FROM totals")
    query = "SELECT DISTINCT player, game, setup FROM rounds WHERE setup IS NOT NULL"
    for player, name, changes in db.execute(query).fetchall():
        if game := game_of(name, changes):
            _store(db, _counted(db, player, game))


def _counted(db: sqlite3.Connection, player: str, game: Game) -> Totals:
    totals = Totals(player, game)
    for record in rounds.select(db, f"{_BY_SETUP} ORDER BY finished_at, id", *totals.setup):
        totals = totals.after(record)
    return totals


def _loaded(player: str, game: Game, text: str) -> Totals | None:
    """None if a release that kept other totals wrote it."""
    values = from_json(text, dict) or {}
    if tuple(values) != Totals._fields[2:]:
        return None
    lists = {name: tuple(value) for name, value in values.items() if isinstance(value, list)}
    return Totals(player, game, **values | lists)


def _dumped(totals: Totals) -> str:
    return json.dumps(dict(zip(totals._fields[2:], totals[2:], strict=True)))


def _store(
    db: sqlite3.Connection,
    totals: Totals,
    token: str | None = None,
    before: Totals | None = None,
) -> None:
    undo = _dumped(before) if token and before else None
    row = [*totals.setup, _dumped(totals), token, undo]
    db.execute("REPLACE INTO totals VALUES (?, ?, ?, ?, ?, ?)", row)

"""The `totals` table. It is kept up as rounds are saved, and counted again when in doubt."""

import json
import sqlite3

from arcade.game import Game
from arcade.scores import rounds
from arcade.scores.counting import Totals
from arcade.scores.preferences import remember
from arcade.scores.records import Record, from_json, game_of, key_of, setup_of
from arcade.scores.replay import skill_of

UNREADABLE = "unreadable rows"  # a preference: how many the latest count passed over
_BY_KEY = "player = ? AND game = ? AND setup = ?"


def every(db: sqlite3.Connection) -> list[Totals]:
    rows = db.execute("SELECT player, game, setup, standing FROM totals").fetchall()
    return [
        _loaded(player, game, text) or _counted(db, player, game)
        for player, name, changes, text in rows
        if (game := game_of(name, changes))
    ]


def of(db: sqlite3.Connection, player: str, game: Game, without: str | None = None) -> Totals:
    """`without` is the id of an unfinished round that has just been taken out of the file."""
    query = f"SELECT standing, token, before FROM totals WHERE {_BY_KEY}"
    text, latest_id, before = db.execute(query, key_of(player, game)).fetchone() or ("", None, "")
    if without:
        text = before if without == latest_id else ""
    return _loaded(player, game, text) or _counted(db, player, game)


def add(db: sqlite3.Connection, record: Record, replacing: str | None) -> None:
    """Save a round, in place of the unfinished one that has this id."""
    replaced = db.execute("DELETE FROM rounds WHERE token = ?", [replacing]).rowcount
    if record.daily and record.game in rounds.of_day(db, record.player, record.daily):
        record = record._replace(daily=None, practice=True)  # another window's try came first
    game = game_of(record.game, record.settings)
    before = game and of(db, record.player, game, without=replacing if replaced else None)
    rounds.insert(db, [record])
    if before:
        is_latest = record.finished_at >= before.played_at  # unless the clock has been put back
        after = before.after(record) if is_latest else _counted(db, record.player, before.game)
        _store(db, after, unfinished_id=record.unfinished_id, before=before)


def count_all(db: sqlite3.Connection) -> None:
    """Work out afresh all that follows from the rounds, for a file that we did not leave so."""
    db.create_function("setup_of", 2, setup_of)
    db.create_function("skill_of", -1, _skill_of)
    db.execute(
        f"""UPDATE rounds SET
            skill = coalesce(skill, skill_of({rounds.COLUMNS})),
            setup = setup_of(game, settings)
        WHERE {rounds.IS_SOUND} AND setup IS NOT setup_of(game, settings)"""
    )
    db.execute("DELETE FROM totals")
    [(unreadable,)] = db.execute("SELECT count(*) FROM rounds")
    query = f"SELECT player, game, setup, count(*) FROM rounds WHERE {rounds.IS_SOUND}"
    for player, name, setup, count in db.execute(f"{query} GROUP BY 1, 2, 3").fetchall():
        if game := game_of(name, setup):
            _store(db, _counted(db, player, game))
        if from_json(setup, dict) is not None:  # a game that we do not know is still no damage
            unreadable -= count
    remember(db, UNREADABLE, str(unreadable or ""))


def _skill_of(*row: object) -> int | None:
    record = rounds.record_of(row)
    return skill_of(record) if record else None


def _counted(db: sqlite3.Connection, player: str, game: Game) -> Totals:
    totals = Totals(player, game)
    for record in rounds.select(db, f"{_BY_KEY} ORDER BY finished_at, id", *totals.key):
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
    unfinished_id: str | None = None,
    before: Totals | None = None,
) -> None:
    undo = _dumped(before) if unfinished_id and before else None
    row = [*totals.key, _dumped(totals), unfinished_id, undo]
    db.execute("REPLACE INTO totals VALUES (?, ?, ?, ?, ?, ?)", row)

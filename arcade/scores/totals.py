"""The `totals` table: standings, kept up as rounds are saved, and counted again in doubt."""

import functools
import json
import sqlite3

from arcade.game import Game
from arcade.scores import rounds
from arcade.scores.preferences import remember
from arcade.scores.records import Key, Record, from_json, game_of, setup_of
from arcade.scores.replay import skill_of
from arcade.scores.standing import Counted, Standing

UNREADABLE = "unreadable rows"  # a preference: how many the latest count passed over
_BY_KEY = "player = ? AND game = ? AND setup = ?"


def standings(db: sqlite3.Connection) -> dict[Key, Standing]:
    rows = db.execute("SELECT player, game, setup, standing FROM totals").fetchall()
    keys = ((Key(*row[:3]), row[3]) for row in rows)
    return {
        key: _loaded(key, game, text) or _counted(db, key, game)
        for key, text in keys
        if (game := game_of(key.game, key.setup))
    }


def add(db: sqlite3.Connection, record: Record, replacing: str | None) -> Standing | None:
    """Save a round, in place of the row that has this token. Returns the standing after it."""
    replaced = db.execute("DELETE FROM rounds WHERE token = ?", [replacing]).rowcount
    tries = rounds.of_day(db, record.player, record.daily) if record.daily else []
    if any(earlier.game == record.game for earlier in tries):
        record = record._replace(daily=None, practice=True)  # another copy's try came first
    key, game = record.key, game_of(record.game, record.settings)
    before = _before(db, key, game, replacing if replaced else None) if game else None
    rounds.insert(db, [record])
    if before is None:
        return None
    is_latest = record.finished_at >= before.played_at  # unless the clock has been put back
    after = before.after([record]) if is_latest else _counted(db, key, before.game)
    _store(db, key, after, record.token, before)
    return after


def count_all(db: sqlite3.Connection) -> None:
    """Work out afresh all that follows from the rounds, for a file that we did not leave so."""
    db.create_function("setup_of", 2, setup_of)
    db.create_function("skill_of", 8, functools.lru_cache(4096)(_skill_of))
    db.execute(
        f"""UPDATE rounds SET
            skill = coalesce(
                skill, skill_of(game, settings, seed, score, won, practice, abandoned, moves)
            ),
            setup = setup_of(game, settings)
        WHERE {rounds.IS_SOUND} AND setup IS NOT setup_of(game, settings)"""
    )
    db.execute("DELETE FROM totals")
    [(unreadable,)] = db.execute("SELECT count(*) FROM rounds")
    query = f"SELECT player, game, setup, count(*) FROM rounds WHERE {rounds.IS_SOUND}"
    for player, name, setup, count in db.execute(f"{query} GROUP BY 1, 2, 3").fetchall():
        key = Key(player, name, setup)
        if game := game_of(name, setup):
            _store(db, key, _counted(db, key, game))
        if from_json(setup, dict) is not None:  # a game that we do not know is still no damage
            unreadable -= count
    remember(db, UNREADABLE, str(unreadable or ""))


def _skill_of(
    game: str, settings: str, seed: str, score: int, won: int | None, practice: int,
    abandoned: int, moves: str,
) -> int | None:  # fmt: skip
    flags = None if won is None else bool(won), bool(practice), bool(abandoned)
    played = from_json(moves, list) or ()
    return skill_of(Record(game, settings, "", "", seed, score, *flags, moves=played))


def _before(db: sqlite3.Connection, key: Key, game: Game, replaced: str | None) -> Standing:
    row = db.execute(f"SELECT standing, token, before FROM totals WHERE {_BY_KEY}", key).fetchone()
    standing, token, before = row or ("", None, "")
    text = standing if replaced is None else before if replaced == token else ""
    return _loaded(key, game, text) or _counted(db, key, game)


def _counted(db: sqlite3.Connection, key: Key, game: Game) -> Standing:
    columns = ", ".join(Counted._fields)
    query = f"SELECT {columns} FROM rounds WHERE {_BY_KEY} AND {rounds.IS_SOUND}"
    rows = map(Counted._make, db.execute(f"{query} ORDER BY finished_at, id", key))
    return Standing(key.player, game).after(rows)


def _loaded(key: Key, game: Game, text: str) -> Standing | None:
    """None if a release that kept other totals wrote it."""
    values = from_json(text, dict) or {}
    if tuple(values) != Standing._fields[2:]:
        return None
    lists = {name: tuple(value) for name, value in values.items() if isinstance(value, list)}
    return Standing(key.player, game, **values | lists)


def _dumped(standing: Standing) -> str:
    return json.dumps(dict(zip(standing._fields[2:], standing[2:], strict=True)))


def _store(
    db: sqlite3.Connection,
    key: Key,
    standing: Standing,
    token: str | None = None,
    before: Standing | None = None,
) -> None:
    undo = _dumped(before) if token and before else None
    db.execute(
        "REPLACE INTO totals VALUES (?, ?, ?, ?, ?, ?)", [*key, _dumped(standing), token, undo]
    )

"""Whether the arcade could have played a round. Imports ask, and so does a file that was edited."""

import datetime
import json
import math
import sqlite3

from arcade.games import game_named
from arcade.options import quoted
from arcade.scores import preferences, rounds, totals
from arcade.scores.progress import with_progress
from arcade.scores.records import Record, from_json, game_of
from arcade.scores.replay import could_be_played, promises_replay, skill_of

LONGEST_TEXT, MOST_MOVES, LONGEST_ROW = 255, 20_000, 1_000_000
UNREADABLE = "unreadable rows"  # a preference: how many the latest check passed over

_TEXTS = ("game", "player", "seed", "daily", "tour")
_NUMBERS = ("score", "par", "skill", "stage", "points", "secret", "hints")
# SQLite lets any column hold any type.
_HAS_ITS_TYPES = " AND ".join(
    [
        *(f"typeof({name}) IN ('text', 'null')" for name in (*_TEXTS, "token", "bookmark")),
        *(f"typeof({name}) IN ('integer', 'null')" for name in (*_NUMBERS, "won")),
        *(f"typeof({name}) = 'text'" for name in ("settings", "finished_at", "moves")),
        *(f"typeof({name}) = 'integer'" for name in ("practice", "abandoned", "helped")),
    ]
)


def fault_in(record: Record) -> str:
    """Why this round cannot have been played, or nothing."""
    for name in _TEXTS:
        if len(getattr(record, name) or "") > LONGEST_TEXT:
            return f"{name} is over the limit of {LONGEST_TEXT} characters"
    if not all(0 <= (getattr(record, name) or 0) < 10**9 for name in _NUMBERS):
        return "one of its numbers is too large, or below 0"
    if not (_is_a_time(record.finished_at) and _is_a_time(record.daily or "2000-01-01")):
        return "its date is not a day between 1970 and 2200"
    if (record.skill or 0) > 100:
        return "its skill is over 100"
    if bool(record.tour) != bool(record.stage) or (record.tour and record.tour.count("/") < 2):
        return "its tour and its stage do not go together"
    game = game_of(record.game, record.settings)
    if game_named(record.game) and not game:
        return f"{record.game} is never played with the settings {quoted(record.settings)}"
    if not isinstance(record.moves, list):
        return "its moves are not a list"
    if game and record.par not in (None, game.par):
        return f"its par is not {record.par}"
    if game and len(record.moves) <= MOST_MOVES:
        if could_be_played(game, record):
            return ""
        if promises_replay(game):
            return "its moves do not lead to its result"
    # What is left is from a game that somebody added to their own arcade, or is too long to replay.
    fields = [from_json(record.settings, dict), record.moves]
    if fields[0] is None or not _is_plain(fields):
        return "its settings and moves are not plain JSON"
    return (
        ""
        if len(json.dumps(fields)) <= LONGEST_ROW
        else f"it is over the limit of {LONGEST_ROW:,} characters"
    )


def _is_a_time(text: str) -> bool:
    try:
        return 1970 <= datetime.datetime.fromisoformat(text).year <= 2200
    except ValueError:
        return False


def _is_plain(value: object, depth: int = 10) -> bool:
    """Python reads NaN and deep nests of lists, but other programs refuse an export with them."""
    if isinstance(value, list | dict):
        items = value.values() if isinstance(value, dict) else value
        return depth > 0 and all(_is_plain(each, depth - 1) for each in items)
    return not isinstance(value, float) or math.isfinite(value)


def completed(record: Record) -> Record:
    """With what an earlier release did not save, where that can be worked out."""
    if record.skill is None and record.won is not None:
        record = record._replace(skill=skill_of(record))
    if record.hints is None and (not record.practice or record.won is None):
        record = record._replace(hints=0)  # a hint would have made it practice
    return record


def check_all(db: sqlite3.Connection, shows_progress: bool) -> None:
    """For a file that is old, or that another tool has changed. No row is ever deleted."""
    [(total,)] = db.execute("SELECT count(*) FROM rounds")
    rows = db.execute(f"SELECT id, {rounds.COLUMNS} FROM rounds WHERE {_HAS_ITS_TYPES}")
    sound = []
    for row in with_progress(rows, total, "Upgrading scores") if shows_progress else rows:
        if not fault_in(record := rounds.record_of(row[1:])):
            record = completed(record)
            sound.append((record.setup.changes, record.skill, record.hints, row[0]))
    db.execute("UPDATE rounds SET setup = NULL")
    db.executemany("UPDATE rounds SET setup = ?, skill = ?, hints = ? WHERE id = ?", sound)
    preferences.remember(db, UNREADABLE, str(total - len(sound) or ""))
    totals.count_all(db)

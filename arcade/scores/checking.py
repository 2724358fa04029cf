"""Whether the arcade could have played a round. Imports ask, and so does a file that was edited."""

import contextlib
import datetime
import json
import sqlite3
from collections.abc import Sequence

from arcade.game import Game
from arcade.games import stored_as
from arcade.games.mistakes import is_plain
from arcade.scores import preferences, rounds, totals
from arcade.scores.progress import with_progress
from arcade.scores.records import LONGEST_TEXT, Record, from_json, game_of
from arcade.scores.replay import could_be_played, replayed
from arcade.text import quoted

MOST_MOVES = 20_000
LONGEST_ROW = 1_000_000
UNREADABLE = "unreadable rows"  # a preference: how many the latest check passed over

_TEXTS = ("game", "player", "seed", "daily", "tour", "fingerprint", "title", "id")
_OTHER_TEXTS = ("round_id", "units", "token", "bookmark")
NUMBERS = ("score", "par", "skill", "stage", "points", "secret", "hints")
# SQLite lets any column hold any type.
_HAS_ITS_TYPES = " AND ".join(
    [
        *(f"typeof({name}) IN ('text', 'null')" for name in (*_TEXTS[:-1], *_OTHER_TEXTS)),
        *(f"typeof({name}) IN ('integer', 'null')" for name in (*NUMBERS, "won", "more_is_better")),
        *(f"typeof({name}) = 'text'" for name in ("settings", "finished_at", "moves")),
        *(f"typeof({name}) = 'integer'" for name in ("practice", "abandoned", "helped")),
    ]
)


def checked(record: Record) -> Record:
    """With all that follows from its moves. Raises ValueError if it cannot have been played."""
    from arcade.scores import marks  # only now, which brings the menu up 14 ms sooner

    game = game_of(record.game, record.settings)
    if fault := _fault_in_fields(record, game):
        raise ValueError(fault)
    if game and (record.fingerprint or record.title):  # these are only for somebody's own game
        record = record._replace(fingerprint=None, title=None, units=None, more_is_better=None)
    if record.hints is None and (not record.practice or record.won is None):
        record = record._replace(hints=0)  # a hint would have made it practice
    if game and len(record.moves) <= MOST_MOVES:
        played = replayed(record)
        if played or could_be_played(game, record):
            return marks.with_skill_and_points(record, played)
        raise ValueError("its moves do not lead to its result")
    # What is left is from somebody's own game, or is too long to replay.
    fields = [from_json(record.settings, dict), record.moves]
    if fields[0] is None or not is_plain(fields):
        raise ValueError("its settings and moves are not plain JSON")
    if len(json.dumps(fields)) > LONGEST_ROW:
        raise ValueError(f"it is over the limit of {LONGEST_ROW:,} characters")
    return record


def _fault_in_fields(record: Record, game: Game | None) -> str:
    for name in _TEXTS:
        if len(getattr(record, name) or "") > LONGEST_TEXT:
            return f"{name} is over the limit of {LONGEST_TEXT} characters"
    # Only somebody's own game may give points below 0.
    sizes = record if game else record._replace(score=abs(record.score))
    if not all(0 <= (getattr(sizes, name) or 0) < 10**9 for name in NUMBERS):
        return "one of its numbers is too large, or below 0"
    if record.units and not _are_units(record.units):
        return 'its units are not two words, such as ["hop", "hops"]'
    if not (_is_a_time(record.finished_at) and _is_a_time(record.daily or "2000-01-01")):
        return "its date is not a day between 1970 and 2200"
    if bool(record.tour) != bool(record.stage) or (record.tour and record.tour.count("/") < 2):
        return "its tour and its stage do not go together"
    if stored_as(record.game) and not game:
        return f"{record.game} is never played with the settings {quoted(record.settings)}"
    if not isinstance(record.moves, list):
        return "its moves are not a list"
    return f"its par is not {record.par}" if game and record.par not in (None, game.par) else ""


def _are_units(units: Sequence[object]) -> bool:
    return len(units) == 2 and all(isinstance(u, str) and len(u) <= LONGEST_TEXT for u in units)


def _is_a_time(text: str) -> bool:
    try:
        return 1970 <= datetime.datetime.fromisoformat(text).year <= 2200
    except ValueError:
        return False


def check_all(db: sqlite3.Connection, shows_progress: bool) -> None:
    """For a file that is old, or that another tool has changed. No row is ever deleted."""
    [(total,)] = db.execute("SELECT count(*) FROM rounds")
    rows = db.execute(f"SELECT id, {rounds.COLUMNS} FROM rounds WHERE {_HAS_ITS_TYPES}")
    sound = []
    for row in with_progress(rows, total, "Upgrading scores", "rounds") if shows_progress else rows:
        with contextlib.suppress(ValueError):
            record = checked(rounds.record_of(row[1:]))
            sound.append((record.changes, record.skill, record.points, record.hints, row[0]))
    db.execute("UPDATE rounds SET setup = NULL")
    query = "UPDATE rounds SET setup = ?, skill = ?, points = ?, hints = ? WHERE id = ?"
    db.executemany(query, sound)
    preferences.remember(db, UNREADABLE, str(total - len(sound) or ""))
    totals.count_all(db)

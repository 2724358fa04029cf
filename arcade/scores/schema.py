"""The score file's tables, and bringing any sound file up to them.

A file is known by its tables, not only by its version number, which a dump and restore drops.
"""

import json
import sqlite3

from arcade.scores.records import from_json
from arcade.scores.trouble import Damaged, TooNew

VERSION = 5

_FIRST_COLUMNS = (
    "id INTEGER PRIMARY KEY", "game TEXT NOT NULL", "settings TEXT NOT NULL",
    "player TEXT NOT NULL", "finished_at TEXT NOT NULL", "seed TEXT NOT NULL",
    "score INTEGER NOT NULL", "won INTEGER", "practice INTEGER NOT NULL",
    "abandoned INTEGER NOT NULL", "par INTEGER", "daily TEXT", "moves TEXT NOT NULL",
)  # fmt: skip
_ADDED_COLUMNS = (
    "skill INTEGER", "tour TEXT", "stage INTEGER", "points INTEGER", "secret INTEGER",
    "helped INTEGER NOT NULL DEFAULT 0", "hints INTEGER", "bookmark TEXT",
    "token TEXT", "round_id TEXT",  # a Record's `id`; the file's own `id` only orders its rows
    "setup TEXT",  # the settings that differ from their defaults; NULL if the row is passed over
    "fingerprint TEXT", "title TEXT", "units TEXT", "more_is_better INTEGER",
)  # fmt: skip

_OBJECTS = {
    "preferences": "TABLE {} (name TEXT PRIMARY KEY, value TEXT NOT NULL)",
    "settings": "TABLE {} (player TEXT, game TEXT, flags TEXT, PRIMARY KEY (player, game))",
    "totals": """TABLE {} (player TEXT, game TEXT, setup TEXT, standing TEXT,
        PRIMARY KEY (player, game, setup))""",
    "about": "TABLE {} (version INTEGER NOT NULL, edited INTEGER NOT NULL)",
    "rounds_by_setup": "INDEX {} ON rounds (player, game, setup, finished_at)",
    "rounds_by_day": "INDEX {} ON rounds (player, daily, game) WHERE daily IS NOT NULL",
    "rounds_by_tour": """INDEX {} ON rounds (player, tour, stage, points, practice)
        WHERE tour IS NOT NULL""",
    "rounds_by_token": "INDEX {} ON rounds (token) WHERE token IS NOT NULL",
    # Any change sets `edited`, and only we clear it. So we notice when another tool has been here.
    **{
        f"{table}_{change}": f"""TRIGGER {{}} AFTER {change} ON {table}
            BEGIN UPDATE about SET edited = 1 WHERE NOT edited; END"""
        for table in ("rounds", "totals")
        for change in ("insert", "update", "delete")
    },
}


def is_ready(db: sqlite3.Connection) -> bool:
    """Whether the file is of this version, whole, and as we left it."""
    names = _names(db)
    about = db.execute("SELECT version, edited FROM about").fetchall() if "about" in names else []
    numbered = db.execute("PRAGMA user_version").fetchone()[0]
    if any(isinstance(n, int) and n > VERSION for n in [numbered, *(row[0] for row in about)]):
        raise TooNew("The score file is from a newer release")
    return numbered == VERSION and about == [(VERSION, 0)] and names >= {"rounds", *_OBJECTS}


def complete(db: sqlite3.Connection) -> None:
    """Add whatever the file lacks. For an empty file that is everything."""
    if not _names(db):
        db.execute(f"CREATE TABLE rounds ({', '.join(_FIRST_COLUMNS + _ADDED_COLUMNS)})")
    present = {row[1] for row in db.execute("PRAGMA table_info(rounds)")}
    for column in _FIRST_COLUMNS + _ADDED_COLUMNS:
        if column.split()[0] not in present:
            if column in _FIRST_COLUMNS:
                raise Damaged("The score file is damaged")
            db.execute(f"ALTER TABLE rounds ADD COLUMN {column}")
    db.execute("DROP TABLE IF EXISTS standings")  # version 1's totals
    db.execute("DROP TABLE IF EXISTS totals")  # which are about to be counted again
    db.execute("DROP INDEX IF EXISTS rounds_by_game")
    for name, definition in _OBJECTS.items():
        db.execute("CREATE " + definition.format(f"IF NOT EXISTS {name}"))
    _move_details_of_games(db)
    # Version 4 stored any `par` at all, and a par of 2.5 must not cost anybody a round.
    db.execute("""UPDATE rounds SET par = NULL
        WHERE typeof(par) NOT IN ('integer', 'null') OR par NOT BETWEEN 0 AND 999999999""")
    db.execute("DELETE FROM about")
    db.execute("INSERT INTO about VALUES (?, 1)", [VERSION])
    db.execute(f"PRAGMA user_version = {VERSION}")


def _move_details_of_games(db: sqlite3.Connection) -> None:
    """Version 4 kept what it knew of somebody's game among the settings, and not in its rounds."""
    where = "game LIKE 'game %' AND typeof(flags) = 'text'"
    found = db.execute(f"SELECT player, substr(game, 6), flags FROM settings WHERE {where}")
    rows = found.fetchall()
    update = """UPDATE rounds SET title = substr(?, 1, 255), units = ?, more_is_better = ?
        WHERE game = ? AND title IS NULL AND coalesce(player = ?, 1)"""
    # Each player's own comes first. The others in a match had none, so anybody's will do for them.
    for player, name, flags in [*rows, *((None, name, flags) for _, name, flags in rows)]:
        match from_json(flags, dict):
            case {"title": str(title), "units": [one, many], "more_is_better": direction}:
                units = json.dumps([str(one), str(many)])
                db.execute(update, [title, units, bool(direction), name, player])
    db.execute(f"DELETE FROM settings WHERE {where}")


def mark_as_ours(db: sqlite3.Connection) -> None:
    db.execute("UPDATE about SET edited = 0 WHERE edited")


def _names(db: sqlite3.Connection) -> set[str]:
    return {name for (name,) in db.execute("SELECT name FROM sqlite_master")}

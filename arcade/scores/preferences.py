"""What the score file remembers besides rounds."""

import contextlib
import json
import sqlite3

from arcade.scores.players import read_name
from arcade.scores.records import from_json
from arcade.settings import Flags
from arcade.text import UsageError

PLAYER = "player"  # the name set in the menu


def recall(db: sqlite3.Connection, name: str) -> str:
    query = "SELECT value FROM preferences WHERE name = ? AND typeof(value) = 'text'"
    return next((value for (value,) in db.execute(query, [name])), "")


def remember(db: sqlite3.Connection, name: str, value: str) -> None:
    db.execute("REPLACE INTO preferences (name, value) VALUES (?, ?)", [name, value])


def player(db: sqlite3.Connection) -> str:
    with contextlib.suppress(UsageError):  # none was saved, or it is no name
        return read_name(recall(db, PLAYER))
    return ""


def settings(db: sqlite3.Connection, player: str, game: str) -> Flags:
    """What this player last chose in this game."""
    query = "SELECT CAST(flags AS TEXT) FROM settings WHERE player = ? AND game = ?"
    [text] = db.execute(query, [player, game]).fetchone() or [""]
    return from_json(text or "", dict) or {}


def remember_settings(db: sqlite3.Connection, player: str, game: str, flags: Flags) -> None:
    db.execute("REPLACE INTO settings VALUES (?, ?, ?)", [player, game, json.dumps(flags)])

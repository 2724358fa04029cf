"""What the score file remembers besides rounds."""

import json
import sqlite3

from arcade.scores.records import from_json
from arcade.settings import Flags

PLAYER = "player"  # the name set in the menu


def recall(db: sqlite3.Connection, name: str) -> str:
    query = "SELECT value FROM preferences WHERE name = ? AND typeof(value) = 'text'"
    return next((value for (value,) in db.execute(query, [name])), "")


def remember(db: sqlite3.Connection, name: str, value: str) -> None:
    db.execute("REPLACE INTO preferences (name, value) VALUES (?, ?)", [name, value])


def all_settings(db: sqlite3.Connection) -> dict[tuple[str, str], Flags]:
    """What each player last chose, in each game."""
    rows = db.execute("SELECT player, game, flags FROM settings WHERE typeof(flags) = 'text'")
    return {(player, game): from_json(flags, dict) or {} for player, game, flags in rows}


def remember_settings(db: sqlite3.Connection, player: str, game: str, flags: Flags) -> None:
    db.execute("REPLACE INTO settings VALUES (?, ?, ?)", [player, game, json.dumps(flags)])

"""What the score file remembers besides rounds."""

import sqlite3

PLAYER = "player"  # the name set in the menu


def recall(db: sqlite3.Connection, name: str) -> str:
    query = "SELECT value FROM preferences WHERE name = ? AND typeof(value) = 'text'"
    return next((value for (value,) in db.execute(query, [name])), "")


def remember(db: sqlite3.Connection, name: str, value: str) -> None:
    db.execute("REPLACE INTO preferences (name, value) VALUES (?, ?)", [name, value])

"""Players' names and choices, which the score file remembers besides rounds."""

import contextlib
import json
import sqlite3
import unicodedata

from arcade.scores.records import from_json
from arcade.settings import Flags
from arcade.text import UsageError, composed, is_showable, quoted, width

PLAYER = "player"  # the name set in the menu
DEFAULT_NAME = "Player"
NAME_CELLS = 20
_BLANK_LETTERS = "\u115f\u1160\u2800\u3164\uffa0"


def fits(name: str) -> bool:
    # Accents take no cells, so the characters need a bound of their own.
    return len(name) <= 8 * NAME_CELLS and width(name) <= NAME_CELLS


def read_name(text: str) -> str:
    name = composed(text)
    if not all(map(is_showable, name)):
        raise UsageError("a name cannot hold control characters")
    if not any(unicodedata.category(c)[0] not in "CMZ" and c not in _BLANK_LETTERS for c in name):
        raise UsageError("a name needs something visible in it")
    if not fits(name):
        raise UsageError(f"{quoted(name)} is too long; a name has room for {NAME_CELLS} letters")
    return name


def read_players(text: str) -> tuple[str, ...]:
    names = tuple(read_name(name) for name in text.split(","))
    if not 2 <= len(names) <= 8:
        raise UsageError("a match takes 2 to 8 names, with commas between them")
    for name in names:
        if names.count(name) > 1:
            raise UsageError(f"{quoted(name)} is named twice")
    return names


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

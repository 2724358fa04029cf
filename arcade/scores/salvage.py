"""Reading what can still be read of a damaged score file."""

import contextlib
import sqlite3
from collections.abc import Iterator
from typing import Any

_TABLES = "rounds", "preferences", "settings"  # the others are worked out from these
_ROWS_IN_A_PAGE = 100  # at most, so this many numbers in a row may lead to one damaged page


def hold(db: sqlite3.Connection) -> bool:
    """Lock the file until `db` is closed. False if it is too damaged to be opened at all."""
    try:
        db.execute("PRAGMA writable_schema = ON")  # then SQLite opens a file that was cut short
        db.executescript("PRAGMA locking_mode = EXCLUSIVE; BEGIN EXCLUSIVE; ROLLBACK")
    except sqlite3.DatabaseError as error:
        if "locked" in str(error):
            raise
        return False
    return True


def copy_rows(damaged: sqlite3.Connection, sound: sqlite3.Connection) -> None:
    for table in _TABLES:
        ours = _columns(sound, table)
        with contextlib.suppress(sqlite3.DatabaseError):  # even its list of columns may be gone
            names = [name for name in _columns(damaged, table) if name in ours]
            columns = ", ".join(names)
            marks = ", ".join("?" * len(names))
            rows = _rows(damaged, table, columns) if names else ()
            sound.executemany(f"INSERT OR IGNORE INTO {table} ({columns}) VALUES ({marks})", rows)


def _columns(db: sqlite3.Connection, table: str) -> list[str]:
    return [row[1] for row in db.execute(f"PRAGMA table_info({table})")]


def _rows(db: sqlite3.Connection, table: str, columns: str) -> Iterator[list[Any]]:
    """One at a time and by number, so that we can step over a damaged page."""
    query = f"SELECT rowid, {columns} FROM {table} WHERE rowid >= ? ORDER BY rowid LIMIT 1"
    [(pages,)] = db.execute("PRAGMA page_count")
    number = 1
    failures = 0
    while failures < pages * _ROWS_IN_A_PAGE:
        try:
            found = db.execute(query, [number]).fetchone()
        except sqlite3.DatabaseError:
            number += 1
            failures += 1
            continue
        if found is None:
            return
        number = max(number, found[0]) + 1
        yield found[1:]

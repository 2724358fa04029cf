"""Opening the score file: where it is, its schema, and what can be wrong with it."""

import contextlib
import itertools
import os
import sqlite3
from collections.abc import Iterator

import platformdirs

VERSION = 1
_SCHEMA = (
    """CREATE TABLE rounds (
        id INTEGER PRIMARY KEY, game TEXT NOT NULL, settings TEXT NOT NULL, player TEXT NOT NULL,
        finished_at TEXT NOT NULL, seed TEXT NOT NULL, score INTEGER NOT NULL, won INTEGER,
        practice INTEGER NOT NULL, abandoned INTEGER NOT NULL, par INTEGER, daily TEXT,
        moves TEXT NOT NULL)""",
    "CREATE INDEX rounds_by_game ON rounds (player, game)",
    "CREATE INDEX rounds_by_day ON rounds (player, daily, game) WHERE daily IS NOT NULL",
    # Running totals, written with each round, so that no screen reads the whole history.
    """CREATE TABLE standings (
        player TEXT NOT NULL, game TEXT NOT NULL, settings TEXT NOT NULL, played INTEGER NOT NULL,
        best INTEGER, run INTEGER NOT NULL, longest INTEGER NOT NULL, recent TEXT NOT NULL,
        played_at TEXT NOT NULL, PRIMARY KEY (player, game, settings))""",
    "CREATE TABLE preferences (name TEXT PRIMARY KEY, value TEXT NOT NULL)",
    f"PRAGMA user_version = {VERSION}",
)


class Unusable(Exception):
    """The file cannot be used. The message says why, in a player's words."""


class Locked(Unusable):
    pass


class Damaged(Unusable):
    pass


def default_path() -> str:
    return os.path.join(platformdirs.user_data_dir("pocket-arcade"), "scores.db")


@contextlib.contextmanager
def transaction(path: str, wait: float, write: bool = False) -> Iterator[sqlite3.Connection | None]:
    """None, when reading, if nothing has been saved yet.

    Each use opens the file anew, so a file that another copy set aside is never written to.
    """
    try:
        if write:
            os.makedirs(os.path.dirname(path), exist_ok=True)
        elif not _exists(path):
            yield None
            return
        with contextlib.closing(sqlite3.connect(path, timeout=wait, isolation_level=None)) as db:
            db.row_factory = sqlite3.Row
            db.text_factory = lambda data: data.decode(errors="replace")
            if write:
                # As safe as the default, and quicker than making and deleting a journal each time.
                db.execute("PRAGMA journal_mode = PERSIST")
            db.execute("BEGIN IMMEDIATE" if write else "BEGIN")
            yield db if _has_schema(db, create=write) else None
            db.execute("COMMIT")
    except (OSError, sqlite3.Error) as error:
        raise _diagnosis(error, write) from error


def _exists(path: str) -> bool:
    """Unlike os.path.exists, this does not take a forbidden folder for an empty one."""
    try:
        os.stat(path)
    except (FileNotFoundError, NotADirectoryError):
        return False
    return True


def _has_schema(db: sqlite3.Connection, create: bool) -> bool:
    version = db.execute("PRAGMA user_version").fetchone()[0]
    if version > VERSION:
        raise Unusable("The score file is from a newer release")
    if version == VERSION:
        return True
    if db.execute("SELECT 1 FROM sqlite_master").fetchone():
        raise Damaged("The score file is damaged")
    for statement in _SCHEMA if create else ():
        db.execute(statement)
    return create


def _diagnosis(error: Exception, write: bool) -> Unusable:
    # By message, because sqlite3 has error codes only from Python 3.11.
    message = str(error) if isinstance(error, sqlite3.Error) else ""
    if "locked" in message:
        return Locked("The score file is locked")
    signs = ("malformed", "not a database", "no such", "no column", "unsupported file format")
    if any(sign in message for sign in signs):
        return Damaged("The score file is damaged")
    return Unusable(
        "The score folder cannot be written" if write else "The score file cannot be read"
    )


def set_aside(path: str) -> str:
    """Keep a damaged file under a new name, and return that name."""
    names = (f"scores.damaged-{n}.db" for n in itertools.count(1))
    folder = os.path.dirname(path)
    name = next(name for name in names if not os.path.lexists(os.path.join(folder, name)))
    os.rename(path, os.path.join(folder, name))
    return name

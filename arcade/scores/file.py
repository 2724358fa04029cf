"""Opening the score file. Each use opens it anew and is one transaction, so no lock lingers."""

import contextlib
import itertools
import os
import sqlite3
import sys
from collections.abc import Callable, Iterator
from typing import TypeVar

from arcade.scores import preferences, rounds, salvage, schema
from arcade.scores.checking import check_all
from arcade.scores.trouble import Damaged, Unusable, diagnosis

T = TypeVar("T")
Work = Callable[[sqlite3.Connection], T]

_COPY_STEP = 1024  # pages; the file is free for players between steps
_BUSY = 5
_IN_MEMORY = ":memory:"
_STAMP = "stamp"  # a preference: a new random text at every write


def new_in_memory() -> sqlite3.Connection:
    """An empty score file of our own, in memory."""
    db = _connect(_IN_MEMORY, 0)
    in_transaction(db, lambda _: None)
    return db


class ScoreFile:
    def __init__(self, path: str, may_write: bool) -> None:
        self.path = os.path.abspath(path)  # a game may change the working folder
        self.may_write = may_write
        self.shows_progress = True  # of an upgrade; not while the arcade has the screen
        self._stamp = ""  # the file's, as long as only we have written since it was copied

    def copy(self, wait: float) -> sqlite3.Connection:
        """A private copy, in today's format. Reading it keeps nobody else waiting."""
        with self._diagnosed(writing=False):
            copy = self._copied(wait)
            if self.may_write and self._exists() and not schema.is_ready(copy):
                # The file is old, or was edited. If it cannot be updated, its copy still can.
                with contextlib.suppress(Unusable):
                    self.write(lambda _: None, wait)
                    copy = self._copied(wait)
            self._stamp = _stamp_of(copy)
            in_transaction(copy, lambda _: None, self.shows_progress)
            return copy

    def has_news(self, wait: float) -> bool:
        """Whether anyone else may have written since our latest copy."""
        with self._diagnosed(writing=False):
            if not (self._stamp and self._exists()):
                return True
            with contextlib.closing(_connect(self.path, wait)) as db:
                return _stamp_of(db) != self._stamp

    def write(self, work: Work[T], wait: float) -> T:
        def stamped(db: sqlite3.Connection) -> tuple[T, str]:
            stamp = _stamp_of(db)
            is_as_copied = stamp and stamp == self._stamp
            result = work(db)
            if db.total_changes:
                stamp = os.urandom(8).hex()
                preferences.remember(db, _STAMP, stamp)
            return result, stamp if is_as_copied else ""

        with self._diagnosed(writing=True):
            os.makedirs(os.path.dirname(self.path), exist_ok=True)
            with contextlib.closing(_connect(self.path, wait)) as db:
                if db.execute("PRAGMA journal_mode").fetchone()[0] != "wal":
                    # As safe as the default, and quicker than making and deleting a journal.
                    db.execute("PRAGMA journal_mode = PERSIST")
                    db.execute("PRAGMA journal_size_limit = 1000000")
                result, self._stamp = in_transaction(db, stamped, self.shows_progress)
                return result

    def set_aside(self) -> tuple[str, int] | None:
        """Keep a damaged file under a new name. Returns that, and the rounds carried over.

        None if it is sound after all: another window got here first, and its new file must stay.
        """
        folder = os.path.dirname(self.path)
        lock = os.path.join(folder, "scores.lock")
        with self._diagnosed(writing=True), contextlib.closing(_connect(lock, 0)) as alone:
            alone.execute("BEGIN EXCLUSIVE")  # a lock that every system has
            with contextlib.suppress(Damaged):
                return self.write(check, wait=0)
            names = (f"scores.damaged-{n}.db" for n in itertools.count(1))
            name = next(name for name in names if not os.path.lexists(os.path.join(folder, name)))
            return name, _start_anew(self.path, os.path.join(folder, name))

    def _copied(self, wait: float) -> sqlite3.Connection:
        def give_up_if_locked(status: int, *_: int) -> None:
            if status == _BUSY:  # it has waited already, and would try again for ever
                raise sqlite3.OperationalError("database is locked")

        copy = _connect(_IN_MEMORY, 0)
        if self._exists():
            with contextlib.closing(_connect(self.path, wait)) as db:
                db.backup(copy, pages=_COPY_STEP, progress=give_up_if_locked)
        return copy

    def _exists(self) -> bool:
        """Unlike os.path.exists, this does not take a forbidden folder for an empty one."""
        try:
            return os.stat(self.path).st_size > 0
        except (FileNotFoundError, NotADirectoryError):
            return False

    @contextlib.contextmanager
    def _diagnosed(self, writing: bool) -> Iterator[None]:
        try:
            yield
        except (OSError, sqlite3.Error) as error:
            raise diagnosis(error, self.path, writing) from error


def _stamp_of(db: sqlite3.Connection) -> str:
    """Nothing for a file that is old, or that another tool has changed."""
    return preferences.recall(db, _STAMP) if schema.is_ready(db) else ""


def _connect(path: str, wait: float) -> sqlite3.Connection:
    db = sqlite3.connect(path, timeout=wait, isolation_level=None, check_same_thread=False)
    db.execute("PRAGMA temp_store = MEMORY")  # so that a full temporary folder stops nothing
    db.text_factory = lambda data: data.decode(errors="replace")
    return db


def in_transaction(db: sqlite3.Connection, work: Work[T], shows_progress: bool = False) -> T:
    """A migration is part of the transaction, so a kill leaves the old file whole."""
    db.execute("BEGIN IMMEDIATE")
    if not schema.is_ready(db):
        schema.complete(db)
        check_all(db, shows_progress)
    result = work(db)
    schema.mark_as_ours(db)
    db.execute("COMMIT")
    return result


def check(db: sqlite3.Connection) -> None:
    list(rounds.select(db, "1 LIMIT 1"))  # a column that is gone shows only when it is asked for
    if db.execute("PRAGMA integrity_check(1)").fetchone() != ("ok",):
        raise Damaged("The score file is damaged")


def salvaged(damaged: sqlite3.Connection) -> sqlite3.Connection:
    """A sound score file in memory, with all that can be read of this one."""
    db = new_in_memory()
    salvage.copy_rows(damaged, db)
    in_transaction(db, lambda _: None)  # which checks each round, and counts them
    return db


def _start_anew(path: str, kept_path: str) -> int:
    """Not by a rename, which Windows refuses while any other program has the file open."""
    # `old` is closed last, because on Linux closing it would drop the lock that `db` holds.
    with open(path, "r+b") as old, contextlib.closing(_connect(path, 0)) as db:
        is_a_database = salvage.hold(db)
        with contextlib.closing(salvaged(db)) as sound, open(kept_path, "xb") as kept:
            try:
                kept.writelines(old)
                kept.flush()
                os.fsync(kept.fileno())
                if is_a_database:
                    sound.backup(db)  # in one transaction, so a kill leaves the old rounds there
                else:
                    old.truncate(0)
            except (OSError, sqlite3.Error):
                kept.close()
                os.remove(kept_path)
                raise
            return rounds.count(sound)


def default_path() -> str:
    """Not from a library, whose answer could change with its version and hide the scores."""

    def under(folder: str) -> str:
        return os.path.normpath(
            os.path.join(os.path.expanduser(folder), "pocket-arcade", "scores.db")
        )

    chosen = os.environ.get("XDG_DATA_HOME", "").strip()
    system: str = sys.platform
    if system == "win32":
        return under(os.environ.get("LOCALAPPDATA") or "~/AppData/Local")
    if system != "darwin":
        return under(chosen or "~/.local/share")
    usual = under("~/Library/Application Support")
    return under(chosen) if chosen and not os.path.exists(usual) else usual

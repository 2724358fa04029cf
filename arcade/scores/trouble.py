"""What can be wrong with the score file. Each message names the cause in a player's words."""

import contextlib
import errno
import os
import sqlite3


class Unusable(Exception):
    pass


class Locked(Unusable):
    pass


class Damaged(Unusable):
    pass


class TooNew(Unusable):
    pass


_DAMAGE = ("malformed", "not a database", "no such", "no column", "unsupported file format")


def diagnosis(error: OSError | sqlite3.Error, path: str, writing: bool) -> Unusable:
    # By message, because sqlite3 has error codes only from Python 3.11.
    message = str(error) if isinstance(error, sqlite3.Error) else ""
    if "locked" in message and not _can_lock_in(os.path.dirname(path)):
        return Unusable("The score folder cannot lock files")
    if "locked" in message:
        return Locked("The score file is locked")
    if any(sign in message for sign in _DAMAGE):
        return Damaged("The score file is damaged")
    if "is full" in message or getattr(error, "errno", 0) in (errno.ENOSPC, errno.EDQUOT):
        return Unusable("The disk is full")
    if not writing:
        return Unusable("The score file cannot be read")
    if "I/O error" in message:
        return Unusable("The disk is full or failing")
    if os.path.isfile(path) and not os.access(path, os.W_OK):
        return Unusable("The score file is read-only")
    return Unusable("The score folder cannot be written")


def _can_lock_in(folder: str) -> bool:
    """Some network folders refuse every lock, even on a new file that nobody else knows of."""
    path = os.path.join(folder, f"lock-test-{os.urandom(8).hex()}")
    try:
        with contextlib.closing(sqlite3.connect(path, timeout=0)) as db:
            db.execute("BEGIN EXCLUSIVE")
    except sqlite3.Error as error:
        return "locked" not in str(error)
    finally:
        with contextlib.suppress(OSError):
            os.remove(path)
    return True

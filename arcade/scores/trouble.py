"""What can be wrong with the score file. Each message names the cause in a player's words."""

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

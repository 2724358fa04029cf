import contextlib
import json
import sqlite3

from arcade.scores import rounds
from arcade.scores.book import Scorebook
from arcade.scores.file import ScoreFile
from arcade.scores.keeper import Keeper


def opened(path, **options):
    return Scorebook(Keeper(str(path), **options))


def sql(path, script):
    with contextlib.closing(sqlite3.connect(path)) as db:
        db.executescript(script)


@contextlib.contextmanager
def locked(path):
    with contextlib.closing(sqlite3.connect(path)) as db:
        db.execute("BEGIN EXCLUSIVE")
        yield


def exported(run):
    return json.loads(run("scores", "--json").stdout)


def saved(path, *fields):
    """These fields of every round in the file, oldest first."""
    with contextlib.closing(ScoreFile(str(path), may_write=False).copy(1)) as db:
        found = list(rounds.select(db, "1"))
    return [tuple(getattr(record, field) for field in fields) for record in found]

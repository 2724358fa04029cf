"""Adding rounds from elsewhere to a score file, passing over those that it has already."""

import hashlib
import sqlite3
from collections import Counter
from collections.abc import Iterable, Iterator

from arcade.scores.records import Record
from arcade.scores.rounds import COLUMNS, FileRow


def all_rows(db: sqlite3.Connection) -> Iterable[FileRow]:
    return db.execute(f"SELECT {COLUMNS} FROM rounds ORDER BY id")


def _identity(row: FileRow) -> bytes:
    """To the second, since some programs drop the milliseconds."""
    each = Record(*row)
    facts = each.player, each.game, str(each.finished_at)[:19], each.seed, each.score
    return hashlib.blake2b(ascii(facts).encode(), digest_size=12).digest()


def merge(db: sqlite3.Connection, sources: Iterable[Iterable[FileRow]]) -> int:
    """Returns how many were added. The caller has the totals counted again."""
    held, added = Counter(map(_identity, all_rows(db))), 0

    def new_in(source: Iterable[FileRow]) -> Iterator[FileRow]:
        nonlocal added
        seen: Counter[bytes] = Counter()  # one history can hold twins, and both are kept
        for row in source:
            seen[identity := _identity(row)] += 1
            if seen[identity] > held[identity]:
                held[identity], added = seen[identity], added + 1
                yield row

    marks = ", ".join("?" * len(Record._fields))
    for source in sources:
        db.executemany(f"INSERT INTO rounds ({COLUMNS}) VALUES ({marks})", new_in(source))
    return added

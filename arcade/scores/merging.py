"""Adding rounds from elsewhere to a score file, passing over those that it has already.

The same game, finishing time and moves is the same round. Its seed and its name do not count,
because spreadsheets and shells respell those.
"""

import bisect
import datetime
import math
import re
import sqlite3
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple

from arcade.scores import rounds
from arcade.scores.progress import with_progress
from arcade.scores.records import Record

_DAY = 86_400


class Sighting(NamedTuple):
    """When a round finished, as nearly as its file tells."""

    seconds: float
    doubt: int  # in seconds: a spreadsheet may have dropped the fraction, the seconds or the time
    name: str  # only its plain letters, which survive any garbling

    @classmethod
    def of(cls, record: Record) -> "Sighting":
        moment = datetime.datetime.fromisoformat(record.finished_at)
        seconds = moment.replace(tzinfo=moment.tzinfo or datetime.timezone.utc).timestamp()
        doubt = next((unit for unit in (_DAY, 60, 1) if seconds % unit == 0), 0)
        return cls(seconds, doubt, re.sub(r"[^ -~]|\?", "", record.player))

    def matches(self, other: "Sighting") -> bool:
        """Two students can make the same moves in a minute, so a rough time needs the name."""
        if doubt := max(self.doubt, other.doubt):
            return abs(self.seconds - other.seconds) < doubt and self.name == other.name
        return self.seconds == other.seconds


def is_same_round(one: Record, other: Record) -> bool:
    return _play_of(one) == _play_of(other) and Sighting.of(one).matches(Sighting.of(other))


def _play_of(record: Record) -> str:
    return f"{record.game} {record.moves}"


def merge(db: sqlite3.Connection, files: Iterable[Sequence[Record]]) -> list[list[Record]]:
    """Returns what each file added. The caller has the totals counted again."""
    held: dict[str, list[Sighting]] = defaultdict(list)
    added, latest = [], rounds.oldest_first(db)
    for records in files:
        for record in latest:
            bisect.insort(held[_play_of(record)], Sighting.of(record))
        added.append(list(_new_in(records, held)))
        rounds.insert(db, added[-1])
        latest = iter(added[-1])
    return added


def _new_in(records: Sequence[Record], held: Mapping[str, list[Sighting]]) -> Iterator[Record]:
    matched: set[tuple[str, int]] = set()  # one history can hold twins, and both are kept
    for record in with_progress(records, len(records), "Adding"):
        play, sighting = _play_of(record), Sighting.of(record)
        known = held.get(play, [])
        free = (n for n in _nearby(known, sighting) if (play, n) not in matched)
        twin = next((n for n in free if known[n].matches(sighting)), None)
        if twin is None:
            yield record
        else:
            matched.add((play, twin))


def _nearby(known: list[Sighting], sighting: Sighting) -> Iterator[int]:
    """Where a match could be: at its own time, or at that time with its end dropped."""
    time, doubt, _ = sighting
    for start, length in [
        (time, 0),
        (time - 1, doubt + 2),
        *((time - time % unit, 0) for unit in (60, _DAY)),
    ]:
        yield from range(
            bisect.bisect_left(known, (start,)),
            bisect.bisect_left(known, (start + length, math.inf)),
        )

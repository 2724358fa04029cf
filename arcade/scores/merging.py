"""Which rounds are one and the same, and adding rounds from elsewhere without doubling any.

Rounds with ids are the same only if their ids are. For a round from before ids, its game, moves
and finishing time must do. Its seed and name do not count, as spreadsheets and shells respell them.
"""

import bisect
import datetime
import math
import re
import sqlite3
from collections import defaultdict
from collections.abc import Hashable, Iterable, Iterator
from typing import NamedTuple

from arcade.scores import rounds
from arcade.scores.preferences import DEFAULT_NAME
from arcade.scores.records import Record

_DAY = 86_400


class FinishTime(NamedTuple):
    """When a round finished, as nearly as its file tells."""

    seconds: float
    doubt: int  # in seconds: a spreadsheet may have dropped the fraction, the seconds or the time
    name: str  # only its plain letters, which survive any garbling
    has_id: bool
    row: int

    @classmethod
    def of(cls, record: Record, row: int = 0) -> "FinishTime":
        moment = datetime.datetime.fromisoformat(record.finished_at)
        seconds = moment.replace(tzinfo=moment.tzinfo or datetime.timezone.utc).timestamp()
        doubt = next((unit for unit in (_DAY, 60, 1) if seconds % unit == 0), 0)
        return cls(seconds, doubt, re.sub(r"[^ -~]|\?", "", record.player), bool(record.id), row)

    def matches(self, other: "FinishTime") -> bool:
        """Two students can make the same moves in a minute, so a rough time needs the name."""
        if self.has_id and other.has_id:
            return False
        if doubt := max(self.doubt, other.doubt):
            return abs(self.seconds - other.seconds) < doubt and self.name == other.name
        return self.seconds == other.seconds


def play_of(record: Record) -> str:
    return f"{record.game} {record.moves}"


def _tie(record: Record) -> Hashable:
    """What an unfinished round shares with its later self, if it can have one."""
    if record.id or not (record.daily or record.tour):
        return record.id
    return record.player, record.seed, record.daily, record.tour, record.stage


def _leads_to(early: Record, late: Record) -> bool:
    if not (early.id or (early.abandoned and early.finished_at[:16] <= late.finished_at[:16])):
        return False
    return early.game == late.game and early.moves == late.moves[: len(early.moves)]


def latest_state(held: Record, other: Record) -> Record:
    """Of one round. A name that its player has set since takes the place of Player."""
    later = max(held, other, key=_how_late)
    return later._replace(player=other.player if held.player == DEFAULT_NAME else held.player)


def _how_late(record: Record) -> tuple[object, ...]:
    """Of two copies that have got as far, the one whose time no spreadsheet has cut short wins."""
    doubt = FinishTime.of(record).doubt
    left_at = record.finished_at if record.abandoned and not doubt else ""
    return len(record.moves), not record.abandoned, -doubt, left_at, bool(record.title)


class Merger:
    """Adds to a score file. The caller then has the totals counted again."""

    def __init__(self, db: sqlite3.Connection) -> None:
        self._db = db
        self._by_tie: dict[Hashable, list[int]] = defaultdict(list)
        # The key is a play's hash, and not the play itself, to save memory.
        self._by_play: dict[int, list[FinishTime]] = defaultdict(list)
        for row, record in rounds.numbered(db):
            self._note(row, record)

    def add(self, records: Iterable[Record]) -> Iterator[tuple[Record, Record | None]]:
        """One file's rounds. Yields each as it is now held, and as it was before, if it was."""
        taken: set[int] = set()  # one history can hold twins, and both are kept
        for record in records:
            row, held = next(self._same_as(record, taken), (None, None))
            record = latest_state(held, record) if held else record
            if row is None or record != held:
                row = rounds.put(self._db, record, row)
                self._note(row, record)
            taken.add(row)
            yield record, held

    def _note(self, row: int, record: Record) -> None:
        if tie := _tie(record):
            self._by_tie[tie].append(row)
        bisect.insort(self._by_play[hash(play_of(record))], FinishTime.of(record, row))

    def _same_as(self, record: Record, taken: set[int]) -> Iterator[rounds.Numbered]:
        for row in self._by_tie.get(_tie(record), ()):
            [held] = rounds.select(self._db, "id = ?", row)
            if _leads_to(held, record) or _leads_to(record, held):
                yield row, held
        finish = FinishTime.of(record)
        for each in _nearby(self._by_play.get(hash(play_of(record)), []), finish):
            if each.row not in taken and each.matches(finish):
                yield from rounds.numbered(self._db, "id = ?", each.row)


def _nearby(known: list[FinishTime], finish: FinishTime) -> Iterator[FinishTime]:
    """Where a match could be: at its own time, or at that time with its end dropped."""
    time, doubt, *_ = finish
    rounded = [(time - time % unit, 0) for unit in (60, _DAY)]
    for start, length in (time, 0), (time - 1, doubt + 2), *rounded:
        first = bisect.bisect_left(known, (start,))
        for n in range(first, bisect.bisect_left(known, (start + length, math.inf))):
            yield known[n]

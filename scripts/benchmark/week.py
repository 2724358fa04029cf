"""The pencil beside the cursor, and the calendar with a short history and a long one."""

import datetime
import itertools
import sqlite3
import sys
from pathlib import Path

from arcade.contests.daily import rounds_on
from arcade.contests.dates import ONE_DAY
from arcade.scores.file import ScoreFile
from arcade.scores.records import Record, as_stored, fresh_id
from arcade.scores.rounds import put
from arcade.scores.totals import count_all
from scripts.benchmark import probe
from scripts.benchmark.probe import ours, ratio, spread

_TODAY = datetime.date(2030, 1, 31)
_RIGHT, _LEFT, _UP = "\x1b[C", "\x1b[D", "\x1b[A"


def _pencil(home: Path) -> list[object]:
    session, _ = probe.start(ours("dig", "--no-save", "--debounce", "0"), home, (80, 24))
    moves, marks = [], []
    with session:
        probe.respond(session, "x")
        for key in itertools.islice(itertools.cycle([_RIGHT] * 7 + [_LEFT] * 7), 200):
            probe.settle(session)
            moves.append(probe.respond(session, key))
            probe.settle(session)
            marks.append(probe.respond(session, " "))
    return [
        "A pencil mark in Dig, beside a cursor's move",
        spread(marks),
        spread(moves),
        ratio(marks, moves),
    ]


def _home_with(home: Path, days: int) -> Path:
    def fill(db: sqlite3.Connection) -> None:
        for date in (_TODAY - n * ONE_DAY for n in reversed(range(days))):
            for game, seed, _ in rounds_on(date, False, {}):
                at = f"{date}T12:00:00.000+00:00"
                record = Record(*as_stored(game), "Player", at, seed, 1, None, False, id=fresh_id())
                put(db, record._replace(daily=str(date), moves=[1], points=70))
        count_all(db)

    ScoreFile(str(home / str(days) / "pocket-arcade" / "scores.db"), may_write=True).write(fill, 1)
    return home / str(days)


def _calendar(home: Path) -> list[object]:
    staged = str(Path(__file__).parent.parent / "pictures" / "staged.py")
    program = ours()._replace(command=(sys.executable, staged, "b", str(_TODAY)))
    times: dict[Path, list[float]] = {_home_with(home, days): [] for days in (3 * 365, 31)}
    for _, (folder, samples) in itertools.product(range(30), times.items()):
        session, _ = probe.start(program, folder)
        with session:
            for key in "s", _UP:  # the daily is at the foot of the list
                probe.respond(session, key)
                probe.settle(session)
            samples.append(probe.respond(session, "\r", b"Week"))
    long, short = times.values()
    return [
        "The calendar with three years, beside one month",
        spread(long),
        spread(short),
        ratio(long, short),
    ]


def week(home: Path) -> None:
    probe.print_table(["The week", "ms", "Beside, ms", "Ratio"], [_pencil(home), _calendar(home)])

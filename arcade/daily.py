"""The daily challenge: its four rounds, the streak, and the lines to share."""

import datetime
from collections.abc import Collection, Iterable
from typing import NamedTuple

from arcade.chance import derive_seed
from arcade.game import Game
from arcade.games.bopit import BopIt
from arcade.games.cracker import Cracker
from arcade.games.hilo import HiLo
from arcade.games.warmer import Warmer
from arcade.options import Flags
from arcade.scores.records import Record, game_of
from arcade.text import against_par

_PACE = ("start_time", "min_time", "decay")
TIMING = (*_PACE, "countdown")
_ONE_DAY = datetime.timedelta(days=1)


def faster(flags: Flags) -> list[str]:
    """The timing flags that would make the daily's Bop-it faster than everyone else's."""
    return [name for name in _PACE if name in flags and flags[name] < getattr(BopIt, name)]


def games(flags: Flags) -> tuple[Game, ...]:
    timing = {name: flags[name] for name in TIMING if name in flags and name not in faster(flags)}
    return HiLo(1000), Warmer("hard"), Cracker(), BopIt.from_flags(timing)


def seed(date: datetime.date, number: int) -> str:
    return derive_seed(f"daily {date}", number)


def streak(played: Collection[tuple[str, str]], today: datetime.date) -> int:
    """Whole days in a row. Today does not break the streak until it is over."""
    names = [game.name for game in games({})]

    def is_whole(date: datetime.date) -> bool:
        return all((str(date), name) in played for name in names)

    date, days = today if is_whole(today) else today - _ONE_DAY, 0
    while is_whole(date):
        date, days = date - _ONE_DAY, days + 1
    return days


class Row(NamedTuple):
    title: str
    score: str
    remark: str
    good: bool


class Day(NamedTuple):
    date: datetime.date
    records: tuple[Record, ...]
    streak: int | None  # None for a day played as practice

    def record_of(self, game: Game) -> Record | None:
        """The first try, which is the one that counts."""
        return next((record for record in self.records if record.game == game.name), None)

    @property
    def rows(self) -> list[Row]:
        return [_row(game, self.record_of(game)) for game in games({})]

    @property
    def slower(self) -> str:
        """The Bop-it timing in words, if it was not the usual."""
        record = self.record_of(BopIt())
        game = record and game_of(record.game, record.settings)
        return f"Slower Bop-it: {game.words}" if game and game.words else ""

    def share(self) -> Iterable[str]:
        yield f"Pocket Arcade daily {self.date}"
        for row in self.rows:
            yield f"{row.title}: {row.score}" + (f", {row.remark}" if row.remark else "")
        if self.slower:
            yield self.slower
        yield "Practice" if self.streak is None else f"Streak: {self.streak}"


def _row(game: Game, record: Record | None) -> Row:
    if record is None:
        return Row(game.title, "not played", "", False)
    if record.lost:
        return Row(
            game.title, "lost", "left early" if record.abandoned else f"par {game.par}", False
        )
    score = game.count(record.score)
    if game.par is None:
        remark = "paused twice" if record.practice and record.daily else ""
        return Row(game.title, score, remark, True)
    return Row(game.title, score, against_par(record.score, game.par), record.score <= game.par)

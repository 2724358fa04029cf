"""What the daily plays. Changing anything here changes what every date plays."""

import datetime
import itertools
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from arcade.chance import derive_seed
from arcade.contests.dates import seeds_of_five
from arcade.game import Game
from arcade.games.ascii import AsciiBopIt
from arcade.games.bopit.game import BopIt
from arcade.games.cracker import Cracker
from arcade.games.dig import Dig
from arcade.games.fib import Fib
from arcade.games.hilo import HiLo
from arcade.games.message import JOKES, Message, jokes_for
from arcade.games.riddle import Riddle
from arcade.games.tricks import Tricks
from arcade.games.warmer import Warmer
from arcade.settings import Flags

# From Monday: a puzzle, a timed round, the hits that earn it all 100 points, and a second puzzle.
# `scripts/bench bots` shows how the hits were chosen, and how hard each day is.
_WEEK: tuple[tuple[Game, BopIt, int, Game], ...] = (
    (HiLo(1000), BopIt(), 33, Cracker(6)),
    (Warmer("hard"), Message(), 36, Dig()),
    (HiLo(1000, blind=True), Tricks(), 44, Riddle(6)),
    (Fib(), AsciiBopIt(), 30, Cracker(7)),
    (Dig(), BopIt("fast"), 20, Riddle(7)),
    (Warmer("expert"), Tricks("fast"), 25, Cracker(8)),
    (Fib(), Message(), 36, Riddle(8)),
)
_TAKING_TURNS = Fib(), Dig(), Riddle(), Tricks(), Message()  # as the last of five rounds
TIMES = "pace", "start_time", "min_time", "decay", "countdown"


class DailyRound(NamedTuple):
    game: Game
    seed: str
    goal: int | None = None  # the hits for full points, in a timed round of three


def rounds_on(date: datetime.date, has_five: bool, timing: Flags) -> list[DailyRound]:
    """`timing` holds any longer times that the player has chosen."""
    if has_five:
        games = [
            HiLo(1000),
            Warmer("hard"),
            Cracker(),
            BopIt(),
            _TAKING_TURNS[date.toordinal() % 5],
        ]
        timed_games = (_timed(game, timing) for game in games)
        return list(map(DailyRound, timed_games, seeds_of_five(date)))
    first, timed, goal, last = _WEEK[date.weekday()]
    row = (first, None), (timed, goal), (last, None)
    return [DailyRound(_timed(game, timing), _seed(date, game), hits) for game, hits in row]


def _timed(game: Game, timing: Flags) -> Game:
    if not isinstance(game, BopIt):
        return game
    # Times in seconds are meant for keys, and would rush ASCII's codes.
    names = ("decay", "countdown") if isinstance(game, AsciiBopIt) else TIMES
    pace = "relaxed" if timing.get("pace") == "relaxed" else game.pace
    return game.from_flags(
        {name: timing[name] for name in names if name in timing} | {"pace": pace}
    )


@lru_cache(maxsize=16)  # finding a seed for Message takes 5 ms
def _seed(date: datetime.date, game: Game) -> str:
    def is_good(seed: str) -> bool:
        # Each date has its joke, so none opens twice in four months. The 14 keeps the first
        # weeks clear of the jokes that opened the last five-round days.
        if isinstance(game, Message):
            return jokes_for(seed)[0] == JOKES[(date.toordinal() + 14) % len(JOKES)]
        # With half of its suns up, a code has the most others to hide among.
        return not isinstance(game, Cracker) or game.difficulty(seed) == game.poles // 2

    seeds = (derive_seed(f"week {date} {game.name}", n) for n in itertools.count())
    return next(filter(is_good, seeds))


def place_of(game: Game, date: datetime.date, has_five: bool) -> DailyRound | None:
    """The round of that day which is this game. A timed one may have been given longer."""
    for each in rounds_on(date, has_five, {}):
        times = {name: getattr(each.game, name) for name in TIMES if hasattr(each.game, name)}
        if type(game) is type(each.game) and replace(game, **times) == each.game:
            return each
    return None

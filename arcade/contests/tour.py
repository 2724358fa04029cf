"""The tour: three laps of the six games, and an encore.

Changing either table changes what every tour seed plays.

It is made from the games' own settings, so no game knows that it is in a tour.
"""

import math
from collections.abc import Sequence
from typing import NamedTuple

from arcade.chance import derive_seed
from arcade.game import Deal, Game, Outcome
from arcade.games.ascii import AsciiBopIt
from arcade.games.bopit.game import PACES, BopIt
from arcade.games.bopit.keysets import KEYSETS
from arcade.games.code import SecretCode
from arcade.games.cracker import Cracker
from arcade.games.dig import Dig
from arcade.games.fib import Fib
from arcade.games.hilo import HiLo
from arcade.games.message import Message
from arcade.games.riddle import Riddle
from arcade.games.tricks import Tricks
from arcade.games.warmer import Warmer

LIVES = 3
LAP = 6
STAGES = 18
ENCORE_LAP = 5


class Stage(NamedTuple):
    number: int  # from 1
    game: Game
    target: int  # the least hits, or the most of anything else; play stops at this score

    @property
    def lap(self) -> int:
        """The encore's first lap is the fourth."""
        if self.number > STAGES:
            return STAGES // LAP + 1 + (self.number - STAGES - 1) // ENCORE_LAP
        return (self.number - 1) // LAP + 1

    @property
    def is_bonus(self) -> bool:
        """It is all luck, so it scores nothing and costs nothing."""
        return is_bonus(self.number)

    @property
    def goal(self) -> str:
        return f"{'Reach' if self.game.more_is_better else 'Win in'} {self.game.count(self.target)}"

    def is_met(self, outcome: Outcome) -> bool:
        return outcome.score >= self.target if self.game.more_is_better else bool(outcome.won)

    def points(self, outcome: Outcome, skill: int | None) -> int:
        """Nothing here rewards a lucky guess: Skill judges a move before its answer is known."""
        if self.is_bonus or not self.is_met(outcome):
            return 0
        if not isinstance(self.game, BopIt):
            return 100 * self.lap + (skill or 0)
        unspent = self.game.deal(Deal("any")).after(outcome.moves).unspent
        return 100 * self.lap + round(100 * unspent)


def _timed(kind: type[BopIt], paces: tuple[str, ...], **flags: str) -> Game:
    """The player's pace and the stage's own both stretch its times."""
    factor = math.prod(PACES[each] for each in paces)
    times = {"start_time": kind.start_time * factor, "min_time": kind.min_time * factor}
    return kind.from_flags(times | flags)


def stages(pace: str = "normal") -> Sequence[Stage]:
    def timed(
        kind: type[BopIt], hits: int, speed: str = "normal", **flags: str
    ) -> tuple[Game, int]:
        return _timed(kind, (pace, speed), **flags), hits

    def over_par(game: Game, spare: int = 0) -> tuple[Game, int]:
        return game, (game.par or 0) + spare

    table = (
        over_par(HiLo(100), 2),
        timed(BopIt, 10),
        over_par(Warmer("easy"), 2),
        timed(AsciiBopIt, 4, keys=KEYSETS["letters"]),
        over_par(Cracker(4), 1),
        over_par(SecretCode()),
        #
        over_par(HiLo(1000, blind=True), 1),
        timed(BopIt, 25),
        over_par(Warmer("hard")),
        timed(AsciiBopIt, 12),
        over_par(Cracker(6)),
        over_par(SecretCode()),
        #
        over_par(HiLo(10_000, blind=True)),
        timed(BopIt, 17, "fast"),
        over_par(Warmer("expert")),
        timed(AsciiBopIt, 14, "fast", base="hex"),
        over_par(Cracker(8)),
        over_par(SecretCode()),
    )
    return tuple(Stage(number, *each) for number, each in enumerate(table, 1))


def seed(tour_seed: str, stage: Stage) -> str:
    return derive_seed(f"tour {tour_seed}", stage.number)


def stage_at(number: int, pace: str = "normal") -> Stage:
    """After the tour's own stages comes the encore: laps of the five twists, without end."""
    if number <= STAGES:
        return stages(pace)[number - 1]
    lap, place = divmod(number - STAGES - 1, ENCORE_LAP)
    # The puzzles stop at par, since only luck could do better. The clocks go on tightening.
    table: list[tuple[Game, int]] = [
        (Fib(), max(9, 12 - lap)),
        (Dig(), max(6, 8 - lap)),
        (Riddle(min(8, 5 + lap)), 1 if lap else 2),
        (_timed(Tricks, (pace,)), 10 + 8 * lap),
        (_timed(Message, (pace,)), 12 + 10 * lap),
    ]
    return Stage(number, *table[place])


def lives_after(cleared: Sequence[bool]) -> int:
    """A failure costs a carrot, and a bonus that is won gives one back."""
    lives = LIVES
    for number, is_clear in enumerate(cleared, 1):
        if is_bonus(number) and is_clear:
            lives = min(LIVES, lives + 1)
        elif not is_bonus(number) and not is_clear:
            lives -= 1
    return lives


def is_bonus(number: int) -> bool:
    return number <= STAGES and number % LAP == 0

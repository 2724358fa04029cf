"""Secret Code's rules."""

from __future__ import annotations

from dataclasses import dataclass, replace
from typing import TYPE_CHECKING

from arcade.chance import draw
from arcade.game import Outcome, Round
from arcade.games.poles.position import Slide, pole_for, slid, spoken
from arcade.scene import Event

if TYPE_CHECKING:
    from typing_extensions import Self

POLES = 3
CARROTS = 4  # the clicks allowed for a win


def draw_secret(seed: str) -> int:
    """Any position but the first one, all down."""
    return 1 + draw(seed, "secret", 0, 2**POLES - 1)


def was_unlucky(positions: tuple[int, ...]) -> bool:
    """No order of clicks can do better than to try a new position each time."""
    return len(set(positions)) == len(positions)


@dataclass(frozen=True)
class CodeRules(Round):
    secret: int
    positions: tuple[int, ...] = (0,)  # at the start, and after each click
    slide: Slide = Slide()
    peeked: bool = False
    telling: bool = False

    @property
    def clicks(self) -> int:
        return len(self.positions) - 1

    @property
    def done(self) -> bool:
        return self.positions[-1] == self.secret

    @property
    def outcome(self) -> Outcome:
        moves = [spoken(position, POLES) for position in self.positions[1:]]
        return Outcome(self.clicks, self.done and self.clicks <= CARROTS, moves)

    @property
    def is_practice(self) -> bool:
        return self.peeked

    def update(self, event: Event, now: float) -> Self:
        if self.done:
            return self
        if event in ("s", "S"):  # a tester's key, which no screen mentions
            return replace(self, peeked=True, telling=True)
        if (pole := pole_for(event, POLES)) is None:
            return self
        positions = (*self.positions, slid(self.positions[-1], pole, POLES))
        return replace(self, positions=positions, slide=Slide(pole, now), telling=False)

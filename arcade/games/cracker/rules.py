"""Cracker's rules."""

from __future__ import annotations

from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, NamedTuple

from arcade.chance import draw
from arcade.game import Outcome, Round
from arcade.games.poles.position import Slide, pole_for, slid, spoken
from arcade.scene import ENTER, Event

if TYPE_CHECKING:
    from typing_extensions import Self

PARS = {3: 3, 4: 4, 5: 4, 6: 5, 7: 6, 8: 6}


def draw_secret(seed: str, poles: int) -> int:
    """Any position but all down and all up."""
    return 1 + draw(seed, "secret", 0, 2**poles - 2)


def right(check: int, secret: int, poles: int) -> int:
    return poles - (check ^ secret).bit_count()


@dataclass(frozen=True)
class CrackerRules(Round):
    poles: int
    secret: int
    position: int = 0
    checks: tuple[int, ...] = ()
    slide: Slide = Slide()
    answered: bool = False  # the suns stand where they were last checked
    repeated: bool = False

    @property
    def done(self) -> bool:
        return self.secret in self.checks

    @property
    def outcome(self) -> Outcome:
        return Outcome(len(self.checks), self.done, [spoken(c, self.poles) for c in self.checks])

    def update(self, event: Event, now: float) -> Self:
        if self.done:
            return self
        if event == ENTER:
            repeated = self.position in self.checks
            checks = self.checks if repeated else (*self.checks, self.position)
            return replace(self, checks=checks, answered=True, repeated=repeated)
        if (pole := pole_for(event, self.poles)) is None:
            return self
        position = slid(self.position, pole, self.poles)
        return replace(self, position=position, slide=Slide(pole, now), answered=False)


class Codes(NamedTuple):
    """The secrets still possible."""

    poles: int
    codes: tuple[int, ...]

    @classmethod
    def like(cls, secret: int, poles: int) -> Codes:
        """Every code with as many suns up, which is what the player is told."""
        return cls(poles, tuple(c for c in range(2**poles) if c.bit_count() == secret.bit_count()))

    @property
    def size(self) -> int:
        return len(self.codes)

    def after(self, check: int, secret: int) -> Codes:
        wrong = (check ^ secret).bit_count()
        alike = tuple(code for code in self.codes if (check ^ code).bit_count() == wrong)
        return Codes(self.poles, alike if wrong else ())

    def moves(self) -> range:
        return range(2**self.poles)

    def split(self, move: int) -> list[int]:
        by_suns_wrong = [0] * (self.poles + 1)
        for code in self.codes:
            by_suns_wrong[(move ^ code).bit_count()] += 1
        return by_suns_wrong[1:]

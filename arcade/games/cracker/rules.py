"""Cracker's rules."""

from __future__ import annotations

from itertools import accumulate
from typing import NamedTuple

from arcade.chance import draw
from arcade.game import Outcome
from arcade.games.shared.poles.rules import spoken

PARS = {3: 3, 4: 4, 5: 4, 6: 5, 7: 6, 8: 6}


def draw_secret(seed: str, poles: int) -> int:
    """Any position but all down and all up."""
    return 1 + draw(seed, "secret", 0, 2**poles - 2)


class Puzzle(NamedTuple):
    poles: int
    secret: int
    checks: tuple[int, ...] = ()

    @property
    def done(self) -> bool:
        return self.secret in self.checks

    @property
    def outcome(self) -> Outcome:
        return Outcome(len(self.checks), self.done, [spoken(c, self.poles) for c in self.checks])

    @property
    def known(self) -> tuple[Codes, ...]:
        """What was possible at the start, and after each check."""
        start = Codes.like(self.secret, self.poles)
        return tuple(
            accumulate(self.checks, lambda c, check: c.after(check, self.secret), initial=start)
        )

    def right(self, check: int) -> int:
        return self.poles - (check ^ self.secret).bit_count()

    def checked(self, position: int) -> Puzzle:
        """Repeating a check is free."""
        return self if position in self.checks else self._replace(checks=(*self.checks, position))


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

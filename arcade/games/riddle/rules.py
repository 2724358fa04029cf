"""Riddle's rules: drawing clues that leave one code, and the steps of reasoning that they allow."""

import itertools
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import NamedTuple

from arcade.chance import draw
from arcade.games.cracker.rules import Codes, CrackerRound
from arcade.games.shared.poles.rules import suns_that_differ, ups
from arcade.text import listed

_FEWEST, _MOST = 3, 4  # clues; more would not fit the smallest window
CLUE_NAMES = "ABCD"


def codes_left(clues: Iterable[int], secret: int, poles: int) -> int:
    codes = Codes.like(secret, poles)
    for clue in clues:
        codes = codes.after(clue, secret)
    return codes.size


def draw_clues(seed: str, secret: int, poles: int) -> tuple[int, ...]:
    """Draw checks until one code is left, drop those that are not needed, and count the rest."""
    giveaways = secret, secret ^ 2**poles - 1  # the code, and its opposite
    draws = (draw(seed, "clue", index, n=2**poles) for index in itertools.count())
    checks = (check for check in draws if check not in giveaways)
    while True:
        clues, codes = [], Codes.like(secret, poles)
        while codes.size > 1:
            clues.append(next(checks))
            codes = codes.after(clues[-1], secret)
        for n in reversed(range(len(clues))):
            if codes_left(clues[:n] + clues[n + 1 :], secret, poles) == 1:
                del clues[n]
        if _FEWEST <= len(clues) <= _MOST:
            return tuple(clues)


class Reason(NamedTuple):
    """A step of reasoning about some of the suns."""

    because: str
    finding: str
    suns: int
    is_certain: bool  # it says where each of them is, and not only how many are up

    @property
    def words(self) -> str:
        return f"{self.because} {self.finding}."

    def is_broken_by(self, position: int, secret: int) -> bool:
        mine, real = position & self.suns, secret & self.suns
        return mine != real if self.is_certain else mine.bit_count() != real.bit_count()


@dataclass(frozen=True)
class RiddleRound(CrackerRound):
    clues: tuple[int, ...] = ()

    def broken_by(self, position: int) -> int | None:
        """The first clue that would have had another reply, were this the code."""
        would_be = (suns_that_differ(clue, position) for clue in self.clues)
        really = (suns_that_differ(clue, self.secret) for clue in self.clues)
        return next(
            (n for n, (a, b) in enumerate(zip(would_be, really, strict=True)) if a != b), None
        )

    def reason(self, position: int) -> Reason:
        """The simplest step that these suns go against, or else the simplest of all."""
        steps = sorted(
            self._reasons(),
            key=lambda step: (not step.is_certain, len(step.because + step.finding)),
        )
        wrong = (step for step in steps if step.is_broken_by(position, self.secret))
        return next(wrong, steps[0])

    def _reasons(self) -> Iterator[Reason]:
        named = list(zip(CLUE_NAMES, self.clues, strict=False))
        for (one, first), (other, second) in itertools.combinations(named, 2):
            suns, gap = first ^ second, self.right(first) - self.right(second)
            if suns.bit_count() == abs(gap):
                start = f"{one} and {other} differ only in {self._numbers(suns)}"
                better = f"{one if gap > 0 else other} has {abs(gap)} more right"
                yield Reason(
                    f"{start}, and {better}, so", self._states(suns), suns, is_certain=True
                )
        for name, clue in named:
            # The Ups and the reply together tell how many of a clue's raised suns are really up.
            start = (
                f"With {self.secret.bit_count()} up, {name} has {self.right(clue)} right only if"
            )
            for suns in clue, clue ^ 2**self.poles - 1:
                up = (suns & self.secret).bit_count()
                if up in (0, suns.bit_count()):
                    yield Reason(start, self._states(suns), suns, is_certain=True)
                else:
                    yield Reason(
                        start,
                        f"{up} of {self._numbers(suns)} {'is' if up == 1 else 'are'} up",
                        suns,
                        is_certain=False,
                    )

    def _numbers(self, suns: int) -> str:
        numbers = [str(n) for n, is_in in enumerate(ups(suns, self.poles), 1) if is_in]
        return f"{'sun' if len(numbers) == 1 else 'suns'} {listed(numbers)}"

    def _states(self, suns: int) -> str:
        groups = (suns & self.secret, "up"), (suns & ~self.secret, "down")
        return " and ".join(
            f"{self._numbers(group)} {'is' if group.bit_count() == 1 else 'are'} {word}"
            for group, word in groups
            if group
        )

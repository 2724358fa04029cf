"""Warmer's rules, beyond those that it shares with Hi-Lo."""

import re
from functools import cache
from typing import NamedTuple

ANY_FURTHER = 200  # no guess is further off than this


class Level(NamedTuple):
    key: str
    top: int
    guesses: int
    tells_direction: bool
    par: int


class Warmth(NamedTuple):
    nearest: int
    farthest: int
    phrase: str

    @property
    def distances(self) -> str:
        if self.farthest == ANY_FURTHER:
            return f"{self.nearest}+"
        return f"{self.nearest}–{self.farthest}"


_ONES = re.compile("1+")
LEVELS = {
    "easy": Level("e", top=50, guesses=12, tells_direction=True, par=5),
    "medium": Level("m", top=100, guesses=10, tells_direction=True, par=6),
    "hard": Level("h", top=200, guesses=8, tells_direction=True, par=6),
    "expert": Level("x", top=200, guesses=10, tells_direction=False, par=8),
}
WARMTHS = (
    Warmth(1, 9, "Almost there"),
    Warmth(10, 19, "Coming closer"),
    Warmth(20, 39, "Still away"),
    Warmth(40, ANY_FURTHER, "Way far"),
)


def warmth(guess: int, secret: int) -> Warmth:
    return next(each for each in WARMTHS if abs(guess - secret) <= each.farthest)


def _between(low: int, high: int) -> int:
    """A bit for each number from low to high."""
    return (1 << high + 1) - (1 << max(1, low)) if high >= 1 else 0


@cache  # saves 10 ms in a review on expert
def _replies(guess: int, tells_direction: bool) -> list[int]:
    """For each reply that this guess could get, the secrets that would give it."""
    below = [_between(guess - far, guess - near) for near, far, _ in WARMTHS]
    above = [_between(guess + near, guess + far) for near, far, _ in WARMTHS]
    return below + above if tells_direction else [a | b for a, b in zip(below, above, strict=True)]


class Candidates(NamedTuple):
    """The numbers still possible. Each is a bit, so that one `&` sorts them all by reply."""

    level: Level
    bits: int

    @classmethod
    def all_of(cls, level: Level) -> "Candidates":
        return cls(level, _between(1, level.top))

    @property
    def size(self) -> int:
        return self.bits.bit_count()

    @property
    def stretches(self) -> tuple[tuple[int, int], ...]:
        lowest_first = f"{self.bits:b}"[::-1]
        return tuple([(ones.start(), ones.end() - 1) for ones in _ONES.finditer(lowest_first)])

    def after(self, move: int, secret: int) -> "Candidates":
        replies = _replies(move, self.level.tells_direction)
        reply = next((secrets for secrets in replies if secrets >> secret & 1), 0)
        return Candidates(self.level, self.bits & reply)

    def moves(self) -> range:
        return range(1, self.level.top + 1)

    def split(self, move: int) -> list[int]:
        return [
            (self.bits & reply).bit_count() for reply in _replies(move, self.level.tells_direction)
        ]

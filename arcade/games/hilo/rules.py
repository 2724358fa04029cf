"""Hi-Lo's rules."""

from typing import NamedTuple

from arcade.chance import draw, pick

RANGES = (10, 100, 1000)
LARGEST = 1_000_000


def draw_range(seed: str) -> int:
    return pick(seed, "range", 0, RANGES)


def draw_secret(seed: str, top: int) -> int:
    return 1 + draw(seed, "secret", 0, top)


def par(top: int) -> int:
    """n halvings are enough for 2**n - 1 numbers."""
    return top.bit_length()


class Interval(NamedTuple):
    """The numbers still possible. The coach needs only arithmetic here, however many they are."""

    low: int
    high: int

    @property
    def size(self) -> int:
        return self.high - self.low + 1

    def after(self, guess: int, secret: int) -> "Interval":
        if guess < secret:
            return Interval(max(self.low, guess + 1), self.high)
        if guess > secret:
            return Interval(self.low, min(self.high, guess - 1))
        return Interval(guess, guess - 1)

    def moves(self) -> list[int]:
        return [(self.low + self.high) // 2]

    def split(self, move: int) -> list[int]:
        inside = self.low <= move <= self.high
        return [move - self.low, self.high - move] if inside else [self.size]

"""Hi-Lo's rules, beyond those that it shares with Warmer."""

from typing import NamedTuple

RANGES = (10, 100, 1000)
LARGEST = 1_000_000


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

    def after(self, move: int, secret: int) -> "Interval":
        if move < secret:
            return Interval(max(self.low, move + 1), self.high)
        if move > secret:
            return Interval(self.low, min(self.high, move - 1))
        return Interval(move, move - 1)

    def moves(self) -> list[int]:
        return [(self.low + self.high) // 2]

    def split(self, move: int) -> list[int]:
        inside = self.low <= move <= self.high
        return [move - self.low, self.high - move] if inside else [self.size]

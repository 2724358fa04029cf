"""Fib's rules. To the coach, an answer is a case: a number together with which reply lies."""

from dataclasses import dataclass
from typing import NamedTuple

from arcade.coach import Notation
from arcade.games.shared.guessing.rules import GuessingRound

TOP, LIES = 100, 5
_ALL = 2**TOP - 1  # a bit for each number, with 1 the lowest
_EVERY_CASE = 2 ** (TOP * LIES) - 1
_IN_EACH_LIE = _EVERY_CASE // _ALL  # multiplying by this copies some numbers into all five


class Cases(NamedTuple):
    """The cases still possible. Each is a bit: TOP of them for the first reply lying, and so on."""

    bits: int = _EVERY_CASE
    replies: int = 0  # so far, of those that may be the lie

    @property
    def size(self) -> int:
        return self.bits.bit_count()

    @property
    def numbers(self) -> frozenset[int]:
        return frozenset(n % TOP + 1 for n in range(TOP * LIES) if self.bits >> n & 1)

    def _by_reply(self, guess: int) -> tuple[int, int]:
        """The cases in which he says to go higher, and those in which he says to go lower."""
        above, below = _ALL >> guess << guess, 2 ** (guess - 1) - 1
        # Where this very reply is the lie, the numbers above and below change places.
        swap = (above | below) << TOP * self.replies if self.replies < LIES else 0
        return self.bits & (above * _IN_EACH_LIE ^ swap), self.bits & (below * _IN_EACH_LIE ^ swap)

    def after(self, move: int, secret: int) -> "Cases":
        left = next((cases for cases in self._by_reply(move) if cases >> secret & 1), 0)
        return Cases(left, min(LIES, self.replies + 1))

    def moves(self) -> range:
        return range(1, TOP + 1)

    def split(self, move: int) -> list[int]:
        return [cases.bit_count() for cases in self._by_reply(move)]


@dataclass(frozen=True)
class FibRound(GuessingRound[Cases]):
    lie: int = 0  # how many replies come before it

    @property
    def top(self) -> int:
        return TOP

    @property
    def truth(self) -> int:
        return self.lie * TOP + self.secret - 1

    @property
    def notation(self) -> Notation:
        return Notation(answer="case")

    @property
    def replies(self) -> tuple[tuple[int, bool], ...]:
        """Each guess that missed, and whether he said to go higher."""
        missed = self.moves[:-1] if self.won else self.moves
        return tuple([(guess, self.says_higher(guess, n)) for n, guess in enumerate(missed)])

    def says_higher(self, guess: int, earlier: int) -> bool:
        return (guess < self.secret) != (earlier == self.lie)

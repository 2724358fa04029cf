"""A round in which each move gets a reply, and the replies narrow down a secret."""

from abc import abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any, Generic, TypeVar

from arcade.coach import Notation, Possible, Review, judge
from arcade.game import Outcome, Round
from arcade.scene import Self

P = TypeVar("P", bound=Possible)


@dataclass(frozen=True)
class Puzzle(Round, Generic[P]):
    secret: int
    known: tuple[P, ...]  # at the start, and after each move
    allowed: int | None = None  # how many moves
    takes_repeats: bool = False  # whether the same move can be made twice
    moves: tuple[int, ...] = ()
    hinted_after: frozenset[int] = frozenset()  # how many moves came before each hint
    victory: str = "You win"

    def in_a_match(self) -> Self:
        return replace(self, victory="Found it")

    @abstractmethod
    def read_move(self, move: Any) -> int | None:
        """A move as the coach numbers it, or None if it is no move."""

    def apply(self, move: Any) -> Self:
        return self.after([move])

    def after(self, moves: Sequence[Any]) -> Self:
        """All in one go, since copying the earlier moves for each new one would be slow."""
        made, known, seen = list(self.moves), list(self.known), set(self.moves)
        for number in map(self.read_move, moves):
            if self.secret in seen or len(made) == self.allowed:
                break
            if number is not None and (self.takes_repeats or number not in seen):
                made.append(number)
                seen.add(number)
                known.append(known[-1].after(number, self.truth))
        is_same = len(made) == len(self.moves)
        return self if is_same else replace(self, moves=tuple(made), known=tuple(known))

    @property
    def truth(self) -> int:
        """Which of the possible answers is the real one."""
        return self.secret

    @property
    def last_move(self) -> int | None:
        return self.moves[-1] if self.moves else None

    @property
    def won(self) -> bool:
        return self.last_move == self.secret

    @property
    def done(self) -> bool:
        return self.won or len(self.moves) == self.allowed

    @property
    def outcome(self) -> Outcome:
        return Outcome(len(self.moves), self.won, self.moves)

    def hinted(self) -> Self:
        return replace(self, hinted_after=self.hinted_after | {len(self.moves)})

    @property
    def shows_hint(self) -> bool:
        return len(self.moves) in self.hinted_after

    @property
    def hints(self) -> int:
        return len(self.hinted_after)

    @property
    def had_help(self) -> bool:
        return bool(self.hinted_after)

    @property
    def notation(self) -> Notation:
        return Notation()

    def review(self) -> Review | None:
        steps = tuple(map(judge, self.moves, self.known, self.known[1:]))
        return Review(steps, self.known[0].size, self.notation) if steps else None

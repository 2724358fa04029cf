"""The coach: one rule that reviews every game of narrowing down an answer.

A move's worst case is the most answers that can remain after it. The coach plays the smallest
worst case; among equals a move that could win, and then the lowest.
"""

from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple, Protocol

from arcade.scene import Self

AS_GOOD = 0.95  # the least grade of a good move
FAIR_ENOUGH = 0.5  # and of a fair one


def mark_for(grade: float) -> str:
    if grade >= AS_GOOD:
        return "good"
    return "fair" if grade >= FAIR_ENOUGH else "poor"


class Possible(Protocol):
    """The answers that are still possible."""

    def __hash__(self) -> int: ...

    @property
    def size(self) -> int: ...

    def moves(self) -> Iterable[int]:
        """The moves among which the best one is found."""

    def split(self, move: int) -> Sequence[int]:
        """How many answers each reply to this move would leave. A win leaves none."""

    def after(self, move: int, secret: int) -> Self:
        """What is still possible once this move has had its reply."""


class Step(NamedTuple):
    """A move beside the coach's."""

    move: int
    size: int  # how many answers were possible before it
    worst: int
    coach_move: int
    coach_worst: int
    skill: float

    @property
    def cost_something(self) -> bool:
        """Guessing 499 of 1000 in place of 500 is not worth a remark."""
        return self.skill < AS_GOOD


class Notation(NamedTuple):
    """How a game's moves are put into words."""

    write: Callable[[int], str] = str
    speak: Callable[[int], str] = str  # in plain lines
    answer: tuple[str, str] = "number", "numbers"  # what one is called, and several
    secret: str = "number"
    note: str = ""  # what an answer is, if that needs saying


class Review(NamedTuple):
    steps: tuple[Step, ...]
    notation: Notation

    @property
    def skill(self) -> int:
        return int(100 * sum(step.skill for step in self.steps) / len(self.steps) + 0.5)

    @property
    def costliest(self) -> Step | None:
        """The move with the worst mark, and of those the one furthest from the coach's."""

        def cost(step: Step) -> tuple[bool, int]:
            return mark_for(step.skill) == "poor", step.worst - step.coach_worst

        return max((step for step in self.steps if step.cost_something), key=cost, default=None)


# Saves 3 ms in each frame of a review of Warmer on expert. Named tuples with the same values are
# equal whatever their class, so without `typed` one game could get the advice for another.
@lru_cache(maxsize=256, typed=True)
def best_move(known: Possible) -> int:
    size = known.size

    def cost(move: int) -> tuple[int, bool, int]:
        groups = known.split(move)
        cannot_win = sum(groups) == size
        return max(groups, default=0), cannot_win, move

    return min(known.moves(), key=cost)


def worst_case(known: Possible, move: int) -> int:
    return max(known.split(move), default=0)


def judge(move: int, before: Possible) -> Step:
    size = before.size
    advice = best_move(before)
    worst = worst_case(before, move)
    coach_worst = worst_case(before, advice)
    skill = (size - worst) / (size - coach_worst)
    return Step(move, size, worst, advice, coach_worst, skill)

"""The coach: one rule that reviews every game of narrowing down an answer.

A move's worst case is the most answers that can remain after it. The coach plays the smallest
worst case; among equals a move that could win, and then the lowest.
"""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import Protocol

from arcade.game import Step

LUCKY_SHARE = 0.75


class Knowledge(Protocol):
    """The answers that are still possible."""

    def __hash__(self) -> int: ...

    @property
    def size(self) -> int: ...

    def moves(self) -> Iterable[int]:
        """The moves among which the best one is found."""

    def split(self, move: int) -> Sequence[int]:
        """How many answers each reply to this move would leave. A win leaves none."""


@lru_cache(maxsize=1024)  # rounds often pass through the same states
def best_move(known: Knowledge) -> int:
    size = known.size

    def cost(move: int) -> tuple[int, bool, int]:
        groups = known.split(move)
        return max(groups, default=0), sum(groups) == size, move

    return min(known.moves(), key=cost)


@lru_cache(maxsize=2)  # a result asks for every frame
def judge(moves: tuple[int, ...], known: tuple[Knowledge, ...]) -> tuple[Step, ...]:
    """`known` holds what was possible before each move, and then after the last."""
    steps = []
    for move, before, after in zip(moves, known, known[1:], strict=False):
        groups, size, advice = before.split(move), before.size, best_move(before)
        worst = max(groups, default=0)
        coach_worst = max(before.split(advice), default=0)
        skill = (size - worst) / (size - coach_worst)
        lucky = after.size * size < LUCKY_SHARE * sum(group * group for group in groups)
        steps.append(Step(move, worst, after.size, advice, coach_worst, skill, lucky))
    return tuple(steps)

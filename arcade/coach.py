"""The coach: one rule that reviews every game of narrowing down an answer.

A move's worst case is the most answers that can remain after it. The coach plays the smallest
worst case; among equals a move that could win, and then the lowest.
"""

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple, Protocol

LUCKY_SHARE = 0.75


class Knowledge(Protocol):
    """The answers that are still possible."""

    @property
    def size(self) -> int: ...

    def moves(self) -> Iterable[int]:
        """The moves among which the best one is found."""

    def split(self, move: int) -> Sequence[int]:
        """How many answers each reply to this move would leave. A win leaves none."""


class Step(NamedTuple):
    move: int
    worst: int
    left: int
    coach_move: int
    coach_worst: int
    skill: float
    lucky: bool


class Review(NamedTuple):
    steps: Sequence[Step]
    scale: int  # the answers at the start
    write: Callable[[int], str]  # how a move is written
    units: tuple[str, str]  # what an answer is called
    area: tuple[int, int, int, int]  # where the result has room: x, y, columns, rows

    @property
    def skill(self) -> int:
        return int(100 * sum(step.skill for step in self.steps) / len(self.steps) + 0.5)

    @property
    def costliest(self) -> Step | None:
        step = min(self.steps, key=lambda step: step.skill)
        return step if step.skill < 1 else None


def best_move(known: Knowledge) -> int:
    size = known.size

    def cost(move: int) -> tuple[int, bool, int]:
        groups = known.split(move)
        return max(groups, default=0), sum(groups) == size, move

    return min(known.moves(), key=cost)


def judge(moves: Sequence[int], known: Sequence[Knowledge]) -> list[Step]:
    """`known` holds what was possible before each move, and then after the last."""
    advice = {before: best_move(before) for before in set(known[:-1])}
    steps = []
    for move, before, after in zip(moves, known, known[1:], strict=False):
        groups, size = before.split(move), before.size
        worst = max(groups, default=0)
        coach_worst = max(before.split(advice[before]), default=0)
        skill = (size - worst) / (size - coach_worst)
        lucky = after.size * size < LUCKY_SHARE * sum(group * group for group in groups)
        steps.append(Step(move, worst, after.size, advice[before], coach_worst, skill, lucky))
    return steps

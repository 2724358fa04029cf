"""Secret Code's rules."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

from arcade.game import Outcome, Round
from arcade.games.shared.poles.rules import (
    Slide,
    code_name,
    pole_for,
    position_of,
    slid,
    suns_that_differ,
)
from arcade.scene import Event, Self

POLES = 3
CARROTS = 4  # the clicks allowed for a win


@dataclass(frozen=True)
class CodeRound(Round):
    secret: int
    positions: tuple[int, ...] = (0,)  # at the start, and after each click
    slide: Slide = Slide()
    peeked_after: int | None = None  # how many clicks came before the latest look at the code
    victory: str = "You win"

    def in_a_match(self) -> Self:
        return replace(self, victory="Found it")

    @property
    def clicks(self) -> int:
        return len(self.positions) - 1

    @property
    def done(self) -> bool:
        return self.positions[-1] == self.secret

    @property
    def outcome(self) -> Outcome:
        moves = [code_name(position, POLES) for position in self.positions[1:]]
        return Outcome(self.clicks, self.done and self.clicks <= CARROTS, moves)

    @property
    def had_help(self) -> bool:
        return self.peeked_after is not None

    @property
    def hints(self) -> int:
        return 1 if self.had_help else 0

    @property
    def bookmark(self) -> str | None:
        return "peeked" if self.had_help else None

    def resumed(self, bookmark: Any) -> Self:
        return replace(self, peeked_after=self.clicks) if bookmark else self

    @property
    def answer(self) -> str:
        return code_name(self.secret, POLES)

    @property
    def was_unlucky(self) -> bool:
        """No order of clicks can do better than to try a new position each time."""
        return self.clicks > CARROTS and len(set(self.positions)) == len(self.positions)

    def apply(self, move: Any) -> Self:
        return self.after([move])

    def after(self, moves: Sequence[Any]) -> Self:
        seen = list(self.positions)
        for position in (position_of(move, POLES) for move in moves):
            is_a_click = position is not None and suns_that_differ(position, seen[-1]) == 1
            if is_a_click and seen[-1] != self.secret:
                seen.append(position or 0)
        return replace(self, positions=tuple(seen))

    def update(self, event: Event, now: float) -> Self:
        if self.done:
            return self
        if event in ("s", "S"):  # a tester's key, which no screen mentions
            return replace(self, peeked_after=self.clicks)
        if (pole := pole_for(event, POLES)) is None:
            return self
        move = code_name(slid(self.positions[-1], pole, POLES), POLES)
        return replace(self.apply(move), slide=Slide(pole, now))

    def is_play_key(self, event: Event) -> bool:
        return pole_for(event, POLES) is not None

    def grades(self) -> list[float]:
        """Any position not yet tried is as good as any other."""
        clicked = enumerate(self.positions[1:], 1)
        return [0 if position in self.positions[:n] else 1 for n, position in clicked]

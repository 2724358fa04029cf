"""Cracker's rules."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import Any, NamedTuple

from arcade.coach import Notation
from arcade.game import Outcome
from arcade.games.shared.poles.rules import (
    Slide,
    code_name,
    in_words,
    pole_for,
    position_of,
    slid,
    suns_that_differ,
    ups,
)
from arcade.games.shared.puzzle import Puzzle
from arcade.scene import ENTER, Event, Self


class Codes(NamedTuple):
    """The secrets still possible."""

    poles: int
    codes: tuple[int, ...]

    @classmethod
    def like(cls, secret: int, poles: int) -> Codes:
        """Every code with as many suns up, which is what the player is told."""
        return cls(poles, tuple(c for c in range(2**poles) if c.bit_count() == secret.bit_count()))

    @property
    def size(self) -> int:
        return len(self.codes)

    def after(self, move: int, secret: int) -> Codes:
        wrong = suns_that_differ(move, secret)
        alike = tuple(code for code in self.codes if suns_that_differ(move, code) == wrong)
        return Codes(self.poles, alike if wrong else ())

    def moves(self) -> range:
        return range(2**self.poles)

    def split(self, move: int) -> list[int]:
        by_suns_wrong = [0] * (self.poles + 1)
        for code in self.codes:
            by_suns_wrong[suns_that_differ(move, code)] += 1
        return by_suns_wrong[1:]


def marks(position: int, poles: int) -> str:
    return "".join("▲" if up else "·" for up in ups(position, poles))


@dataclass(frozen=True)
class CrackerRound(Puzzle[Codes]):
    position: int = 0  # where the suns stand
    slide: Slide = Slide()
    answered: bool = False  # they have not moved since they were checked
    repeated: bool = False  # and that check had been made before

    @property
    def poles(self) -> int:
        return self.known[0].poles

    @property
    def outcome(self) -> Outcome:
        return super().outcome._replace(moves=[code_name(each, self.poles) for each in self.moves])

    @property
    def answer(self) -> str:
        return code_name(self.secret, self.poles)

    @property
    def notation(self) -> Notation:
        write, speak = partial(marks, poles=self.poles), partial(in_words, poles=self.poles)
        return Notation(write, speak, answer="code", verb="Checking")

    def right(self, check: int) -> int:
        return self.poles - suns_that_differ(check, self.secret)

    def read_move(self, move: Any) -> int | None:
        return position_of(move, self.poles)

    def after(self, moves: Sequence[Any]) -> Self:
        checked = super().after(moves)
        if checked is self:
            return self
        return replace(checked, position=checked.moves[-1], answered=True, repeated=False)

    def update(self, event: Event, now: float) -> Self:
        if self.done:
            return self
        if event == ENTER and self.position in self.moves:
            return replace(self, answered=True, repeated=True)  # which is free
        if event == ENTER:
            return self.apply(code_name(self.position, self.poles))
        if (pole := pole_for(event, self.poles)) is None:
            return self
        position = slid(self.position, pole, self.poles)
        return replace(self, position=position, slide=Slide(pole, now), answered=False)

    def is_play_key(self, event: Event) -> bool:
        return event == ENTER or pole_for(event, self.poles) is not None

"""The rules that both guessers share. Each game adds its hints, and the pictures."""

from __future__ import annotations

from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Generic, Protocol, TypeVar

from arcade.coach import Knowledge
from arcade.frame import NEVER
from arcade.game import Outcome, Round
from arcade.games.guessing.field import Field
from arcade.scene import Event, is_typing

if TYPE_CHECKING:
    from typing_extensions import Self


class Possible(Knowledge, Protocol):
    def after(self, guess: int, secret: int) -> Self:
        """What is still possible once this guess has had its hint."""


P = TypeVar("P", bound=Possible)


@dataclass(frozen=True, kw_only=True)
class GuessingRules(Round, Generic[P]):
    secret: int
    known: tuple[P, ...]  # at the start, and after each guess
    allowed: int | None = None
    guesses: tuple[int, ...] = ()
    field: Field = Field()
    guessed_at: float = -NEVER

    @property
    def top(self) -> int:
        return self.known[0].size

    @property
    def last_guess(self) -> int | None:
        return self.guesses[-1] if self.guesses else None

    @property
    def known_before(self) -> P:
        """What was possible before the last guess."""
        return self.known[-2 if self.guesses else 0]

    @property
    def won(self) -> bool:
        return self.last_guess == self.secret

    @property
    def done(self) -> bool:
        return self.won or len(self.guesses) == self.allowed

    @property
    def outcome(self) -> Outcome:
        return Outcome(len(self.guesses), self.won, self.guesses)

    def repeats(self, key: Event) -> bool:
        return is_typing(key)

    def update(self, event: Event, now: float) -> Self:
        if self.done:
            return self
        field, guess = self.field.update(event, self.top, self.guesses)
        if guess is None:
            return replace(self, field=field)
        guesses = (*self.guesses, guess)
        known = (*self.known, self.known[-1].after(guess, self.secret))
        return replace(self, field=field, guesses=guesses, known=known, guessed_at=now)

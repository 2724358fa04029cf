"""The rules that both guessers share: reading a guess, and taking turns. Each adds its hints."""

from __future__ import annotations

from collections.abc import Container
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Generic, NamedTuple, Protocol, TypeVar

from arcade.field import Field
from arcade.game import Outcome
from arcade.games.shared.coach import Knowledge
from arcade.options import whole_number
from arcade.scene import Event

if TYPE_CHECKING:
    from typing_extensions import Self

LENGTH = 12


class Entry(NamedTuple):
    """A guess being typed."""

    field: Field = Field()
    complaint: str = ""  # why the last entry was not a guess
    refused: str = ""  # and what it was
    overflowed: bool = False  # more was typed than fits, so the field is not what was meant

    def edited(self, event: Event) -> Entry:
        before, after = field = self.field.edited(event)
        if len(field.text) > LENGTH:
            return Entry(Field(before[: LENGTH - len(after)], after), overflowed=True)
        return Entry(field, overflowed=self.overflowed and field.text == self.field.text)

    def submitted(self, top: int, guessed: Container[int]) -> tuple[Entry, int | None]:
        """The emptied entry, and the guess that it held, if any."""
        if not self.field.text.strip():
            return self._replace(field=Field()), None
        number = whole_number(self.field.text)
        if number is None:
            return Entry(Field(), "Not a whole number", self.field.text), None
        if not 1 <= number <= top:
            return Entry(Field(), "Out of range", self.field.text), None
        if self.overflowed:
            return Entry(Field(), "Too long", self.field.text), None
        if number in guessed:
            return Entry(Field(), "Already guessed", self.field.text), None
        return Entry(), number


class Possible(Knowledge, Protocol):
    def after(self, guess: int, secret: int) -> Self:
        """What is still possible once this guess has had its hint."""


P = TypeVar("P", bound=Possible)


@dataclass(frozen=True)
class Hunt(Generic[P]):
    secret: int
    known: tuple[P, ...]  # at the start, and after each guess
    allowed: int | None = None
    guesses: tuple[int, ...] = ()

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

    def guessed(self, guess: int) -> Self:
        known = (*self.known, self.known[-1].after(guess, self.secret))
        return replace(self, guesses=(*self.guesses, guess), known=known)

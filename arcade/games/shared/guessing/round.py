"""A round of either guesser: keys go to the guess being typed, and Enter plays it."""

from __future__ import annotations

from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Any, Generic

from arcade.field import is_typing
from arcade.frame import NEVER, control
from arcade.game import Outcome, Review, Round
from arcade.games.shared.coach import judge
from arcade.games.shared.guessing.rules import Entry, Hunt, P
from arcade.scene import ENTER, Event

if TYPE_CHECKING:
    from typing_extensions import Self

CONTROLS = control("Type a number"), control("guess", ENTER)


@dataclass(frozen=True)
class GuessingRound(Round, Generic[P]):
    hunt: Hunt[P]
    entry: Entry = Entry()
    guessed_at: float = -NEVER

    @property
    def done(self) -> bool:
        return self.hunt.done

    @property
    def outcome(self) -> Outcome:
        return self.hunt.outcome

    def repeats(self, key: Event) -> bool:
        return is_typing(key)

    def update(self, event: Event, now: float) -> Self:
        if self.done:
            return self
        if event != ENTER:
            return replace(self, entry=self.entry.edited(event)) if is_typing(event) else self
        entry, guess = self.entry.submitted(self.hunt.top, self.hunt.guesses)
        if guess is None:
            return replace(self, entry=entry)
        return replace(self, hunt=self.hunt.guessed(guess), entry=entry, guessed_at=now)

    def with_move(self, move: Any) -> Self:
        is_guess = type(move) is int and 1 <= move <= self.hunt.top
        return replace(self, hunt=self.hunt.guessed(move)) if is_guess else self

    def review(self) -> Review:
        steps = judge(self.hunt.guesses, self.hunt.known)
        return Review(steps, self.hunt.top, str, str, ("number", "numbers"), "Guessing")

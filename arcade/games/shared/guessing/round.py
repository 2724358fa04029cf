"""A round of either guesser: keys go to the guess being typed, and Enter plays it."""

from __future__ import annotations

from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Any, Generic

from arcade.field import Field, is_typing
from arcade.frame import NEVER, Frame, moving_until
from arcade.game import Outcome, Review, Round
from arcade.games.shared.coach import judge
from arcade.games.shared.guessing.numberline import CLOSING_TIME
from arcade.games.shared.guessing.rules import Entry, Hunt, P
from arcade.layout import Part
from arcade.scene import ENTER, Event, pick_of

if TYPE_CHECKING:
    from typing_extensions import Self


@dataclass(frozen=True)
class GuessingRound(Round, Generic[P]):
    hunt: Hunt[P]
    entry: Entry = Entry()
    guessed_at: float = -NEVER
    is_blind: bool = False
    hinted_after: int | None = None  # how many guesses

    @property
    def done(self) -> bool:
        return self.hunt.done

    @property
    def outcome(self) -> Outcome:
        return self.hunt.outcome

    @property
    def is_practice(self) -> bool:
        return self.hinted_after is not None

    @property
    def answer(self) -> str:
        return str(self.hunt.secret)

    @property
    def shows_hint(self) -> bool:
        return self.hinted_after == len(self.hunt.guesses)

    def framed(self, body: Part, now: float) -> Frame:
        return Frame(
            body,
            status=f"Guesses: {len(self.hunt.guesses)}",
            until=moving_until(self.guessed_at + CLOSING_TIME, now),
            expects=ENTER * bool(self.entry.field.text),
        )

    def hinted(self) -> Self:
        return replace(self, hinted_after=len(self.hunt.guesses))

    def repeats(self, key: Event) -> bool:
        return is_typing(key)

    def update(self, event: Event, now: float) -> Self:
        if self.done:
            return self
        clicked = pick_of(event)
        if event != ENTER and clicked is None:
            return replace(self, entry=self.entry.edited(event)) if is_typing(event) else self
        entry = self.entry if clicked is None else Entry(Field(str(clicked)))
        entry, guess = entry.submitted(self.hunt.top, self.hunt.guesses)
        if guess is None:
            return replace(self, entry=entry)
        return replace(self, hunt=self.hunt.guessed(guess), entry=entry, guessed_at=now)

    def with_move(self, move: Any) -> Self:
        is_guess = type(move) is int and 1 <= move <= self.hunt.top
        return replace(self, hunt=self.hunt.guessed(move)) if is_guess else self

    def review(self) -> Review:
        steps = judge(self.hunt.guesses, self.hunt.known)
        return Review(steps, self.hunt.top, str, str, ("number", "numbers"), "Guessing")

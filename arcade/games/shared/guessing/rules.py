"""The rules that both guessers share: typing a guess, and playing it. Each adds its replies."""

from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from arcade.field import Field, is_typing
from arcade.frame import NEVER
from arcade.games.shared.puzzle import P, Puzzle
from arcade.options import whole_number
from arcade.scene import ENTER, Event, Self, clicked_number

LENGTH = 12


class Typing(NamedTuple):
    """A guess being typed."""

    field: Field = Field()
    complaint: str = ""  # why the last thing entered was not a guess
    refused: str = ""  # and what it was
    overflowed: bool = False  # more was typed than fits, so the field is not what was meant

    def edited(self, event: Event) -> "Typing":
        before, after = field = self.field.edited(event)
        if len(field.text) > LENGTH:
            return Typing(Field(before[: LENGTH - len(after)], after), overflowed=True)
        return Typing(field, overflowed=self.overflowed and field.text == self.field.text)


@dataclass(frozen=True)
class GuessingRound(Puzzle[P]):
    is_blind: bool = False
    typing: Typing = Typing()
    guessed_at: float = -NEVER

    @property
    def top(self) -> int:
        return self.known[0].size

    @property
    def known_before(self) -> P:
        """What was possible before the last guess."""
        return self.known[-2 if self.moves else 0]

    @property
    def answer(self) -> str:
        return str(self.secret)

    def read_move(self, move: Any) -> int | None:
        return move if type(move) is int and 1 <= move <= self.top else None

    def may_repeat(self, key: Event) -> bool:
        return is_typing(key)

    def is_play_key(self, event: Event) -> bool:
        return event == ENTER

    def update(self, event: Event, now: float) -> Self:
        if self.done:
            return self
        if (clicked := clicked_number(event)) is not None:
            return self._entered(Typing(Field(str(clicked))), now)
        if event == ENTER:
            return self._entered(self.typing, now)
        return replace(self, typing=self.typing.edited(event)) if is_typing(event) else self

    def _entered(self, typing: Typing, now: float) -> Self:
        text = typing.field.text
        if not text.strip():
            return replace(self, typing=typing._replace(field=Field()))
        number = whole_number(text)
        if number is None:
            complaint = "Not a whole number"
        elif not 1 <= number <= self.top:
            complaint = "Out of range"
        elif typing.overflowed:
            complaint = "Too long"
        elif number in self.moves and not self.takes_repeats:
            complaint = "Already guessed"
        else:
            return replace(self.apply(number), typing=Typing(), guessed_at=now)
        return replace(self, typing=Typing(complaint=complaint, refused=text))

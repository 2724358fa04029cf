"""Typing a guess."""

from collections.abc import Container
from typing import NamedTuple

from arcade.options import whole_number
from arcade.scene import BACKSPACE, ENTER, Event, is_character

LENGTH = 12


class Field(NamedTuple):
    text: str = ""
    complaint: str = ""  # why the last entry was not a guess
    overflowed: bool = False  # more was typed than fits, so `text` is not what was meant

    def update(self, event: Event, top: int, guessed: Container[int]) -> tuple["Field", int | None]:
        """The field after this event, and the guess that it submitted, if any."""
        if event == BACKSPACE:
            return Field(self.text[:-1]), None
        if is_character(event):
            return Field((self.text + event)[:LENGTH], overflowed=len(self.text) == LENGTH), None
        if event != ENTER:
            return self, None
        if not self.text.strip():
            return Field("", self.complaint), None
        number = whole_number(self.text)
        if number is None:
            return Field("", "Not a whole number"), None
        if not 1 <= number <= top:
            return Field("", "Out of range"), None
        if self.overflowed:
            return Field("", "Too long"), None
        if number in guessed:
            return Field("", "Already guessed"), None
        return Field(), number

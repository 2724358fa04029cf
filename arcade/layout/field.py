"""A line of text being typed, with the editing keys that any text field has."""

import re
import unicodedata
from collections.abc import Callable
from typing import NamedTuple

from arcade import scene
from arcade.scene import Event, Paste, is_character
from arcade.text import is_showable

# What each editing key makes of the text on the left and on the right of the caret.
_EDITS: dict[Event, Callable[[str, str], tuple[str, str]]] = {
    scene.BACKSPACE: lambda left, right: (left[:-1], right),
    scene.DELETE: lambda left, right: (left, right[1:]),
    scene.ERASE_WORD: lambda left, right: (re.sub(r"\S*\s*\Z", "", left), right),
    scene.ERASE_TO_START: lambda left, right: ("", right),
    scene.ERASE_TO_END: lambda left, right: (left, ""),
    scene.LEFT: lambda left, right: (left[:-1], left[-1:] + right),
    scene.RIGHT: lambda left, right: (left + right[:1], right[1:]),
    scene.HOME: lambda left, right: ("", left + right),
    scene.END: lambda left, right: (left + right, ""),
}


def is_typing(event: Event) -> bool:
    return is_character(event) or event in _EDITS or isinstance(event, Paste)


class Field(NamedTuple):
    before: str = ""  # the text on each side of the caret
    after: str = ""

    @property
    def text(self) -> str:
        return self.before + self.after

    def edited(self, event: Event) -> "Field":
        if event in _EDITS:
            return Field(*_EDITS[event](self.before, self.after))
        if isinstance(event, Paste):
            first_line = next(iter(event.text.strip().splitlines()), "")
            event = "".join(filter(is_showable, first_line.replace("\t", " ")))
        elif not is_character(event):
            return self
        # An accent joins its letter, so that one Backspace takes both.
        return Field(unicodedata.normalize("NFC", self.before + event), self.after)

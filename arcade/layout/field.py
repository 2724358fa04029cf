"""A line of text being typed, with the editing keys that any text field has."""

import re
import unicodedata
from typing import NamedTuple

from arcade import scene
from arcade.scene import Event, Paste, is_character
from arcade.text import is_showable

_EDITING = (
    scene.BACKSPACE, scene.DELETE, scene.ERASE_WORD, scene.ERASE_TO_START, scene.ERASE_TO_END,
    scene.LEFT, scene.RIGHT, scene.HOME, scene.END,
)  # fmt: skip


def is_typing(event: Event) -> bool:
    return is_character(event) or event in _EDITING or isinstance(event, Paste)


class Field(NamedTuple):
    before: str = ""  # the text on each side of the caret
    after: str = ""

    @property
    def text(self) -> str:
        return self.before + self.after

    def edited(self, event: Event) -> "Field":
        before, after = self
        match event:
            case Paste():
                return self._typed(_first_line(event.text))
            case scene.BACKSPACE:
                return Field(before[:-1], after)
            case scene.DELETE:
                return Field(before, after[1:])
            case scene.ERASE_WORD:
                return Field(re.sub(r"\S*\s*\Z", "", before), after)
            case scene.ERASE_TO_START:
                return Field("", after)
            case scene.ERASE_TO_END:
                return Field(before)
            case scene.LEFT:
                return Field(before[:-1], before[-1:] + after)
            case scene.RIGHT:
                return Field(before + after[:1], after[1:])
            case scene.HOME:
                return Field("", self.text)
            case scene.END:
                return Field(self.text)
        return self._typed(event) if is_character(event) else self

    def _typed(self, text: str) -> "Field":
        # An accent joins its letter, so that one Backspace takes both.
        return Field(unicodedata.normalize("NFC", self.before + text), self.after)


def _first_line(text: str) -> str:
    line = next(iter(text.strip().splitlines()), "")
    return "".join(filter(is_showable, line.replace("\t", " ")))

"""Cells as characters: one for each glyph in each ink, so that a row of the screen is a string.

Strings are cut, joined and compared far faster than lists of cells are.
"""

from collections.abc import Callable

from arcade.layout.drawing import Ink
from arcade.text import cells

BLANK = "\0"
FILLS_BLANKS = ("reverse", "caret")  # in any other ink, a space looks the same


class Palette:
    def __init__(self, simplify: Callable[[str], str]) -> None:
        self._simplify = simplify
        self._codes: dict[Ink, dict[str, str]] = {}
        self.meaning: dict[str, tuple[str, Ink | None]] = {BLANK: (" ", None)}

    def encode(self, text: str, ink: Ink) -> str:
        codes = self._codes.setdefault(ink, {} if ink in FILLS_BLANKS else {" ": BLANK})
        glyphs = cells(text)
        for glyph in set(glyphs).difference(codes):
            codes[glyph] = chr(len(self.meaning))
            self.meaning[codes[glyph]] = self._simplify(glyph), ink
        return "".join(map(codes.__getitem__, glyphs))

"""Frames painted on the full screen: only the cells that changed since the last time.

Each step leaves less for the next: the layers that changed, their rows that changed, those cells.
Each glyph in each ink gets a character as its code, so that a row of the screen is a string.
Strings are cut, joined and compared far faster than lists of cells are.
"""

import copy
import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Set
from functools import lru_cache
from operator import ne
from typing import NamedTuple, Protocol

from arcade.frame import Frame
from arcade.layout.drawing import Ink
from arcade.layout.fitting import Layer
from arcade.terminal.charset import simplifier
from arcade.terminal.window import Window
from arcade.text import cells

_BLANK = "\0"
_FILLS_BLANKS = ("reverse", "caret")  # in any other ink, a space looks the same
_MAY_TEAR = 200  # characters; less than this reaches the terminal in one piece
_BLOCKS = frozenset("█▀▄")
# Matches a row of flags, 1 for each changed cell. It takes in gaps of one or two cells, because
# writing those again is shorter than moving the cursor over them.
_CHANGED = re.compile(b"\1\1*(?:\0\0?\1+)*")


class Sequences(Protocol):
    """What to write to make a screen do each thing. `sequences.py` asks blessed."""

    clear: str
    synchronized: tuple[str, str]

    def move(self, x: int, y: int) -> str: ...
    def move_in_row(self, x: int, y: int) -> str: ...
    def change_ink(self, old: Ink, new: Ink) -> str: ...
    def copy(self, text: str) -> str: ...


class FullScreen(Window):
    """`plain.py` is the other way to show frames."""

    def __init__(self, sequences: Sequences, charset: str | None) -> None:
        super().__init__()
        self._sequences = sequences
        self.charset = charset
        self._painter: Painter | None = None
        self._screen: object = None
        self._rehearsals: list[tuple[Frame, str]] = []  # each holds only until the screen changes

    def redraw_all(self) -> None:
        self._painter = None
        self._rehearsals = []

    def ask_to_copy(self, text: str) -> str:
        return self._sequences.copy(text)

    def rehearse(self, frame: Frame) -> None:
        """On a copy. Without this, the menu's first arrows take twice as long."""
        understudy = copy.copy(self)
        understudy._painter = copy.copy(self._painter)
        self._rehearsals.append((frame, understudy.render(frame)))

    def rehearsed(self, frame: Frame) -> str:
        return next((output for each, output in self._rehearsals if each == frame), "")

    def render(self, frame: Frame) -> str:
        sequences = self._sequences
        output = ""
        self._rehearsals = []
        if self._painter is None:
            self._painter = Painter((self.columns, self.lines), sequences, simplifier(self.charset))
            self._screen = None
        # Some glyphs overhang their cells and leave slivers, so a new screen is erased first.
        screen = frame.title, frame.in_play, frame.times_spoiled
        if screen != self._screen:
            self._screen = screen
            output = self._painter.erase()
        output += self._painter.paint(self.layers(frame))
        return output.join(sequences.synchronized) if len(output) > _MAY_TEAR else output


class _LayerRow(NamedTuple):
    y: int
    left: int  # the columns that it may touch
    right: int
    pieces: tuple[tuple[int, str, bool], ...]  # each has a column and cells, and may be the caret


class Painter:
    """Paints a cleared screen of one size."""

    def __init__(
        self, size: tuple[int, int], sequences: Sequences, simplify: Callable[[str], str]
    ) -> None:
        self._size = size
        self._sequences = sequences
        self._simplify = simplify
        self._codes: dict[Ink, dict[str, str]] = {}
        self._meaning: dict[str, tuple[str, Ink | None]] = {_BLANK: (" ", None)}
        self.erase()
        # The same text and layers come round again and again. These save a third of a key's time.
        self._encode = lru_cache(maxsize=512)(self._look_up_codes)
        self._rows_of = lru_cache(maxsize=128)(self._cut_into_rows)

    def erase(self) -> str:
        columns, lines = self._size
        self._screen = [_BLANK * columns] * lines
        self._layers: dict[Layer, Set[_LayerRow]] = {}
        self._pen: Ink = "plain"
        self._caret = 0, 0
        return self._sequences.clear

    def paint(self, layers: Iterable[Layer]) -> str:
        gone = self._layers.copy()
        self._layers = {}
        new: set[_LayerRow] = set()
        for layer in layers:
            rows = gone.pop(layer, None)
            if rows is None:
                rows = self._rows_of(layer)
                new |= rows
            self._layers[layer] = rows
        old = set[_LayerRow]().union(*gone.values())
        shown = self._screen.copy()
        self._screen = self._screen.copy()
        for row in old - new:
            self._put(row, erase=True)
        for row in new - old:
            self._put(row, erase=False)

        output = ""
        for y, left, right in sorted({row[:3] for row in old ^ new}):
            before = shown[y]
            after = self._screen[y][left:right]
            edit, self._pen = self._edit((left, y), before[left:right], after, pen=self._pen)
            shown[y] = before[:left] + after + before[right:]
            output += edit
        x, y = self._caret
        # An input method opens its window at the cursor, and a magnifier follows it.
        has_caret = self._meaning[self._screen[y][x]][1] == "caret"
        return output + self._sequences.move(x, y) if output and has_caret else output

    def _put(self, row: _LayerRow, erase: bool) -> None:
        line = self._screen[row.y]
        for x, piece, is_caret in row.pieces:
            line = line[:x] + (_BLANK * len(piece) if erase else piece) + line[x + len(piece) :]
            if is_caret and not erase:
                self._caret = x, row.y
        self._screen[row.y] = line

    def _look_up_codes(self, text: str, ink: Ink) -> str:
        codes = self._codes.setdefault(ink, {} if ink in _FILLS_BLANKS else {" ": _BLANK})
        glyphs = cells(text)
        for glyph in set(glyphs).difference(codes):
            codes[glyph] = chr(len(self._meaning))
            self._meaning[codes[glyph]] = self._simplify(glyph), ink
        return "".join(map(codes.__getitem__, glyphs))

    def _cut_into_rows(self, layer: Layer) -> Set[_LayerRow]:
        left, top, width, _ = layer.rect
        rows = defaultdict(list)
        for x, y, text, ink, _ in layer.spans():
            if piece := self._encode(text, ink):
                rows[top + y].append((left + x, piece, ink == "caret"))
        start = max(0, left - 1)
        end = left + width + 1  # a glyph may overhang by a cell
        return {_LayerRow(y, start, end, pieces=tuple(pieces)) for y, pieces in rows.items()}

    def _edit(self, at: tuple[int, int], old: str, new: str, pen: Ink) -> tuple[str, Ink]:
        """What to write to turn the old cells into the new, and the ink that is then in use."""
        left, y = at
        meaning = self._meaning
        move = self._sequences.move
        output = ""
        for changed in _CHANGED.finditer(bytes(map(ne, old, new))):
            start, end = changed.span()
            # xterm lets a block's edge spill into the blank cell beside it, so wipe that cell too.
            if new[start - 1 : start] == _BLANK and meaning[old[start]][0] in _BLOCKS:
                start -= 1
            if new[end : end + 1] == _BLANK and meaning[old[end - 1]][0] in _BLOCKS:
                end += 1
            output += move(left + start, y)
            move = self._sequences.move_in_row
            for next_x, cell in enumerate(new[start:end], left + start + 1):
                glyph, ink = meaning[cell]
                if ink != pen and (ink or pen in _FILLS_BLANKS):
                    output += self._sequences.change_ink(pen, ink or "plain")
                    pen = ink or "plain"
                # Half of a wide character has no glyph. Terminals differ on widths, so move afresh.
                output += glyph or move(next_x, y)
        return output, pen

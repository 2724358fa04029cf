"""Layers to output: only the cells that changed since the last time.

Each step leaves less for the next: the layers that changed, their rows that changed, those cells.
"""

import copy
import re
from collections.abc import Callable, Iterable, Set
from functools import lru_cache
from operator import ne

from arcade.drawing import Ink
from arcade.layout.page import Layer
from arcade.terminal.palette import BLANK, FILLS_BLANKS, Palette
from arcade.terminal.sequences import Sequences

Runs = tuple[tuple[int, str, bool], ...]  # each has a column and cells, and may be the caret
Strip = tuple[tuple[int, int, int], Runs]  # a layer's share of a row, between two columns

_BLOCKS = frozenset("█▀▄")
# Given a 1 for each changed cell. To write two cells again is shorter than to skip them.
_STRETCH = re.compile(b"\1\1*(?:\0\0?\1+)*")


class Painter:
    """Paints a cleared screen of one size."""

    def __init__(
        self, columns: int, lines: int, sequences: Sequences, simplify: Callable[[str], str]
    ) -> None:
        self._sequences, self._palette = sequences, Palette(simplify)
        self._rows = [BLANK * columns] * lines
        self._layers: dict[Layer, Set[Strip]] = {}
        self._pen: Ink = "plain"
        self._caret = 0, 0
        self._encode = lru_cache(maxsize=512)(self._palette.encode)
        self._strips = lru_cache(maxsize=128)(self._cut_into_strips)
        self._edit = lru_cache(maxsize=1024)(self._work_out_edit)

    def paint(self, layers: Iterable[Layer]) -> str:
        gone, self._layers = self._layers, {}
        new: set[Strip] = set()
        for layer in layers:
            if (strips := gone.pop(layer, None)) is None:
                new |= (strips := self._strips(layer))
            self._layers[layer] = strips
        old = set[Strip]().union(*gone.values())
        shown, self._rows, touched = self._rows, self._rows.copy(), set()
        for strips, erase in (old - new, True), (new - old, False):
            for place, runs in strips:
                self._put(place[0], runs, erase)
                touched.add(place)

        output = ""
        for y, left, right in sorted(touched):
            before, after = shown[y], self._rows[y][left:right]
            edit, self._pen = self._edit(left, y, before[left:right], after, self._pen)
            shown[y] = before[:left] + after + before[right:]
            output += edit
        x, y = self._caret
        # An input method opens its window at the cursor, and a magnifier follows it.
        has_caret = self._palette.meaning[self._rows[y][x]][1] == "caret"
        return output + self._sequences.move(x, y) if output and has_caret else output

    def rehearse(self, layers: Iterable[Layer]) -> None:
        """Paint on a copy, so that the caches are ready if these layers do come next."""
        understudy = copy.copy(self)
        understudy._rows, understudy._layers = self._rows.copy(), self._layers.copy()
        understudy.paint(layers)

    def _put(self, y: int, runs: Runs, erase: bool) -> None:
        row = self._rows[y]
        for x, run, is_caret in runs:
            row = row[:x] + (BLANK * len(run) if erase else run) + row[x + len(run) :]
            if is_caret and not erase:
                self._caret = x, y
        self._rows[y] = row

    def _cut_into_strips(self, layer: Layer) -> Set[Strip]:
        left, top, width, _ = layer.rect
        rows: dict[int, Runs] = {}
        for x, y, text, ink, _ in layer.spans():
            if run := self._encode(text, ink):
                rows[y] = (*rows.get(y, ()), (left + x, run, ink == "caret"))
        start, end = max(0, left - 1), left + width + 1  # with a cell to spare, for what spills
        return {((top + y, start, end), runs) for y, runs in rows.items()}

    def _work_out_edit(self, left: int, y: int, old: str, new: str, pen: Ink) -> tuple[str, Ink]:
        """What to write to turn these cells into those, and the ink that it leaves in the pen."""
        meaning, move, output = self._palette.meaning, self._sequences.move, ""
        for stretch in _STRETCH.finditer(bytes(map(ne, old, new))):
            start, end = stretch.span()
            # xterm lets a block's edge spill into the blank cell beside it, and leaves it there.
            start -= new[start - 1 : start] == BLANK and meaning[old[start]][0] in _BLOCKS
            end += new[end : end + 1] == BLANK and meaning[old[end - 1]][0] in _BLOCKS
            output += move(left + start, y)
            move = self._sequences.move_in_row
            for next_x, cell in enumerate(new[start:end], left + start + 1):
                glyph, ink = meaning[cell]
                if ink != pen and (ink or pen in FILLS_BLANKS):
                    output += self._sequences.change_ink(pen, ink or "plain")
                    pen = ink or "plain"
                # Half of a wide character has no glyph. Terminals differ on widths, so move afresh.
                output += glyph or move(next_x, y)
        return output, pen

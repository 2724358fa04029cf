"""Drawings to output: only the cells that changed since the last one."""

from collections.abc import Callable
from functools import cache, lru_cache
from itertools import compress
from operator import is_not

from arcade.frame import HEIGHT, WIDTH, Drawing, Ink, Span
from arcade.terminal.sequences import Sequences
from arcade.text import cells

Cell = tuple[str, Ink]
_BLOCKS = frozenset("█▀▄")


@cache
def _cell(glyph: str, ink: Ink) -> Cell:
    """Equal cells are one object, so rows can be compared by identity."""
    return glyph, ink


_BLANK = _cell(" ", "plain")


class Painter:
    """Paints a cleared screen of one size, centring the cabinet on it."""

    def __init__(
        self, columns: int, lines: int, sequences: Sequences, simplify: Callable[[str], str]
    ) -> None:
        self.width, self.height = min(columns, WIDTH), min(lines, HEIGHT)
        self.left, self.top = (columns - self.width) // 2, (lines - self.height) // 2
        self._styles, self._move = sequences.styles, sequences.move
        self._cells = lru_cache(maxsize=2048)(
            lambda text, ink: [_cell(simplify(glyph), ink) for glyph in cells(text)]
        )
        self._spans: list[list[Span]] = [[] for _ in range(HEIGHT)]
        self._rows = [[_BLANK] * WIDTH] * HEIGHT
        self._ink: Ink = "plain"

    def paint(self, drawing: Drawing) -> str:
        spans: list[list[Span]] = [[] for _ in range(HEIGHT)]
        for span in drawing:
            spans[span.y].append(span)
        output: list[str] = []
        for y in range(self.height):
            # Most rows hold the very spans they held before, which is quick to see.
            if spans[y] != self._spans[y]:
                row = [_BLANK] * WIDTH
                for x, _, text, ink in spans[y]:
                    shown = self._cells(text, ink)
                    row[x : x + len(shown)] = shown
                self._write_changes(y, row, output)
                self._rows[y] = row
        self._spans = spans
        return "".join(output)

    def _write_changes(self, y: int, row: list[Cell], output: list[str]) -> None:
        old = self._rows[y]
        changed = list(compress(range(self.width), map(is_not, row, old)))
        # xterm lets a block's edge spill into the blank cell beside it, and leaves it there.
        spills = [
            n for x in changed if old[x][0] in _BLOCKS for n in (x - 1, x + 1) if row[n] is _BLANK
        ]
        cursor = -1
        for x in sorted({*changed, *spills}) if spills else changed:
            glyph, ink = row[x]
            if not glyph:
                # Half of a wide character. Terminals differ on widths, so we move afresh after it.
                continue
            if x != cursor:
                output.append(self._move(self.left + x, self.top + y))
            if ink != self._ink:
                self._ink = ink
                output.append(self._styles[ink])
            output.append(glyph)
            cursor = x + 1

"""Drawings to output: only the cells that changed since the last one."""

from collections.abc import Callable, Mapping
from functools import lru_cache

from arcade.frame import HEIGHT, WIDTH, Drawing, Ink, Span
from arcade.text import cells

Row = tuple[list[str], list[Ink]]
_BLOCKS = frozenset("█▀▄")


class Painter:
    """Paints a cleared screen of one size, centring the cabinet on it."""

    def __init__(
        self, columns: int, lines: int, styles: Mapping[Ink, str], simplify: Callable[[str], str]
    ) -> None:
        self.width, self.height = min(columns, WIDTH), min(lines, HEIGHT)
        self.left, self.top = (columns - self.width) // 2, (lines - self.height) // 2
        self._styles = styles
        self._cells = lru_cache(maxsize=1024)(lambda text: [simplify(c) for c in cells(text)])
        self._spans: list[list[Span]] = [[] for _ in range(HEIGHT)]
        self._rows = [self._compose([])] * HEIGHT
        self._ink: Ink = "plain"

    def paint(self, drawing: Drawing) -> str:
        spans: list[list[Span]] = [[] for _ in range(HEIGHT)]
        for span in drawing:
            spans[span.y].append(span)
        output: list[str] = []
        for y in range(self.height):
            # Most rows hold the very spans they held before, which is quick to see.
            if spans[y] != self._spans[y]:
                row = self._compose(spans[y])
                self._write_changes(y, row, output)
                self._rows[y] = row
        self._spans = spans
        return "".join(output)

    def _compose(self, spans: list[Span]) -> Row:
        glyphs = [" "] * WIDTH
        inks: list[Ink] = ["plain"] * WIDTH
        for x, _, text, ink in spans:
            shown = self._cells(text)
            end = x + len(shown)
            glyphs[x:end] = shown
            inks[x:end] = [ink] * len(shown)
        return glyphs, inks

    def _write_changes(self, y: int, row: Row, output: list[str]) -> None:
        (glyphs, inks), (old_glyphs, old_inks) = row, self._rows[y]
        changed = [
            x for x in range(self.width) if glyphs[x] != old_glyphs[x] or inks[x] != old_inks[x]
        ]
        # xterm lets a block's edge spill into the blank cell beside it, and leaves it there.
        spills = [n for x in changed if old_glyphs[x] in _BLOCKS for n in (x - 1, x + 1)]
        if spills := [x for x in spills if glyphs[x] == " "]:
            changed = sorted({*changed, *spills})
        cursor = -1
        for x in changed:
            if not glyphs[x]:
                # Half of a wide character. Terminals differ on widths, so we move afresh after it.
                continue
            if x != cursor:
                # Written out because blessed takes 0.1 ms over each move.
                output.append(f"\x1b[{self.top + y + 1};{self.left + x + 1}H")
            if inks[x] != self._ink:
                self._ink = inks[x]
                output.append(self._styles[self._ink])
            output.append(glyphs[x])
            cursor = x + 1

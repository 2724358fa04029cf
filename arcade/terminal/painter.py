"""Layers to output: only the cells that changed since the last time."""

from collections.abc import Callable, Iterable
from functools import cache, lru_cache

from arcade.drawing import Ink
from arcade.layout.page import Layer
from arcade.terminal.sequences import Sequences
from arcade.text import cells

Cell = tuple[str, Ink]
Cells = dict[int, Cell]  # by place on the screen, counted along its rows

_BLOCKS = frozenset("█▀▄")
_SHORTER_THAN_A_MOVE = 6  # blank cells


@cache
def _cell(glyph: str, ink: Ink) -> Cell:
    """Equal cells are one object, so they can be compared by identity."""
    return _BLANK if glyph == " " and ink not in ("reverse", "caret") else (glyph, ink)


_BLANK: Cell = (" ", "plain")


class Painter:
    """Paints a cleared screen of one size."""

    def __init__(
        self, columns: int, lines: int, sequences: Sequences, simplify: Callable[[str], str]
    ) -> None:
        self._sequences = sequences
        self._pitch = columns + 1  # a spare cell, so that no row runs on into the next
        self._screen = [_BLANK] * (self._pitch * lines + 1)
        self._layers: dict[Layer, Cells] = {}
        self._ink: Ink = "plain"
        self._caret: int | None = None
        self._cells_of = lru_cache(maxsize=256)(self._rasterize)
        self._run = lru_cache(maxsize=1024)(
            lambda text, ink: [_cell(simplify(glyph), ink) for glyph in cells(text)]
        )

    def paint(self, layers: Iterable[Layer]) -> str:
        old, new, wanted = self._layers, {}, {}
        for layer in layers:
            if (found := old.pop(layer, None)) is None:
                found = self._cells_of(layer)
                wanted.update(found)
            new[layer] = found
        for gone in old.values():
            wanted.update(dict.fromkeys(gone.keys() - wanted.keys(), _BLANK))
        self._layers, screen = new, self._screen
        changed = {place: cell for place, cell in wanted.items() if screen[place] is not cell}
        return self._write(changed) if changed else ""

    def _rasterize(self, layer: Layer) -> Cells:
        found: Cells = {}
        for x, y, text, ink, _ in layer.spans():
            found.update(enumerate(self._run(text, ink), y * self._pitch + x))
        return found

    def _write(self, changed: Cells) -> str:
        screen, pitch, move = self._screen, self._pitch, self._sequences.move
        # xterm lets a block's edge spill into the blank cell beside it, and leaves it there.
        for place in [place for place in changed if screen[place][0] in _BLOCKS]:
            for beside in (place - 1, place + 1):
                if screen[beside] is _BLANK and beside % pitch < pitch - 1:
                    changed.setdefault(beside, _BLANK)

        output, cursor, ink = [], -pitch, self._ink
        for place in sorted(changed):
            glyph, wanted = cell = screen[place] = changed[place]
            if not glyph:
                continue  # half of a wide character; terminals differ on widths, so we move afresh
            takes_blanks = ink != "reverse" and ink != "caret"
            if place != cursor:
                gap = place - cursor
                on_this_row = takes_blanks and gap <= min(_SHORTER_THAN_A_MOVE, place % pitch)
                is_empty = on_this_row and screen[cursor:place] == [_BLANK] * gap
                output.append(" " * gap if is_empty else move(place % pitch, place // pitch))
            if wanted != ink and not (cell is _BLANK and takes_blanks):
                ink = wanted
                output.append(self._sequences.styles[ink])
            if wanted == "caret":
                self._caret = place
            output.append(glyph)
            cursor = place + 1
        self._ink = ink
        if self._caret is not None and screen[self._caret][1] == "caret":
            # An input method opens its window at the cursor, and a magnifier follows it.
            output.append(move(self._caret % pitch, self._caret // pitch))
        return "".join(output)

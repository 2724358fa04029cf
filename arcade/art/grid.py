"""A board of square cells, as large as there is room for."""

import itertools
from functools import partial
from typing import NamedTuple

from arcade.art.boxes import box
from arcade.art.lettering import SIZES, Size, can_letter, lettering, measure
from arcade.layout.drawing import Drawing, Inked, Span, moved, stacked
from arcade.layout.parts import Part, canvas, clickable, described, either
from arcade.layout.shapes import CLUES
from arcade.scene import Click, Event
from arcade.text import width as width_of

Cells = tuple[tuple[Inked, ...], ...]  # rows of equal length

_SOLID = "█"
_FILLS = _SOLID, "▓", "▒", "░"  # a cell that holds one of these is filled with it
_HEIGHTS = 1, 2, 3, 4, 5, 6, 8, 10, 12  # of a cell, in rows
_MOST_WITH_LINES = 10  # cells along a side; more would make a mesh


class Cut(NamedTuple):
    """How a board is cut into cells."""

    across: int  # from one cell to the next
    down: int
    edge: int  # 1 if there is a border, or else 0
    has_lines: bool = False  # between the cells, each of which then gives up a row and a column

    @property
    def inside(self) -> tuple[int, int]:
        line = 1 if self.has_lines else 0
        return self.across - line, self.down - line


def _lines(columns: int, rows: int, cut: Cut) -> Drawing:
    def line(left: str, fill: str, joint: str, right: str) -> str:
        return left + joint.join([fill * (cut.across - 1)] * columns) + right

    row = [line("│", " ", "│", "│")] * (cut.down - 1)
    inside = [*row, line("├", "─", "┼", "┤")] * rows
    return stacked(0, 0, [line("╭", "─", "┬", "╮"), *inside[:-1], line("╰", "─", "┴", "╯")], "cyan")


def _is_lettered(text: str) -> bool:
    return text.isalnum() and can_letter(text)


def _letter_size(cells: Cells, width: int, height: int) -> Size | None:
    """One size for the whole board, or a 2 would look far larger than a 1024."""
    texts = {text for row in cells for text, _ in row if _is_lettered(text)}
    has_tails = any(text != text.upper() for text in texts)
    for size in reversed(SIZES):
        is_narrow_enough = all(measure(text, size) <= width - 2 for text in texts)
        if is_narrow_enough and size.rows(has_tails) <= height:
            return size
    return None


def _cell(cell: Inked, cut: Cut, size: Size | None) -> Drawing:
    text, ink = cell
    width, height = cut.inside
    if text in _FILLS:
        return stacked(0, 0, [text * width] * height, ink)
    if not text:
        return [] if cut.has_lines else [Span((width - 1) // 2, (height - 1) // 2, "·", "cyan")]
    if size and _is_lettered(text):
        top = (height - size.rows(tail=text != text.upper()) + 1) // 2
        return lettering(width // 2, top, text, size=size, ink=ink)
    return [Span((width - width_of(text)) // 2, (height - 1) // 2, text, ink)]


def _draw(width: int, height: int, cells: Cells, cut: Cut) -> Drawing:
    spans: list[Span] = []
    if cut.has_lines:
        spans += _lines(len(cells[0]), len(cells), cut)
    elif cut.edge:
        spans += [each._replace(ink="cyan") for each in box(width, height)]
    size = _letter_size(cells, *cut.inside)
    for y, row in enumerate(cells):
        for x, cell in enumerate(row):
            drawn = _cell(cell, cut, size)
            spans += moved(drawn, cut.edge + x * cut.across, cut.edge + y * cut.down)
    return spans


def _clicked(columns: int, rows: int, cut: Cut, x: int, y: int, width: int) -> Event:
    column = (x - cut.edge) // cut.across
    row = (y - cut.edge) // cut.down
    return Click(row, column) if 0 <= column < columns and 0 <= row < rows else ""


def _in_words(number: int, row: tuple[Inked, ...]) -> str:
    """Its number keeps one row from being taken for a repeat of another."""
    said = []
    for (text, ink), run in itertools.groupby(row):
        name = text or "empty"
        if text in _FILLS:
            fill = "filled" if text == _SOLID else "shaded"
            name = fill if ink == "plain" else f"{fill} {ink}"
        count = len(list(run))
        said += [f"{name} {count} times"] if count > 3 else [name] * count
    return f"Row {number}: {', '.join(said)}"


def board(cells: Cells) -> Part:
    rows = len(cells)
    columns = len(cells[0])
    # Longer texts need a space between them.
    widest = max(width_of(text) + (len(text) > 1) for row in cells for text, _ in row)
    cuts = [Cut(max(2, widest), 1, edge=0)]
    for height in _HEIGHTS:
        has_lines = height > 1 and max(rows, columns) <= _MOST_WITH_LINES
        cuts.append(Cut(max(2 * height, widest), height, 1, has_lines))
    forms = []
    for cut in cuts:
        around = 1 if cut.has_lines else 2 * cut.edge
        width = columns * cut.across + around
        part = canvas(_draw, cells, cut, width=width, height=rows * cut.down + around)
        forms.append(clickable(part, partial(_clicked, columns, rows, cut)))
    said = [_in_words(number, row) for number, row in enumerate(cells, 1)]
    return described(either(*forms, priority=CLUES), *said)

"""A table whose columns line up, and give way from the least needed when it is narrow."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from arcade.layout import parts
from arcade.layout.drawing import Drawing, Ink, Span
from arcade.layout.shapes import DETAIL
from arcade.layout.words import CHOSEN
from arcade.text import shorten
from arcade.text import width as width_of

_NARROWEST = 36  # what is left of the smallest window, beside a scrollbar
_GAP = 2
_WIDEST_GAP = 5
_INDENT = 4


class Column(NamedTuple):
    heading: str = ""
    right: bool = False
    drop_order: int = 0  # if not 0, a narrow table drops this column; the highest goes first
    least: int = 0  # if not 0, its words may be shortened to this many cells
    ink: Ink | None = None  # in place of each row's own
    is_art: bool = False  # then plain lines pass over it


class Row(NamedTuple):
    cells: tuple[str, ...]
    ink: Ink = "plain"
    key: str = ""  # what a click on it presses
    selected: bool | None = None  # None in a table that has no selection
    said: str = ""  # in plain lines, if its cells will not do
    across: str = ""  # in place of its cells, indented, to say more of the row above


Sizes = tuple[tuple[Column, int], ...]  # each column, and the cells that it would like


def _least(column: Column, size: int) -> int:
    return min(size, column.least or size)


def _places(width: int, sizes: Sizes) -> dict[int, tuple[int, int]]:
    """Where each column that fits starts, and how wide it is."""
    kept = {n: _least(*each) for n, each in enumerate(sizes) if each[1]}

    def spare(gap: int) -> int:
        return width - sum(kept.values()) - gap * (len(kept) - 1)

    for n in sorted(kept, key=lambda n: -sizes[n][0].drop_order):
        if sizes[n][0].drop_order and spare(_GAP) < 0:
            del kept[n]
    for n in kept:
        kept[n] = min(sizes[n][1], kept[n] + max(0, spare(_GAP)))
    x = 0
    places = {}
    gap = max(1, spare(0) // max(1, len(kept) - 1))
    for n, size in kept.items():
        places[n] = (x, size)
        x += size + gap
    return places


def _draw_row(width: int, height: int, sizes: Sizes, row: Row, is_heading: bool) -> Drawing:
    margin = 0 if row.selected is None else 2
    spans = [Span(0, 0, ">", "magenta")] if row.selected else []
    for n, (x, size) in _places(width - margin, sizes).items():
        column = sizes[n][0]
        text = shorten(row.cells[n], size)
        ink = column.ink if column.ink and not is_heading else row.ink
        ink = "reverse" if row.selected and n == 0 else ink
        indent = size - width_of(text) if column.right else 0
        spans.append(Span(margin + x + indent, 0, text, ink))
    return [*spans, Span(margin + _INDENT, 0, row.across)] if row.across else spans


def _in_words(columns: Sequence[Column], row: Row) -> str:
    pairs = zip(columns, row.cells, strict=True)
    told = [(c.heading, cell) for c, cell in pairs if cell not in ("", "-") and not c.is_art]
    # A figure needs its heading, but words such as `try it!` or `Skill 90` speak for themselves.
    rest = [
        cell if cell[0].isalpha() else f"{heading} {cell}".strip() for heading, cell in told[1:]
    ]
    return row.said or ", ".join([cell for _, cell in told[:1]] + rest)


def table(
    columns: Sequence[Column], rows: Sequence[Row], *below: parts.Part, scrolls: bool = True
) -> parts.Part:
    """`below` scrolls along with the rows."""
    sizes = tuple(
        (column, size and max(size, width_of(column.heading)))
        for n, column in enumerate(columns)
        for size in [max((width_of(row.cells[n]) for row in rows), default=0)]
    )
    margin = 2 if any(row.selected is not None for row in rows) else 0
    used = [(column, size) for column, size in sizes if size]

    def span(of: Sequence[int], gap: int) -> int:
        return margin + sum(of) + gap * (len(of) - 1)

    needed = min(_NARROWEST, span([_least(*each) for each in used if not each[0].drop_order], _GAP))
    across = max((margin + _INDENT + width_of(row.across) for row in rows if row.across), default=0)
    needed = max(needed, across)
    widths = needed, max(needed, span([size for _, size in used], _WIDEST_GAP))

    def drawn(row: Row, is_heading: bool = False) -> parts.Part:
        part = parts.canvas(_draw_row, sizes, row, is_heading, width=widths, height=1)
        part = replace(part, key=row.key, has_focus=bool(row.selected))
        return parts.described(part, "" if is_heading else _in_words(columns, row))

    titles = tuple(each.heading for each in columns)
    headings = Row(titles, "magenta", selected=False if margin else None)
    heading = [drawn(headings, True)] if any(column.heading for column, _ in used) else []
    grid = parts.tight_column(*heading, *map(drawn, rows), gap=(0, 1))
    body = parts.left_column(grid, *below, gap=(0, 2))
    # It asks for the width of all its columns before anything beside it is given room.
    every_column = parts.blank(span([_least(*each) for each in used], _GAP), 0)
    wide = parts.either(parts.blank(needed, 0), every_column, priority=DETAIL)
    chosen = [f"{CHOSEN}{_in_words(columns, row)}" for row in rows if row.selected]
    if scrolls:
        body = parts.scrolling(body)
    return parts.tight_column(body, parts.described(wide, *chosen))

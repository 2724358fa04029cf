"""The arithmetic of layout: how much room each kind of part needs, and how it shares out its own.

Width is settled first, and height follows from it, as with a paragraph.
"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple

from arcade.layout.reuse import reused

ANY = 10_000  # more cells than any window has
SCROLLBAR = 2

Range = tuple[int, int]  # the least and the most


class Rect(NamedTuple):
    x: int
    y: int
    width: int
    height: int

    def holds(self, x: int, y: int) -> bool:
        return 0 <= x - self.x < self.width and 0 <= y - self.y < self.height


@dataclass(eq=False, slots=True)
class Shape:
    """All that the layout knows of a part. It changes far less often than what the part shows."""

    kind: type[Node]
    facts: tuple[Any, ...]
    children: tuple[Shape, ...] = ()


@reused
def shape_of(kind: type[Node], facts: tuple[Any, ...], *children: Shape) -> Shape:
    """Equal shapes are one object."""
    return Shape(kind, facts, children)


class Node:
    """A shape while it is being fitted. It remembers its measurements until a form changes."""

    def __init__(
        self, shape: Shape, parent: Node | None = None, index: int = 0, is_airy: bool = False
    ) -> None:
        self.shape, self.parent, self.index = shape, parent, index
        self.is_airy = is_airy  # the window is tall enough to keep a row between its parts
        self._widths: Range | None = None
        self._heights: dict[int, Range] = {}

    @cached_property
    def children(self) -> list[Node]:
        return [
            each.kind(each, self, n, self.is_airy) for n, each in enumerate(self.shape.children)
        ]

    @property
    def shown(self) -> Sequence[Node]:
        return self.children

    def widths(self) -> Range:
        self._widths = self._widths or self.measure_width()
        return self._widths

    def heights(self, width: int) -> Range:
        if width not in self._heights:
            self._heights[width] = self.measure_height(width)
        return self._heights[width]

    @property
    def scrolls(self) -> bool:
        return self.parent is not None and (isinstance(self.parent, Window) or self.parent.scrolls)

    def forget(self) -> None:
        self._widths, self._heights = None, {}
        if self.parent:
            self.parent.forget()

    # By default a node is as large as its one child, and hands on all of its room.

    def measure_width(self) -> Range:
        return self.shown[0].widths()

    def measure_height(self, width: int) -> Range:
        return self.shown[0].heights(width)

    def trim(self, room: Rect) -> Rect:
        """The part of this room that it uses."""
        return room

    def share(self, rect: Rect) -> list[tuple[Node, Rect]]:
        return [(each, rect) for each in self.shown]

    def _centred_in(self, room: Rect) -> Rect:
        width = min(room.width, self.widths()[1])
        height = min(room.height, self.heights(width)[1])
        x, y = room.x + (room.width - width) // 2, room.y + (room.height - height) // 2
        return Rect(x, y, width, height)


class Leaf(Node):
    """Facts: its widths, and its heights or else a function and arguments that give them."""

    def measure_width(self) -> Range:
        widths: Range = self.shape.facts[0]
        return widths

    def measure_height(self, width: int) -> Range:
        (_, most), heights, *arguments = self.shape.facts
        found: Range = heights(min(width, most), *arguments) if callable(heights) else heights
        return found

    trim = Node._centred_in


class Border(Node):
    """Facts: the least width, and the cells that it takes at the left, top, right and bottom."""

    def measure_width(self) -> Range:
        at_least, left, _, right, _ = self.shape.facts
        least, most = (max(at_least, each + left + right) for each in self.shown[0].widths())
        return least, most

    def measure_height(self, width: int) -> Range:
        _, left, top, right, bottom = self.shape.facts
        least, most = self.shown[0].heights(min(width, self.widths()[1]) - left - right)
        return least + top + bottom, most + top + bottom

    trim = Node._centred_in

    def share(self, rect: Rect) -> list[tuple[Node, Rect]]:
        _, left, top, right, bottom = self.shape.facts
        x, y, width, height = rect
        return [
            (self.shown[0], Rect(x + left, y + top, width - left - right, height - top - bottom))
        ]


class Roomy(Node):
    """Facts: the widths and heights that it claims, if its child's own are less."""

    def measure_width(self) -> Range:
        return _largest([self.shown[0].widths(), self.shape.facts[0]])

    def measure_height(self, width: int) -> Range:
        return _largest([self.shown[0].heights(width), self.shape.facts[1]])


class Choice(Node):
    """Facts: the rank of each form but the first, which is the plainest."""

    chosen = 0

    @property
    def shown(self) -> Sequence[Node]:
        return self.children[self.chosen : self.chosen + 1]

    def choose(self, form: int) -> None:
        self.chosen = form
        self.forget()


class Window(Node):
    """Shows some rows of its child, with a scrollbar.

    Facts: the fewest rows worth showing, and whether it scrolls to the part in focus.
    """

    def measure_width(self) -> Range:
        least, most = self.shown[0].widths()
        bar = 0 if self.scrolls else SCROLLBAR  # inside another window, it will give way
        return least + bar, most + bar

    def measure_height(self, width: int) -> Range:
        inside = max(self.shown[0].widths()[0], min(width, self.widths()[1]) - SCROLLBAR)
        whole = self.shown[0].heights(inside)[0]
        return min(whole, self.shape.facts[0]), whole

    trim = Node._centred_in

    def share(self, rect: Rect) -> list[tuple[Node, Rect]]:
        whole = self.heights(rect.width)[1]
        return [(self.shown[0], Rect(rect.x, rect.y, rect.width - SCROLLBAR, whole))]


class Column(Node):
    """Facts: the least gap, and the most, or None to spread out over whatever room it is given."""

    @property
    def _filled(self) -> list[Node]:
        return [each for each in self.children if each.widths()[1]]

    @property
    def _gaps(self) -> tuple[int, int | None]:
        least, most = self.shape.facts
        return max(least, self.is_airy and (most is None or most > 1)), most

    def measure_width(self) -> Range:
        return _largest([each.widths() for each in self.children])

    def measure_height(self, width: int) -> Range:
        return _total([each.heights(width) for each in self._filled], *self._gaps)

    def share(self, rect: Rect) -> list[tuple[Node, Rect]]:
        filled, (x, y, width, height) = self._filled, rect
        spans = _share_out(height, [each.heights(width) for each in filled], *self._gaps)
        return [
            (each, Rect(x, y + start, width, size))
            for each, (start, size) in zip(filled, spans, strict=True)
        ]


class Row(Column):
    def measure_width(self) -> Range:
        return _total([each.widths() for each in self._filled], *self.shape.facts)

    def measure_height(self, width: int) -> Range:
        shares = Row.share(self, Rect(0, 0, width, 0))
        return _largest([each.heights(rect.width) for each, rect in shares])

    def share(self, rect: Rect) -> list[tuple[Node, Rect]]:
        filled, (x, y, width, height) = self._filled, rect
        spans = _share_out(width, [each.widths() for each in filled], *self.shape.facts)
        return [
            (each, Rect(x + start, y, size, height))
            for each, (start, size) in zip(filled, spans, strict=True)
        ]


class Flow(Row):
    """A row if it is wide enough for that, and otherwise a column with no least gap."""

    def measure_width(self) -> Range:
        return Column.measure_width(self)[0], Row.measure_width(self)[1]

    def measure_height(self, width: int) -> Range:
        is_row = Row.measure_width(self)[0] <= width
        return Row.measure_height(self, width) if is_row else self._column.measure_height(width)

    def share(self, rect: Rect) -> list[tuple[Node, Rect]]:
        is_row = Row.measure_width(self)[0] <= rect.width
        return Row.share(self, rect) if is_row else self._column.share(rect)

    @cached_property
    def _column(self) -> Column:
        gaps = 0, None if self.shape.facts[1] is None else 0
        column = Column(Shape(Column, gaps), is_airy=self.is_airy)
        column.children = self.children
        return column


def _largest(ranges: Sequence[Range]) -> Range:
    least, most = zip((0, 0), *ranges, strict=True)
    return max(least), max(most)


def _total(ranges: Sequence[Range], gap: int, most_gap: int | None) -> Range:
    least, most = zip((0, 0), *ranges, strict=True)
    gaps = max(0, len(ranges) - 1)
    return sum(least) + gap * gaps, sum(most) + (gap + 2 if most_gap is None else most_gap) * gaps


def _share_out(room: int, ranges: Sequence[Range], gap: int, most_gap: int | None) -> list[Range]:
    """Where each part starts along a row or a column, and its size."""
    sizes, gaps = [least for least, _ in ranges], len(ranges) - 1
    spare = room - sum(sizes) - gap * gaps
    # First those that know how much they want. Those that would take any amount leave some air.
    breath = min(gaps, spare // 2) if most_gap is None else 0
    spare -= _grow(sizes, [most if most < ANY else 0 for _, most in ranges], spare - breath)
    air = spare // 3 if most_gap is None and gaps else 0
    spare -= _grow(sizes, [most for _, most in ranges], spare - air)
    if most_gap is None:
        wider = spare / max(1, len(sizes))
    else:
        wider = min(most_gap - gap, spare // max(1, gaps))
    start, spans = (spare - wider * gaps) / 2, []
    for size in sizes:
        spans.append((int(start), size))
        start += size + gap + wider
    return spans


def _grow(sizes: list[int], limits: Sequence[int], spare: int) -> int:
    """Raise the sizes evenly toward their limits. Returns the cells used."""
    left = spare
    growing = sorted((limits[n] - size, n) for n, size in enumerate(sizes) if limits[n] > size)
    for done, (wanted, n) in enumerate(growing):
        given = max(0, min(wanted, left // (len(growing) - done)))
        sizes[n], left = sizes[n] + given, left - given
    return spare - left

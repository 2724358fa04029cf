"""The arithmetic of layout: how much room each kind of part needs, and how it shares out its own.

Width is settled first, and height follows from it, as with a paragraph. `is_tall` says that the
window is tall enough to keep an empty row between parts.

Spare room is handed out in turns, by priority. In each turn a part may grow by one form, so that
nothing gets huge while something else is still missing.
"""

from __future__ import annotations

from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import NamedTuple


class Priority(NamedTuple):
    turn: int  # the first turn in which it may grow
    order: int  # within a turn

    @property
    def is_art(self) -> bool:
        """Art is never worth a scrollbar, and plain lines leave it out."""
        return self.order > 0


CLUES = Priority(turn=0, order=0)  # what the player needs in order to think
DETAIL = Priority(turn=1, order=0)  # more words, a fuller board, a better arrangement
LETTERING = Priority(turn=1, order=1)  # a headline, or the key to hit
CREATURE = Priority(turn=1, order=2)
ORNAMENT = Priority(turn=1, order=3)
LARGER_ART = Priority(turn=2, order=1)  # a larger picture of something that already shows
SPEAKER = Priority(turn=2, order=2)  # a creature beside the board, which must not crowd it
TRIM = Priority(turn=3, order=3)  # gauges, arrows and trophies
BOX = Priority(turn=4, order=3)  # a box around something that already shows
LUXURY = Priority(turn=6, order=3)  # only if there is room after everything else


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


class Margins(NamedTuple):
    left: int = 0
    top: int = 0
    right: int = 0
    bottom: int = 0


@dataclass(eq=False, repr=False)
class Shape:
    """All that the layout knows of a part: its sizes, but not what it shows. It never changes.

    Unless a subclass says otherwise, it is as large as its one child and gives it all its room.
    """

    children: tuple[Shape, ...]
    _heights: dict[tuple[int, bool], Range] = field(default_factory=dict, init=False)

    @property
    def shown(self) -> Sequence[int]:
        """Which of its children are on screen."""
        return range(len(self.children))

    @cached_property
    def widths(self) -> Range:
        return self.children[self.shown[0]].widths

    def heights(self, width: int, is_tall: bool) -> Range:
        if (width, is_tall) not in self._heights:
            self._heights[width, is_tall] = self._measure(width, is_tall)
        return self._heights[width, is_tall]

    def _measure(self, width: int, is_tall: bool) -> Range:
        return self.children[self.shown[0]].heights(width, is_tall)

    def share(self, rect: Rect, is_tall: bool) -> dict[int, Rect]:
        """The room of each child that is shown."""
        return dict.fromkeys(self.shown, rect)

    @property
    def unscrolled(self) -> Shape:
        """The same, with no scrollbar anywhere in it."""
        return self._changed_to_unscroll or self

    @cached_property
    def _changed_to_unscroll(self) -> Shape | None:
        """None for no change. A shape that kept itself would be a loop, and slow to be freed."""
        children = tuple(child.unscrolled for child in self.children)
        return None if children == self.children else replace(self, children=children)


@dataclass(eq=False, repr=False)
class Leaf(Shape):
    """Room for one drawing. Its height may be `height(width, *arguments)`."""

    width: Range
    height: Range | Callable[..., Range]
    arguments: tuple[Hashable, ...] = ()

    @cached_property
    def widths(self) -> Range:
        return self.width

    def _measure(self, width: int, is_tall: bool) -> Range:
        if callable(self.height):
            return self.height(min(width, self.width[1]), *self.arguments)
        return self.height


@dataclass(eq=False, repr=False)
class Border(Shape):
    """Its child, with margins around it."""

    margins: Margins
    least_width: int

    @cached_property
    def widths(self) -> Range:
        least, most = self.children[0].widths
        sides = self.margins.left + self.margins.right
        return max(self.least_width, least + sides), max(self.least_width, most + sides)

    def _measure(self, width: int, is_tall: bool) -> Range:
        left, top, right, bottom = self.margins
        least, most = self.children[0].heights(min(width, self.widths[1]) - left - right, is_tall)
        return least + top + bottom, most + top + bottom

    def share(self, rect: Rect, is_tall: bool) -> dict[int, Rect]:
        left, top, right, bottom = self.margins
        x, y, width, height = rect
        return {0: Rect(x + left, y + top, width - left - right, height - top - bottom)}


@dataclass(eq=False, repr=False)
class AtLeast(Shape):
    """Its child, in no less room than this."""

    width: Range
    height: Range

    @cached_property
    def widths(self) -> Range:
        return _largest([self.children[0].widths, self.width])

    def _measure(self, width: int, is_tall: bool) -> Range:
        return _largest([self.children[0].heights(width, is_tall), self.height])


@dataclass(eq=False, repr=False)
class Choice(Shape):
    """Its children are forms of one thing, the plainest first. Only one is shown."""

    priority: Priority
    at_once: bool
    chosen: int = 0

    @property
    def shown(self) -> Sequence[int]:
        return [self.chosen]


@dataclass(eq=False, repr=False)
class Scroller(Shape):
    """Shows some rows of its child, beside a scrollbar."""

    least_rows: int
    follows_focus: bool

    @cached_property
    def widths(self) -> Range:
        least, most = self.children[0].widths
        return least + SCROLLBAR, most + SCROLLBAR

    def _measure(self, width: int, is_tall: bool) -> Range:
        least, most = self.children[0].widths
        whole, _ = self.children[0].heights(max(least, min(width - SCROLLBAR, most)), is_tall)
        return min(whole, self.least_rows), whole

    def share(self, rect: Rect, is_tall: bool) -> dict[int, Rect]:
        _, whole = self.heights(rect.width, is_tall)
        return {0: rect._replace(width=rect.width - SCROLLBAR, height=whole)}

    @cached_property
    def unscrolled(self) -> Shape:
        return Shape(self.children)


@dataclass(eq=False, repr=False)
class Series(Shape):
    """Children one after another. With no `most_gap`, they spread over the room that they get."""

    gap: int
    most_gap: int | None

    @cached_property
    def _filled(self) -> dict[int, Shape]:
        """An empty child gets no gap beside it."""
        return {n: child for n, child in enumerate(self.children) if child.widths[1]}


class Vertical(Series):
    def _gaps(self, is_tall: bool) -> tuple[int, int | None]:
        may_open = self.most_gap is None or self.most_gap > 1
        return max(1, self.gap) if is_tall and may_open else self.gap, self.most_gap

    @cached_property
    def widths(self) -> Range:
        return _largest([child.widths for child in self.children])

    def _measure(self, width: int, is_tall: bool) -> Range:
        heights = [child.heights(width, is_tall) for child in self._filled.values()]
        return _total(heights, *self._gaps(is_tall))

    def share(self, rect: Rect, is_tall: bool) -> dict[int, Rect]:
        heights = [child.heights(rect.width, is_tall) for child in self._filled.values()]
        places = _share_out(rect.height, heights, *self._gaps(is_tall))
        return {
            n: Rect(rect.x, rect.y + start, rect.width, size)
            for n, (start, size) in zip(self._filled, places, strict=True)
        }


class LeftAligned(Vertical):
    """The whole is centred, and each child starts at its left edge."""

    def share(self, rect: Rect, is_tall: bool) -> dict[int, Rect]:
        width = min(rect.width, self.widths[1])
        block = rect._replace(x=rect.x + (rect.width - width) // 2, width=width)
        return {
            n: share._replace(width=min(width, self.children[n].widths[1]))
            for n, share in super().share(block, is_tall).items()
        }


class Horizontal(Series):
    @cached_property
    def widths(self) -> Range:
        return _total([child.widths for child in self._filled.values()], self.gap, self.most_gap)

    def _measure(self, width: int, is_tall: bool) -> Range:
        shares = self.share(Rect(0, 0, width, 0), is_tall).items()
        return _largest([self.children[n].heights(rect.width, is_tall) for n, rect in shares])

    def share(self, rect: Rect, is_tall: bool) -> dict[int, Rect]:
        widths = [child.widths for child in self._filled.values()]
        places = _share_out(rect.width, widths, gap=self.gap, most_gap=self.most_gap)
        return {
            n: Rect(rect.x + start, rect.y, size, rect.height)
            for n, (start, size) in zip(self._filled, places, strict=True)
        }


class EitherWay(Series):
    """Horizontal if it is wide enough for that, and otherwise vertical."""

    @cached_property
    def _ways(self) -> tuple[Horizontal, Vertical]:
        down = Vertical(self.children, gap=0, most_gap=None if self.most_gap is None else 0)
        return Horizontal(self.children, self.gap, self.most_gap), down

    def _way_for(self, width: int) -> Series:
        across, down = self._ways
        return across if across.widths[0] <= width else down

    @cached_property
    def widths(self) -> Range:
        across, down = self._ways
        return down.widths[0], across.widths[1]

    def _measure(self, width: int, is_tall: bool) -> Range:
        return self._way_for(width).heights(width, is_tall)

    def share(self, rect: Rect, is_tall: bool) -> dict[int, Rect]:
        return self._way_for(rect.width).share(rect, is_tall)


def _largest(ranges: Sequence[Range]) -> Range:
    least, most = zip((0, 0), *ranges, strict=True)
    return max(least), max(most)


def _total(ranges: Sequence[Range], gap: int, most_gap: int | None) -> Range:
    least, most = zip((0, 0), *ranges, strict=True)
    gaps = max(0, len(ranges) - 1)
    return sum(least) + gap * gaps, sum(most) + (gap + 2 if most_gap is None else most_gap) * gaps


def _share_out(room: int, ranges: Sequence[Range], gap: int, most_gap: int | None) -> list[Range]:
    """Where each part starts along a row or a column, and its size."""
    sizes = [least for least, _ in ranges]
    gaps = len(ranges) - 1
    spare = room - sum(sizes) - gap * gaps
    # Parts that have a largest size grow first, and then those that would take any amount.
    # Each time, some room is held back for the gaps between them.
    held = min(gaps, spare // 2) if most_gap is None else 0
    spare -= _grow(sizes, [most if most < ANY else 0 for _, most in ranges], spare - held)
    held = spare // 3 if most_gap is None and gaps else 0
    spare -= _grow(sizes, [most for _, most in ranges], spare - held)
    if most_gap is None:
        wider = spare / max(1, len(sizes))
    else:
        wider = min(most_gap - gap, spare // max(1, gaps))
    start = (spare - wider * gaps) / 2
    places = []
    for size in sizes:
        places.append((int(start), size))
        start += size + gap + wider
    return places


def _grow(sizes: list[int], limits: Sequence[int], spare: int) -> int:
    """Raise the sizes evenly toward their limits. Returns the cells used."""
    left = spare
    growing = sorted((limits[n] - size, n) for n, size in enumerate(sizes) if limits[n] > size)
    for done, (wanted, n) in enumerate(growing):
        given = max(0, min(wanted, left // (len(growing) - done)))
        sizes[n] += given
        left -= given
    return spare - left

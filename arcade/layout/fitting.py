"""A part fitted to a rectangle: where everything is, what to paint, and what a click hits."""

import heapq
import itertools
from collections.abc import Hashable, Iterator
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from arcade.layout.drawing import Draw, Drawing, Span
from arcade.layout.parts import Part
from arcade.layout.shapes import ANY, Border, Choice, Leaf, Priority, Rect, Scroller, Shape
from arcade.text import cut
from arcade.text import width as width_of

Path = tuple[int, ...]  # which child, at each step down from the top
Slot = tuple[Path, Rect, Rect | None]  # a part, its place unscrolled, and its scroller's room
Offer = tuple[Priority, Path]  # a richer form that a choice could take
_SHORT = 16  # rows
_TALL = 24


class Layer(NamedTuple):
    """A drawing in its place, not yet drawn. No two overlap, so each can be erased alone."""

    rect: Rect
    draw: Draw  # given the width, the height and the arguments
    arguments: tuple[Hashable, ...] = ()
    view: Rect | None = None  # what is on screen, if it may be scrolled partly out of sight

    def spans(self) -> Drawing:
        """Clipped, and still counted from the corner of `rect`."""
        _, top, width, height = self.rect
        view = self.view or self.rect
        first = max(0, view.y - top)
        last = min(height, view.y + view.height - top)
        return [
            span if 0 <= span.x <= width - width_of(span.text) else _clipped(span, width)
            for span in self.draw(width, height, *self.arguments)
            if first <= span.y < last
        ]


def _clipped(span: Span, width: int) -> Span:
    text = cut(span.text, -span.x, width - span.x)
    return span._replace(x=min(width, max(0, span.x)), text=text)


class Layout(NamedTuple):
    part: Part
    room: Rect
    slots: tuple[Slot, ...]  # of the parts that can draw, outermost first
    view: Rect | None = None  # the room of its scroller, if it has one
    hidden_rows: int = 0
    follows_focus: bool = False

    def layers(self, scroll: int) -> list[Layer]:
        return [
            Layer(rect, part.draw, part.arguments, view=view)
            for part, rect, view in self._in_view(scroll)
            if part.draw
        ]

    def key_at(self, x: int, y: int, scroll: int) -> str:
        for part, rect, view in reversed(list(self._in_view(scroll))):
            if part.key and rect.holds(x, y) and (view or rect).holds(x, y):
                key = part.key
                return key if isinstance(key, str) else key(x - rect.x, y - rect.y, rect.width)
        return ""

    @property
    def focus(self) -> Rect | None:
        """Where the part in focus is, if it scrolls."""
        slots = self.slots if self.follows_focus else ()
        found = (rect for path, rect, view in slots if view and self._part_at(path).has_focus)
        return next(found, None)

    def _in_view(self, scroll: int) -> Iterator[tuple[Part, Rect, Rect | None]]:
        for path, rect, view in self.slots:
            if view is None:
                yield self._part_at(path), rect, None
            elif view.y - rect.height < rect.y - scroll < view.y + view.height:
                yield self._part_at(path), rect._replace(y=rect.y - scroll), view

    def _part_at(self, path: Path) -> Part:
        part = self.part
        for n in path:
            part = part.children[n]
        return part


def lay_out(part: Part, room: Rect) -> Layout | None:
    """None if even its plainest form does not fit."""
    layout = _lay_out(part.shape, room)
    return layout._replace(part=part) if layout else None


@lru_cache(maxsize=32)  # most moves change what a screen shows, and leave its shape as it was
def _lay_out(shape: Shape, room: Rect) -> Layout | None:
    is_tall = room.height >= max(_TALL, _height_needed(shape, room.width, is_tall=True))
    if _height_needed(shape, room.width, is_tall) > room.height:
        return None
    placed = list(_placed(_richest(shape, room, is_tall), ((), room, None), is_tall))
    slots = tuple(slot for each, slot in placed if isinstance(each, Leaf | Border))
    _, (_, outermost, _) = placed[0]
    layout = Layout(Part(shape), outermost, slots)
    for each, (_, rect, _) in placed:
        if isinstance(each, Scroller):
            hidden = each.heights(rect.width, is_tall)[1] - rect.height
            return layout._replace(view=rect, hidden_rows=hidden, follows_focus=each.follows_focus)
    return layout


def _placed(shape: Shape, slot: Slot, is_tall: bool) -> Iterator[tuple[Shape, Slot]]:
    """This shape and all that it shows, each in its slot."""
    path, rect, view = slot
    if isinstance(shape, Leaf | Border | Scroller):  # these take only what they need, centred
        width = min(rect.width, shape.widths[1])
        height = min(rect.height, shape.heights(width, is_tall)[1])
        x = rect.x + (rect.width - width) // 2
        y = rect.y + (rect.height - height) // 2
        rect = Rect(x, y, width, height)
    yield shape, (path, rect, view)
    view = rect if isinstance(shape, Scroller) else view
    for n, share in shape.share(rect, is_tall).items():
        yield from _placed(shape.children[n], ((*path, n), share, view), is_tall)


def _height_needed(shape: Shape, width: int, is_tall: bool) -> int:
    return shape.heights(width, is_tall)[0] if shape.widths[0] <= width else ANY


def _richest(shape: Shape, room: Rect, is_tall: bool) -> Shape:
    """Start with the plainest forms. Try each richer one by priority, and keep it if all fits."""
    arrival = itertools.count()  # among equal priorities, the first to be found goes first
    queue = sorted((priority, next(arrival), path) for priority, path in _offers(shape, ()))
    while queue:
        priority, _, path = heapq.heappop(queue)
        richer = _with_form(shape, path)
        if richer is None:
            continue
        limit = _rows_for_art(shape, room) if priority.is_art else room.height
        needed_before = _height_needed(shape, room.width, is_tall)
        if _height_needed(richer, room.width, is_tall) <= max(limit, needed_before):
            shape = richer
            for priority, inner in _offers(shape, path):
                heapq.heappush(queue, (priority, next(arrival), inner))
    return shape


def _rows_for_art(shape: Shape, room: Rect) -> int:
    """Art takes no rows from a list in a short window, and leaves some empty in a tall one."""
    if room.height < _SHORT and _scrolls(shape):
        return 0
    return room.height - max(0, room.height - 28) // 6


def _scrolls(shape: Shape) -> bool:
    return isinstance(shape, Scroller) or any(_scrolls(shape.children[n]) for n in shape.shown)


def _offers(shape: Shape, below: Path, path: Path = (), scrolls: bool = False) -> Iterator[Offer]:
    """Each richer form that could be chosen, somewhere below the path `below`."""
    scrolls = scrolls or isinstance(shape, Scroller)
    if not below and isinstance(shape, Choice) and not (scrolls and shape.priority.is_art):
        for form in range(1, len(shape.children)):
            turn = shape.priority.turn + (0 if shape.at_once else form - 1)
            yield shape.priority._replace(turn=turn), (*path, form)
    for n in below[:1] or shape.shown:
        yield from _offers(shape.children[n], below[1:], (*path, n), scrolls)


def _with_form(shape: Shape, path: Path) -> Shape | None:
    """With the form at this path chosen. None if its choice is no longer on screen."""
    n = path[0]
    rest = path[1:]
    if not rest:
        assert isinstance(shape, Choice)
        return replace(shape, chosen=n)
    child = _with_form(shape.children[n], rest) if n in shape.shown else None
    if child is None:
        return None
    return replace(shape, children=(*shape.children[:n], child, *shape.children[n + 1 :]))

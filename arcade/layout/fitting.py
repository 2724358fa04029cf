"""A part fitted to a rectangle: where everything is, what to paint, and what a click hits."""

from collections.abc import Callable, Hashable, Iterator
from functools import lru_cache
from typing import NamedTuple

from arcade.layout.choosing import Path, height_needed, richest
from arcade.layout.drawing import Drawing, Span
from arcade.layout.parts import Part
from arcade.layout.shapes import Border, Leaf, Rect, Scroller, Shape
from arcade.text import cells
from arcade.text import width as width_of

_TALL = 24  # rows


class Layer(NamedTuple):
    """A drawing in its place, not yet drawn. No two overlap, so each can be erased alone."""

    rect: Rect
    draw: Callable[..., Drawing]  # given the width, the height and the arguments
    arguments: tuple[Hashable, ...] = ()
    view: Rect | None = None  # what is on screen, if it may be scrolled partly out of sight

    def spans(self) -> Drawing:
        """Clipped, and still counted from the corner of `rect`."""
        (_, top, width, height), view = self.rect, self.view or self.rect
        first, last = max(0, view.y - top), min(height, view.y + view.height - top)
        return [
            span if 0 <= span.x <= width - width_of(span.text) else _clipped(span, width)
            for span in self.draw(width, height, *self.arguments)
            if first <= span.y < last
        ]


def _clipped(span: Span, width: int) -> Span:
    whole, start, end = cells(span.text), max(0, -span.x), max(0, width - span.x)
    shown = list(whole[start:end])
    # Half of a wide character is a space.
    if shown and end < len(whole) and not whole[end]:
        shown[-1] = " "
    if shown and not shown[0]:
        shown[0] = " "
    return span._replace(x=min(width, max(0, span.x)), text="".join(shown))


class Slot(NamedTuple):
    """Where one part is, before any scrolling."""

    path: Path
    rect: Rect
    view: Rect | None  # the room of the scroller that it is in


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
                return (
                    part.key
                    if isinstance(part.key, str)
                    else part.key(x - rect.x, y - rect.y, rect.width)
                )
        return ""

    @property
    def focus(self) -> Rect | None:
        """Where the part in focus is, if it scrolls."""
        scrolled = (slot for slot in self.slots if slot.view and self.follows_focus)
        return next((rect for path, rect, _ in scrolled if self._part_at(path).has_focus), None)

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


def least_size(part: Part, width: int) -> tuple[int, int]:
    """The room that its plainest form needs, at this width or else the nearest that will do."""
    width = max(width, part.shape.widths[0])
    return width, height_needed(part.shape, width, is_tall=False)


@lru_cache(maxsize=32)  # most moves change what a screen shows, and leave its shape as it was
def _lay_out(shape: Shape, room: Rect) -> Layout | None:
    is_tall = room.height >= max(_TALL, height_needed(shape, room.width, is_tall=True))
    if height_needed(shape, room.width, is_tall) > room.height:
        return None
    placed = list(_placed(richest(shape, room, is_tall), Slot((), room, None), is_tall))
    slots = tuple(slot for each, slot in placed if isinstance(each, Leaf | Border))
    layout = Layout(Part(shape), placed[0][1].rect, slots)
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
        x, y = rect.x + (rect.width - width) // 2, rect.y + (rect.height - height) // 2
        rect = Rect(x, y, width, height)
    yield shape, Slot(path, rect, view)
    view = rect if isinstance(shape, Scroller) else view
    for n, share in shape.share(rect, is_tall).items():
        yield from _placed(shape.children[n], Slot((*path, n), share, view), is_tall)

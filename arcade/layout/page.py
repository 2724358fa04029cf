"""A part fitted to a rectangle: which form each choice takes, and where everything then is."""

import heapq
import itertools
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from arcade.drawing import Drawing, Span
from arcade.layout.parts import DETAIL, KINDS, Part, Picture
from arcade.layout.reuse import reused
from arcade.layout.shapes import ANY, Border, Choice, Leaf, Node, Rect, Shape, Window
from arcade.text import cells
from arcade.text import width as width_of

Path = tuple[int, ...]  # which child, at each step down from the top
_SHORT, _TALL = 16, 24  # rows


@dataclass(eq=False, slots=True)
class Layer:
    """A picture in its place. No two overlap, so each can be painted and erased alone."""

    picture: Picture
    rect: Rect
    view: Rect  # all of `rect`, unless a window hides some of it

    def spans(self) -> Drawing:
        """Clipped, and still counted from the corner of `rect`."""
        (_, top, width, height), view = self.rect, self.view
        first, last = max(0, view.y - top), min(height, view.y + view.height - top)
        return [
            span if 0 <= span.x <= width - width_of(span.text) else _clipped(span, width)
            for span in self.picture.draw(width, height, *self.picture.arguments)
            if first <= span.y < last
        ]


layer_of = reused(Layer)


def _clipped(span: Span, width: int) -> Span:
    whole, start, end = cells(span.text), max(0, -span.x), max(0, width - span.x)
    shown = list(whole[start:end])
    # Half of a wide character is a space.
    if shown and end < len(whole) and not whole[end]:
        shown[-1] = " "
    if shown and not shown[0]:
        shown[0] = " "
    return span._replace(x=min(width, max(0, span.x)), text="".join(shown))


class Place(NamedTuple):
    path: Path
    rect: Rect
    scrolls: bool


@dataclass(eq=False, slots=True)
class Plan:
    places: list[Place]  # of every part that is shown, outermost first
    drawn: list[Place]  # of those that may have a picture
    window: Rect | None = None
    hidden_rows: int = 0
    follows_focus: bool = False


class Page(NamedTuple):
    part: Part
    plan: Plan

    @reused
    def layers(self, scroll: int) -> Sequence[Layer]:
        layers, window = [], self.plan.window
        for path, rect, scrolls in self.plan.drawn:
            view = rect
            if scrolls and window:
                rect, view = rect._replace(y=rect.y - scroll), window
                if not view.y - rect.height < rect.y < view.y + view.height:
                    continue
            if picture := self._part_at(path).picture:
                layers.append(layer_of(picture, rect, view))
        return layers

    def key_at(self, x: int, y: int, scroll: int) -> str:
        window = self.plan.window
        for path, rect, scrolls in reversed(self.plan.places):
            in_view = not (scrolls and window) or (window and window.holds(x, y))
            if in_view and rect.holds(x, y + scroll * scrolls) and (key := self._part_at(path).key):
                return key if isinstance(key, str) else key(x - rect.x, rect.width)
        return ""

    @property
    def focus(self) -> Rect | None:
        """Where the part in focus is, if it scrolls."""
        scrolled = (place for place in self.plan.drawn if place.scrolls and self.plan.follows_focus)
        return next((rect for path, rect, _ in scrolled if self._part_at(path).has_focus), None)

    def _part_at(self, path: Path) -> Part:
        part = self.part
        for index in path:
            part = part.children[index]
        return part


def lay_out(part: Part, room: Rect) -> Page | None:
    """None if even its plainest form does not fit."""
    plan = _plan(part.shape, room)
    return Page(part, plan) if plan else None


def least_size(part: Part, width: int) -> tuple[int, int]:
    """The room that its plainest form needs, at this width or else the nearest that will do."""
    root = part.shape.kind(part.shape)
    width = max(width, root.widths()[0])
    return width, root.heights(width)[0]


@lru_cache(maxsize=32)
def _plan(shape: Shape, room: Rect) -> Plan | None:
    roots = (shape.kind(shape, is_airy=air) for air in (room.height >= _TALL, False))
    root = next((each for each in roots if _height_needed(each, room) <= room.height), None)
    if root is None:
        return None
    _enrich(root, room)
    plan = Plan([], [])
    for node, place in _places(root, Place((), room, False)):
        plan.places.append(place)
        if isinstance(node, Leaf | Border):
            plan.drawn.append(place)
        elif isinstance(node, Window):
            hidden = node.heights(place.rect.width)[1] - place.rect.height
            plan = Plan(plan.places, plan.drawn, place.rect, hidden, node.shape.facts[1])
    return plan


def _height_needed(root: Node, room: Rect) -> int:
    return root.heights(room.width)[0] if root.widths()[0] <= room.width else ANY


def _enrich(root: Node, room: Rect) -> None:
    """Try each richer form in order of rank, and keep it if everything still fits."""
    order = itertools.count()
    offers = [(rank, next(order), choice, form) for rank, choice, form in _offers(root)]
    heapq.heapify(offers)
    while offers:
        rank, _, choice, form = heapq.heappop(offers)
        if not _is_shown(choice):
            continue
        limit, before = room.height, choice.chosen
        if rank % len(KINDS) != DETAIL:
            # Art leaves a large window some air, and takes no rows from a list in a short one.
            is_pinched = room.height < _SHORT and any(isinstance(n, Window) for n in _shown(root))
            air = room.height if is_pinched else max(0, room.height - 28) // 6
            limit = max(room.height - air, _height_needed(root, room))
        choice.choose(form)
        if _height_needed(root, room) > limit:
            choice.choose(before)
            continue
        for rank, inner, its_form in _offers(choice.shown[0]):
            heapq.heappush(offers, (rank, next(order), inner, its_form))


def _is_shown(node: Node) -> bool:
    return node.parent is None or (node in node.parent.shown and _is_shown(node.parent))


def _shown(node: Node) -> Iterator[Node]:
    yield node
    for child in node.shown if node.shape.children else ():
        yield from _shown(child)


def _offers(part: Node) -> Iterator[tuple[int, Choice, int]]:
    """The richer forms that this part, as it now is, could take."""
    for node in _shown(part):
        if isinstance(node, Choice):
            for form, rank in enumerate(node.shape.facts, 1):
                # Anything fits behind a scrollbar, but only details are worth scrolling for.
                if rank % len(KINDS) == DETAIL or not node.scrolls:
                    yield rank, node, form


def _places(node: Node, room: Place) -> Iterator[tuple[Node, Place]]:
    place = Place(room.path, node.trim(room.rect), room.scrolls)
    yield node, place
    scrolls = place.scrolls or isinstance(node, Window)
    for child, rect in node.share(place.rect):
        yield from _places(child, Place((*place.path, child.index), rect, scrolls))


def lines_of(part: Part) -> Iterator[Part]:
    """The parts that plain lines tell. They have room for every detail, and no use for art."""
    if part.lines is not None or part.typing:
        yield part
    elif part.shape.kind is Choice:
        has_details = part.shape.facts[0] % len(KINDS) == DETAIL
        yield from lines_of(part.children[-1 if has_details else 0])
    else:
        for child in part.children:
            yield from lines_of(child)

"""Parts, and the ways to put them together. A part is immutable, so one can be used many times."""

from __future__ import annotations

from collections.abc import Callable, Hashable
from dataclasses import dataclass, replace
from functools import cache

from arcade.drawing import Drawing, bounds, moved
from arcade.layout import shapes
from arcade.layout.reuse import reused
from arcade.layout.shapes import ANY, Range, Shape, shape_of

# What a richer form adds, in the order that room is given to them. Every choice gets its second
# form before any gets its third, so that nothing grows huge while something else is missing.
DETAIL, LETTERING, CREATURE, ORNAMENT = KINDS = range(4)


@dataclass(eq=False, slots=True)
class Picture:
    """`draw(width, height, *arguments)`, not yet called."""

    draw: Callable[..., Drawing]
    arguments: tuple[Hashable, ...]


@dataclass(eq=False, slots=True)
class Part:
    """Never changed once it is made, though not frozen, which would make it slow to make."""

    shape: Shape
    children: tuple[Part, ...] = ()
    picture: Picture | None = None
    key: str | Callable[[int, int], str] = ""  # what a click presses, given x and the width
    lines: tuple[str, ...] | None = None  # how plain lines tell it; None leaves it to the children
    typing: tuple[str, str] | None = None  # a text field's label and text
    has_focus: bool = False


picture_of = reused(Picture)


def _range(size: int | Range) -> Range:
    return (size, size) if isinstance(size, int) else size


def _holding(kind: type[shapes.Node], facts: tuple[Hashable, ...], parts: tuple[Part, ...]) -> Part:
    return Part(shape_of(kind, facts, *[part.shape for part in parts]), parts)


@reused
def blank(width: int | Range = 1, height: int | Range = 1) -> Part:
    return Part(shape_of(shapes.Leaf, (_range(width), _range(height))))


NOTHING = blank(0, 0)


@reused
def canvas(
    draw: Callable[..., Drawing], *arguments: Hashable, width: int | Range, height: int | Range
) -> Part:
    """A drawing made to measure. A size is a number, or the least and the most."""
    return Part(blank(width, height).shape, picture=picture_of(draw, arguments))


@reused
def reflowing(part: Part, heights: Callable[..., Range], *arguments: Hashable) -> Part:
    """A canvas whose heights are `heights(width, *arguments)`."""
    return replace(part, shape=shape_of(shapes.Leaf, (part.shape.facts[0], heights, *arguments)))


def _as_it_is(width: int, height: int, drawing: Drawing) -> Drawing:
    return drawing


def art(drawing: Drawing, size: tuple[int, int] | None = None) -> Part:
    """A drawing of one size. Give that size if other poses must take the same room."""
    left, top, right, bottom = (0, 0, *size) if size else bounds(drawing)
    spans = tuple(moved(drawing, -left, -top))
    return canvas(_as_it_is, spans, width=right - left, height=bottom - top)


def _placed_by_hand(width: int, height: int, drawing: Drawing) -> Drawing:
    left, top, right, bottom = bounds(drawing)
    x, y = width // 2 - 40, max(0, height // 2 - 11) - 1
    return moved(drawing, max(-left, min(x, width - right)), max(-top, min(y, height - bottom)))


def by_hand(drawing: Drawing) -> Part:
    """Spans placed for an 80×24 window: centred in a larger one, nudged into a smaller."""
    left, top, right, bottom = bounds(drawing)
    widths, heights = (right - left, ANY), (bottom - top, ANY)
    part = canvas(_placed_by_hand, tuple(drawing), width=widths, height=heights)
    in_order = sorted(drawing, key=lambda span: (span.y, span.x))
    return told(part, *(span.text for span in in_order if any(map(str.isalnum, span.text))))


@reused
def column(*parts: Part, gap: int = 0) -> Part:
    """From top to bottom, spread over the room."""
    return _holding(shapes.Column, (gap, None), parts)


@reused
def row(*parts: Part, gap: int = 2) -> Part:
    """From left to right, spread over the room."""
    return _holding(shapes.Row, (gap, None), parts)


@reused
def stack(*parts: Part, gap: int | Range = 0) -> Part:
    """A column whose parts stay together. A gap that may be 2 is at least 1 in a tall window."""
    return _holding(shapes.Column, _range(gap), parts)


@reused
def line(*parts: Part, gap: int | Range = 2) -> Part:
    """A row whose parts stay together."""
    return _holding(shapes.Row, _range(gap), parts)


@reused
def flow(*parts: Part, gap: int = 2, spread: bool = True) -> Part:
    """A row in a window that is wide enough, and a column in one that is not."""
    return _holding(shapes.Flow, (gap, None if spread else gap), parts)


@reused
def around(
    part: Part,
    margins: tuple[int, int, int, int],
    draw: Callable[..., Drawing] | None = None,
    *arguments: Hashable,
    least_width: int = 0,
) -> Part:
    """Margins at the left, top, right and bottom, and perhaps a drawing in them."""
    shape = shape_of(shapes.Border, (least_width, *margins), part.shape)
    return Part(shape, (part,), draw and picture_of(draw, arguments))


@reused
def roomy(part: Part, width: int | Range = 0, height: int | Range = 0) -> Part:
    """A part that claims at least this much room."""
    return _holding(shapes.Roomy, (_range(width), _range(height)), (part,))


@cache
def _ranks(forms: int, adds: int, delay: int, at_once: bool) -> tuple[int, ...]:
    turns = (delay + (0 if at_once else n) for n in range(forms - 1))
    return tuple(turn * len(KINDS) + adds for turn in turns)


@reused
def either(*forms: Part, adds: int, delay: int = 0, at_once: bool = False) -> Part:
    """The last of these forms that there is room for.

    `delay` makes it sit out some turns of the sharing, and `at_once` gives it all its turns first.
    """
    return _holding(shapes.Choice, _ranks(len(forms), adds, delay, at_once), forms)


@reused
def optional(part: Part, adds: int, delay: int = 0) -> Part:
    return either(NOTHING, part, adds=adds, delay=delay)


def unless_in_a_panel(usual: Part, wide: Part) -> Part:
    """`wide` is for a window that is short as well as wide, like an editor's terminal panel."""
    return either(usual, roomy(wide, width=100), roomy(usual, height=14), adds=DETAIL, at_once=True)


@reused
def window(part: Part, rows: int = 3, follows_focus: bool = False) -> Part:
    return _holding(shapes.Window, (rows, follows_focus), (part,))


@reused
def scrolling(part: Part) -> Part:
    """Whole if it fits, and otherwise behind a scrollbar. A screen has one of these at most."""
    return either(window(part, 3, True), window(part, 8, True), part, adds=DETAIL, at_once=True)


@reused
def whole_if_possible(part: Part) -> Part:
    """For a part that may hold a scrolling one: if even that is too tall, all of it scrolls."""
    return either(window(part), part, adds=DETAIL)


@reused
def clickable(part: Part, key: str | Callable[[int, int], str]) -> Part:
    return replace(part, key=key)


@reused
def in_focus(part: Part) -> Part:
    """Scrolling starts with this part in view."""
    return replace(part, has_focus=True)


@reused
def told(part: Part, *lines: str) -> Part:
    """What plain lines say in place of this part. With no lines, they pass over it."""
    said = tuple(filter(None, lines))
    return Part(
        part.shape, part.children, part.picture, part.key, said, part.typing, part.has_focus
    )

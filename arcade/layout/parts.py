"""Parts, and the ways to put them together. A part never changes, so one can be used many times.

Most of a screen is the same as it was a moment ago. A function marked `reused` hands back the very
object that it made before, so an unchanged screen is not laid out again. That saves 8 to 13 ms a
move.
"""

from __future__ import annotations

from collections.abc import Callable, Hashable
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import TypeVar, cast

from arcade.layout import shapes
from arcade.layout.drawing import Draw
from arcade.layout.shapes import DETAIL, Margins, Priority, Range, Shape

F = TypeVar("F", bound=Callable[..., object])


def reused(make: F) -> F:
    # `typed` keeps 1, 1.0 and True apart, and the cast keeps the function's signature for mypy.
    return cast(F, lru_cache(maxsize=192, typed=True)(make))


# Equal shapes are one object, so a screen whose sizes have not changed is known at once.
_leaf = reused(shapes.Leaf)
_border = reused(shapes.Border)
_choice = reused(shapes.Choice)
_at_least = reused(shapes.AtLeast)
_scroller = reused(shapes.Scroller)
_vertical = reused(shapes.Vertical)
_horizontal = reused(shapes.Horizontal)
_either_way = reused(shapes.EitherWay)
_left_aligned = reused(shapes.LeftAligned)
NOT_TEXT = "a drawing cannot go in a string; write `column(text, drawing)`"


@dataclass(eq=False, slots=True)
class Part:
    """A piece of a screen: the room that it needs, and how to draw it."""

    shape: Shape
    children: tuple[Part, ...] = ()
    draw: Draw | None = None  # given the width, the height and the arguments
    arguments: tuple[Hashable, ...] = ()
    key: str | Callable[[int, int, int], str] = ""  # what a click presses, given x, y and the width
    lines: tuple[str, ...] | None = None  # how plain lines tell it; None leaves it to the children
    typing: tuple[str, str, str] | None = None  # a label, and the text on each side of the caret
    has_focus: bool = False

    def __str__(self) -> str:
        raise TypeError(NOT_TEXT)  # or an f-string would show its insides


def _range(size: int | Range) -> Range:
    return (size, size) if isinstance(size, int) else size


def _shapes(parts: tuple[Part, ...]) -> tuple[Shape, ...]:
    return tuple([part.shape for part in parts])


@reused
def blank(width: int | Range = 1, height: int | Range = 1) -> Part:
    return Part(_leaf((), _range(width), _range(height)))


NOTHING = blank(0, 0)


@reused
def canvas(draw: Draw, *arguments: Hashable, width: int | Range, height: int | Range) -> Part:
    """`draw(width, height, *arguments)`. A size is a number, or the least and the most."""
    return Part(blank(width, height).shape, draw=draw, arguments=arguments)


@reused
def reflowing(part: Part, heights: Callable[..., Range], *arguments: Hashable) -> Part:
    """A canvas whose heights are `heights(width, *arguments)`."""
    return replace(part, shape=_leaf((), part.shape.widths, heights, arguments=arguments))


@reused
def column(*parts: Part, gap: int = 0) -> Part:
    """From top to bottom, spread over the room."""
    return Part(_vertical(_shapes(parts), gap, None), parts)


@reused
def row(*parts: Part, gap: int = 2) -> Part:
    """From left to right, spread over the room."""
    return Part(_horizontal(_shapes(parts), gap, None), parts)


@reused
def tight_column(*parts: Part, gap: int | Range = 0) -> Part:
    """Its parts stay together. A gap that may be 2 is at least 1 in a tall window."""
    return Part(_vertical(_shapes(parts), *_range(gap)), parts)


@reused
def left_column(*parts: Part, gap: int | Range = 0) -> Part:
    """A tight column whose parts share a left edge, as text that belongs together should."""
    return Part(_left_aligned(_shapes(parts), *_range(gap)), parts)


@reused
def tight_row(*parts: Part, gap: int | Range = 2) -> Part:
    return Part(_horizontal(_shapes(parts), *_range(gap)), parts)


@reused
def row_or_column(*parts: Part, gap: int = 2, tight: bool = False) -> Part:
    """A row in a window that is wide enough, and a column in one that is not."""
    return Part(_either_way(_shapes(parts), gap, gap if tight else None), parts)


@reused
def around(
    part: Part,
    margins: Margins,
    draw: Draw | None = None,
    arguments: tuple[Hashable, ...] = (),
    least_width: int = 0,
) -> Part:
    """Margins, and perhaps a drawing in them."""
    return Part(_border((part.shape,), margins, least_width), (part,), draw, arguments=arguments)


@reused
def at_least(part: Part, width: int | Range = 0, height: int | Range = 0) -> Part:
    """A part that claims this much room. As a form, it is chosen only in a window that has it."""
    return Part(_at_least((part.shape,), _range(width), _range(height)), (part,))


@reused
def either(*forms: Part, priority: Priority, at_once: bool = False) -> Part:
    """The last of these forms that there is room for. `at_once` lets it skip ahead to that."""
    return Part(_choice(_shapes(forms), priority, at_once), forms)


def optional(part: Part, priority: Priority) -> Part:
    return either(NOTHING, part, priority=priority)


def wide_if_short(usual: Part, wide: Part) -> Part:
    """`wide` is for a window that is short as well as wide, like an editor's terminal panel."""
    forms = usual, at_least(wide, width=100), at_least(usual, height=14)
    return either(*forms, priority=DETAIL, at_once=True)


@reused
def scroller(part: Part, rows: int = 3, follows_focus: bool = False) -> Part:
    """Always beside a scrollbar. Nothing inside it gets a second one."""
    return Part(_scroller((part.shape.unscrolled,), rows, follows_focus), (part,))


@reused
def scrolling(part: Part) -> Part:
    """Whole if it fits, and otherwise beside a scrollbar. A screen has one of these at most."""
    few, more = (scroller(part, rows, follows_focus=True) for rows in (3, 8))
    return either(few, more, part, priority=DETAIL, at_once=True)


@reused
def clickable(part: Part, key: str | Callable[[int, int, int], str]) -> Part:
    """For a canvas, or a part with margins."""
    return replace(part, key=key)


@reused
def in_focus(part: Part) -> Part:
    """Scrolling starts with this canvas in view."""
    return replace(part, has_focus=True)


@reused
def described(part: Part, *lines: str) -> Part:
    """What plain lines say in place of this part."""
    return replace(part, lines=tuple(filter(None, lines)))


def undescribed(part: Part) -> Part:
    """Plain lines pass over this part."""
    return described(part)

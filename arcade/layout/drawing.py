"""A drawing is pieces of text at places, counted in cells from its own top left corner."""

from collections.abc import Callable, Iterable, Sequence
from typing import Literal, NamedTuple

from arcade.text import width

# Cyan, yellow and green fade on a white background, so they never carry ordinary text.
# The terminal's own cursor rests on the caret.
Ink = Literal["plain", "bold", "reverse", "caret", "magenta", "red", "cyan", "yellow", "green"]
Inked = tuple[str, Ink]  # a piece of text in one ink


class Span(NamedTuple):
    """Some text at a place in a drawing, in one ink."""

    x: int
    y: int
    text: str
    ink: Ink = "plain"
    key: str = ""  # a click on this text is a press of that key


Drawing = Sequence[Span]  # later spans cover earlier ones
Draw = Callable[..., Drawing]


def centred(middle: int, y: int, text: str, ink: Ink = "plain") -> Span:
    return Span(middle - width(text) // 2, y, text, ink)


def flush_right(end: int, y: int, text: str, ink: Ink = "plain") -> Span:
    return Span(end - width(text), y, text, ink)


def in_line(x: int, y: int, *pieces: Inked) -> list[Span]:
    """Pieces of text in different inks, one after another."""
    spans = []
    for text, ink in pieces:
        spans.append(Span(x, y, text, ink))
        x += width(text)
    return spans


def length(pieces: Iterable[Inked]) -> int:
    return sum([width(text) for text, _ in pieces])


def stacked(x: int, y: int, lines: Iterable[str], ink: Ink = "plain") -> list[Span]:
    return [Span(x, y + row, line, ink) for row, line in enumerate(lines)]


def moved(drawing: Drawing, right: int, down: int) -> list[Span]:
    return [Span(x + right, y + down, text, ink, key) for x, y, text, ink, key in drawing]

"""Boxes and speech bubbles."""

from functools import lru_cache

from arcade.frame import Drawing, Ink, Span, centred, in_line, stacked
from arcade.text import width, wrap


@lru_cache(maxsize=64)
def box(x: int, y: int, columns: int, rows: int, ink: Ink = "plain") -> Drawing:
    line = "─" * (columns - 2)
    sides = (x, x + columns - 1)
    return (
        Span(x, y, f"╭{line}╮", ink),
        *(Span(side, y + row, "│", ink) for row in range(1, rows - 1) for side in sides),
        Span(x, y + rows - 1, f"╰{line}╯", ink),
    )


def caption(middle: int, y: int, text: str, ink: Ink = "plain") -> Drawing:
    """Text set into the top or bottom of a box."""
    return in_line(middle - 2 - width(text) // 2, y, ("┤ ", "plain"), (text, ink), (" ├", "plain"))


@lru_cache(maxsize=64)
def bubble(middle: int, y: int, text: str, limit: int = 21, lean: int = 0) -> Drawing:
    """Grows downward from `y`. A second line of speech takes the place of its tail."""
    lines = wrap(text, limit)
    columns = max(*map(width, lines), 7) + 4
    x, bottom = middle - columns // 2, y + len(lines) + 1
    tail = stacked(middle - 1 + lean, bottom, ["╮╭", "╰╯"])
    return (
        *box(x, y, columns, len(lines) + 2),
        *(centred(middle, y + 1 + row, line) for row, line in enumerate(lines)),
        *(tail if len(lines) == 1 else [Span(middle, bottom, "┬")]),
    )

"""Boxes and speech bubbles."""

from arcade.drawing import Drawing, Ink, Run, Span, centred, in_line, length, stacked
from arcade.layout import Part, around, canvas, reused
from arcade.text import width as width_of
from arcade.text import wrap

Caption = tuple[Run, ...]


@reused
def box(x: int, y: int, columns: int, rows: int, ink: Ink = "plain") -> Drawing:
    line = "─" * (columns - 2)
    sides = (x, x + columns - 1)
    return (
        Span(x, y, f"╭{line}╮", ink),
        *(Span(side, y + row, "│", ink) for row in range(1, rows - 1) for side in sides),
        Span(x, y + rows - 1, f"╰{line}╯", ink),
    )


def caption(middle: int, y: int, runs: Caption) -> Drawing:
    """Text set into the top or bottom of a box."""
    x = middle - 2 - length(runs) // 2
    return in_line(x, y, ("┤ ", "plain"), *runs, (" ├", "plain")) if runs else []


def draw_sides(width: int, height: int, glyph: str, ink: Ink) -> Drawing:
    return [Span(x, y, glyph, ink) for y in range(height) for x in (0, width - 1)]


def _draw_ends(width: int, height: int, top: Caption, bottom: Caption, ink: Ink) -> Drawing:
    line = "─" * (width - 2)
    return [
        Span(0, 0, f"╭{line}╮", ink),
        Span(0, height - 1, f"╰{line}╯", ink),
        *caption(width // 2, 0, top),
        *caption(width // 2, height - 1, bottom),
    ]


@reused
def boxed(
    part: Part, top: Caption = (), bottom: Caption = (), ink: Ink = "plain", room: int = 0,
    padding: tuple[int, int] = (1, 0),
) -> Part:  # fmt: skip
    """Give `room` for a caption that changes. The sides are not drawn again when it does."""
    least, (x, y) = max(room, length(top), length(bottom)) + 6, padding
    sides = around(part, (1 + x, y, 1 + x, y), draw_sides, "│", ink, least_width=least)
    return around(sides, (0, 1, 0, 1), _draw_ends, top, bottom, ink)


def _draw_bubble(width: int, height: int, text: str) -> Drawing:
    """A second line of speech takes the place of the tail."""
    if not text:
        return []
    middle, lines = width // 2, wrap(text, width - 4)
    columns = max(*map(width_of, lines), 5) + 4
    tail = stacked(middle - 1, 2, ["╮╭", "╰╯"])
    return [
        *box(middle - columns // 2, 0, columns, len(lines) + 2),
        *(centred(middle, row, line) for row, line in enumerate(lines, 1)),
        *(tail if len(lines) == 1 else [Span(middle, 3, "┬")]),
    ]


@reused
def bubble(text: str, room: int) -> Part:
    """One or two lines of speech, each up to `room` cells long."""
    return canvas(_draw_bubble, text, width=room + 4, height=4)

"""Boxes and speech bubbles."""

from arcade.layout.drawing import Drawing, Ink, Inked, Span, centred, in_line, length, moved
from arcade.layout.parts import Part, around
from arcade.layout.shapes import Margins
from arcade.text import width as width_of
from arcade.text import wrap

Caption = tuple[Inked, ...]


def box(width: int, height: int) -> Drawing:
    sides = moved(draw_sides(width, height - 2, glyph="│", ink="plain"), 0, 1)
    return [*sides, *_draw_ends(width, height, captions=((), ()), ink="plain")]


def caption(middle: int, y: int, pieces: Caption) -> Drawing:
    """Text set into the top or bottom of a box."""
    x = middle - 2 - length(pieces) // 2
    return in_line(x, y, ("┤ ", "plain"), *pieces, (" ├", "plain")) if pieces else []


def draw_sides(width: int, height: int, glyph: str, ink: Ink) -> Drawing:
    return [Span(x, y, glyph, ink) for y in range(height) for x in (0, width - 1)]


def _draw_ends(width: int, height: int, captions: tuple[Caption, Caption], ink: Ink) -> Drawing:
    top, bottom = captions
    line = "─" * (width - 2)
    return [
        Span(0, 0, f"╭{line}╮", ink),
        Span(0, height - 1, f"╰{line}╯", ink),
        *caption(width // 2, 0, top),
        *caption(width // 2, height - 1, bottom),
    ]


def boxed(
    part: Part,
    top: Caption = (),
    bottom: Caption = (),
    ink: Ink = "plain",
    room: int = 0,
    padding: tuple[int, int] = (1, 0),
) -> Part:
    """Give `room` for a caption that changes. The sides are not drawn again when it does."""
    least = max(room, length(top), length(bottom)) + 6
    x, y = padding
    margins = Margins(left=1 + x, top=y, right=1 + x, bottom=y)
    sides = around(part, margins, draw_sides, arguments=("│", ink), least_width=least)
    return around(sides, Margins(top=1, bottom=1), _draw_ends, arguments=((top, bottom), ink))


def draw_bubble(width: int, height: int, text: str) -> Drawing:
    """One or two lines of speech. A second line takes the place of the tail."""
    if not text:
        return []
    middle = width // 2
    lines = wrap(text, width - 4)
    columns = max(*map(width_of, lines), 5) + 4
    tail = [Span(middle - 1, 2, "╮╭"), Span(middle - 1, 3, "╰╯")]
    return [
        *moved(box(columns, len(lines) + 2), middle - columns // 2, 0),
        *(centred(middle, row, line) for row, line in enumerate(lines, 1)),
        *(tail if len(lines) == 1 else [Span(middle, 3, "┬")]),
    ]

"""Large lettering. One dot font is traced with a pen, so diagonals stay smooth at any size.

pyfiglet would add 28 ms to every launch, and has no font that fills a key cap.
"""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from arcade.art.sprites import read_art
from arcade.layout.drawing import Drawing, Ink, Inked, Span, centred
from arcade.layout.parts import NOTHING, Part, canvas, either, reflowing
from arcade.layout.shapes import LETTERING


class Size(NamedTuple):
    """In pixels, which are a cell wide and half a cell high."""

    step: int
    pen_width: int
    pen_height: int
    gap: int
    drop: int = 0  # from the top of its first row
    squat: bool = False  # five of a capital's seven rows of dots

    def rows(self, tail: bool = False) -> int:
        dots = (5 if self.squat else 7) + (1 if tail else 0)
        return (self.drop + (dots - 1) * self.step + self.pen_height + 1) // 2


SMALL = Size(step=1, pen_width=1, pen_height=1, gap=1)
HEADLINE = Size(step=1, pen_width=2, pen_height=1, gap=1, drop=1)
# For keys and numbers, and for headlines, from the smallest up.
SIZES = (SMALL, *(Size(step=n, pen_width=n, pen_height=n, gap=n, drop=n % 2) for n in (2, 3, 4, 6)))
_HEADLINES = (
    SMALL._replace(squat=True),
    HEADLINE._replace(squat=True, drop=0),
    HEADLINE,
    Size(step=2, pen_width=3, pen_height=2, gap=2),
    Size(step=3, pen_width=4, pen_height=3, gap=3, drop=1),
)


@cache  # saves a fifth of the time of a Bop-it hit
def _font() -> dict[str, tuple[str, ...]]:
    font: dict[str, tuple[str, ...]] = {" ": (".",)}
    for sheet in read_art("font").split("\n\n"):
        names, *rows = (line.split() for line in sheet.splitlines())
        font.update(zip(names, zip(*rows, strict=True), strict=True))
    return font


def can_letter(text: str) -> bool:
    return all(character in _font() for character in text)


def _trace(dots: set[tuple[int, int]], step: int) -> set[tuple[int, int]]:
    path = {(x * step, y * step) for x, y in dots}
    for x, y in dots:
        for dx, dy in ((1, 0), (0, 1), (1, 1), (-1, 1)):
            cuts_a_corner = dx and dy and ((x + dx, y) in dots or (x, y + dy) in dots)
            if (x + dx, y + dy) in dots and not cuts_a_corner:
                path.update((x * step + n * dx, y * step + n * dy) for n in range(1, step))
    return path


def _glyph(character: str, size: Size) -> tuple[str, ...]:
    shape = _font()[character]
    if size.squat:
        shape = shape[:1] + shape[2:5] + shape[6:]
    dots = {(x, y) for y, row in enumerate(shape) for x, dot in enumerate(row) if dot == "#"}
    # Each row of pixels is a number, with a bit for each one that is inked.
    pixels = [0] * (8 * size.step + 2)
    for x, y in _trace(dots, size.step):
        for row in range(y, y + size.pen_height):
            pixels[row + size.drop] |= (2**size.pen_width - 1) << x
    columns = range((len(shape[0]) - 1) * size.step + size.pen_width)
    # A cell shows two pixels, one above the other.
    return tuple(
        "".join([" ▀▄█"[(upper >> x & 1) + 2 * (lower >> x & 1)] for x in columns])
        for upper, lower in zip(pixels[::2], pixels[1::2], strict=True)
    )


def measure(text: str, size: Size) -> int:
    steps = sum(len(_font()[character][0]) - 1 for character in text)
    return steps * size.step + len(text) * (size.pen_width + size.gap) - size.gap


def lettering(middle: int, y: int, text: str, *, size: Size, ink: Ink = "plain") -> Drawing:
    x = middle - measure(text, size) // 2
    glyphs = [_glyph(character, size) for character in text]
    rows = [(" " * size.gap).join(row) for row in zip(*glyphs, strict=True)]
    return tuple(Span(x, y + n, row, ink) for n, row in enumerate(rows) if row.strip())


def _lines(width: int, text: str, size: Size) -> Sequence[str]:
    return [text] if measure(text, size) <= width else text.split(" ", 1)


def _heights(width: int, text: str, size: Size) -> tuple[int, int]:
    lines = len(_lines(width, text, size))
    rows = size.rows() * lines
    return rows if lines == 1 and size.squat else rows + 1, rows + 1


def _draw_lights(width: int, height: int, label: Inked, size: Size) -> Drawing:
    text, ink = label
    spans = list[Span]()
    for n, line in enumerate(_lines(width, text, size)):
        spans += lettering(width // 2, n * size.rows(), line, size=size, ink=ink)
    return spans


def in_lights(text: str, ink: Ink = "yellow") -> Part:
    """A headline, as large as there is room for. In a narrow window it takes two lines."""
    text = text.upper().replace("0", "O")  # a slashed zero is a blot in the smaller sizes
    if not can_letter(text):
        return NOTHING

    def form(size: Size) -> Part:
        lines = text.split(" ", 1) if size.step == 1 else [text]
        least = max(measure(line, size) for line in lines)
        part = canvas(_draw_lights, (text, ink), size, width=(least, measure(text, size)), height=1)
        return reflowing(part, _heights, text, size)

    return either(NOTHING, *map(form, _HEADLINES), priority=LETTERING)


def _draw_figures(width: int, height: int, label: Inked, tail: bool) -> Drawing:
    text, ink = label
    lettered = text.replace(" ", "␣")
    for size in reversed(SIZES if can_letter(lettered) else ()):
        if measure(lettered, size) <= width and size.rows(tail) <= height:
            top = (height - size.rows(tail)) // 2
            return lettering(width // 2, top, lettered, size=size, ink=ink)
    return [centred(width // 2, height // 2, text, "bold")]


def figures(text: str, ink: Ink, room_for: str, tail: bool = False) -> list[Part]:
    """A key or a number in each size. Each takes the room of `room_for`, whatever it shows.

    `tail` keeps a row of dots for letters that hang below the line, as g does.
    """
    forms = []
    for size in SIZES:
        width = measure(room_for, size)
        rows = size.rows(tail)
        wider, taller = (2 * size.step, size.step - 1) if tail else (7 * size.step, size.step)
        widths = (width, width + wider)
        heights = (rows, rows + taller)
        forms.append(canvas(_draw_figures, (text, ink), tail, width=widths, height=heights))
    return forms

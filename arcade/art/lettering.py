"""Large lettering. One dot font is traced with a pen, so diagonals stay smooth at any size.

pyfiglet would add 28 ms to every launch, and has no font that fills a key cap.
"""

from functools import cache, lru_cache
from typing import NamedTuple

from arcade.art.sprites import read_art
from arcade.frame import Drawing, Ink, Span

Dots = set[tuple[int, int]]


class Size(NamedTuple):
    """In pixels, which are a cell wide and half a cell high."""

    step: int
    pen_width: int
    pen_height: int
    gap: int
    drop: int = 0  # from the top of its first row
    squat: bool = False  # five of a capital's seven rows of dots


SMALL = Size(step=1, pen_width=1, pen_height=1, gap=1)  # 4 rows
HEADLINE = Size(step=1, pen_width=2, pen_height=1, gap=1, drop=1)  # 4 rows
SQUAT = HEADLINE._replace(squat=True)  # 3 rows
MEDIUM = Size(step=2, pen_width=2, pen_height=2, gap=2)  # 7 rows, 8 with a tail
LARGE = Size(step=3, pen_width=3, pen_height=3, gap=3, drop=1)  # 11 rows, 13 with a tail


@cache
def _font() -> dict[str, tuple[str, ...]]:
    font: dict[str, tuple[str, ...]] = {" ": ("..",)}
    for sheet in read_art("font").split("\n\n"):
        names, *rows = (line.split() for line in sheet.splitlines())
        font.update(zip(names, zip(*rows, strict=True), strict=True))
    return font


def can_letter(text: str) -> bool:
    return all(character in _font() for character in text)


def _trace(dots: Dots, step: int) -> Dots:
    path = {(x * step, y * step) for x, y in dots}
    for x, y in dots:
        for dx, dy in ((1, 0), (0, 1), (1, 1), (-1, 1)):
            cuts_a_corner = dx and dy and ((x + dx, y) in dots or (x, y + dy) in dots)
            if (x + dx, y + dy) in dots and not cuts_a_corner:
                path.update((x * step + n * dx, y * step + n * dy) for n in range(1, step))
    return path


@cache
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
    return tuple(
        "".join([" ▀▄█"[(upper >> x & 1) + 2 * (lower >> x & 1)] for x in columns])
        for upper, lower in zip(pixels[::2], pixels[1::2], strict=True)
    )


def _rows(text: str, size: Size) -> list[str]:
    glyphs = [_glyph(character, size) for character in text]
    return [(" " * size.gap).join(row) for row in zip(*glyphs, strict=True)]


def measure(text: str, size: Size) -> int:
    return sum(len(_glyph(character, size)[0]) + size.gap for character in text) - size.gap


@lru_cache(maxsize=256)
def lettering(middle: int, y: int, text: str, size: Size, ink: Ink = "plain") -> Drawing:
    x = middle - measure(text, size) // 2
    return tuple(Span(x, y + n, row, ink) for n, row in enumerate(_rows(text, size)) if row.strip())


def headline(middle: int, y: int, text: str, ink: Ink = "yellow", size: Size = HEADLINE) -> Drawing:
    return lettering(middle, y, text.upper(), size, ink)

"""A terminal screen as SVG. Lines and blocks are drawn as shapes, so they join up in any font."""

import html
import itertools
import unicodedata
from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple

import pyte

W, H = 10, 20  # a cell
_PAPER = "#14161d"
_COLOURS = {
    "default": "#ece9e1", "red": "#f0564e", "green": "#4cc764", "brown": "#f2c938",
    "magenta": "#e57be0", "cyan": "#3cc5d4",
}  # fmt: skip
_SHADES = {"░": ".3", "▒": ".5", "▓": ".75"}  # and their opacity
# x, y, width and height within the cell.
_BLOCKS = {
    **dict.fromkeys(["█", *_SHADES], (0, 0, W, H)),
    "▀": (0, 0, W, 10), "▌": (0, 0, 5, H), "▐": (5, 0, 5, H), "■": (1, 6, 8, 8),
    **{block: (0, H - H * n // 8, W, H * n // 8) for n, block in enumerate("▁▂▃▄▅▆▇", 1)},
}  # fmt: skip
_ARMS = {"LEFT": (-5, 0), "RIGHT": (5, 0), "UP": (0, -10), "DOWN": (0, 10)}
_BOTH = {"HORIZONTAL": ["LEFT", "RIGHT"], "VERTICAL": ["UP", "DOWN"]}
_PAINT = {
    "fill": 'fill="{}" shape-rendering="crispEdges"',
    **{
        shade: f'fill="{{}}" opacity="{opacity}" shape-rendering="crispEdges"'
        for shade, opacity in _SHADES.items()
    },
    "single": 'fill="none" stroke="{}" stroke-width="1.5"',
    "double": 'fill="none" stroke="{}" stroke-width="5"',
}
_SHAPES, _TEXT = range(2)


class Element(NamedTuple):
    layer: int  # a higher one is drawn on top
    markup: str


def _strokes(glyph: str, x: int, y: int) -> list[tuple[str, str]]:
    """A box character's kinds of line and their paths, read from its Unicode name."""
    name = unicodedata.name(glyph).removeprefix("BOX DRAWINGS ")
    x, y = x + W // 2, y + H // 2
    by_kind: dict[str, list[tuple[int, int]]] = defaultdict(list)
    for part in name.split(" AND "):
        kind = "double" if "DOUBLE" in part or name.startswith("DOUBLE") else "single"
        by_kind[kind] += [
            _ARMS[arm] for word in part.split() for arm in _BOTH.get(word, [word]) if arm in _ARMS
        ]
    if "ARC" in name:
        (_, dy), (dx, _) = by_kind["single"]
        return [("single", f"M{x} {y + dy}v{-dy // 2}q0 {-dy // 2} {dx} {-dy // 2}")]
    strokes = []
    for kind, arms in by_kind.items():
        for (ax, ay), (bx, by) in zip(arms, arms[1:] or [(0, 0)], strict=False):
            strokes.append((kind, f"M{x + ax} {y + ay}l{-ax} {-ay} {bx} {by}"))
    return strokes


def elements(screen: pyte.Screen) -> list[Element]:
    paths: dict[tuple[str, str], str] = defaultdict(str)
    texts = []
    for row in range(screen.lines):
        x, y = 0, row * H
        letters: dict[tuple[str, bool], list[tuple[int, str]]] = defaultdict(list)
        for cell, same in itertools.groupby(screen.buffer[row][n] for n in range(screen.columns)):
            count, colour, glyph = len(list(same)), _COLOURS[cell.fg], cell.data
            if cell.reverse:
                paths["fill", colour] += f"M{x} {y}h{W * count}v{H}h{-W * count}z"
            if glyph in ("─", "═"):
                paths["single" if glyph == "─" else "double", colour] += (
                    f"M{x} {y + H // 2}h{W * count}"
                )
            elif glyph in _BLOCKS:
                left, top, wide, tall = _BLOCKS[glyph]
                for n, size in [(0, W * count)] if wide == W else [(n, wide) for n in range(count)]:
                    shape = f"M{x + n * W + left} {y + top}h{size}v{tall}h{-size}z"
                    paths[glyph if glyph in _PAINT else "fill", colour] += shape
            elif "─" <= glyph <= "╿":
                for n in range(count):
                    for kind, path in _strokes(glyph, x + n * W, y):
                        paths[kind, colour] += path
            elif glyph.strip():
                style = _PAPER if cell.reverse else colour, cell.bold
                letters[style] += [(x + n * W + W // 2, glyph) for n in range(count)]
            x += W * count
        for (colour, bold), placed in letters.items():
            xs, text = " ".join(str(x) for x, _ in placed), "".join(glyph for _, glyph in placed)
            weight = ' font-weight="bold"' if bold else ""
            texts.append(
                f'<text x="{xs}" y="{y + 15}" fill="{colour}"{weight}>{html.escape(text)}</text>'
            )

    shapes = [_shape(kind, colour, path) for (kind, colour), path in sorted(paths.items())]
    return [*(Element(_SHAPES, each) for each in shapes), *(Element(_TEXT, each) for each in texts)]


def _shape(kind: str, colour: str, path: str) -> str:
    # A double line is a thick one with its middle taken out.
    middle = f'<path fill="none" stroke="{_PAPER}" stroke-width="2.4" d="{path}"/>'
    return f'<path {_PAINT[kind].format(colour)} d="{path}"/>' + middle * (kind == "double")


def document(size: tuple[int, int], body: Iterable[str]) -> str:
    width, height = size[0] * W + 16, size[1] * H + 12
    return "\n".join(
        [
            f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" '
            f'viewBox="-8 -6 {width} {height}" font-size="16.5" text-anchor="middle" '
            'font-family="DejaVu Sans Mono,Menlo,Consolas,monospace">',
            f'<rect x="-8" y="-6" width="{width}" height="{height}" rx="10" fill="{_PAPER}"/>',
            *body,
            "</svg>\n",
        ]
    )


def still(screen: pyte.Screen) -> str:
    return document((screen.columns, screen.lines), (each.markup for each in elements(screen)))

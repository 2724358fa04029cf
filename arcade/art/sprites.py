"""Sprites, read from the text files beside this module.

A layer starts with `== NAME INK`, then any `CHARACTERS=INK` for characters in another ink.
Layers that share a name stack up. Spaces cover what is behind them, except at a line's ends.
"""

import itertools
import pkgutil
import unicodedata
from functools import cache
from typing import cast

from arcade.layout.drawing import Drawing, Ink, Span, moved

_LEFT_FOR_RIGHT = str.maketrans("╭╮╰╯├┤▌▐/\\", "╮╭╯╰┤├▐▌\\/")
_TOP_FOR_BOTTOM = str.maketrans("╭╰╮╯┬┴▀▄╷╵/\\", "╰╭╯╮┴┬▄▀╵╷\\/")
_DOUBLES = {
    "█": ("██", "██"), "▀": ("██", "  "), "▄": ("  ", "██"), "▌": ("█ ", "█ "), "▐": (" █", " █"),
    "░": ("░░", "░░"), "▒": ("▒▒", "▒▒"), "▓": ("▓▓", "▓▓"), "▆": ("▄▄", "██"),
    "/": (" /", "/ "), "\\": ("\\ ", " \\"), "|": ("| ", "| "),
}  # fmt: skip


@cache  # so that no frame waits for the disk
def read_art(name: str) -> str:
    data = pkgutil.get_data("arcade.art", f"{name}.txt")  # which also finds it in the page's zip
    assert data
    return data.decode().replace("\r\n", "\n")


def _parse(layer: str) -> list[Span]:
    header, *lines = layer.splitlines()
    _, ink, *rules = header.split()
    inks = {c: other for rule in rules for chars, other in [rule.split("=")] for c in chars}
    spans = []
    for y, line in enumerate(lines):
        x = len(line) - len(line.lstrip())
        for run_ink, characters in itertools.groupby(line.strip(), lambda c: inks.get(c, ink)):
            spans.append(Span(x, y, "".join(characters), cast(Ink, run_ink)))
            x += len(spans[-1].text)
    return spans


def sprite(sheet: str, name: str, x: int = 0, y: int = 0) -> Drawing:
    layers = [layer for layer in read_art(sheet).split("== ")[1:] if layer.startswith(f"{name} ")]
    if not layers:
        raise KeyError(f"{sheet}.txt has no sprite {name}")
    return tuple(moved([span for layer in layers for span in _parse(layer)], x, y))


def mirrored(drawing: Drawing, width: int) -> Drawing:
    return [
        Span(width - x - len(text), y, text[::-1].translate(_LEFT_FOR_RIGHT), ink)
        for x, y, text, ink, _ in drawing
    ]


def upside_down(drawing: Drawing, height: int) -> Drawing:
    return [
        Span(x, height - 1 - y, text.translate(_TOP_FOR_BOTTOM), ink)
        for x, y, text, ink, _ in drawing
    ]


def cropped(drawing: Drawing, left: int, right: int, rows: int) -> Drawing:
    return [
        Span(max(0, x - left), y, text[max(0, left - x) : max(0, right - x)], ink)
        for x, y, text, ink, _ in drawing
        if y < rows
    ]


def doubled(drawing: Drawing) -> Drawing:
    """Each cell becomes four, by rule, so that no sprite is drawn twice."""
    return [
        Span(2 * x, 2 * y + half, "".join(_four_cells(each)[half] for each in text), ink)
        for x, y, text, ink, _ in drawing
        for half in (0, 1)
    ]


def _four_cells(glyph: str) -> tuple[str, str]:
    if glyph in _DOUBLES:
        return _DOUBLES[glyph]
    # A line stays thin. It runs on to the right and down, if it has arms that way.
    name = unicodedata.name(glyph).split()
    if name[0] != "BOX":
        return glyph + " ", "  "
    across, down = "═║" if "DOUBLE" in name else "─│"
    right = across if {"RIGHT", "HORIZONTAL"} & set(name) else " "
    return glyph + right, (down if {"DOWN", "VERTICAL"} & set(name) else " ") + " "

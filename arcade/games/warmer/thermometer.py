"""The thermometer. It has four steps, since a smooth one would give the distance away."""

from functools import cache

from arcade.frame import Drawing, Span, stacked
from arcade.games.warmer.rules import WARMTHS, Warmth


def distances(warmth: Warmth) -> str:
    return f"{warmth.nearest}+" if warmth is WARMTHS[-1] else f"{warmth.nearest}–{warmth.farthest}"


@cache
def thermometer(x: int, y: int, reading: Warmth | None) -> Drawing:
    """12 cells wide and 12 tall."""
    spans = [
        *stacked(x, y, [" ╭──╮", *[" │  ├", " │  │"] * 4, "╭╯  ╰╮", "│    │", "╰────╯"]),
        Span(x + 6, y, "away", "magenta"),
        Span(x + 1, y + 10, "████", "red"),
        Span(x + 2, y + 9, "██", "red"),
    ]
    for step, warmth in enumerate(WARMTHS):
        row = y + 1 + 2 * step
        spans.append(
            Span(x + 6, row, distances(warmth), "reverse" if warmth is reading else "plain")
        )
        if reading and warmth.nearest >= reading.nearest:
            spans += stacked(x + 2, row, ["██", "██"], "red")
    return spans

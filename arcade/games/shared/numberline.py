"""The number line: what is still possible, closing in after each guess."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from arcade.art import ui
from arcade.layout.drawing import Drawing, Span, centred, flush_right, moved, stacked
from arcade.scene import Event, click_event
from arcade.text import listed, shorten

Stretch = tuple[int, int]  # both ends included
CLOSING_TIME = 0.2


class Zoom(NamedTuple):
    """The number line at one moment."""

    possible: tuple[Stretch, ...]
    window: Stretch  # the part of the line that is in view

    @property
    def in_figures(self) -> str:
        left = sum(high - low + 1 for low, high in self.possible)
        stretches = [str(low) if low == high else f"{low}–{high}" for low, high in self.possible]
        return f"{left} left: {listed(stretches)}"


def _place(number: float, window: tuple[float, float], width: int) -> float:
    """Where a number's own width begins, in cells."""
    low, high = window
    return (number - low) / (high + 1 - low) * width


def _closing(
    before: Sequence[Stretch], after: Sequence[Stretch], done: float
) -> list[tuple[float, float]]:
    """`before`, with its edges that far on their way to `after`."""
    reach = (1 - done) * max(after[0][0] - before[0][0], before[-1][1] - after[-1][1], 1)
    overlaps = (
        (max(old_low, low - reach), min(old_high, high + reach))
        for old_low, old_high in before
        for low, high in after
    )
    return [(low, high) for low, high in overlaps if low <= high]


def _ruler(width: int, window: Stretch, with_labels: bool) -> Drawing:
    """Ticks at round numbers."""
    low, high = window
    steps = (first * 10**power for power in range(7) for first in (1, 2, 5))
    step = next(n for n in steps if n * width >= (high - low + 1) * (len(str(high)) + 3))
    spans = [Span(0, 0, "├" + "─" * (width - 2) + "┤")]
    for number in range(low + step - low % step, high, step):
        x = int(_place(number + 0.5, window, width))
        if 0 < x < width - 1:
            spans.append(Span(x, 0, "┬"))
        if with_labels and 1.5 * len(str(high)) < min(x, width - 1 - x):
            spans.append(centred(x, 1, str(number), "magenta"))
    return spans


def _draw(
    width: int, height: int, before: Zoom, after: Zoom, done: float, guess: int | None, halves: bool
) -> Drawing:
    """Each extra row adds something: the band, a marker, a ruler, and then more band."""
    old_low, old_high = before.window
    low, high = after.window
    window = old_low + (low - old_low) * done, old_high + (high - old_high) * done
    top = 1 if height >= 3 else 0
    is_tall = height >= 7
    thickness = height - 4 if is_tall else min(1, height - 1)
    spans = stacked(0, top, ["░" * width] * thickness)
    for first, last in _closing(before.possible, after.possible, done):
        start = min(width - 1, max(0, round(_place(first, window, width))))
        end = min(width, max(start + 1, round(_place(last + 1, window, width))))
        spans += stacked(start, top, ["█" * (end - start)] * thickness, "green")

    figures = shorten(after.in_figures, width)
    if halves:
        least, most = after.possible[0]
        marks = {"low": least, "middle": (least + most) // 2, "high": most}
        figures = ", ".join(f"{name} {number}" for name, number in marks.items())
        for number in marks.values() if thickness else ():
            x = int(_place(number + 0.5, window, width))
            spans.append(Span(x, 0, "▼" if top else "│", "magenta"))
    elif guess and top:
        x = min(width - 1, max(0, int(_place(guess + 0.5, window, width))))
        label = flush_right(x - 1, 0, str(guess)) if x > width // 2 else Span(x + 2, 0, str(guess))
        spans += [Span(x, 0, "│", "magenta"), label]
    if height >= 4:
        spans += moved(_ruler(width, after.window, is_tall), 0, top + thickness)
    if is_tall or (thickness and len(figures) + 2 * len(str(high)) + 4 <= width):
        y = height - 2 if is_tall else height - 1
        spans += [Span(0, y, str(low), "magenta"), flush_right(width, y, str(high), "magenta")]
    return [*spans, centred(width // 2, height - 1, figures, "bold")]


def _number_at(zoom: Zoom, x: int, y: int, width: int) -> Event:
    """A cell may hold several numbers. A click means one that is still possible, if any is."""
    low, high = zoom.window
    first, after = (low + n * (high + 1 - low) // width for n in (x, x + 1))
    last = max(first, after - 1)
    overlaps = [(max(a, first), min(b, last)) for a, b in zoom.possible if a <= last and b >= first]
    return click_event(sum(overlaps[0] if overlaps else (first, last)) // 2)


def number_line(before: Zoom, after: Zoom, done: float, guess: int | None, halves: bool) -> ui.Part:
    """`done` of the way from before the last guess to after it. `halves` marks the middle."""
    figures, *lines = (
        ui.canvas(_draw, before, after, done, guess, halves, width=(30, ui.ANY), height=n)
        for n in (1, 2, 3, 4, 7)
    )
    number_at = partial(_number_at, after)
    band, marked, ruled, tall = (ui.clickable(each, number_at) for each in lines)
    usual = ui.either(figures, band, marked, ruled, priority=ui.DETAIL)
    return ui.described(ui.either(usual, tall, priority=ui.LUXURY), after.in_figures)

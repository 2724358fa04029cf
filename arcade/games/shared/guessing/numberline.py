"""The number line: what is still possible, closing in after each guess."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from arcade.drawing import Drawing, Span, centred, flush_right, stacked
from arcade.layout import ANY, DETAIL, Part, canvas, clickable, either, reused, told
from arcade.scene import Event, picked
from arcade.text import listed, shorten

Stretch = tuple[int, int]  # both ends included
CLOSING_TIME = 0.2


class Known(NamedTuple):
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


def _ruler(width: int, y: int, window: Stretch, with_labels: bool) -> Drawing:
    """Ticks at round numbers."""
    low, high = window
    steps = (first * 10**power for power in range(7) for first in (1, 2, 5))
    step = next(n for n in steps if n * width >= (high - low + 1) * (len(str(high)) + 3))
    spans = [Span(0, y, "├" + "─" * (width - 2) + "┤")]
    for number in range(low + step - low % step, high, step):
        x = int(_place(number + 0.5, window, width))
        spans.append(Span(x, y, "┬" * (0 < x < width - 1)))
        if with_labels and 1.5 * len(str(high)) < min(x, width - 1 - x):
            spans.append(centred(x, y + 1, str(number), "magenta"))
    return spans


def _draw(
    width: int, height: int, before: Known, after: Known, guess: int, done: float, halves: bool
) -> Drawing:
    """Each extra row adds something: the band, a marker, a ruler, and then more band."""
    (old_low, old_high), (low, high) = before.window, after.window
    window = old_low + (low - old_low) * done, old_high + (high - old_high) * done
    top, is_tall = int(height >= 3), height >= 7
    thickness = height - 4 if is_tall else min(1, height - 1)
    spans = stacked(0, top, ["░" * width] * thickness)
    for first, last in _closing(before.possible, after.possible, done):
        start = min(width - 1, max(0, round(_place(first, window, width))))
        end = min(width, max(start + 1, round(_place(last + 1, window, width))))
        spans += stacked(start, top, ["█" * (end - start)] * thickness, "green")

    figures, ends_y = shorten(after.in_figures, width), height - 1 - is_tall
    if halves:
        least, most = after.possible[0]
        marks = {"low": least, "middle": (least + most) // 2, "high": most}
        figures, guess = ", ".join(f"{name} {number}" for name, number in marks.items()), 0
        columns = [int(_place(number + 0.5, window, width)) for number in marks.values()]
        spans += [Span(x, 0, "▼" if top else "│", "magenta") for x in columns] * bool(thickness)
    if height >= 4:
        spans += _ruler(width, top + thickness, after.window, is_tall)
    if is_tall or (thickness and len(figures) + 2 * len(str(high)) + 4 <= width):
        spans += [
            Span(0, ends_y, str(low), "magenta"),
            flush_right(width, ends_y, str(high), "magenta"),
        ]
    if guess and top:
        x = min(width - 1, max(0, int(_place(guess + 0.5, window, width))))
        label = flush_right(x - 1, 0, str(guess)) if x > width // 2 else Span(x + 2, 0, str(guess))
        spans += [Span(x, 0, "▼", "magenta"), label]
    return [*spans, centred(width // 2, height - 1, figures, "bold")]


def _number_at(known: Known, x: int, width: int) -> Event:
    """A cell may hold several numbers. A click means one that is still possible, if any is."""
    low, high = known.window
    first, after = (low + n * (high + 1 - low) // width for n in (x, x + 1))
    last = max(first, after - 1)
    overlaps = [
        (max(a, first), min(b, last)) for a, b in known.possible if a <= last and b >= first
    ]
    return picked(sum(overlaps[0] if overlaps else (first, last)) // 2)


@reused
def number_line(
    before: Known, after: Known, guess: int | None, done: float, halves: bool = False
) -> Part:
    """As it stands when it is this far, from 0 to 1, from `before` the guess to `after` it.

    `halves` marks low, middle and high.
    """
    facts = before, after, guess or 0, done, halves
    figures, *lines = (canvas(_draw, *facts, width=(30, ANY), height=n) for n in (1, 2, 3, 4, 7))
    band, marked, ruled, tall = (clickable(each, partial(_number_at, after)) for each in lines)
    # A form that is named again waits a turn, while the rest of the screen grows.
    forms = either(figures, band, marked, ruled, ruled, ruled, ruled, tall, adds=DETAIL)
    return told(forms, after.in_figures)


def _draw_answer(
    width: int, height: int, top: int, guesses: tuple[int, ...], secret: int
) -> Drawing:
    def place(number: int) -> int:
        return (number - 1) * (width - 1) // (top - 1)

    ticks, flag = set(map(place, guesses)), f" {secret} "
    x = min(width - len(flag), max(0, place(secret) - len(flag) // 2))
    spans = [Span(0, 0, "".join("┼" if cell in ticks else "─" for cell in range(width)))]
    # An end's label gives way to an answer that lies on it.
    if x >= 2:
        spans.append(Span(0, 0, "1 ", "magenta"))
    if x + len(flag) < width - len(str(top)):
        spans.append(flush_right(width, 0, f" {top}", "magenta"))
    return [*spans, Span(x, 0, flag, "reverse")]


def answer_line(top: int, guesses: tuple[int, ...], secret: int) -> Part:
    """The whole range, with a tick for each guess and the answer where it lay."""
    return canvas(_draw_answer, top, guesses, secret, width=(30, ANY), height=1)

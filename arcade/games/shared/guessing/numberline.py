"""The number line: what is still possible, closing in after each guess."""

from collections.abc import Sequence
from functools import lru_cache

from arcade.frame import Drawing, Span, centred, flush_right
from arcade.text import clip

Stretch = tuple[int, int]  # both ends included
CLOSING_TIME = 0.2

_X, _CELLS, _Y = 4, 72, 17


def _place(number: float, window: tuple[float, float]) -> float:
    """Where a number's own width begins, in cells."""
    low, high = window
    return (number - low) / (high + 1 - low) * _CELLS


def _band(stretches: Sequence[tuple[float, float]], window: tuple[float, float]) -> Drawing:
    spans = [Span(_X, _Y, "░" * _CELLS)]
    for low, high in stretches:
        start = min(_CELLS - 1, max(0, round(_place(low, window))))
        end = min(_CELLS, max(start + 1, round(_place(high + 1, window))))
        spans.append(Span(_X + start, _Y, "█" * (end - start), "green"))
    return spans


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


@lru_cache(maxsize=4)
def number_line(
    possible: tuple[tuple[Stretch, ...], tuple[Stretch, ...]],
    windows: tuple[Stretch, Stretch],
    guess: int | None,
    done: float,
) -> Drawing:
    """Rows 16 to 19. Each pair is before and after `guess`; `done` runs from 0 to 1."""
    (old_low, old_high), (low, high) = windows
    window = old_low + (low - old_low) * done, old_high + (high - old_high) * done
    stretches = possible[1]
    figures = ", ".join(str(a) if a == b else f"{a}–{b}" for a, b in stretches)
    left = sum(b - a + 1 for a, b in stretches)
    spans = [
        *_band(_closing(*possible, done), window),
        Span(_X, _Y + 1, "├" + "────────┬" * 7 + "───────┤"),
        Span(_X, _Y + 2, str(low), "magenta"),
        flush_right(_X + _CELLS, _Y + 2, str(high), "magenta"),
        centred(_X + _CELLS // 2, _Y + 2, clip(f"{figures}, {left} left", 54), "bold"),
    ]
    if guess is not None:
        at = int(_place(guess + 0.5, window))
        x = _X + min(_CELLS - 1, max(0, at))
        spans += [
            Span(x, _Y - 1, "▼", "magenta"),
            flush_right(x - 1, _Y - 1, str(guess))
            if at > _CELLS // 2
            else Span(x + 2, _Y - 1, str(guess)),
        ]
    return spans


def answer_line(top: int, guesses: Sequence[int], secret: int) -> Drawing:
    """The whole range on row 19, with a tick for each guess and the answer where it lay."""

    def place(number: int) -> int:
        return (number - 1) * (_CELLS - 1) // (top - 1)

    ticks = set(map(place, guesses))
    flag = f" {secret} "
    x = min(_CELLS - len(flag), max(0, place(secret) - len(flag) // 2))
    spans = [Span(_X, 19, "".join("┼" if cell in ticks else "─" for cell in range(_CELLS)))]
    # An end's label gives way to an answer that lies on it.
    if x >= 2:
        spans.append(Span(_X, 19, "1 ", "magenta"))
    if x + len(flag) < _CELLS - len(str(top)):
        spans.append(flush_right(_X + _CELLS, 19, f" {top}", "magenta"))
    return [*spans, Span(_X + x, 19, flag, "reverse")]

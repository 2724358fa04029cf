"""The things on a Bop-it screen: key cap, time bar, track and chart."""

import math
from collections.abc import Sequence
from functools import lru_cache

from arcade.art.lettering import Size, can_letter, lettering
from arcade.art.shapes import box, caption
from arcade.art.sprites import sprite
from arcade.frame import Drawing, Ink, Span, centred, flush_right, in_line, stacked
from arcade.games.bopit.rules import Move, Pace

BAR_CELLS = 68
RANKS = ("awake", "brisk", "zippy", "snappy", "fizzy", "blazing", "a blur", "unreal")


def rank(hits: int) -> str:
    """A word for every fifth hit."""
    return RANKS[min(hits // 5, len(RANKS)) - 1]


@lru_cache(maxsize=8)
def key_cap(x: int, y: int, columns: int, rows: int, ink: Ink = "plain") -> Drawing:
    """`rows` includes the base."""
    line = "─" * (columns - 4)
    return (
        *box(x, y, columns, rows - 1, ink),
        Span(x + 1, y + rows - 2, f"┬{line}┬", ink),
        Span(x + 1, y + rows - 1, f"╰{line}╯", ink),
    )


def legend(middle: int, y: int, text: str, size: Size) -> Drawing:
    text = text.replace(" ", "␣")
    return (
        lettering(middle, y, text, size)
        if can_letter(text)
        else [centred(middle, y + 2 * size.step - 1, text, "bold")]
    )


def time_bar(left: float, window: float, label: str, ink: Ink) -> Drawing:
    whole, half = divmod(math.ceil(2 * BAR_CELLS * (left / window)), 2)
    filled = "█" * whole + "▌" * half
    return [
        *box(4, 20, BAR_CELLS + 4, 3),
        Span(6, 21, filled, ink),
        Span(6 + len(filled), 21, "░" * (BAR_CELLS - len(filled))),
        *caption(40, 22, label),
    ]


@lru_cache(maxsize=4)
def track(x: int, bottom: int, score: int, best: int | None) -> Drawing:
    """A fairground striker. The bell hangs at the best, or else at a round number."""
    goal = best or 20 * (score // 20 + 1)
    height = bottom - 4
    rung = bool(best) and score > goal

    def row(hits: int) -> int:
        return bottom - 1 - min(hits, goal) * (height - 1) // goal

    spans = [
        *sprite("things", "bell.ringing" if rung else "bell", x, 1),
        Span(
            x + 8,
            3,
            "Ding!" if rung else f"best {best}"[:8] if best else f"goal {goal}"[:8],
            "bold",
        ),
        *stacked(x + 2, 4, ["│ │"] * height),
        Span(x, bottom, "══╧═╧══"),
    ]
    for mark in range(5, goal, 5 * math.ceil(goal * 2 / height / 5)):
        if row(mark) != row(score):
            spans += [
                Span(x + 4, row(mark), "├"),
                Span(x + 6, row(mark), f"{mark:2} {rank(mark)}"[:10]),
            ]
    return [
        *spans,
        *stacked(x + 3, row(score), ["█"] * (bottom - row(score)), "magenta"),
        Span(x + 1, row(score), "▐███▌", "magenta"),
        Span(x + 7, row(score), str(score), "bold"),
    ]


def chart(x: int, y: int, hits: Sequence[Move], pace: Pace) -> Drawing:
    """Reaction times as columns, under the window that each had. 32 cells wide and 10 tall."""
    rows, room = 8, 25
    first = max(0, len(hits) - room)
    shown = hits[first:]
    thickness = min(3, room // len(shown))
    top = pace.window(first)
    spans = [
        *stacked(x + 6, y, ["┤"] + ["│"] * (rows - 1) + ["╰" + "─" * room]),
        flush_right(x + 6, y, f"{top:.{int(top < 10)}f} s ", "magenta"),
        flush_right(x + 5, y + rows, "0", "magenta"),
        Span(x + 7, y + rows + 1, f"hit {first + 1}", "magenta"),
        *in_line(
            x + room - 9,
            y + rows + 1,
            ("█", "magenta"),
            (" you ", "plain"),
            (" ░", "green"),
            (" allowed", "plain"),
        ),
    ]
    for n, move in enumerate(shown):
        allowed = math.ceil(rows * pace.window(first + n) / top)
        halves = max(1, round(2 * rows * move.seconds / top))
        for level in range(max(allowed, math.ceil(halves / 2))):
            fill = min(2, max(0, halves - 2 * level))
            cell = "░▄█"[fill] * max(1, thickness - 1)
            spans.append(
                Span(
                    x + 7 + n * thickness,
                    y + rows - 1 - level,
                    cell,
                    "magenta" if fill else "green",
                )
            )
    return spans

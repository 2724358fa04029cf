"""The things on a Bop-it screen: key cap, time bar, track and chart."""

import math

from arcade.art.lettering import figures
from arcade.art.shapes import box, caption
from arcade.art.sprites import doubled, sprite
from arcade.drawing import Drawing, Ink, Span, centred, flush_right, in_line, moved, stacked
from arcade.games.bopit.rules import Move, Pace
from arcade.layout import (
    ANY,
    DETAIL,
    LETTERING,
    NOTHING,
    ORNAMENT,
    Part,
    around,
    canvas,
    either,
    reused,
    roomy,
)

_BAR_STEPS = 400  # a half cell each, in the widest bar
_DING = "Ding!"
RANKS = ("awake", "brisk", "zippy", "snappy", "fizzy", "blazing", "a blur", "unreal")


def rank(hits: int) -> str:
    """A word for every fifth hit."""
    return RANKS[min(hits // 5, len(RANKS)) - 1]


def _draw_cap(width: int, height: int, is_lit: bool) -> Drawing:
    """Only the top edge lights up: the whole rim would triple what a hit has to write."""
    line = "─" * (width - 4)
    return (
        *box(0, 0, width, height - 1),
        Span(0, 0, f"╭─{line}─╮", "yellow" if is_lit else "plain"),
        Span(1, height - 2, f"┬{line}┬"),
        Span(1, height - 1, f"╰{line}╯"),
    )


@reused
def key_cap(key: str, is_lit: bool = False, always_capped: bool = False) -> Part:
    """The key in the largest lettering that fits, and on a cap if there is room for that too."""
    small, medium, *large = figures(key, "plain", "W", tail=True)
    capped = [around(each, (2, 1, 2, 2), _draw_cap, is_lit) for each in (medium, *large)]
    return either(
        NOTHING, *([NOTHING] * 2 if always_capped else [small, medium]), *capped, adds=LETTERING
    )


def _draw_bar(width: int, height: int, share: float, label: str, ink: Ink) -> Drawing:
    """On one row the label stands beside the bar. On more, both are set into a box."""
    x, cells, rows = (0, width - 7, 1) if height == 1 else (2, width - 4, height - 2)
    whole, half = divmod(math.ceil(2 * cells * share), 2)
    filled = "█" * whole + "▌" * half
    spans = [
        *stacked(x, int(height > 1), [filled] * rows, ink),
        *stacked(x + len(filled), int(height > 1), ["░" * (cells - len(filled))] * rows),
    ]
    if height == 1:
        return [*spans, flush_right(width, 0, label.partition(" of ")[0])]
    return [
        *box(0, 0, width, height),
        *spans,
        *caption(width // 2, height - 1, ((label, "plain"),)),
    ]


def time_bar(share: float, label: str, ink: Ink) -> Part:
    return _time_bar(math.ceil(share * _BAR_STEPS) / _BAR_STEPS, label, ink)


@reused
def _time_bar(share: float, label: str, ink: Ink) -> Part:
    forms = [canvas(_draw_bar, share, label, ink, width=(20, ANY), height=n) for n in (1, 3, 5)]
    return either(forms[0], forms[1], roomy(forms[2], width=130), adds=ORNAMENT, delay=3)


def _goal(score: int, best: int | None, given: int | None) -> tuple[int, str]:
    """The bell hangs at the best, or at the goal that was given, or else at a round number."""
    goal = best or given or 20 * (score // 20 + 1)
    return goal, _DING if best and score > goal else f"{'best' if best else 'goal'} {goal}"


def _draw_flat_track(width: int, height: int, score: int, goal: int, label: str) -> Drawing:
    filled = min(score, goal) * width // goal
    return [
        centred(width // 2, 0, label, "magenta"),
        *in_line(0, 1, ("█" * filled, "magenta"), ("░" * (width - filled), "plain")),
    ]


def _level(hits: int, goal: int, rows: int) -> int:
    return min(hits, goal) * (rows - 1) // goal


def _draw_striker(width: int, height: int, goal: int, label: str, scale: int) -> Drawing:
    """A fairground striker, but for its puck."""
    bell = sprite("things", "bell.ringing" if label == _DING else "bell")
    top, bottom, left, right = 3 * scale, height - 1, 2 * scale - 1, 5 * scale
    rows = bottom - top
    spans = [
        *(doubled(bell) if scale == 2 else bell),
        Span(7 * scale + 1, top - 1, label, "bold"),
        *stacked(left, top, "│" * rows),
        *stacked(right, top, "│" * rows),
        Span(0, bottom, f"{'═' * left}╧{'═' * 3 * scale}╧{'═' * left}"),
    ]
    stride = 5 * math.ceil(goal * 2 / rows / 5)
    for mark in range(stride, goal, stride):
        spans.append(Span(right, bottom - 1 - _level(mark, goal, rows), f"├ {mark:2} {rank(mark)}"))
    return spans


def _draw_puck(width: int, height: int, score: int, goal: int) -> Drawing:
    y, third = height - 1 - _level(score, goal, height), width // 3
    return [
        Span(0, y, "█" * width, "magenta"),
        *stacked(third, y + 1, ["█" * third] * (height - 1 - y), "magenta"),
    ]


@reused
def track(score: int, best: int | None, given: int | None) -> Part:
    goal, label = _goal(score, best, given)

    def striker(scale: int, rows: tuple[int, int]) -> Part:
        puck = canvas(_draw_puck, min(score, goal), goal, width=3 * scale, height=rows)
        margins = 2 * scale, 3 * scale, 10 + 2 * scale, 1
        return around(puck, margins, _draw_striker, goal, label, scale)

    flat = canvas(_draw_flat_track, score, goal, label, width=(10, 20), height=2)
    forms = flat, striker(1, (5, 22)), striker(2, (21, 33))
    return either(NOTHING, *forms, adds=ORNAMENT, delay=2)


def _draw_chart(width: int, height: int, hits: tuple[Move, ...], pace: Pace) -> Drawing:
    """Reaction times as columns, under the window that each had."""
    rows, room = height - 2, width - 7
    first = max(0, len(hits) - room)
    thickness, top = min(1 + room // 10, room // len(hits[first:])), pace.window(first)
    key = in_line(
        0, 0, ("█", "magenta"), (" you ", "plain"), (" ░", "green"), (" allowed", "plain")
    )
    spans = [
        *stacked(6, 0, ["┤"] + ["│"] * (rows - 1) + ["╰" + "─" * room]),
        flush_right(6, 0, f"{top:.{int(top < 10)}f} s ", "magenta"),
        flush_right(5, rows, "0", "magenta"),
        Span(7, rows + 1, f"hit {first + 1}", "magenta"),
        *moved(key, width - 16, rows + 1),
    ]
    for n, move in enumerate(hits[first:]):
        allowed = math.ceil(rows * pace.window(first + n) / top)
        halves = max(1, round(2 * rows * min(1, move.seconds / top)))
        for level in range(max(allowed, math.ceil(halves / 2))):
            fill = min(2, max(0, halves - 2 * level))
            cell = "░▄█"[fill] * max(1, thickness - 1)
            spans.append(
                Span(7 + n * thickness, rows - 1 - level, cell, "magenta" if fill else "green")
            )
    return spans


@reused
def chart(hits: tuple[Move, ...], pace: Pace) -> Part:
    sizes = ((31, 44), (5, 7)), ((31, 48), (9, 14)), ((70, 90), (18, 26))
    forms = [canvas(_draw_chart, hits, pace, width=wide, height=tall) for wide, tall in sizes]
    return either(NOTHING, *forms, adds=DETAIL, delay=1) if hits else NOTHING

"""The things on a Bop-it screen: key cap, time bar and track."""

import math
from collections.abc import Sequence

from arcade.art import ui
from arcade.layout.drawing import Drawing, Ink, Inked, Span, centred, flush_right, in_line, stacked

_DING = "Ding!"
RANKS = ("awake", "brisk", "zippy", "snappy", "fizzy", "blazing", "a blur", "unreal")


def rank(hits: int) -> str:
    """A word for every fifth hit."""
    return RANKS[min(hits // 5, len(RANKS)) - 1]


def _draw_cap(width: int, height: int, is_lit: bool) -> Drawing:
    """Only the top edge lights up: the whole rim would triple what a hit has to write."""
    line = "─" * (width - 4)
    return (
        *ui.box(width, height - 1),
        Span(0, 0, f"╭─{line}─╮", "yellow" if is_lit else "plain"),
        Span(1, height - 2, f"┬{line}┬"),
        Span(1, height - 1, f"╰{line}╯"),
    )


def _caps(key: str, is_lit: bool) -> list[ui.Part]:
    margins = ui.Margins(left=2, top=1, right=2, bottom=2)
    sizes = ui.figures(key, "plain", "W", tail=True)[1:]
    return [ui.around(each, margins, _draw_cap, arguments=(is_lit,)) for each in sizes]


def key_cap(key: str, is_lit: bool = False) -> ui.Part:
    """The key in the largest lettering that fits, and on a cap if there is room for that too."""
    small, medium, *_ = ui.figures(key, "plain", "W", tail=True)
    return ui.either(ui.NOTHING, small, medium, *_caps(key, is_lit), priority=ui.LETTERING)


def missed_key(key: str) -> ui.Part:
    return ui.either(ui.NOTHING, *_caps(key, is_lit=False), priority=ui.TRIM)


def _draw_bar(width: int, height: int, share: float, label: Inked) -> Drawing:
    """On one row the label stands beside the bar. On more, both are set into a box."""
    text, ink = label
    x, y, cells, rows = (0, 0, width - 7, 1) if height == 1 else (2, 1, width - 4, height - 2)
    whole, half = divmod(math.ceil(2 * cells * share), 2)
    filled = "█" * whole + ("▌" if half else "")
    spans = [
        *stacked(x, y, [filled] * rows, ink),
        *stacked(x + len(filled), y, ["░" * (cells - len(filled))] * rows),
    ]
    if height == 1:
        return [*spans, flush_right(width, 0, text.partition(" of ")[0])]
    return [*ui.box(width, height), *spans, *ui.caption(width // 2, height - 1, ((text, "plain"),))]


def time_bar(share: float, label: str, ink: Ink) -> ui.Part:
    thin, boxed, thick = (
        ui.canvas(_draw_bar, share, (label, ink), width=(20, ui.ANY), height=rows)
        for rows in (1, 3, 5)
    )
    return ui.either(thin, boxed, ui.at_least(thick, width=130), priority=ui.BOX)


def _draw_flat_track(width: int, height: int, score: int, goal: int, label: str) -> Drawing:
    filled = min(score, goal) * width // goal
    return [
        centred(width // 2, 0, label, "magenta"),
        *in_line(0, 1, ("█" * filled, "magenta"), ("░" * (width - filled), "plain")),
    ]


def _level(hits: int, goal: int, rows: int) -> int:
    return min(hits, goal) * (rows - 1) // goal


def _draw_tower(width: int, height: int, goal: int, label: str, scale: int) -> Drawing:
    """The tower of a fairground test of strength: a bell, two rails and marks."""
    bell = ui.sprite("things", "bell.ringing" if label == _DING else "bell")
    top = 3 * scale
    bottom = height - 1
    left = 2 * scale - 1
    right = 5 * scale
    rows = bottom - top
    spans = [
        *(ui.doubled(bell) if scale == 2 else bell),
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
    y = height - 1 - _level(score, goal, height)
    third = width // 3
    return [
        Span(0, y, "█" * width, "magenta"),
        *stacked(third, y + 1, ["█" * third] * (height - 1 - y), "magenta"),
    ]


def track(score: int, best: int | None, given: int | None) -> ui.Part:
    """The bell hangs at the best, or at the goal that was given, or else at a round number."""
    goal = best or given or 20 * (score // 20 + 1)
    label = _DING if best and score > best else f"{'best' if best else 'goal'} {goal}"

    def tower(scale: int, rows: tuple[int, int]) -> ui.Part:
        puck = ui.canvas(_draw_puck, score, goal, width=3 * scale, height=rows)
        margins = ui.Margins(left=2 * scale, top=3 * scale, right=10 + 2 * scale, bottom=1)
        return ui.around(puck, margins, _draw_tower, arguments=(goal, label, scale))

    flat = ui.canvas(_draw_flat_track, score, goal, label, width=(10, 20), height=2)
    forms = flat, tower(1, (5, 22)), tower(2, (21, 33))
    return ui.either(ui.NOTHING, *forms, priority=ui.TRIM)


def median(times: Sequence[float]) -> float:
    """The `statistics` module would add 1 MB and 5 ms to every launch."""
    ordered = sorted(times)
    return (ordered[len(times) // 2] + ordered[(len(times) - 1) // 2]) / 2

"""The garden of Secret Code: three poles and the bunny on one lawn, with its carrots."""

from typing import NamedTuple

from arcade.art.sprites import doubled, sprite
from arcade.drawing import Drawing, Span, centred, moved
from arcade.games.code.rules import CARROTS, POLES
from arcade.games.shared.poles.rules import ups
from arcade.games.shared.poles.view import Board, board
from arcade.layout import (
    ANY,
    DETAIL,
    NOTHING,
    TRIM,
    Margins,
    Part,
    around,
    at_least,
    blank,
    canvas,
    either,
    optional,
    row_or_column,
    tight_column,
)


class Lawn(NamedTuple):
    depth: int  # rows under the grass
    clicks: int | None  # None leaves the carrots out
    is_biting: bool


def _draw_lawn(width: int, height: int, lawn: Lawn) -> Drawing:
    """The grass under the bunny, and in it as many carrots as there are clicks left."""
    depth, clicks, is_biting = lawn
    spans = [Span(0, height - 1 - depth, "▀" * width, "green")]
    if clicks is None:
        return spans
    pitch = {1: 2, 3: 5, 6: 9}[depth]
    for n in range(CARROTS):
        eaten_by, x = CARROTS - n, (width - 3 * pitch) // 2 + n * pitch
        state = "whole" if clicks < eaten_by else "eaten"
        if depth == 1:
            spans.append(centred(x, height - 1, "▼" if state == "whole" else "·", "red"))
            continue
        carrot = sprite(
            "things", f"carrot.{'bitten' if is_biting and clicks == eaten_by else state}"
        )
        spans += moved(doubled(carrot) if depth == 6 else carrot, x - depth // 2, height - depth)
    return spans


def garden(suns: Board, bunny: Part, clicks: int | None = None, above: Part = NOTHING) -> Part:
    """With no `clicks` the round is over, and no carrots are drawn."""

    def form(depth: int) -> Part:
        sky, lawn = blank(1, (0, ANY)), Lawn(depth, clicks, is_biting=suns.slid < 1)
        poles = tight_column(sky, above, sky, board(suns._replace(depth=depth)))
        seat = around(
            tight_column(sky, bunny), Margins(bottom=1 + depth), _draw_lawn, arguments=(lawn,)
        )
        return row_or_column(poles, seat, gap=0, tight=True)

    if clicks is None:
        return form(1)
    forms = form(1), at_least(form(3), height=19), at_least(form(6), width=130, height=40)
    return either(*forms, priority=DETAIL, at_once=True)


def _draw_tried(width: int, height: int, positions: tuple[int, ...]) -> Drawing:
    marks = ["".join("▀" if up else "▄" for up in ups(each, POLES)) for each in positions]
    gap = " " if width >= 6 + 9 * len(marks) else ""
    shown = [f"[{gap.join(each)}]" for each in marks[-((width - 5) // 6) :]]
    return [Span(0, 0, "Tried", "magenta"), Span(6, 0, f"{gap} ".join(shown))]


def tried(positions: tuple[int, ...]) -> Part:
    return optional(canvas(_draw_tried, positions, width=(30, ANY), height=1), TRIM)

"""The garden of Secret Code: three poles and the bunny on one lawn, with its carrots."""

from arcade.art.sprites import doubled, sprite
from arcade.drawing import Drawing, Span, centred, moved
from arcade.games.code.rules import CARROTS, POLES
from arcade.games.shared.poles.rules import ups
from arcade.games.shared.poles.view import Board, Slide, board
from arcade.layout import (
    ANY,
    DETAIL,
    NOTHING,
    Part,
    around,
    blank,
    canvas,
    either,
    flow,
    optional,
    reused,
    roomy,
    stack,
)  # fmt: skip


def _draw_lawn(width: int, height: int, depth: int, clicks: int | None, biting: bool) -> Drawing:
    """The grass under the bunny, and in it as many carrots as there are clicks left."""
    spans = [Span(0, height - 1 - depth, "▀" * width, "green")]
    pitch = {1: 2, 3: 5, 6: 9}[depth]
    for n in range(CARROTS if clicks is not None else 0):
        eaten_by, x = CARROTS - n, (width - 3 * pitch) // 2 + n * pitch
        state = "whole" if (clicks or 0) < eaten_by else "eaten"
        carrot = sprite("things", f"carrot.{'bitten' if biting and clicks == eaten_by else state}")
        if depth == 1:
            spans.append(centred(x, height - 1, "▼" if state == "whole" else "·", "red"))
        else:
            spans += moved(
                doubled(carrot) if depth == 6 else carrot, x - depth // 2, height - depth
            )
    return spans


@reused
def garden(
    position: int, slide: Slide, slid: float, bunny: Part, clicks: int | None = None,
    above: Part = NOTHING,
) -> Part:  # fmt: skip
    """With no `clicks` the round is over, and the position is the answer."""

    eaten = clicks and min(clicks, CARROTS + 1)

    def form(depth: int) -> Part:
        state = Board(POLES, position, slide.pole, slid, clicks is None, depth=depth)
        sky = blank(1, (0, ANY))
        lawn = around(stack(sky, bunny), (0, 0, 0, 1 + depth), _draw_lawn, depth, eaten, slid < 1)
        return flow(stack(sky, above, sky, board(state)), lawn, gap=0, spread=False)

    forms = form(1), roomy(form(3), height=19), roomy(form(6), width=130, height=40)
    return form(1) if clicks is None else either(*forms, adds=DETAIL, at_once=True)


def _draw_tried(width: int, height: int, positions: tuple[int, ...]) -> Drawing:
    marks = ["".join("▀" if up else "▄" for up in ups(each, POLES)) for each in positions]
    gap = " " * (width >= 6 + 9 * len(marks))
    shown = [f"[{gap.join(each)}]" for each in marks[-((width - 5) // 6) :]]
    return [Span(0, 0, "Tried", "magenta"), Span(6, 0, f"{gap} ".join(shown))]


@reused
def tried(positions: tuple[int, ...]) -> Part:
    return optional(canvas(_draw_tried, positions, width=(30, ANY), height=1), DETAIL, delay=2)

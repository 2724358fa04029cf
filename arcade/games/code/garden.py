"""Where things stand in Secret Code, and how it looks before a round begins."""

from arcade.art.bunny import bunny
from arcade.art.shapes import box, bubble, caption
from arcade.frame import Drawing, Span, stacked
from arcade.games.poles.board import Board
from arcade.games.poles.position import Slide
from arcade.text import wrap

BOARD = Board(xs=(10, 26, 42), top=2, ground=18, size="large")
BUNNY_X, BUNNY_Y = 54, 5
SPEECH_MIDDLE = BUNNY_X + 10


def garden(line: str) -> Drawing:
    return [
        *BOARD.suns(0, Slide(), 0),
        BOARD.grass(78),
        *BOARD.numbers(),
        *bubble(SPEECH_MIDDLE, 1, line),
        *bunny(BUNNY_X, BUNNY_Y),
    ]


def instructions(rules: str) -> Drawing:
    lines = wrap(rules, 45)
    return [
        *garden("It goes like this"),
        *(Span(2, y, " " * 49) for y in range(1, len(lines) + 3)),
        *box(2, 1, 49, len(lines) + 2),
        *caption(26, 1, "The bunny explains", "magenta"),
        *stacked(4, 2, lines),
    ]

import itertools
from typing import get_args

from hypothesis import given
from hypothesis import strategies as st

from arcade.layout.drawing import Ink, Span
from arcade.layout.fitting import Layer
from arcade.layout.shapes import Rect
from arcade.terminal.painter import FullScreen, Painter
from tests.support.driver import emulate, text_of
from tests.support.gallery import frame_of
from tests.support.helpers import XTERM, grid_of

INKS = st.sampled_from(["plain", "red", "green", "bold", "reverse", "caret"])
ROWS = st.lists(st.tuples(st.integers(-3, 79), st.text("ab █▀名é", max_size=12), INKS), max_size=4)


def as_given(width, height, spans):
    return spans


def layers(rows):
    """One for each row, as wide as the screen."""
    rects = [Rect(0, y, 80, 1) for y in range(len(rows))]
    return [
        Layer(rect, as_given, ((Span(x, 0, text, ink),),))
        for rect, (x, text, ink) in zip(rects, rows, strict=True)
    ]


@given(st.lists(ROWS, min_size=1, max_size=4))
def test_changes_add_up_to_the_last_drawing_clipped(drawings):
    def output(*drawings):
        painter = Painter((80, 24), XTERM, str)
        return "".join(painter.paint(layers(each)) for each in drawings)

    def looks(screen):
        found = [screen.buffer[y][x] for y in range(5) for x in range(80)]
        return [each if each.data.strip() else (each.reverse, each.underscore) for each in found]

    screen, afresh = (emulate(output(*each).encode()) for each in (drawings, drawings[-1:]))
    assert text_of(screen) == grid_of(layers(drawings[-1]), 80, 24)
    assert looks(screen) == looks(afresh)
    assert output(*drawings, drawings[-1]) == output(*drawings)


def test_only_the_changed_cell_is_written():
    painter = Painter((80, 24), XTERM, str)
    painter.paint(layers([(0, "Score: 1", "plain")]))
    assert painter.paint(layers([(0, "Score: 2", "plain")])) == "\x1b[1;8H2"


def test_an_ink_leaves_nothing_behind_in_the_next():
    for first, second in itertools.product(get_args(Ink), repeat=2):
        both, alone = (
            emulate(Painter((80, 24), XTERM, str).paint(layers(rows)).encode()).buffer[1][0]
            for rows in ([(0, text, first), (0, "b", second)] for text in ("a", ""))
        )
        assert both == alone


def test_the_cursor_rests_on_the_caret_whatever_else_is_written():
    painter, field = Painter((80, 24), XTERM, str), layers([(5, "_", "caret")])
    assert painter.paint(field).endswith("\x1b[1;6H")
    assert painter.paint(field + layers([(0, "", "plain"), (0, "a", "red")])).endswith("\x1b[1;6H")


def test_control_characters_never_reach_the_terminal():
    written = Painter((80, 24), XTERM, str).paint(layers([(0, "a\x1b[2J\x9b\x07", "plain")]))
    assert written == "\x1b[1;1Ha?[2J??"


def test_a_rehearsed_frame_is_written_as_it_would_have_been_and_only_if_nothing_has_changed():
    menu, scores, hilo = (frame_of(name) for name in ("menu", "scores", "hilo"))
    plain, rehearsing = FullScreen(XTERM, "unicode"), FullScreen(XTERM, "unicode")
    assert plain.render(menu) == rehearsing.render(menu)
    for frame in scores, hilo:
        rehearsing.rehearse(frame)
    assert rehearsing.rehearsed(scores) == rehearsing.render(scores) == plain.render(scores)
    assert rehearsing.rehearsed(hilo) == ""
    rehearsing.rehearse(hilo)
    rehearsing.resize(100, 30)
    assert rehearsing.rehearsed(hilo) == ""

from hypothesis import given
from hypothesis import strategies as st

from arcade.frame import Frame, Span
from arcade.terminal.painter import Painter
from tests.support.driver import emulate, text_of
from tests.support.helpers import XTERM, shown

ROW = st.tuples(
    st.integers(1, 50), st.text("ab █▀名é", max_size=12), st.sampled_from(["plain", "red"])
)
DRAWING = st.lists(ROW, max_size=4).map(
    lambda rows: [Span(x, y, text, ink) for y, (x, text, ink) in enumerate(rows, 1)]
)


@given(st.lists(DRAWING, min_size=1, max_size=4))
def test_changes_add_up_to_the_last_drawing(drawings):
    painter = Painter(80, 24, XTERM, str)
    screen = emulate("".join(painter.paint(each) for each in drawings).encode())
    expected = [row[1:-1] for row in shown(Frame(drawings[-1])).splitlines()[1:6]]
    assert [row[1:-1] for row in text_of(screen).splitlines()[1:6]] == expected
    assert painter.paint(drawings[-1]) == ""


def test_only_the_changed_cell_is_written_and_the_cabinet_is_centred():
    painter = Painter(160, 48, XTERM, str)
    painter.paint([Span(0, 0, "Score: 1")])
    assert painter.paint([Span(0, 0, "Score: 2")]) == "\x1b[13;48H2"


def test_control_characters_never_reach_the_terminal():
    assert Painter(80, 24, XTERM, str).paint([Span(0, 0, "a\x1b[2J\x9b\x07")]) == "\x1b[1;1Ha?[2J??"

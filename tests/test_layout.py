from arcade.frame import Frame
from arcade.layout.drawing import Span
from arcade.layout.fitting import lay_out
from arcade.layout.parts import (
    blank,
    canvas,
    column,
    either,
    optional,
    row,
    row_or_column,
    scroller,
    scrolling,
    tight_row,
)
from arcade.layout.shapes import (
    ANY,
    BOX,
    CLUES,
    CREATURE,
    DETAIL,
    LARGER_ART,
    LETTERING,
    ORNAMENT,
    SPEAKER,
    TRIM,
    Rect,
)
from arcade.layout.words import prose, unbroken, words
from tests.support.helpers import grid_of, shown


def fitted(part, width, height):
    page = lay_out(part, Rect(0, 0, width, height))
    return page and grid_of(page.layers(0), width, height).splitlines()


def bar(width, height):
    return [Span(0, 0, "=" * width)]


def test_a_row_spreads_a_line_stays_together_and_a_canvas_grows():
    assert fitted(row(words("a"), words("b")), 12, 1) == ["  a      b  "]
    assert fitted(tight_row(words("a"), words("b")), 12, 1) == ["    a  b    "]
    assert fitted(tight_row(words("a"), canvas(bar, width=(1, ANY), height=1)), 8, 1) == [
        "a  ====="
    ]


def test_a_flow_is_a_row_only_when_that_fits():
    part = row_or_column(words("abc"), words("def"))
    assert fitted(part, 8, 2)[0] == "abc  def" and fitted(part, 3, 2) == ["abc", "def"]
    assert fitted(part, 7, 1) is None and part.shape.heights(7, is_tall=False)[0] == 2


def test_room_goes_to_details_first_and_to_everything_in_turn():
    creature = either(blank(0, 0), words("c"), column(words("C"), words("C")), priority=CREATURE)
    part = column(creature, words("w"), optional(words("d"), DETAIL))
    assert ["".join(fitted(part, 1, rows)) for rows in range(1, 5)] == ["w", "wd", "cwd", "CCwd"]


def test_a_tall_window_keeps_a_row_between_parts_before_it_adds_art():
    def rows(height):
        art = optional(canvas(bar, width=1, height=height - 2), CREATURE)
        return "".join(fitted(column(words("a"), art, words("b")), 1, height)).split()

    assert rows(23) == ["a=", "b"] and rows(24) == ["a", "b"]


def test_priorities_get_room_in_the_order_that_they_are_listed():
    order = [CLUES, DETAIL, LETTERING, CREATURE, ORNAMENT, LARGER_ART, SPEAKER, TRIM, BOX]
    part = column(*(optional(words(str(n)), order[n]) for n in reversed(range(9))))
    for rows in range(1, 10):
        assert "".join(fitted(part, 1, rows)) == "876543210"[-rows:]


def test_a_scroller_inside_another_gives_way():
    part = scroller(column(words("top"), scrolling(column(*map(words, "abcde")))))
    assert [each.strip() for each in fitted(part, 5, 5)] == ["top", "a", "b", "c", "d"]


def test_prose_wraps_evenly_and_keeps_a_fixed_phrase_whole():
    part = prose(f"so now {unbroken('You win')} again", least=7)
    assert [each.strip() for each in fitted(part, 12, 3)] == ["so now", "You win", "again"]


def test_a_drawing_is_not_reused_for_an_equal_value_of_another_type():
    def draw(width, height, value):
        return [Span(0, 0, f"<{value}>")]

    for value in (1, 1.0, True):
        assert f"<{value}>" in shown(Frame(canvas(draw, value, width=6, height=1)))

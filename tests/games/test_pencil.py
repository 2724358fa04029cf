"""A pencil mark helps the player to think. It is no move and no help, and is not saved."""

import pytest

from arcade.games.dig import HOLES, read_hole, ring_of
from arcade.scene import ENTER, ESC, NOISE, RIGHT, RightClick, click_event
from arcade.terminal import plain
from tests.support.helpers import press, round_of, shown
from tests.support.scores import saved

SMALLEST = 40, 12


def right_click(on):
    click = RightClick(NOISE)
    click.on = on
    return click


def said(played):
    return " ".join(plain.lines(played.view(9)))


def in_the_field(played, glyph):
    return "".join(shown(played.view(9), SMALLEST).splitlines()[2:10]).count(glyph)


def test_dig_lights_what_one_hole_allows_and_no_more():
    played = press(round_of("dig --secret k6"), ["m", "3", ENTER, "f", "4", ENTER])
    f4, k6 = read_hole("f4"), read_hole("k6")
    allowed = [hole for hole in HOLES if hole != f4 and ring_of(f4, hole) == ring_of(f4, k6)]
    assert len(allowed) > played.known[-1].size
    assert in_the_field(played, "■") == len(allowed)
    assert in_the_field(press(played, [RIGHT]), "■") == len(allowed)  # and they stay lit
    assert "■■ fits F4" in shown(press(played, [RIGHT]).view(9))
    assert "■■ fits M3" in shown(press(played, "m3").view(9))
    assert "F4 allows B1 to D1, H1 to J1, " in said(played)


def test_a_look_at_a_hole_does_not_spoil_the_next_place():
    played = press(round_of("dig --secret k6"), [*"c3", ENTER, *"c3f4", ENTER])
    assert played.outcome.moves == ["C3", "F4"]


def test_the_pause_screen_and_the_footer_tell_of_the_pencil(sit):
    game = sit("dig --secret k6").type("x").see("Space cross off ", "Par is 6")
    game.type("f4\r").see("Space cross off unlit", "Par 6").type(" ").see("Space undo")
    assert "Space or a right click crosses off" in " ".join(plain.lines(game.press(ESC).frame))


@pytest.mark.parametrize("keys", ["b2 ", [right_click(click_event(read_hole("b2")))]])
def test_dig_crosses_a_place_off_and_restores_it(keys):
    crossed = press(round_of("dig --secret k6"), [*keys, RIGHT])
    assert in_the_field(crossed, "·") == 1 and "Crossed off: B2" in said(crossed)
    assert in_the_field(press(crossed, [*keys, RIGHT]), "·") == 0


@pytest.mark.parametrize("keys", ["h4 ", [right_click(click_event(read_hole("h4")))]])
def test_a_hole_crosses_off_all_that_it_rules_out_and_can_undo_that(keys):
    dug = press(round_of("dig --secret h6"), [*"h5 h4", ENTER])
    crossed = press(dug, keys)
    assert in_the_field(crossed, "■") == dug.known[-1].size - 1  # H5 was crossed off by hand
    assert in_the_field(crossed, "v") == 0 and "Not crossed off: H2, G3 to I3" in said(crossed)
    assert press(crossed, [*"a1 ", *keys]) == dug


def test_the_holes_together_leave_just_what_is_possible():
    played = press(round_of("dig --secret k6"), [*"m3", ENTER, *" f4", ENTER, " "])
    assert in_the_field(played, "■") == played.known[-1].size


@pytest.mark.parametrize("command", ["cracker", "riddle"])
def test_the_suns_have_no_pencil(command):
    assert press(round_of(command), [" ", right_click("2"), "2"]).position == 0b010000


def test_a_place_in_column_n_does_not_answer_the_result(sit):
    game = sit("dig --secret a1").type("xa1\r").wait(1).see("Play again?")
    game.press("n").wait(0.4).type("4\r").wait(2).see("Play again?")
    assert game.press("n").wait(1).is_over


def test_a_mark_is_no_move_and_no_help(sit, score_file):
    game = sit("dig --seed k3x9q").type("xa1 b1 ").see("Guesses: 0", "type f4")
    assert saved(score_file, "moves") == []
    game.type("c1\r").stop()
    assert saved(score_file, "moves", "helped", "hints") == [(["C1"], False, 0)]


def test_riddle_lists_each_check_on_a_row_of_its_own(sit):
    game = sit("riddle --seed jbwcf").type("x1\r2\r").wait(1)
    rows = [row for row in game.text.splitlines() if "right" in row]
    assert all(row.count("right") == 1 for row in rows)
    assert sum("×" in row for row in rows) == 2

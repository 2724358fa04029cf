"""A pencil mark helps the player to think. It is no move and no help, and is not saved."""

import re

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


def test_dig_lights_what_one_hole_allows_and_no_more():
    played = press(round_of("dig --secret k6"), ["m", "3", ENTER, "f", "4", ENTER])
    f4, k6 = read_hole("f4"), read_hole("k6")
    allowed = [hole for hole in HOLES if hole != f4 and ring_of(f4, hole) == ring_of(f4, k6)]
    assert len(allowed) > played.known[-1].size
    for size in SMALLEST, (80, 24):
        assert shown(played.view(9), size).count("*") == len(allowed)
        assert "*" not in shown(played.update(RIGHT, 0).view(9), size)
    assert "F4 allows B1 to D1, H1 to J1, " in said(played)


def test_a_look_at_a_hole_does_not_spoil_the_next_place():
    played = press(round_of("dig --secret k6"), [*"c3", ENTER, *"c3f4", ENTER])
    assert played.outcome.moves == ["C3", "F4"]


@pytest.mark.parametrize("game", ["dig", "cracker", "riddle"])
def test_the_pause_screen_names_the_pencils_key(sit, game):
    frame = sit(game).press("x", ESC).frame
    assert re.search("In play: .* Space (cross off|settle)", " ".join(plain.lines(frame)))


@pytest.mark.parametrize("keys", ["b2 ", [right_click(click_event(read_hole("b2")))]])
def test_dig_crosses_a_place_off_and_restores_it(keys):
    crossed = press(round_of("dig --secret k6"), [*keys, RIGHT])
    assert shown(crossed.view(9), SMALLEST).count("×") == 1 and "Crossed off: B2" in said(crossed)
    assert "×" not in shown(press(crossed, keys).view(9))


@pytest.mark.parametrize("command", ["cracker", "riddle"])
@pytest.mark.parametrize("keys", [" 2", [right_click("2")]])
def test_a_settled_sun_cannot_be_slid_until_it_is_freed(command, keys):
    settled = press(round_of(command), ["2", *keys, "2"])
    assert settled.position == 0b010000 and "Settled: 2" in said(settled)
    assert "2 is settled" in shown(settled.view(9), SMALLEST)
    assert press(settled, [*keys, "2"]).position == 0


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

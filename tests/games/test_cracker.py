import re

from arcade.scene import ENTER
from tests.support.helpers import deal, press, result_of, round_of, shown


def test_checks_count_suns_rightly_down_too_and_repeats_are_free():
    game, scene = deal("cracker --secret uddudu")
    assert "Ups: 3" in shown(scene.view(0))
    scene = press(scene, ["1", "2", "4", "9", ENTER, ENTER])
    text = shown(scene.view(1))
    assert "4 of 6 right" in text and scene.outcome.score == 1
    text = shown(result_of(game, press(scene, ["2", "6", ENTER])).view(2))
    assert re.search("▲··▲·▲ .*/", text) and "2 checks, 3 under par" in text


def test_matching_suns_win_only_when_checked():
    assert not press(round_of("cracker --secret udd"), "1").done


def test_the_last_eight_checks_stay_listed():
    keys = [key for pole in "1234567812" for key in (pole, ENTER)]
    text = shown(press(round_of("cracker --secret dudududu"), keys).view(1))
    assert (
        sum(
            " right" in line and " of " not in line and "Repeat" not in line
            for line in text.splitlines()
        )
        == 8
    )


def test_in_a_small_window_the_suns_give_way_to_the_checks():
    scene = press(
        round_of("cracker --secret dddduu"), ["1", ENTER, "2", ENTER, "3", ENTER, "4", ENTER]
    )
    assert len(re.findall(r"(?m)^ +▲[ ▲·]+ \d", shown(scene.view(9), (40, 12)))) == 4


def test_a_secret_sets_the_poles_that_the_start_screen_names(sit):
    assert "Poles 6" not in sit("cracker --secret udud").see("Poles 4").text


def test_the_longest_bar_of_a_review_keeps_clear_of_the_coachs_move(sit):
    game = sit("cracker --secret dddduu", size=(40, 14)).type("x\r56\r").wait(2)
    assert re.search(r" 15/15 +[·▲]{6} +\d", game.text)

from arcade.scene import ENTER
from tests.support.helpers import deal, press, result_of, round_of, shown


def test_checks_count_suns_rightly_down_too_and_repeats_are_free():
    game, scene = deal("cracker --secret uddudu")
    assert "Ups: 3" in shown(scene.view(0))
    scene = press(scene, ["1", "2", "4", "9", ENTER, ENTER])
    text = shown(scene.view(1))
    assert "4 of 6 right" in text and "Checks: 1 " in text
    text = shown(result_of(game, press(scene, ["2", "6", ENTER])).view(2))
    assert "You win  ▲··▲·▲" in text and "2 checks, 3 under par" in text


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

import itertools

import pytest

from tests.support.helpers import deal, press, result_of, round_of, shown

SECRETS = ["".join(each) for each in itertools.product("du", repeat=3)][1:]


@pytest.mark.parametrize("secret", SECRETS)
def test_every_click_sequence_up_to_six(secret):
    start = round_of(f"code --secret {secret}")
    for clicks in itertools.product("123", repeat=6):
        scene, found_at = start, None
        for count, key in enumerate(clicks, 1):
            scene = scene.update(key, count)
            suns = "".join("du"[clicks[:count].count(pole) % 2] for pole in "123")
            found_at = found_at or (count if suns == secret else None)
            assert scene.done == bool(found_at)
            assert scene.outcome[:2] == (found_at or count, bool(found_at) and found_at <= 4)


def test_no_order_wins_more_than_four_in_seven_and_random_clicks_win_41_percent():
    starts = [round_of(f"code --secret {secret}") for secret in SECRETS]
    wins = [
        sum(press(s, keys).outcome.won for s in starts)
        for keys in itertools.product("123", repeat=4)
    ]
    assert max(wins) == 4
    assert round(100 * sum(wins) / len(wins) / 7) == 41


def test_the_bunny_says_it_and_flips_twice_while_the_outcome_stays():
    won = press(round_of("code --secret dud"), "2")
    acts = []
    for step in range(90):
        text = shown(won.finale(step / 20 + 0.01))
        assert "You win: DownUpDown" in text
        speech = "".join(row[54:] for row in text.splitlines()[1:8])
        acts.append("win" if "You win" in speech else "code" if "DownUpDown" in speech else "flip")
    assert [act for act, _ in itertools.groupby(acts)] == ["win", "code", "flip"] * 2 + ["win"]


@pytest.mark.parametrize(("clicks", "is_luck"), [("32132", True), ("33331", False)])
def test_a_loss_without_a_repeat_is_called_luck(clicks, is_luck):
    game, scene = deal("code --secret udd")
    text = shown(result_of(game, press(scene, clicks)).view(1))
    assert "Too many clicks" in text and "UpDownDown" in text and "You win" not in text
    assert ("Bad luck" in text) == is_luck


@pytest.mark.parametrize("key", "sS")
def test_a_peek_tells_the_code_and_makes_practice(key):
    scene = press(round_of("code --secret dud"), key)
    assert "DownUpDown" in shown(scene.view(0)) and scene.outcome.score == 0
    assert scene.had_help


def test_a_suns_number_answers_the_first_question_with_no(sit):
    sit("code").press("x").see("Instructions?").press("2").see("Start now", "Clicks: 0")

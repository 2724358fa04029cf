"""What a result says, and which keys it takes."""

import re
from datetime import date

import pytest

from arcade.contests.dates import seeds_of_five
from arcade.game import Deal
from arcade.games.hilo import HiLo
from arcade.games.message import jokes_for, letters_of
from arcade.scene import ENTER
from tests.support.gallery import hit, play_stages
from tests.support.helpers import record


def type_slowly(game, text):
    for key in text:
        game.wait(0.15).press(key)  # five keys a second
    return game


@pytest.mark.parametrize("command", ["ascii --twist --seed x5t94", "daily --date 2026-11-29"])
def test_no_result_is_answered_by_keys_meant_for_the_round(sit, command):
    game = sit(command)
    if "daily" in command:
        game = game.type(f"x{HiLo(1000).deal(Deal(seeds_of_five(date(2026, 11, 29))[0])).secret}\r")
    else:
        game.press(ENTER).wait(1.6)
    type_slowly(game, "A damp bunny, any day")
    assert not game.is_over and "Seed: " in game.text
    assert "Play again?" not in game.text and "Press any key" not in game.text
    assert re.search("Play again|Press any key to continue", game.wait(0.5).text)


@pytest.mark.parametrize(
    ("command", "won", "late"), [("hilo --secret 5", "5", "62"), ("dig --secret f4", "f4", "g5")]
)
def test_a_guess_typed_after_the_end_does_not_leave_the_result(sit, command, won, late):
    game = sit(command).type(f"x{won}\r").wait(3).type(f"{late}\r").see("Play again?")
    assert game.press("n").is_over or game.wait(0.8).is_over  # in Dig, n may start a place


def test_a_finished_joke_stays_to_be_read_and_keys_then_cost_nothing(sit):
    (question, answer), (next_question, _) = jokes_for("x5t94")[:2]
    game = hit(sit("message --seed x5t94").press(ENTER), len(letters_of(answer)))
    type_slowly(game.see(question), "zzz").wait(0.4).see(question)
    game.wait(0.2).see(next_question, f"Score: {len(letters_of(answer))}")


def test_a_jokes_first_letter_has_twice_the_time(sit):
    command = "message --seed x5t94 --start-time 2 --decay 1 --countdown 0"
    game = sit(command).press(ENTER).wait(3.9)
    game.press(chr(int(game.find(r"Push (\d+)")))).wait(1.9).see("Push ").wait(0.2).see("Time's up")


def test_a_lucky_win_says_why_its_skill_is_low(sit):
    sit("cracker --seed ph8t8").type("x1\r12\r").wait(2).see("3 under par", "Skill: 42", "was luck")


def test_a_lost_bonus_stage_is_no_failure(sit, monkeypatch):
    monkeypatch.setattr("arcade.modes.tour.fresh_seed", lambda: "k3x9q")
    game = play_stages(sit("tour"), "cccccf").see("No carrot this time")
    assert "Stage failed" not in game.text


def test_hilo_gives_its_range_once(sit):
    assert len(re.findall("50", sit("hilo --max 50").text)) == 1


def test_in_plain_lines_there_is_always_time_to_hear_the_prompt(sit, score_file):
    game = hit(sit("bopit --plain --min-time 0.2 --decay 0.1").press(ENTER).wait(2), 5, pause=0)
    game.wait(1.5).see("Press: ").wait(9).see("Time's up")


def test_a_match_goes_by_skill_then_score_with_lost_rounds_last():
    game = HiLo(100)
    tries = [(2, True, 40), (7, True, 100), (6, True, 100), (3, False, 100)]
    records = [record(game, n, won, skill=skill) for n, won, skill in tries]
    assert [each.score for each in sorted(records, key=lambda r: r.rank(game))] == [6, 7, 2, 3]

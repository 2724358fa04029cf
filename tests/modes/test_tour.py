import json
import random
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from arcade.contests import tour
from arcade.game import Deal
from arcade.games.bopit.round import BopItRound
from arcade.scene import ENTER, ESC, RIGHT, TAB
from tests.support.gallery import play_stages, with_history
from tests.support.scores import opened, saved

CATALOGUE = Path(__file__).parent.parent / "data" / "tour.json"


def catalogue(seed):
    def opening(stage):
        dealt = stage.game.deal(Deal(tour.seed(seed, stage))).start("", 0)
        return dealt.update("Tick", 9).wanted if isinstance(dealt, BopItRound) else dealt.secret

    return [[each.game.name, each.game.words, each.target, opening(each)] for each in tour.stages()]


def test_a_seed_plays_what_it_always_has():
    assert catalogue("period3") == json.loads(CATALOGUE.read_text())


@settings(max_examples=60)
@given(st.text(max_size=8), st.sampled_from(["normal", "relaxed"]))
def test_perfect_play_clears_every_scoring_stage_for_any_seed(seed, pace):
    bots = pytest.importorskip("scripts.benchmark.players", reason="the benchmark needs a pty")
    for stage in tour.stages(pace):
        outcome, _ = bots.play_stage(bots.PERFECT, stage, tour.seed(seed, stage), random.Random(0))
        assert stage.is_met(outcome) or stage.is_bonus


@pytest.fixture(autouse=True)
def known_seed(monkeypatch):
    monkeypatch.setattr("arcade.modes.tour.fresh_seed", lambda: "k3x9q")


def test_a_whole_tour_is_ranked_and_sets_no_bests(sit, score_file):
    game = play_stages(sit("tour").see("Stage 1 of 18", "Lives: 3", "Points: 0"), "c" * 18)
    points = sum(points for (points,) in saved(score_file, "points"))
    game.see("Tour complete", f"Points: {points}", "Your best tour!").press("c").wait(0.1).see(
        "Copied"
    ).press("n")
    assert game.said[0] == f"Pocket Arcade tour: {points} points, complete"
    assert game.said[-1] == "pocket-arcade tour --seed k3x9q"
    assert saved(score_file, "stage") == [(n,) for n in range(1, 19)] and points > 3000
    assert {each.best for each in opened(score_file).all_totals()} == {None}
    sit().see(f"{points} points").press("t").see("Stage 1 of 18")


def test_a_lesser_tour_is_told_the_best_at_its_own_pace(sit, score_file):
    with_history(opened(score_file))
    sit().see("179 points")
    play_stages(sit("tour"), "fff").see("Game over", "Points: 0", "Your best is 179.")
    assert "best" not in play_stages(sit("tour --pace relaxed"), "fff").see("Game over").text


def test_the_map_names_the_stages_of_this_lap(sit):
    game = play_stages(sit("tour"), "c" * 6 + "fc")
    names = game.find(r"(Hi-Lo .* Bonus)").split()
    assert names == ["Hi-Lo", "Bop-it", "Warmer", "ASCII", "Cracker", "Bonus"]
    assert game.find(r"─ (×.*)►").replace("─", " ").split() == ["×", "■", "█▄▀▀▀▄█", "·", "·", "·"]


def test_failures_cost_carrots_and_a_bonus_gives_one_back(sit):
    game = play_stages(sit("tour"), "fc").see("Stage clear", "Lives: 2", "Stage 3 of 18")
    play_stages(game, "cfcc").see("Lives: 2", "comes back")
    play_stages(game, "f").see("Stage failed", "Lives: 1")
    play_stages(game, "f").see("Game over").press("y").see("Stage 1 of 18", "Lives: 3")


def test_a_bonus_never_gives_a_fourth_carrot():
    assert tour.lives_after([True] * 6) == 3 and tour.lives_after([True] * 6 + [False]) == 2


def test_a_stage_ends_once_its_target_is_met_or_out_of_reach(sit, score_file):
    play_stages(sit("tour"), "fccccf").see("Lives: 2")
    hilo, bopit, *_, bonus = saved(score_file, "score", "points", "abandoned")
    assert (hilo, bopit[0], bonus) == ((9, 0, False), 10, (4, 0, False)) and 150 < bopit[1] < 200


def test_a_peek_wins_no_carrot(sit):
    game = play_stages(sit("tour"), "fcccc")
    play_stages(game, "p").see("No carrot", "Lives: 2")


def test_a_tour_resumes_mid_stage_and_each_pace_and_seed_has_its_own(sit):
    play_stages(sit("tour"), "cc").press(ENTER).see("Win in 7 guesses").type("1\r")
    sit("tour --seed period3").see("Stage 1 of 18", "Practice")
    sit("tour").see("Stage 3 of 18").wait(1).press(ENTER).see("Guesses: 1").stop()
    game = sit("tour").press(TAB, RIGHT, ESC).see("Stage 1 of 18", "relaxed")
    game.press(TAB, RIGHT, ESC).see("Stage 3 of 18")


def test_a_late_key_does_not_start_the_next_stage(sit):
    game = play_stages(sit("tour"), "c").press(ENTER).wait(2)
    game.press("!", "a", "b").see("Stage failed", "Stage 3 of 18")


def test_a_stage_shows_its_own_target_and_a_failed_one_its_answer(sit):
    game = play_stages(sit("tour --seed k3x9q"), "cc").press(ENTER).see("7 guesses left")
    stage = tour.stages()[2]
    secret = stage.game.deal(Deal(tour.seed("k3x9q", stage))).secret
    game.type("".join(f"{n}\r" for n in [n for n in range(1, 9) if n != secret][:7])).wait(1)
    game.see("Stage failed", f"was {secret}.").press(ENTER).see("Reach 4 hits", "goal 4")

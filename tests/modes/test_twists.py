"""Finding the twists, the encore and the duel."""

import datetime
import json
import re
from dataclasses import replace
from pathlib import Path

import pytest

from arcade.cli.parser import parse
from arcade.contests import daily, tour
from arcade.contests.dates import seeds_of_five
from arcade.game import Deal
from arcade.games.bopit.game import BopIt
from arcade.games.code import SecretCode
from arcade.games.duel import Duel
from arcade.games.message import MessageRound
from arcade.games.tricks import TricksRound
from arcade.games.twists import TWISTS
from arcade.scene import ENTER, ESC, UP
from arcade.scores.records import as_stored, game_of
from arcade.terminal import plain
from tests.support.fakes import NOON
from tests.support.gallery import play_stages, pull, solve
from tests.support.helpers import record
from tests.support.scores import exported, opened

DAY = datetime.timedelta(days=1)
PINNED = Path(__file__).parent.parent / "data" / "twists.json"


def opening(game, seed):
    dealt = game.deal(Deal(seed))
    if isinstance(dealt, TricksRound):
        return [replace(dealt, score=n, prompts_past=n).next_key() for n in range(0, 40, 3)]
    if isinstance(dealt, MessageRound):
        return [answer for _, answer in dealt.jokes[:3]]
    return [dealt.answer, getattr(dealt, "lie", None), list(getattr(dealt, "clues", []))]


def test_the_new_seeds_play_what_they_always_have():
    fifths = [daily.rounds_on(NOON.date() + n * DAY, True, {})[4] for n in range(5)]
    stages = [tour.stage_at(n) for n in range(19, 39)]
    duel = Duel().deal(Deal("k3x9q")).start("", 0)
    found = {
        "twists": {
            kind.title: [opening(kind(), s) for s in ("k3x9q", "period3")] for kind in TWISTS
        },
        "daily": [[game.title, seed] for game, seed, _ in fifths],
        "encore": [
            [each.game.full_title, each.target, tour.seed("period3", each)] for each in stages
        ],
        "duel": [side.wanted for side in duel.sides],
    }
    assert found == json.loads(PINNED.read_text())


@pytest.mark.parametrize("kind", TWISTS, ids=lambda kind: kind.title)
def test_a_twist_gets_what_a_game_gets(sit, run, score_file, tmp_path, monkeypatch, kind):
    monkeypatch.setattr("arcade.chance.fresh_seed", lambda: "k3x9q")
    game = (
        sit()
        .press("w")
        .click_on(kind.title)
        .see(kind.title)
        .press(ENTER, ESC)
        .see("Paused")
        .press(" ")
    )
    solve(game, kind().deal(Deal("k3x9q"))).wait(1).press("c", "n").wait(0.8)
    best = kind().count(3 if kind.more_is_better else 1)
    assert re.search(rf"{kind.title} .*{best}", game.text)
    assert best not in game.press(ESC).text  # the menu shows the plain game's
    game.press("s").see(kind.title).press(ENTER).see("Played: 1").press(ENTER).see("Seed: k3x9q")
    assert game.stop().said[-1] == f"pocket-arcade {kind.twist_of} --twist --seed k3x9q"
    [row] = exported(run)
    assert (row["game"], row["settings"]["twist"]) == (kind.twist_of, True)
    run("scores", "--output", file := str(tmp_path / "mine.csv"))
    score_file.unlink()
    assert run("scores", "--import", file).returncode == 0 and exported(run) == [row]
    sit(f"{kind.name} --players A,B").see("A, your turn", kind.title)


def test_a_result_offers_its_twist(sit):
    game = sit("hilo --secret 797").type("x797\r").wait(1).see("t try Fib").press("t")
    game.see("Fib", "Press any key").press("x").see("1 to 100 ")
    assert "try" not in sit("code --secret udd").press("n", "1").wait(1).text


def test_a_league_for_a_date_ranks_by_points(run, score_file):
    book, date = opened(score_file), NOON.date()
    for name, hits in [("Ana", 5), ("Ben", 20)]:
        book.save(record(BopIt(), hits, None, name, seed=seeds_of_five(date)[3], daily=str(date)))
    rows = run("scores", "--date", str(date)).stdout.splitlines()[2:]
    assert [row.split()[1:3] for row in rows] == [["Ben", "60"], ["Ana", "15"]]


def test_the_encore_goes_on_with_the_carrots_and_points_and_resumes(sit, run, score_file, tmp_path):
    game = play_stages(sit("tour --seed k3x9q"), "c" * 18).see("Tour complete", "e Encore")
    points = int(game.find(r"Points: (\d+)"))
    game.press("e").wait(1).see("Encore, lap 1", f"Points: {points}").stop()
    game = sit("tour --seed k3x9q").wait(1)
    for number in range(19, 24):
        stage = tour.stage_at(number)
        dealt = stage.game.deal(Deal(tour.seed("k3x9q", stage)))
        solve(game.see(f"Next: {stage.game.title}").press(ENTER), dealt, stage.target).wait(1)
        assert int(game.see("Stage clear").find(r"Points: (\d+)")) >= points + 400 * (number - 18)
    game = sit("tour --seed k3x9q").wait(1).see("Encore, lap 2", "Lives: 3")
    for keys in ("1\r", "a1\r", "\r"):
        game.press(ENTER).type(keys).press(ESC, "q").wait(1)
    assert "e Encore" not in game.see("Game over").text
    assert "8 stages of the encore" in game.press("c", "n").said[0]
    run("scores", "--output", file := str(tmp_path / "mine.json"))
    score_file.unlink()
    assert run("scores", "--import", file).stdout == "Added 26 rounds.\n"


def test_each_lap_of_the_encore_is_tighter_and_none_needs_luck():
    for number in range(19, 80):
        stage, later = tour.stage_at(number), tour.stage_at(number + 5)
        if stage.game.more_is_better:
            assert later.target > stage.target
        else:
            assert stage.game.par <= later.target <= stage.target and (
                number > 23 or later.target < stage.target
            )


def test_r_gives_up_a_tour_only_after_asking(sit):
    game = play_stages(sit("tour --seed k3x9q"), "c").press("r").see("Give up", "(y/n)")
    game.press("x", "n").wait(1).see("Stage 2 of 18").press("r", "y").see(
        "Stage 1 of 18", "Points: 0"
    )
    sit("tour --seed k3x9q").see("Stage 1 of 18")


@pytest.fixture
def duel(sit):
    return sit("duel --countdown 0 --seed a --players Ana,Ben").press(ENTER)


def rope(game):
    return next((line for line in plain.lines(game.frame) if "leads" in line), "Level")


def test_a_lead_of_seven_wins_and_wins_carry_over_but_nothing_is_saved(duel, score_file):
    pull(pull(duel, "Right", 2), "Left", 8).see("Left: ")
    pull(duel, "Left", 1).wait(1).see("Left wins").press("q", "a").see("Left wins").press("y")
    pull(duel, "Left", 7).wait(1).see("Left wins")
    assert (
        duel.find(r"Ana +(\d)") == "2" and duel.press("n").result == 0 and not score_file.exists()
    )


def test_a_wrong_key_gives_a_step_and_freezes_and_other_keys_do_nothing(duel):
    wanted = duel.find(r"Left: (\w)")
    duel.press("z", "1", UP, "qw"[wanted == "q"]).see("Frozen").press(wanted)
    assert rope(duel) == "Right leads by 1"
    assert rope(duel.wait(0.5).press(wanted)) == "Level" and duel.find(r"Left: (\w)") != wanted


def test_mashing_loses_to_doing_nothing(duel):
    for key in "qwerasdf" * 30:
        if "Right wins" not in duel.text:
            duel.press(key)
    duel.see("Right wins")


def test_keys_in_one_read_all_count_and_a_held_key_counts_once(duel):
    left, right = duel.find(r"Left: (\w)"), duel.find(r"Right: (\w)")
    duel.send(left, right).wait(0.4)
    for _ in range(10):
        duel.send(right).wait(0.03)
    assert rope(duel.wait(0.3)) == "Level" and (
        duel.find(r"Left: (\w)"),
        duel.find(r"Right: (\w)"),
    ) != (left, right)
    assert "Frozen" not in duel.text


def test_after_30_seconds_the_leader_wins_or_else_the_next_step(duel):
    pull(duel, "Right", 1).wait(10).press(ESC).wait(100).press(" ").wait(19).see("Right: ").wait(1)
    duel.wait(1).see("Right wins").press("y").wait(40).see("Next step wins")
    pull(duel, "Left", 1).see("Left wins")


@pytest.mark.parametrize("kind", TWISTS, ids=lambda kind: kind.title)
def test_a_twist_has_a_name_of_its_own_and_is_stored_under_its_games(kind):
    assert parse([kind.name]).game is parse([kind.twist_of, "--twist"]).game is kind
    name, settings = as_stored(kind())
    assert (name, json.loads(settings)["twist"]) == (kind.twist_of, True)
    assert game_of(name, settings) == kind() and game_of(kind.name, "{}") is None


def test_one_more_twist_joins_the_list_and_changes_nothing_else(sit, monkeypatch):
    class Peek(SecretCode):
        twist_of = "code"

    for module in "arcade.games.twists", "arcade.modes.twists":
        monkeypatch.setattr(f"{module}.TWISTS", (*TWISTS, Peek))
    sit().press("w").see("[6] Peek").press("6").see("Peek", "Instructions?")
    test_the_new_seeds_play_what_they_always_have()


def test_the_duels_keys_can_be_chosen_by_a_flag_or_in_settings(sit):
    game = sit("duel --keys AOEU,htns").see("a o e u", "h t n s").press(ENTER).wait(2)
    for _ in range(7):
        game.wait(0.1).press(game.find(r"Right: ([htns])"))
    game.see("Right wins")
    sit("duel").press("Tab", "Erase to start").type("ab,cd\r").see("Left has   a b").stop()
    sit("--keys digits").press("v").see("Left has   a b")


@pytest.mark.parametrize("keys", ["aoeu", "a,htns", "aoeu,hats", "ab,cd,ef", "ab,c\x1b"])
def test_keys_that_will_not_do_for_a_duel(run, keys):
    done = run("duel", "--keys", keys)
    assert done.returncode == 2 and "--keys: " in done.stderr

"""A slow disk, pauses, Ctrl-C and a second window."""

import sqlite3
import sys
import threading

import pytest

from arcade.contests.dates import seeds_of_five
from arcade.game import Deal
from arcade.games.bopit.game import BopIt
from arcade.games.cracker import Cracker
from arcade.games.hilo import HiLo
from arcade.scene import ENTER, ESC
from arcade.scores.file import ScoreFile, default_path
from arcade.scores.keeper import ThreadedKeeper
from tests.support.fakes import NOON
from tests.support.gallery import play_stages, with_history
from tests.support.helpers import record
from tests.support.scores import opened, saved, sql

TOUR, DAILY, PROMPT = "tour --seed k3x9q", "daily --countdown 0", r"Press: (\w)"


def hit(game, count):
    for _ in range(count):
        game.press(game.find(PROMPT))
    return game


def test_no_frame_waits_for_the_disk_and_what_piles_up_is_one_write(sit, score_file, monkeypatch):
    game = sit("bopit --countdown 0", keeper=ThreadedKeeper).press(ENTER)
    disk, writes, write = threading.Event(), [], ScoreFile.write
    monkeypatch.setattr(ScoreFile, "write", lambda *a: (writes.append(disk.wait(30)), write(*a))[1])
    hit(game, 11).see("Score: 11").press("!").wait(1).see("Wrong key", "a first score")
    hit(game.press("y"), 2).see("Score: 2")
    assert not writes
    disk.set()
    game.stop()
    assert saved(score_file, "score") == [(11,), (2,)] and len(writes) <= 3


def test_two_pauses_make_practice_to_the_end(sit, score_file):
    game = hit(sit("bopit --countdown 0").press(ENTER), 1).press(ESC)
    hit(game.see("One more pause makes this round practice").press(" "), 1).press(ESC, " ")
    hit(game, 1).press("!").wait(1).see("Wrong key", "Practice")
    assert saved(score_file, "score", "practice") == [(3, True)]


@pytest.fixture
def timed_stage(sit):
    return play_stages(sit(TOUR), "c").press(ENTER).wait(2)


def test_the_pause_screen_warns_before_a_stage_or_a_match_is_lost(sit, timed_stage):
    game = timed_stage.press(ESC).see("One more pause fails this stage").press(" ").wait(2)
    game.press(ESC).see("Pausing twice fails this stage").press(" ").wait(2)
    hit(game, 10).wait(1).see("Stage failed", "paused twice")
    sit("bopit --countdown 0 --players A,B").press(ENTER, ESC).see("pause loses this round")
    assert "more pause" not in sit("bopit --countdown 0 --seed 1").press(ENTER, ESC).text


@pytest.mark.parametrize("hits", [0, 2])
@pytest.mark.parametrize("way", ["Ctrl-C", "a kill", "q"])
def test_quitting_on_a_prompt_is_a_pause_with_a_new_prompt(sit, timed_stage, way, hits):
    def again(game):
        if way == "Ctrl-C":
            game.stop()
        elif way == "q" and not hits:
            game.press(ESC, "q")
        return sit(TOUR).wait(1).see("Stage 2 of 18")

    first = hit(timed_stage, hits).find(PROMPT)
    game = again(timed_stage).see("One more pause fails").press(ENTER).wait(2)
    assert game.see(f"Score: {hits}").find(PROMPT) != first
    game = again(game).see("Pausing twice").press(ENTER).wait(2)
    hit(game, 10 - hits).wait(1).see("Stage failed")


def test_quitting_in_the_countdown_costs_nothing(sit):
    play_stages(sit(TOUR), "c").press(ENTER).stop()
    assert "pause" not in sit(TOUR).text


def test_a_peek_is_not_forgotten_by_quitting(sit):
    play_stages(sit(TOUR), "fcccc").press(ENTER, "s").stop()
    play_stages(sit(TOUR).wait(1), "c").see("No carrot", "Lives: 2")


@pytest.mark.parametrize(("first", "second"), ["cc", "fc"])
def test_a_stage_played_in_two_windows_counts_once(sit, score_file, first, second):
    play_stages(sit(TOUR), "c").stop()
    one, other = sit(TOUR).wait(1), sit(TOUR).wait(1).press(ENTER, ESC)
    play_stages(one, first)
    hit(other.press(" ").wait(2), 10).wait(1).see("Stage 3 of 18", "Another window")
    tally = r"(Lives: \d +Points: \d+)"
    assert other.find(tally) == one.find(tally)
    assert saved(score_file, "stage", "score")[-1] == (None, 10)
    sql(score_file, "DELETE FROM totals")  # so that every row is checked again
    assert opened(score_file).take_notice() == ""


def test_a_map_left_open_moves_on_with_the_other_window(sit):
    play_stages(sit(TOUR), "c").stop()
    one, other = sit(TOUR).wait(1), sit(TOUR).wait(1)
    play_stages(one, "f")
    other.press(ENTER).see("Stage 3 of 18", "Lives: 2")


def test_a_daily_resumed_in_two_windows_loses_no_move(sit, score_file):
    secret = HiLo(1000).deal(Deal(seeds_of_five(NOON.date())[0])).secret
    sit(DAILY).type("x1\r").stop()
    one, other = sit(DAILY).press(ENTER), sit(DAILY).press(ENTER)
    one.type("2\r3\r4\r5\r6\r")
    other.type(f"{secret}\r").see("Practice", "Another window")
    one.type(f"{secret}\r")
    assert sorted(saved(score_file, "score", "daily")) == [(2, None), (7, "2026-12-01")]


def test_a_window_that_was_left_open_cannot_take_its_try_back(sit, score_file):
    one = sit(DAILY).type("x1\r")
    sit(DAILY).type("x2\r3\r").stop()
    one.type("4\r").stop()
    assert saved(score_file, "moves", "daily") == [([1, 2, 3], "2026-12-01"), ([1, 4], None)]


def test_everyone_in_a_match_gets_as_many_ups(sit):
    def ups(flags):
        game, found = sit(f"cracker --players A,B,C,D,E,F,G,H {flags}"), []
        for _ in range(8):
            found.append(int(game.press(ENTER).find(r"Ups: (\d)")))
            game.press(ENTER, ESC, "q")
        return found

    assert len(set(ups(""))) == 1 and ups("--seed x") == [Cracker().difficulty("x")] * 8


@pytest.mark.parametrize(("key", "owner"), [("y", "Ana"), ("n", "Player")])
def test_a_first_name_asks_whose_the_scores_are(sit, score_file, key, owner):
    with_history(opened(score_file))
    game = sit().see("Streak: 3").type("nAna\r").see("Are those scores yours? (y/n)")
    assert ("Streak: 3" in game.press("x", ENTER, key).see("Ana", "q quit").text) == (key == "y")
    assert set(saved(score_file, "player")) == {(owner,)}
    game.type("nBen\r").see("Ben", "q quit")


def test_a_folder_that_cannot_lock_is_told_once(sit, score_file, monkeypatch):
    connect = sqlite3.connect

    class Refusing(sqlite3.Connection):
        def execute(self, *_):
            raise sqlite3.OperationalError("database is locked")

    def refusing(path, **options):
        kind = sqlite3.Connection if path == ":memory:" else Refusing
        return connect(path, **options, factory=kind)

    monkeypatch.setattr(sqlite3, "connect", refusing)
    game = sit("hilo --secret 5").type("x5\r").wait(1).see("cannot lock")
    assert "cannot lock" not in game.press("y", "1", ENTER).text
    assert "cannot lock files, so this was not saved" in game.stop().said[0]
    assert [each.name for each in score_file.parent.iterdir()] in ([], ["scores.db"])


@pytest.mark.skipif(sys.platform == "win32", reason="the paths are another system's")
def test_on_macos_a_file_in_either_place_is_used_the_usual_one_first(tmp_path, monkeypatch):
    monkeypatch.setattr(sys, "platform", "darwin")
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "xdg"))
    usual, other = (
        tmp_path / each / "pocket-arcade/scores.db"
        for each in ("Library/Application Support", "xdg")
    )
    assert default_path() == str(other)
    for path in (other, usual):
        opened(path).remember("Ana")
        assert default_path() == str(path)


def test_a_result_knows_of_a_best_that_another_window_set_meanwhile(sit, score_file):
    game = sit("bopit --countdown 0").press(ENTER)
    opened(score_file).save(record(BopIt(), 9, None, "Player"))
    hit(game, 2).press("!").wait(1).see("7 short of your best")

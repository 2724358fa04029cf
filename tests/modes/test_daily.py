import datetime

import pytest

from arcade.contests import daily
from arcade.game import Deal
from arcade.games.hilo import HiLo
from arcade.scene import ENTER, ESC
from arcade.scores.replay import daily_points
from tests.support.fakes import NOON
from tests.support.helpers import record
from tests.support.scores import locked, opened, saved, sql

DAY = datetime.timedelta(days=1)
LATE = NOON.replace(hour=23, minute=59)
DAILY = "daily --countdown 0"


def win(game, number, date):
    """From a round's start screen to whatever follows its result."""
    game.see(f"Daily {number + 1} of 4").press(ENTER)
    finish(game, number, date)


def finish(game, number, date):
    if number == 3:
        game.press(game.find(r"Press: (\w)"), "!")
    else:
        secret = daily.games({})[number].deal(Deal(daily.seed(date.date(), number))).secret
        suns = "".join(str(n + 1) for n in range(6) if secret >> 5 - n & 1)
        game.type(f"{suns if number == 2 else secret}\r")
    game.wait(1).press(ENTER)


def win_all(game, date, first=0):
    for number in range(first, 4):
        win(game, number, date)
    return game.wait(1)


def test_two_days_make_a_streak_and_a_replay_is_practice(sit, clock, score_file):
    win_all(sit(DAILY), NOON).see("Streak: 1").press("n")
    clock.set(NOON + DAY)
    game = win_all(sit(DAILY), NOON + DAY).see("Streak: 2").press("y").see("Practice")
    win(game, 0, NOON + DAY)
    assert game.press(ESC).said[0].startswith("Pocket Arcade daily 2026-12-02. Points: ")
    assert game.said[-1] == "Streak: 2" and len(game.said) == 6 and game.said[4][-2:] == "🟩⬛"
    assert saved(score_file, "daily", "practice")[-2:] == [("2026-12-02", False), (None, True)]


def test_leaving_before_a_move_keeps_the_first_try(sit):
    sit(DAILY).press(ENTER, ESC, "q")
    sit(DAILY).see("Daily 1 of 4", "first try counts")


@pytest.mark.parametrize("way", ["Ctrl-C", "a kill"])
def test_every_round_resumes_with_its_moves(sit, score_file, way):
    def cut_short(game):
        if way == "Ctrl-C":
            game.stop()
        return sit(DAILY).see("goes on").press(ENTER)

    game = sit(DAILY)
    for number, (keys, shows) in enumerate(
        [("1\r", ">1"), ("1\r", "Guesses: 1"), ("\r", "Checks: 1")]
    ):
        game = cut_short(game.press(ENTER).type(keys)).see(shows)
        finish(game, number, NOON)
    game.press(ENTER).press(game.find(r"Press: (\w)")).wait(0.5)
    game = cut_short(game).see("Score: 1")
    finish(game, 3, NOON)
    game.wait(1).see("Streak: 1")
    assert saved(score_file, "score", "abandoned", "practice") == [(2, False, False)] * 4


def test_a_round_given_up_does_not_resume(sit):
    sit(DAILY).type("x1\r").press(ESC, "q")
    sit(DAILY).see("Daily 2 of 4")


@pytest.mark.parametrize("cause", ["--no-save", "a newer file"])
def test_a_daily_that_cannot_be_saved_is_practice(sit, score_file, cause):
    if cause == "a newer file":
        sql(score_file, "PRAGMA user_version = 99")
    game = sit(f"{DAILY} {cause}" if cause == "--no-save" else DAILY).see("Practice")
    assert "first try" not in game.text
    assert win_all(game, NOON).press("n").said[-1] == "Practice"


def test_a_lock_at_launch_does_not_change_whose_day_it_is(sit, score_file):
    opened(score_file).remember("Zed")
    win(sit(DAILY), 0, NOON)
    with locked(score_file):
        game = sit(DAILY).see("Daily 1 of 4")
    win(game.press(ENTER).see("Zed"), 1, NOON)
    assert saved(score_file, "player", "practice") == [("Zed", False)] * 2


def test_a_menu_left_open_past_midnight_shows_the_new_day(sit, clock):
    win_all(sit(DAILY), NOON)
    menu = sit().see("4 of 4")
    clock.set(NOON + DAY)
    menu.press("j").see("0 of 4", "Streak: 1", "> [2]")


def test_a_start_screen_left_open_past_midnight_starts_the_new_day(sit, clock, score_file):
    game = sit(DAILY)
    clock.set(LATE + datetime.timedelta(minutes=2))
    win(game, 0, NOON + DAY)
    assert saved(score_file, "daily") == [("2026-12-02",)]


def test_a_challenge_under_way_at_midnight_keeps_its_day_streak_and_lines(sit, clock, score_file):
    clock.set(LATE)
    game = sit("--countdown 0").press("d", ENTER).wait(120)
    finish(game, 0, NOON)
    win_all(game, NOON, first=1).see("Streak: 1").press("n").see("0 of 4", "Streak: 1")
    win(game.press("d"), 0, NOON + DAY)
    said = game.press(ESC, "q").said
    assert [line[20:30] for line in said if "daily" in line] == ["2026-12-01", "2026-12-02"]
    assert saved(score_file, "daily") == [("2026-12-01",)] * 4 + [("2026-12-02",)]


def test_but_not_one_picked_up_the_next_morning(sit, clock):
    win(game := sit(DAILY), 0, NOON)
    clock.set(NOON + DAY)
    game.press(ENTER).see("Daily 1 of 4, 2026-12-02")


def test_a_round_cut_short_yesterday_is_finished_first(sit, clock, score_file):
    sit(DAILY).type("x1\r").stop()
    clock.set(NOON + DAY)
    win(game := sit(DAILY).see("2026-12-01"), 0, NOON)
    game.see("Daily 1 of 4, 2026-12-02")
    assert saved(score_file, "daily", "won") == [("2026-12-01", True)]


def test_a_date_that_goes_back_loses_no_streak(sit, clock):
    for days in range(2):
        clock.set(NOON + days * DAY)
        win_all(sit(DAILY), NOON + days * DAY)
    clock.set(NOON)
    sit().see("4 of 4", "Streak: 2")


def test_a_round_with_hints_earns_no_points():
    won = record(HiLo(1000), 9, skill=90, daily="2026-12-01")
    assert [daily_points(won._replace(hints=n)) for n in (0, 1)] == [90, 0]

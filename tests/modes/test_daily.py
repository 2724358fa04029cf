"""First tries, resuming, midnight and streaks."""

import datetime

import pytest

from arcade.contests.daily import rounds_on
from arcade.contests.dates import streak
from arcade.game import Deal
from arcade.scene import ENTER, ESC
from tests.support.fakes import NOON, FakeClock
from tests.support.gallery import play_daily_round, play_day, solve
from tests.support.scores import locked, opened, saved, sql

DAY = datetime.timedelta(days=1)
MONDAY_NOON = NOON.replace(year=2027, month=1, day=4)
LATE = MONDAY_NOON.replace(hour=23, minute=59)
MONDAY, TUESDAY = MONDAY_NOON.date(), MONDAY_NOON.date() + DAY
DAILY = "daily --countdown 0"


@pytest.fixture
def clock():
    return FakeClock(MONDAY_NOON)


def finish(game, number):
    kind, seed, _ = rounds_on(MONDAY, False, {})[number]
    return solve(game, kind.deal(Deal(seed)), hits=1).wait(1).press(ENTER)


def test_two_days_make_a_streak_and_a_replay_is_practice(sit, clock, score_file):
    play_day(sit(DAILY), MONDAY).see("Streak: 1").press("n")
    clock.set(MONDAY_NOON + DAY)
    game = play_day(sit(DAILY), TUESDAY).see("Streak: 2").press("y").see("Practice")
    play_daily_round(game, TUESDAY, 0)
    assert game.press(ESC).said[0].startswith("Pocket Arcade daily 2027-01-05. Points: ")
    assert game.said[-1] == "Streak: 2" and len(game.said) == 5 and game.said[2][-2:] == "🟩⬛"
    assert saved(score_file, "daily", "practice")[-2:] == [("2027-01-05", False), (None, True)]


def test_leaving_before_a_move_keeps_the_first_try(sit):
    sit(DAILY).press(ENTER, ESC, "q")
    sit(DAILY).see("Daily 1 of 3", "first try counts")


@pytest.mark.parametrize("way", ["Ctrl-C", "a kill"])
def test_every_round_resumes_with_its_moves(sit, score_file, way):
    def cut_short(game):
        if way == "Ctrl-C":
            game.stop()
        return sit(DAILY).see("goes on").press(ENTER)

    game = finish(cut_short(sit(DAILY).press(ENTER).type("1\r")).see(">1"), 0)
    game.press(ENTER).press(game.find(r"Press: (\w)")).wait(0.5)
    game = finish(cut_short(game).see("Score: 1"), 1)
    game = finish(cut_short(game.press(ENTER, ENTER)).see("Checks: 1"), 2)
    game.wait(1).see("Streak: 1")
    assert saved(score_file, "score", "abandoned", "practice") == [(2, False, False)] * 3


def test_a_round_given_up_does_not_resume_and_yet_extends_the_streak(sit):
    sit(DAILY).type("x1\r").press(ESC, "q")
    sit().see("1 of 3", "Streak: 1").press("d").see("Daily 2 of 3")


@pytest.mark.parametrize("cause", ["--no-save", "a newer file"])
def test_a_daily_that_cannot_be_saved_is_practice(sit, score_file, cause):
    if cause == "a newer file":
        sql(score_file, "PRAGMA user_version = 99")
    game = sit(f"{DAILY} {cause}" if cause == "--no-save" else DAILY).see("Practice")
    assert "first try" not in game.text
    assert play_day(game, MONDAY).press("n").said[-1] == "Practice"


def test_a_lock_at_launch_does_not_change_whose_day_it_is(sit, score_file):
    opened(score_file).remember("Zed")
    play_daily_round(sit(DAILY), MONDAY, 0)
    with locked(score_file):
        game = sit(DAILY).see("Daily 1 of 3")
    play_daily_round(game.press(ENTER).see("Zed"), MONDAY, 1)
    assert saved(score_file, "player", "practice") == [("Zed", False)] * 2


def test_a_menu_left_open_past_midnight_shows_the_new_day(sit, clock):
    play_day(sit(DAILY), MONDAY)
    menu = sit().see("3 of 3")
    clock.set(MONDAY_NOON + DAY)
    menu.press("j").see("0 of 3", "Streak: 1", "> [2]")


def test_a_start_screen_left_open_past_midnight_starts_the_new_day(sit, clock, score_file):
    game = sit(DAILY)
    clock.set(LATE + datetime.timedelta(minutes=2))
    play_daily_round(game.press(ENTER), TUESDAY, 0)
    assert saved(score_file, "daily") == [("2027-01-05",)]


def test_a_day_under_way_at_midnight_keeps_its_date_streak_and_lines(sit, clock, score_file):
    clock.set(LATE)
    game = finish(sit("--countdown 0").press("d", ENTER).wait(120), 0)
    play_day(game, MONDAY, first=1).see("Streak: 1").press("n").see("0 of 3", "Streak: 1")
    said = play_daily_round(game.press("d"), TUESDAY, 0).press(ESC, "q").said
    assert [line[20:30] for line in said if "daily" in line] == ["2027-01-04", "2027-01-05"]
    assert saved(score_file, "daily") == [("2027-01-04",)] * 3 + [("2027-01-05",)]


def test_but_not_one_picked_up_the_next_morning(sit, clock):
    game = play_daily_round(sit(DAILY), MONDAY, 0)
    clock.set(MONDAY_NOON + DAY)
    game.press(ENTER).see("Daily 1 of 3", "2027-01-05")


def test_a_round_cut_short_yesterday_is_finished_first(sit, clock, score_file):
    sit(DAILY).type("x1\r").stop()
    clock.set(MONDAY_NOON + DAY)
    play_daily_round(sit(DAILY).see("2027-01-04"), MONDAY, 0).see("Daily 1 of 3", "2027-01-05")
    assert saved(score_file, "daily", "won") == [("2027-01-04", True)]


def test_a_date_that_goes_back_loses_no_streak(sit, clock):
    for days in range(2):
        clock.set(MONDAY_NOON + days * DAY)
        play_day(sit(DAILY), MONDAY + days * DAY)
    clock.set(MONDAY_NOON)
    sit().see("3 of 3", "Streak: 2")


def test_the_summary_and_the_shared_lines_name_longer_times(sit):
    game = play_day(sit(f"{DAILY} --start-time 5"), MONDAY).see("Slower Bop-it: from 5 s")
    assert game.press("n").said[-2:] == ["Slower Bop-it: from 5 s", "Streak: 1"]


@pytest.mark.parametrize(
    ("days_ago", "days"), [([], 0), ([1], 1), ([0, 1, 2, 4], 3), ([1, 2], 2), ([2, 3], 0)]
)
def test_a_streak_is_days_in_a_row(days_ago, days):
    assert streak({MONDAY - n * DAY for n in days_ago}, MONDAY) == days

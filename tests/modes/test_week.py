"""What each day plays, its points, the calendar, and days of five rounds."""

import datetime
import json
import re
import types
from pathlib import Path

import pytest

from arcade.contests.daily import rounds_on
from arcade.contests.dates import FIRST_OF_THREE, ONE_DAY
from arcade.game import Deal
from arcade.games.bopit.game import BopIt
from arcade.games.cracker import Cracker
from arcade.games.hilo import HiLo
from arcade.games.message import Message, jokes_for
from arcade.games.shared.coach import best_move
from arcade.scene import ENTER, ESC, LEFT, UP
from arcade.scores.marks import earned
from tests.support.authors import heard
from tests.support.fakes import NOON, FakeClock
from tests.support.gallery import play_daily_round, play_day, with_weeks
from tests.support.helpers import record
from tests.support.scores import exported, opened, saved

MONDAY, SATURDAY = datetime.date(2027, 1, 4), datetime.date(2027, 1, 23)
WEEK = [MONDAY + n * ONE_DAY for n in range(7)]
DATA = Path(__file__).parent.parent / "data"


def noon(date):
    return datetime.datetime.combine(date, NOON.timetz())


@pytest.fixture
def clock():
    return FakeClock(noon(MONDAY))


def test_each_date_plays_what_it_always_has():
    rows = {
        str(date): [
            [game.full_title, seed, goal] for game, seed, goal in rounds_on(date, False, {})
        ]
        for date in WEEK
    }
    assert rows == json.loads((DATA / "week.json").read_text())
    assert len({str([title for title, _, _ in row]) for row in rows.values()}) == 7


def test_a_cracker_has_half_its_suns_up_and_no_joke_opens_twice_in_ten_weeks():
    openers = []
    for date in (FIRST_OF_THREE + n * ONE_DAY for n in range(-70, 140)):
        for game, seed, _ in rounds_on(date, date < FIRST_OF_THREE, {}):
            if isinstance(game, Cracker) and date >= FIRST_OF_THREE:
                assert game.deal(Deal(seed)).secret.bit_count() == game.poles // 2
            if isinstance(game, Message):
                recent = [joke for day, joke in openers if (date - day).days <= 70]
                assert date < FIRST_OF_THREE or jokes_for(seed)[0] not in recent
                openers.append((date, jokes_for(seed)[0]))


@pytest.mark.parametrize("date", WEEK, ids="{:%a}".format)
def test_a_day_is_named_played_summed_exported_and_ranked(sit, clock, run, score_file, date):
    clock.set(noon(date))
    titles, tomorrow = (
        ", ".join(each.game.title for each in rounds_on(day, False, {}))
        for day in (date, date + ONE_DAY)
    )
    game = sit().see("0 of 3", titles).press("d").see(str(date), "each weak move")
    play_day(game, date).see(f"Tomorrow: {tomorrow}")
    rows = exported(run)
    points = sum(row["points"] for row in rows)
    game.see(f"Points: {points} of 300").press("m").see(f"+{points}", "Week").press(ESC)
    assert titles not in game.see("3 of 3").text
    game.stop()
    run("scores", "--output", file := str(score_file.with_name("mine.csv")))
    score_file.unlink()
    assert run("scores", "--import", file).returncode == 0 and exported(run) == rows


@pytest.mark.parametrize("date", WEEK, ids="{:%a}".format)
def test_the_coach_earns_every_point(date):
    for game, seed, _ in rounds_on(date, False, {})[::2]:
        played = game.deal(Deal(seed))
        while not played.done:
            played = played.apply(played.write_move(best_move(played.known[-1])))
        score, won, moves = played.outcome
        assert earned(record(game, score, won, seed=seed, moves=moves), date) == 100


@pytest.mark.parametrize("date", WEEK, ids="{:%a}".format)
def test_each_start_screen_keeps_to_its_budget_of_words(sit, clock, date):
    clock.set(noon(date))
    game = sit("daily")
    for number in range(3):
        assert len(re.findall("[A-Za-z]{2,}", game.text)) <= 45
        play_daily_round(game, date, number)


def test_a_win_earns_at_least_10_and_a_loss_or_a_hint_nothing():
    game, seed, _ = rounds_on(MONDAY, False, {})[0]
    won = record(game, 30, seed=seed)
    tries = won, won._replace(hints=1), record(game, 3, False, seed=seed)
    assert [earned(each, MONDAY) for each in tries] == [10, 0, 0]


def test_a_timed_round_earns_its_share_of_the_hits_that_it_names(sit):
    game, seed, goal = rounds_on(MONDAY, False, {})[1]
    play_daily_round(sit("daily"), MONDAY, 0).see(f"{goal} hits")
    points = [earned(record(game, hits, None, seed=seed), MONDAY) for hits in (11, 32, 33, 50)]
    assert points == [33, 96, 100, 100]


def test_a_day_of_five_keeps_the_points_that_it_had():
    date, won = NOON.date(), record(HiLo(1000), 9, skill=90)
    assert [earned(won._replace(hints=n), date) for n in (0, 1)] == [90, 0]
    assert [earned(record(BopIt(), n, None), date) for n in (33, 34)] == [99, 100]


@pytest.mark.parametrize("days", range(5))
def test_an_earlier_date_is_five_rounds_in_a_row(sit, clock, score_file, days):
    clock.set(noon(date := NOON.date() + days * ONE_DAY))
    game = play_day(sit().see("0 of 5").press("d"), date, has_five=True)
    points = sum(skill or 3 * hits for skill, hits in saved(score_file, "skill", "score"))
    game.see(f"Points: {points} of 500")


def test_a_day_that_an_old_release_began_is_finished_with_five(sit, run, score_file, monkeypatch):
    class Dates(datetime.date):
        today = staticmethod(lambda: MONDAY)

    monkeypatch.setattr("arcade.modes.launch.datetime", types.SimpleNamespace(date=Dates))
    assert run("scores", "--import", str(DATA / "late-day-v3.json")).returncode == 0
    game = sit("--name Ana").see("2 of 5", "Streak: 1").press("d")
    play_day(game, MONDAY, has_five=True, first=2).see(" of 500", "Streak: 1")
    assert [points for (points,) in saved(score_file, "points")] == [None] * 5
    play_day(sit("daily --name Ben"), MONDAY)
    tables = run("scores", "--date", str(MONDAY)).stdout
    assert re.fullmatch(r"(?s)Daily \S+ \(five rounds\)\n.*1\. Ana.*Daily \S+\n.*1\. Ben.*", tables)


def test_a_summary_says_when_it_is_your_best_saturday(sit, clock):
    said = []
    for weeks, first_guesses in enumerate(["x1\r2\r", "", "x1\r2\r3\r4\r"]):
        clock.set(noon(date := SATURDAY + 7 * weeks * ONE_DAY))
        game = sit("daily")
        if first_guesses:
            game.type(first_guesses).press(ESC, "q")
            game = sit("daily")
        game = play_day(game, date, first=bool(first_guesses))
        said.append(re.findall(r"Your best Saturday|Best Saturday: \d+", game.text))
        said[-1].append(game.find(r"Points: (\d+)"))
    assert len(said[0]) == 1 and said[1][0] == "Your best Saturday"
    assert said[2][0] == f"Best Saturday: {said[1][1]}"


def test_the_calendar_opens_a_summary_and_plays_a_missed_day_as_practice(sit, clock, score_file):
    clock.set(noon(SATURDAY))
    with_weeks(opened(score_file))
    game = sit().press("s").click_on("Daily").see("January 2027", "+97", "not played yet")
    game.press(LEFT).see("Friday 22: 97 points").press(ENTER).wait(1).see("Points: 97 of 300")
    game.press("n").see("Friday 22").press(LEFT, LEFT, LEFT).see("Tuesday 19: missed")
    game.press(ENTER).see("Daily 1 of 3", "2027-01-19", "Practice").press(ESC)
    game.press(UP, UP, UP).see("December 2026", "Tuesday 29")


def test_the_calendar_has_each_whole_weeks_total_and_the_streak_once(sit, clock, score_file):
    clock.set(noon(SATURDAY))
    with_weeks(opened(score_file))
    game = sit().press("s").click_on("Daily")
    totals = [int(each) for each in re.findall(r" (\d+) *║", game.text) if int(each) > 31]
    assert totals == [2027, 37, 55 + 58 + 61, 64 + 73 + 79 + 82, 85 + 91 + 94 + 97]
    assert game.text.count("Streak") == 1


def test_a_month_of_six_weeks_shows_its_last_day_in_the_smallest_window(sit, clock, score_file):
    with_weeks(opened(score_file))
    clock.set(noon(datetime.date(2027, 5, 31)))
    sit().press("s").click_on("Daily").resize(40, 10).see("May 2027", " 1 ", " 31 ", "Streak: 0")


def test_the_menu_names_the_games_that_are_still_to_play(sit):
    menu = play_daily_round(sit().see("Hi-Lo, Bop-it, Cracker").press("d"), MONDAY, 0).press(ESC)
    assert "Hi-Lo, " not in menu.see("1 of 3", "Bop-it, Cracker").text


@pytest.mark.parametrize(("days", "words"), [(2, "guesses are hidden"), (5, "not which way")])
def test_a_start_screen_says_what_is_hard_about_today(sit, clock, days, words):
    clock.set(noon(MONDAY + days * ONE_DAY))
    assert words in heard(sit("daily"))


def test_giving_up_the_last_round_leads_to_the_summary(sit):
    game = play_daily_round(play_daily_round(sit("daily"), MONDAY, 0), MONDAY, 1)
    game.type("x1\r").press(ESC, "q").wait(1).see(" of 300", "left early")


def test_the_menu_shows_the_plainest_best_and_never_cuts_its_settings(sit, score_file):
    book = opened(score_file)
    book.save(record(HiLo(1000, blind=True), 9, player="Player"))
    sit().see("9 (1-1000, blind)").resize(40, 12).see("9 (blind)").stop()
    book.save(record(HiLo(1000), 6, player="Player", at="2020-01-01T00:00:00.000+00:00"))
    book.save(record(BopIt(), 0, None, player="Player"))
    assert "0 hits" not in sit().see("6 guesses (1-1000)").text

"""Playing the daily: first tries or practice, and then the summary.

Each function here returns the key that the player left by. Tab asks for Settings, which may
choose another day.
"""

import datetime
from dataclasses import replace
from typing import NamedTuple

from arcade.game import Game
from arcade.layout import unbroken
from arcade.modes.arcade import Arcade
from arcade.modes.daily import rules as daily
from arcade.modes.daily.streaks import streak
from arcade.modes.daily.summary import Day, daily_summary, share_lines
from arcade.modes.launch import DATE
from arcade.modes.round.flow import play_round, warning_on_resuming
from arcade.modes.round.plan import MAKES_PRACTICE, RoundPlan
from arcade.modes.round.start import Start
from arcade.modes.settings.flow import SettingsInForce
from arcade.scene import ESC, TAB, Event
from arcade.scores import rounds
from arcade.scores.records import Record, game_of

_ONE_DAY = datetime.timedelta(days=1)
_DAYS_BACK = 60  # as far as the arrows go; any day can be typed
_FINISH_BY = datetime.time(1)  # a challenge under way at midnight can be finished until then


class _Next(NamedTuple):
    date: datetime.date
    number: int | None  # None once the day is done
    cut_short: Record | None


def play_daily(arcade: Arcade) -> None:
    today = arcade.today()
    days = [today - n * _ONE_DAY for n in range(_DAYS_BACK, -1, -1)]
    date_row = DATE._replace(default=today, unset="today", values=DATE.values._replace(steps=days))
    in_force = SettingsInForce(arcade, "daily", (*daily.TIMING, date_row), check=daily.games)
    while True:
        date = in_force.flags.get("date", arcade.today())
        counts = date == arcade.today() and arcade.book.keeps_scores
        key = _play_first_tries(arcade, in_force) if counts else _practise(arcade, in_force, date)
        if key != TAB:
            return
        in_force.offer("Daily")


def _play_first_tries(arcade: Arcade, in_force: SettingsInForce) -> Event:
    games, under_way = daily.games(in_force.flags), None
    while True:
        date, number, cut_short = _next_round(arcade, under_way)
        day = _day_so_far(arcade, date)
        if number is None:
            return _sum_up(arcade, in_force, day)
        began_as = cut_short and game_of(cut_short.game, cut_short.settings)
        game = replace(games[number], **began_as.settings) if began_as else games[number]
        stakes = "Your first try goes on." if cut_short else "Your first try counts."
        if warning := warning_on_resuming(cut_short, MAKES_PRACTICE):
            stakes = f"{unbroken(stakes)} {warning}"
        key = _ask_to_start(arcade, in_force, game=game, info=f"{_tag(number)}, {date}. {stakes}")
        if key in (ESC, TAB):
            return key
        # While that screen waited, midnight may have come, or another window may have played.
        arcade.book.refresh()
        now = _next_round(arcade, under_way)
        if (now.number, now.cut_short) != (number, cut_short):
            continue
        under_way = now.date
        plan = _plan(game, now.date, number=number, key=key)
        try:
            if not play_round(
                arcade, plan._replace(daily=str(now.date), resumes=cut_short)
            ).goes_on:
                return ESC
        finally:
            _day_so_far(arcade, now.date)


def _next_round(arcade: Arcade, under_way: datetime.date | None) -> _Next:
    def on(date: datetime.date) -> _Next:
        tries = arcade.book.ask(rounds.of_day, arcade.player, str(date))
        for number, game in enumerate(daily.games({})):
            if game.name not in tries or tries[game.name].unfinished_id:
                return _Next(date, number, tries.get(game.name))
        return _Next(date, None, None)

    today, yesterday = arcade.today(), arcade.today() - _ONE_DAY
    in_time = under_way == yesterday and arcade.clock.wall().time() < _FINISH_BY
    if under_way and ((same := on(under_way)).number is None or in_time or under_way >= today):
        return same
    return earlier if (earlier := on(yesterday)).cut_short else on(today)


def _day_so_far(arcade: Arcade, date: datetime.date) -> Day:
    """This also brings the day's lines to share up to date."""
    tries = arcade.book.ask(rounds.of_day, arcade.player, str(date))
    day = Day(date, tries, streak(arcade.book.ask(rounds.daily_games, arcade.player), date))
    if tries:
        arcade.to_share[arcade.player, date] = share_lines(day)
    return day


def _practise(arcade: Arcade, in_force: SettingsInForce, date: datetime.date) -> Event:
    tries: dict[str, Record] = {}
    for number, game in enumerate(daily.games(in_force.flags)):
        info = f"{_tag(number)}, {date}. Practice: this try does not count."
        if (key := _ask_to_start(arcade, in_force, game=game, info=info)) in (ESC, TAB):
            return key
        ending = play_round(
            arcade, _plan(game, date, number=number, key=key)._replace(practice=True)
        )
        if ending.record:
            tries[game.name] = ending.record
            if (arcade.player, date) not in arcade.to_share:  # a first try's lines come first
                arcade.to_share["practice", date] = share_lines(Day(date, tries, streak=None))
        if not ending.goes_on:
            return ESC
    return _sum_up(arcade, in_force, Day(date, tries, streak=None))


def _sum_up(arcade: Arcade, in_force: SettingsInForce, day: Day) -> Event:
    about = "practice" if day.streak is None else arcade.player, day.date
    summary = arcade.show(daily_summary(day, arcade.player), share_lines(day), about)
    return _practise(arcade, in_force, day.date) if summary.said_yes else summary.ended_by


def _tag(number: int) -> str:
    return f"Daily {number + 1} of {daily.ROUNDS}"


def _ask_to_start(arcade: Arcade, in_force: SettingsInForce, game: Game, info: str) -> Event:
    esc_quits, settings = arcade.launch.command is not None, in_force.words(in_force.flags)
    return arcade.show(
        Start(game, arcade.player, info, esc_quits=esc_quits, settings=settings)
    ).ended_by


def _plan(game: Game, date: datetime.date, number: int, key: Event) -> RoundPlan:
    return RoundPlan(game, daily.seed(date, number), key, in_series=True, tags=(_tag(number),))

"""The daily challenge: four rounds, a summary, and the lines to share."""

import datetime
from collections.abc import Mapping
from dataclasses import replace
from typing import NamedTuple

from arcade.app.arcade import Arcade
from arcade.app.choices import Choices
from arcade.app.launch import DATE
from arcade.app.round import Turn, play_round
from arcade.app.sharing import squares
from arcade.game import Game
from arcade.games import daily
from arcade.games.bopit.game import BopIt
from arcade.scene import Event
from arcade.scores.records import Record, game_of
from arcade.scores.replay import replayed
from arcade.scores.streaks import streak
from arcade.screens.start import Start
from arcade.screens.summary import Day, Try, daily_summary
from arcade.text import against_par

_ONE_DAY = datetime.timedelta(days=1)
_DAYS_BACK = 60  # as far as the arrows go; any day can be typed
_LAST_ORDERS = datetime.time(1)  # a challenge under way at midnight can be finished until then


class _Next(NamedTuple):
    date: datetime.date
    number: int | None  # None once the day is done
    cut_short: Record | None


class _WantsSettings(Exception):
    """Tab was pressed. New settings may mean another day, so the daily starts over."""


def play_daily(arcade: Arcade) -> None:
    today = arcade.today()
    days = (*(today - n * _ONE_DAY for n in range(_DAYS_BACK, 0, -1)), today)
    date_row = DATE._replace(default=today, unset="today", values=DATE.values._replace(steps=days))
    choices = Choices(arcade, "daily", (*daily.TIMING, date_row), daily.games)
    while True:
        try:
            return _play_day(arcade, choices)
        except _WantsSettings:
            choices.offer("Daily")


def _play_day(arcade: Arcade, choices: Choices) -> None:
    date = choices.flags.get("date", arcade.today())
    counts = date == arcade.today() and arcade.book.keeps_scores
    day = _play_first_tries(arcade, choices) if counts else _practise(arcade, choices, date)
    while day:
        about = "practice" if day.streak is None else arcade.player, day.date
        summary = arcade.show(daily_summary(day, arcade.player), share_lines(day), about)
        if summary.wants_settings:
            raise _WantsSettings
        day = _practise(arcade, choices, day.date) if summary.again else None


def _play_first_tries(arcade: Arcade, choices: Choices) -> Day | None:
    """None if the player left before the day was done."""
    games, under_way = daily.games(choices.flags), None
    while True:
        date, number, cut_short = shown = _next_round(arcade, under_way)
        day = _day_so_far(arcade, date)
        if number is None:
            return day
        began_as = cut_short and game_of(cut_short.game, cut_short.settings)
        game = replace(games[number], **began_as.settings) if began_as else games[number]
        stakes = "Your first try goes on." if cut_short else "Your first try counts."
        if not (key := _start(arcade, choices, game, date, number, stakes)):
            return None
        # While that screen waited, midnight may have come, or a lock gone, or another copy played.
        arcade.book.refresh()
        if (now := _next_round(arcade, under_way))[1:] != shown[1:]:
            continue
        under_way = now.date
        turn = _turn(game, now.date, number, key)._replace(daily=str(now.date), resumes=cut_short)
        try:
            if not play_round(arcade, turn).goes_on:
                return None
        finally:
            _day_so_far(arcade, now.date)


def _next_round(arcade: Arcade, under_way: datetime.date | None) -> _Next:
    def on(date: datetime.date) -> _Next:
        tries = arcade.book.daily_rounds(arcade.player, str(date))
        for number, game in enumerate(daily.games({})):
            if game.name not in tries or tries[game.name].token:
                return _Next(date, number, tries.get(game.name))
        return _Next(date, None, None)

    today, yesterday = arcade.today(), arcade.today() - _ONE_DAY
    in_time = under_way == yesterday and arcade.clock.wall().time() < _LAST_ORDERS
    if under_way and ((same := on(under_way)).number is None or in_time or under_way >= today):
        return same
    return earlier if (earlier := on(yesterday)).cut_short else on(today)


def _day_so_far(arcade: Arcade, date: datetime.date) -> Day:
    """This also brings the day's lines to share up to date."""
    tries = arcade.book.daily_rounds(arcade.player, str(date))
    day = day_of(date, tries, streak(arcade.book.daily_games(arcade.player), date))
    if tries:
        arcade.to_share[arcade.player, date] = share_lines(day)
    return day


def _practise(arcade: Arcade, choices: Choices, date: datetime.date) -> Day | None:
    tries: dict[str, Record] = {}
    for number, game in enumerate(daily.games(choices.flags)):
        key = _start(arcade, choices, game, date, number, "Practice: this try does not count.")
        if not key:
            return None
        ending = play_round(arcade, _turn(game, date, number, key)._replace(practice=True))
        if ending.record:
            tries[game.name] = ending.record
            if (arcade.player, date) not in arcade.to_share:  # a first try's lines come first
                arcade.to_share["practice", date] = share_lines(day_of(date, tries, None))
        if not ending.goes_on:
            return None
    return day_of(date, tries, None)


def _tag(number: int) -> str:
    return f"Daily {number + 1} of {len(daily.games({}))}"


def _start(
    arcade: Arcade, choices: Choices, game: Game, date: datetime.date, number: int, stakes: str
) -> Event:
    """The key that starts the round, or nothing if the player went back."""
    info, is_last = f"{_tag(number)}, {date}. {stakes}", arcade.launch.command is not None
    start = arcade.show(Start(game, arcade.player, info, is_last=is_last, settings=choices.words()))
    if start.wants_settings:
        raise _WantsSettings
    return "" if start.went_back else start.key


def _turn(game: Game, date: datetime.date, number: int, key: Event) -> Turn:
    return Turn(game, daily.seed(date, number), key, in_series=True, tags=(_tag(number),))


def day_of(date: datetime.date, first_tries: Mapping[str, Record], days: int | None) -> Day:
    rows = [
        _row(game, record)._replace(squares=squares(record and replayed(record)))
        for game in daily.games({})
        for record in [first_tries.get(game.name)]
    ]
    bopit = first_tries.get(BopIt.name)
    timed = bopit and game_of(bopit.game, bopit.settings)
    return Day(date, rows, f"Slower Bop-it: {timed.words}" if timed and timed.words else "", days)


def share_lines(day: Day) -> list[str]:
    return [
        f"Pocket Arcade daily {day.date}",
        *(
            f"{row.title}: {row.score}{', ' * bool(row.remark)}{row.remark} {row.squares}".strip()
            for row in day.rows
        ),
        *filter(None, [day.slower]),
        "Practice" if day.streak is None else f"Streak: {day.streak}",
    ]


def _row(game: Game, record: Record | None) -> Try:
    if record is None:
        return Try(game.title, "not played", "", False)
    if record.token:
        return Try(game.title, "not finished", "", False)
    if record.lost:
        return Try(
            game.title, "lost", "left early" if record.abandoned else f"par {game.par}", False
        )
    score = game.count(record.score)
    if game.par is None:
        remark = "paused twice" if record.practice and record.daily else ""
        return Try(game.title, score, remark, True)
    return Try(game.title, score, against_par(record.score, game.par), record.score <= game.par)

"""Playing the daily: first tries or practice, and then the summary.

The methods that play return the key that the player left by. Tab asks for Settings, which may
choose another day, and t for the twist.
"""

import datetime
from dataclasses import replace
from typing import NamedTuple

from arcade.art import ui
from arcade.contests import daily
from arcade.contests.daily import streak
from arcade.frame import control
from arcade.game import Game
from arcade.games.bopit.game import BopIt
from arcade.modes.arcade import Arcade
from arcade.modes.daily.summary import Day, daily_summary, share_lines
from arcade.modes.launch import DATE
from arcade.modes.round.flow import RoundPlan, play_round, warning_on_resuming
from arcade.modes.round.start import Start
from arcade.modes.screens import TWIST_KEY
from arcade.modes.settings import SettingsInForce
from arcade.scene import ESC, TAB, Event
from arcade.scores import rounds
from arcade.scores.records import Record, game_of

_ONE_DAY = datetime.timedelta(days=1)
_DAYS_BACK = 60  # as far as the arrows go; any day can be typed
_FINISH_BY = datetime.time(1)  # a challenge under way at midnight can be finished until then
_FOUR, _TWIST = range(daily.ROUNDS), range(daily.ROUNDS, daily.ROUNDS + 1)
_PENALTY = "scores no points"


class _Next(NamedTuple):
    date: datetime.date
    number: int | None  # None once these rounds are done
    cut_short: Record | None


def play_daily(arcade: Arcade) -> None:
    today = arcade.today()
    days = [today - n * _ONE_DAY for n in range(_DAYS_BACK, -1, -1)]
    date_row = DATE._replace(default=today, unset="today", values=DATE.values._replace(steps=days))
    in_force = SettingsInForce(arcade, "daily", (*daily.TIMING, date_row), check=daily.games)
    while _Daily(arcade, in_force).play() == TAB:
        in_force.offer("Daily")


class _Daily:
    def __init__(self, arcade: Arcade, in_force: SettingsInForce) -> None:
        self._arcade, self._in_force = arcade, in_force
        self._date = in_force.flags.get("date", arcade.today())
        self._counts = self._date == arcade.today() and arcade.book.keeps_scores
        self._under_way: datetime.date | None = None
        self._practised: dict[str, Record] = {}

    def play(self) -> Event:
        """The four rounds or the twist, then the summary, and then whichever is asked for."""
        numbers, is_practice = _FOUR, not self._counts
        while True:
            key = self._practise(numbers) if is_practice else self._play_first_tries(numbers)
            if not key:
                day = self._practice_day() if is_practice and numbers is _FOUR else self._day()
                about = "practice" if day.streak is None else self._arcade.player, day.date
                key = self._arcade.show(
                    daily_summary(day, self._arcade.player), share_lines(day), about
                ).ended_by
            if key.lower() not in ("y", TWIST_KEY):
                return key
            numbers = _FOUR if key.lower() == "y" else _TWIST
            is_practice = not self._counts or self._next_on(self._date, numbers).number is None

    def _play_first_tries(self, numbers: range) -> Event:
        """Nothing if they have all been played."""
        while True:
            self._date, number, cut_short = self._next_round(numbers)
            self._day()
            if number is None:
                return ""
            game = self._game(number)
            began_as = cut_short and game_of(cut_short.game, cut_short.settings)
            if isinstance(game, BopIt) and isinstance(began_as, BopIt):
                game = replace(began_as, countdown=game.countdown)
            stakes = "Your first try goes on." if cut_short else "Your first try counts."
            if warning := warning_on_resuming(cut_short, _PENALTY):
                stakes = f"{ui.unbroken(stakes)} {warning}"
            key, starts = self._ask_to_start(game, number, stakes)
            if not starts:
                return key
            # While that screen waited, midnight may have come, or another window may have played.
            self._arcade.book.refresh()
            now = self._next_round(numbers)
            if (now.number, now.cut_short) != (number, cut_short) or (
                numbers is _TWIST and now.date != self._date
            ):
                continue
            self._date = self._under_way = now.date
            plan = self._plan(game, number, key)._replace(
                counts_for={"daily": str(now.date)}, resumes=cut_short, penalty=_PENALTY
            )
            try:
                if not play_round(self._arcade, plan).goes_on:
                    return ESC
            finally:
                self._day()

    def _next_on(self, date: datetime.date, numbers: range) -> _Next:
        tries = self._arcade.book.ask(rounds.of_day, self._arcade.player, str(date))
        for number, slot in enumerate(daily.games_on(date, {})):
            if number in numbers and (slot not in tries or tries[slot].token):
                return _Next(date, number, tries.get(slot))
        return _Next(date, None, None)

    def _next_round(self, numbers: range) -> _Next:
        today, under_way = self._arcade.today(), self._under_way
        in_time = under_way == today - _ONE_DAY and self._arcade.clock.wall().time() < _FINISH_BY
        if under_way:
            same = self._next_on(under_way, numbers)
            if same.number is None or in_time or under_way >= today:
                return same
        earlier = self._next_on(today - _ONE_DAY, numbers)
        return earlier if earlier.cut_short else self._next_on(today, numbers)

    def _practise(self, numbers: range) -> Event:
        for number in numbers:
            game = self._game(number)
            key, starts = self._ask_to_start(game, number, "Practice: this try does not count.")
            if not starts:
                return key
            ending = play_round(self._arcade, self._plan(game, number, key)._replace(practice=True))
            if ending.record:
                self._practised[ending.record.slot] = ending.record
                shared = self._arcade.to_share
                if (self._arcade.player, self._date) not in shared:  # first tries come first
                    shared["practice", self._date] = share_lines(self._practice_day())
            if not ending.goes_on:
                return ESC
        return ""

    def _practice_day(self) -> Day:
        return Day(self._date, self._practised, streak=None)

    def _day(self) -> Day:
        """The day so far. This also brings its lines to share up to date."""
        if not self._counts:
            return self._practice_day()
        book, player, date = self._arcade.book, self._arcade.player, self._date
        days = book.ask(rounds.of_all_days, player)
        earlier = [Day(date, days[each], None).points for each in sorted(days) if each < str(date)]
        day = Day(
            date,
            days[str(date)],
            streak(book.ask(rounds.daily_games, player), date),
            earlier=earlier,
        )
        if day.tries:
            self._arcade.to_share[player, date] = share_lines(day)
        return day

    def _game(self, number: int) -> Game:
        return list(daily.games_on(self._date, self._in_force.flags).values())[number]

    def _ask_to_start(self, game: Game, number: int, stakes: str) -> tuple[Event, bool]:
        """The key pressed, and whether it starts the round."""
        twist = control(f"twist: {daily.twist_of(self._date).title}", TWIST_KEY)
        start = Start(
            game,
            self._arcade.player,
            f"{_tag(number)}, {self._date}. {stakes}",
            esc_quits=self._arcade.launch.command is not None,
            settings=self._in_force.words(self._in_force.flags),
            offers=(twist,) if number in _FOUR else (),
        )
        key = self._arcade.show(start).ended_by
        return key, key not in (ESC, TAB) and not (start.offers and key.lower() == TWIST_KEY)

    def _plan(self, game: Game, number: int, key: Event) -> RoundPlan:
        return RoundPlan(
            game, daily.seed(self._date, number), key, in_series=True, tags=(_tag(number),)
        )


def _tag(number: int) -> str:
    return f"Daily {number + 1} of {daily.ROUNDS}" if number in _FOUR else "Twist of the day"

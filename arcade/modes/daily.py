"""Playing the daily: first tries or practice, and then the summary."""

import datetime
from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from arcade.art import ui
from arcade.contests.daily import DailyRound, rounds_on
from arcade.contests.dates import ONE_DAY, is_of_five, streak
from arcade.frame import Frame, Prompt, control
from arcade.game import Game
from arcade.games.bopit.game import BopIt
from arcade.games.shared.points import IN_SHORT, RULE
from arcade.modes.arcade import Arcade
from arcade.modes.launch import DATE, TIMING, faster
from arcade.modes.round.flow import RoundPlan, play_round, warning_on_resuming
from arcade.modes.round.start import Start
from arcade.modes.screens import SETTINGS, Page
from arcade.modes.settings import SettingsInForce
from arcade.modes.sharing import squares
from arcade.scene import ESC, TAB, Event
from arcade.scores import days
from arcade.scores.days import Day
from arcade.scores.marks import earned, points_of, slower
from arcade.scores.records import Record, game_of
from arcade.scores.replay import replayed
from arcade.text import against_par

_FINISH_BY = datetime.time(1)  # a day that is under way at midnight can be finished until then
_PENALTY = "scores no points"
CALENDAR_KEY = "m"


async def play_daily(arcade: Arcade, chosen: datetime.date | None = None) -> Event:
    """Returns the last key. A day that is `chosen` in the calendar opens at its summary."""
    in_force = SettingsInForce(arcade, "daily", (*TIMING, DATE), check=BopIt.from_flags)
    if chosen:
        in_force.change({**in_force.flags, "date": chosen})
    while True:
        key = await _Daily(arcade, in_force).play(is_looking=bool(chosen))
        if key != TAB:
            return key
        await in_force.offer("Daily")


class _Daily:
    """Its methods that play return the key that the player left by, or nothing at the end."""

    def __init__(self, arcade: Arcade, in_force: SettingsInForce) -> None:
        self._arcade = arcade
        self._in_force = in_force
        self._date = in_force.flags.get("date", arcade.today())
        self._under_way: datetime.date | None = None

    async def play(self, is_looking: bool) -> Event:
        arcade = self._arcade
        if self._date == arcade.today() and arcade.book.keeps_scores:
            key = await self._play_first_tries()
            key = key or await self._sum_up(self._stored(self._date), counts=True)
        elif is_looking and self._stored(self._date).tries:
            key = await self._sum_up(self._stored(self._date), counts=True)
        else:
            key = "y"
        while key.lower() == "y":
            day = self._stored(self._date)._replace(tries={})
            key = await self._practise(day) or await self._sum_up(day, counts=False)
        return key

    def _stored(self, date: datetime.date) -> Day:
        return self._arcade.book.ask(days.on, self._arcade.player, date)

    def _rounds(self, day: Day) -> list[DailyRound]:
        flags = self._in_force.flags
        timing = {
            s.name: flags[s.name] for s in TIMING if s.name in flags and s not in faster(flags)
        }
        return rounds_on(day.date, day.has_five, timing)

    def _next(self, day: Day) -> tuple[int, Record | None] | None:
        """The number of the round to play, and that round itself if it was cut short."""
        tries = [day.tries.get(each.game.name) for each in self._rounds(day)]
        waiting = [(n, each) for n, each in enumerate(tries) if not each or each.token]
        return min(waiting, key=lambda each: each[1] is None, default=None)

    def _day_to_play(self) -> Day:
        today = self._arcade.today()
        under_way = self._under_way
        in_time = under_way == today - ONE_DAY and self._arcade.clock.wall().time() < _FINISH_BY
        if under_way and (in_time or under_way >= today or not self._next(self._stored(under_way))):
            return self._stored(under_way)
        earlier = self._stored(today - ONE_DAY)
        return (
            earlier if any(each.token for each in earlier.tries.values()) else self._stored(today)
        )

    async def _play_first_tries(self) -> Event:
        while True:
            day = self._day_to_play()
            waiting = self._next(day)
            if waiting is None:
                self._date = day.date
                return ""
            number, cut_short = waiting
            stakes = "Your first try goes on." if cut_short else "Your first try counts."
            if warning := warning_on_resuming(cut_short, _PENALTY):
                stakes = f"{ui.unbroken(stakes)} {warning}"
            self._lines(day, counts=True)
            plan = await self._start(day, number, stakes, cut_short)
            if plan.key in (ESC, TAB):
                return plan.key
            # While that screen waited, midnight may have come, or another window may have played.
            self._arcade.book.refresh()
            if self._day_to_play() != day:
                continue
            self._under_way = day.date
            try:
                counted_plan = plan._replace(counts_for={"daily": str(day.date)}, penalty=_PENALTY)
                ending = await play_round(self._arcade, counted_plan)
                if not ending.goes_on and self._next(self._stored(day.date)):
                    return ESC
            finally:
                self._lines(self._stored(day.date), counts=True)

    async def _practise(self, day: Day) -> Event:
        for number in range(len(self._rounds(day))):
            plan = await self._start(day, number, "Practice: this try does not count.")
            if plan.key in (ESC, TAB):
                return plan.key
            ending = await play_round(self._arcade, plan._replace(practice=True))
            if ending.record:
                day.tries[plan.game.name] = ending.record
                self._lines(day, counts=False)
            if not ending.goes_on and self._next(day):
                return ESC
        return ""

    async def _start(
        self, day: Day, number: int, stakes: str, cut_short: Record | None = None
    ) -> RoundPlan:
        """Show its start screen. The plan holds the key that was pressed there."""
        rounds = self._rounds(day)
        game, seed, goal = rounds[number]
        began_as = cut_short and game_of(cut_short.game, cut_short.settings)
        if isinstance(game, BopIt) and isinstance(began_as, BopIt):
            game = replace(began_as, countdown=game.countdown)
        tag = f"Daily {number + 1} of {len(rounds)}"
        in_short = f"{goal} hits earn all 100 points." if goal else IN_SHORT
        # A five-round day has other rules for its points.
        about = [game.words.capitalize() if goal else "", "" if day.has_five else in_short]
        start = Start(
            game,
            self._arcade.player,
            f"{ui.unbroken(tag)}. {stakes}",
            esc_quits=self._arcade.launch.command is not None,
            settings=". ".join(filter(None, about)),
            tags=(str(day.date),),
        )
        start = await self._arcade.show(start)
        earns = partial(earned, date=day.date)
        plan = RoundPlan(game, seed, start.ended_by, in_series=True, resumes=cut_short, tags=(tag,))
        rule = in_short if goal else RULE
        return plan if day.has_five else plan._replace(aims_at=goal, earns=earns, more_rules=rule)

    def _streak(self, day: Day, counts: bool) -> str:
        dates = self._arcade.book.ask(days.played, self._arcade.player)
        if day.date < self._arcade.today() - ONE_DAY:  # as it stood on that day
            dates = {each for each in dates if each <= day.date}
        return f"Streak: {streak(dates, day.date)}" if counts else "Practice"

    def _lines(self, day: Day, counts: bool) -> list[str]:
        """To share. They are kept up to date for the way out, where first tries come first."""
        lines = [f"Pocket Arcade daily {day.date}. Points: {points_of(day)}"]
        for game, _, _ in self._rounds(day):
            record = day.tries.get(game.name)
            said = ", ".join(filter(None, _verdict(game, record)))
            lines.append(f"{game.title}: {said} {squares(record and replayed(record))}".strip())
        lines += [*slower(day), self._streak(day, counts)]
        shared = self._arcade.to_share
        first = (self._arcade.player, day.date)
        if day.tries and (counts or first not in shared):
            shared[first if counts else ("practice", day.date)] = lines
        return lines

    async def _sum_up(self, day: Day, counts: bool) -> Event:
        arcade = self._arcade
        rounds = self._rounds(day)
        points = points_of(day)
        rows = []
        for game, _, _ in rounds:
            record = day.tries.get(game.name)
            gained = f"+{earned(record, day.date)}" if record else ""
            rows.append(ui.Row((game.title, *_verdict(game, record), gained)))
        columns = ui.Column(ink="bold"), ui.Column(right=True), ui.Column(drop_order=1)
        tomorrow = rounds_on(day.date + ONE_DAY, is_of_five(day.date + ONE_DAY), {})
        is_latest = day.date >= arcade.today() - ONE_DAY
        groups = (
            ui.inked_words(
                (f"Points: {points} of {100 * len(rounds)}   {self._streak(day, counts)}", "bold")
            ),
            ui.table(
                (*columns, ui.Column(right=True, ink="magenta")), rows, *map(ui.prose, slower(day))
            ),
            ui.left_column(
                self._among_its_weekdays(day) if counts and not day.has_five else ui.NOTHING,
                ui.prose(f"Tomorrow: {_titles(tomorrow)}" if is_latest else "", left=True),
            ),
        )
        close, spaced = (ui.left_column(*groups, gap=gap) for gap in (0, (1, 2)))
        text = ui.either(close, spaced, priority=ui.DETAIL)
        news = ui.in_lights(f"{points} points")
        body = ui.column(news, ui.row_or_column(ui.the_bunny("pleased").alone, text, gap=3))
        controls = SETTINGS, control("calendar", CALENDAR_KEY)
        frame = Frame(body, f"Daily {day.date}", player=arcade.player, controls=controls)
        frame = frame._replace(prompt=Prompt("Replay for fun?", "yn"))
        page = Page(frame, follows_play=True, is_joyful=True, esc_quits=True)
        about = arcade.player if counts else "practice", day.date
        page = await arcade.show(page, self._lines(day, counts), about)
        return page.ended_by

    def _among_its_weekdays(self, day: Day) -> ui.Part:
        dates = self._arcade.book.ask(days.played, self._arcade.player)
        same = (
            each
            for each in sorted(dates)
            if each < day.date and each.weekday() == day.date.weekday()
        )
        earlier = [points_of(each) for each in map(self._stored, same) if not each.has_five]
        points = points_of(day)
        name = f"{day.date:%A}"
        if not earlier:
            return ui.NOTHING
        said = f"Your best {name}!" if points > max(earlier) else f"Best {name}: {max(earlier)}"
        return ui.words(said)


def _titles(rounds: Sequence[DailyRound]) -> str:
    return ", ".join(ui.unbroken(each.game.title) for each in rounds)


def _verdict(game: Game, record: Record | None) -> tuple[str, str]:
    """The score in words, and a remark."""
    if record is None or record.token:
        return "not finished" if record else "not played", ""
    if record.lost:
        return "lost", "left early" if record.abandoned else f"par {game.par}"
    if game.par is None:
        return game.count(record.score), "paused twice" if record.practice and record.daily else ""
    return game.count(record.score), against_par(record.score, game.par)

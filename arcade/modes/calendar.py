"""The daily's calendar: each day's points, and the way to its summary."""

import calendar
import datetime
from collections.abc import Mapping
from dataclasses import dataclass, replace

from arcade import scene
from arcade.art import ui
from arcade.contests.dates import ONE_DAY, longest_streak, streak
from arcade.frame import Control, Frame, control
from arcade.layout.drawing import Drawing, Ink, Span, centred, flush_right
from arcade.modes.arcade import Arcade
from arcade.modes.daily import CALENDAR_KEY, play_daily
from arcade.modes.screens import BACK, LEAVING, Screen
from arcade.scene import ENTER, TICK, Event, Self
from arcade.scores import days
from arcade.scores.marks import points_of
from arcade.text import counted

_STEPS = {scene.LEFT: -1, scene.UP: -7, scene.DOWN: 7, scene.RIGHT: 1}
_Week = tuple[tuple[datetime.date, int | None], ...]  # each day, and its points if it was played


@dataclass(frozen=True)
class Calendar(Screen):
    """It holds one month, so it ends with a TICK when the chosen day is in another."""

    points: Mapping[datetime.date, int]  # of each day that was played, in its weeks
    chosen: datetime.date
    today: datetime.date
    streak: int
    longest: int

    def may_repeat(self, key: Event) -> bool:
        return key in _STEPS

    def update(self, event: Event, now: float) -> Self:
        if event in (*LEAVING, ENTER):
            return replace(self, ended_by=event)
        if clicked := scene.clicked_number(event):
            return replace(self, chosen=self.chosen.replace(day=clicked), ended_by=ENTER)
        step = _STEPS.get(scene.ARROW_FOR.get(event, event), 0)
        chosen = min(self.today, self.chosen + step * ONE_DAY)
        return replace(
            self, chosen=chosen, ended_by=TICK if chosen.month != self.chosen.month else ""
        )

    def view(self, now: float) -> Frame:
        points = self.points.get(self.chosen)
        state = "missed" if self.chosen < self.today else "not played yet"
        state = state if points is None else counted(points, "point")
        said = f"{self.chosen:%A} {self.chosen.day}: {state}"
        weeks = tuple(
            tuple((day, self.points.get(day)) for day in week) for week in _weeks_of(self.chosen)
        )
        sizes = ((36, 38), 8), ((38, 48), 14), ((58, 58), 14), ((98, 98), 21)
        forms = (
            ui.canvas(_draw_month, weeks, self.chosen, self.today, width=width, height=height)
            for width, height in sizes
        )
        month = {day: n for day, n in self.points.items() if day.month == self.chosen.month}
        played = [f"day {day.day}, {n}" for day, n in month.items()]
        grid = ui.described(
            ui.either(*forms, priority=ui.CLUES, at_once=True),
            f"{self.chosen:%B %Y}. Points on {'; '.join(played) or 'no day'}",
            *(f"Week of {week[0][0]:%d %B}: {_total(week)}" for week in weeks if _total(week)),
        )
        chosen = ui.optional(ui.described(ui.words(said, room=28), ui.CHOSEN + said), ui.CLUES)
        total = sum(month.values())
        body = ui.column(
            ui.in_lights(f"{total} points" if total else "Have a go"),
            ui.row(
                ui.the_bunny("pleased" if self.streak else "waiting").alone,
                ui.tight_column(grid, chosen),
            ),
        )
        longest = (f"Longest: {self.longest}",) if self.longest > self.streak else ()
        enter = control("play" if points is None else "summary", ENTER)
        controls = Control("choose", tuple(_STEPS), also="h k j l"), enter, BACK
        status = f"Streak: {self.streak}"
        return Frame(body, "Daily", longest, status, controls=controls, takes_arrows=True)


def _weeks_of(date: datetime.date) -> list[list[datetime.date]]:
    """Each whole week that touches its month."""
    return calendar.Calendar().monthdatescalendar(date.year, date.month)


def _total(week: _Week) -> int:
    return sum(points or 0 for _, points in week)


def _draw_month(
    width: int, height: int, weeks: tuple[_Week, ...], chosen: datetime.date, today: datetime.date
) -> Drawing:
    """With room, a day's points stand under its number. Without, they stand in its place."""
    step = (height - 2) // 6
    ends = [(n + 1) * (width - max(5, width // 7)) // 7 for n in range(7)]  # of each column
    spans = [centred(width // 2, 0, f"{chosen:%B %Y}", "bold"), flush_right(width, 1, "Week")]
    spans += [flush_right(x, 1, name) for x, name in zip(ends, "MTWTFSS", strict=True)]
    for row, week in enumerate(weeks):
        y = 2 + row * step
        if _total(week):
            spans.append(flush_right(width, y + min(1, step - 1), str(_total(week)), "bold"))
        for x, (day, points) in zip(ends, week, strict=True):
            is_in_month = day.month == chosen.month
            lines = [
                str(day.day) if is_in_month else "",
                *([] if points is None else [f"+{points}"]),
            ]
            for n, text in enumerate(lines[-step:]):
                ink: Ink = "bold" if "+" in text and is_in_month else "magenta"
                key = scene.click_event(day.day) if is_in_month and day <= today else ""
                spans.append(
                    Span(x - 4, y + n, text.rjust(4), "reverse" if day == chosen else ink, key)
                )
    return spans


async def open_daily(arcade: Arcade) -> None:
    if await play_daily(arcade) == CALENDAR_KEY:
        await open_calendar(arcade)


async def open_calendar(arcade: Arcade) -> None:
    book = arcade.book
    player = arcade.player
    played = book.ask(days.played, player)
    chosen = arcade.today()
    key = ENTER
    while key in (ENTER, TICK):
        dates = (date for week in _weeks_of(chosen) for date in week if date in played)
        points = {date: points_of(book.ask(days.on, player, date)) for date in dates}
        runs = streak(played, arcade.today()), longest_streak(played)
        screen = await arcade.show(Calendar(points, chosen, arcade.today(), *runs))
        chosen = screen.chosen
        key = screen.ended_by
        if key == ENTER:
            await play_daily(arcade, chosen)
            played = book.ask(days.played, player)

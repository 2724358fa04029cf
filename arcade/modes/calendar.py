"""The daily's calendar: each day's points, and the way to its summary."""

import datetime
from dataclasses import dataclass, replace

from arcade import scene
from arcade.art import ui
from arcade.contests.dates import ONE_DAY, longest_streak, streak
from arcade.frame import Control, Frame, control
from arcade.layout.drawing import Drawing, Ink, Span, centred
from arcade.modes.arcade import Arcade
from arcade.modes.daily import play_daily
from arcade.modes.screens import BACK, LEAVING, Screen
from arcade.scene import ENTER, TICK, Event, Self
from arcade.scores import days
from arcade.scores.marks import points_of
from arcade.text import counted

_STEPS = {scene.LEFT: -1, scene.UP: -7, scene.DOWN: 7, scene.RIGHT: 1}
_Month = tuple[tuple[datetime.date, int | None], ...]  # each day, and its points if it was played


@dataclass(frozen=True)
class Calendar(Screen):
    """It holds one month, so it ends with a TICK when the chosen day is in another."""

    month: _Month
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
        points = dict(self.month).get(self.chosen)
        state = "missed" if self.chosen < self.today else "not played yet"
        state = state if points is None else counted(points, "point")
        said = f"{self.chosen:%A} {self.chosen.day}: {state}"
        small, *larger = (
            ui.canvas(_draw_month, self.month, self.chosen, self.today, width=width, height=height)
            for width, height in ((35, 8), (49, 14), (84, 21))
        )
        played = [f"day {day.day}, {points}" for day, points in self.month if points is not None]
        grid = ui.described(
            ui.either(small, *larger, priority=ui.CLUES, at_once=True),
            f"{self.chosen:%B %Y}. Points on {'; '.join(played) or 'no day'}",
        )
        streaks = ui.inked_words(
            (f"Streak: {self.streak}", "bold"), (f"   Longest: {self.longest}", "plain")
        )
        chosen = ui.optional(ui.described(ui.words(said, room=28), ui.CHOSEN + said), ui.CLUES)
        body = ui.column(
            ui.in_lights(f"Streak {self.streak}" if self.streak else "Play today"),
            ui.row(
                ui.the_bunny("pleased" if self.streak else "waiting").alone,
                ui.tight_column(streaks, grid, chosen),
            ),
        )
        enter = control("play" if points is None else "summary", ENTER)
        controls = Control("choose", tuple(_STEPS), also="h k j l"), enter, BACK
        return Frame(body, "Daily", controls=controls, takes_arrows=True)


def _draw_month(
    width: int, height: int, month: _Month, chosen: datetime.date, today: datetime.date
) -> Drawing:
    """With room, a day's points stand under its number. Without, they stand in its place."""
    pitch = width // 7
    step = (height - 2) // 6
    first = month[0][0]
    spans = [centred(width // 2, 0, f"{first:%B %Y}", "bold")]
    spans += [Span(n * pitch + pitch // 2 + 1, 1, name) for n, name in enumerate("MTWTFSS")]
    for day, points in month:
        week, weekday = divmod(first.weekday() + day.day - 1, 7)
        x = weekday * pitch + pitch // 2
        y = 2 + week * step
        lines = [str(day.day), *([] if points is None else [f"+{points}"])][-step:]
        for n, text in enumerate(lines):
            ink: Ink = "bold" if "+" in text else "magenta"
            if day == chosen:
                ink = "reverse"
            key = scene.click_event(day.day) if day <= today else ""
            spans.append(Span(x - 2, y + n, text.rjust(4), ink, key))
    return spans


async def open_calendar(arcade: Arcade, played: set[datetime.date]) -> None:
    """A date that is played from here is added to `played`."""
    book = arcade.book
    player = arcade.player
    chosen = arcade.today()
    key = ENTER
    while key in (ENTER, TICK):
        dates = (chosen.replace(day=1) + n * ONE_DAY for n in range(31))
        month = tuple(
            (date, points_of(book.ask(days.on, player, date)) if date in played else None)
            for date in dates
            if date.month == chosen.month
        )
        runs = streak(played, arcade.today()), longest_streak(played)
        screen = await arcade.show(Calendar(month, chosen, arcade.today(), *runs))
        chosen = screen.chosen
        key = screen.ended_by
        if key == ENTER:
            await play_daily(arcade, chosen)
            played |= book.ask(days.played, player)

"""The daily challenge's calendar."""

import datetime
from dataclasses import dataclass, replace

from arcade.art import ui
from arcade.contests.daily import longest_streak, streak, whole_days
from arcade.frame import Control, Frame
from arcade.layout.drawing import Drawing, Ink, Span, centred
from arcade.modes.arcade import Arcade
from arcade.modes.screens import BACK, Screen, answers
from arcade.scene import ARROW_FOR, LEFT, RIGHT, Event
from arcade.scores import rounds

_Marks = tuple[tuple[datetime.date, str], ...]  # each day of a month, and how much of it was played


def _draw_month(width: int, height: int, days: _Marks, today: datetime.date) -> Drawing:
    pitch, step, first = width // 7, 2 if height >= 14 else 1, days[0][0]
    spans = [centred(width // 2, 0, f"{first:%B %Y}", "bold")]
    spans += [Span(n * pitch + 1, step, name, "magenta") for n, name in enumerate("MTWTFSS")]
    for day, mark in days:
        week, weekday = divmod(first.weekday() + day.day - 1, 7)
        x, y = weekday * pitch, (2 + week) * step
        ink: Ink = "reverse" if day == today else "bold" if mark == "■" else "plain"
        spans.append(Span(x, y, f"{day.day:2}", ink))
        spans.append(Span(x + 2, y, mark, "green" if mark == "■" else "plain"))
    return spans


@dataclass(frozen=True)
class Calendar(Screen):
    today: datetime.date
    whole: frozenset[str]  # the dates that count for a streak
    begun: frozenset[str]
    streak: int
    longest: int
    months_back: int = 0

    def may_repeat(self, key: Event) -> bool:
        return key in (LEFT, RIGHT)

    def update(self, event: Event, now: float) -> "Calendar":
        event = ARROW_FOR.get(event, event)
        back = min(1200, max(0, self.months_back + {LEFT: 1, RIGHT: -1}.get(event, 0)))
        return replace(self, months_back=back, ended_by=event if answers(None, event) else "")

    def _month(self, back: int) -> ui.Part:
        year, month = divmod(
            self.today.year * 12 + self.today.month - 1 - self.months_back - back, 12
        )
        first = datetime.date(year, month + 1, 1)
        days = [
            day for n in range(31) if (day := first + datetime.timedelta(n)).month == first.month
        ]
        marks = tuple(
            (d, "■" if str(d) in self.whole else "·" if str(d) in self.begun else "") for d in days
        )
        small, large = (
            ui.canvas(_draw_month, marks, self.today, width=w, height=h)
            for w, h in ((28, 8), (42, 15))
        )
        played = ", ".join(str(day.day) for day, mark in marks if mark == "■") or "none"
        return ui.described(
            ui.either(small, large, priority=ui.LUXURY), f"{first:%B %Y}, days played: {played}"
        )

    def view(self, now: float) -> Frame:
        streaks = ui.inked_words(
            (f"Streak: {self.streak}", "bold"), (f"   Longest: {self.longest}", "plain")
        )
        marks = ui.inked_words(("■", "green"), (" counts for the streak   · begun", "plain"))
        key = ui.undescribed(ui.optional(marks, ui.DETAIL))
        earlier = [
            ui.undescribed(ui.optional(self._month(n), need))
            for n, need in ((2, ui.TRIM), (1, ui.CHART))
        ]
        months = ui.tight_column(streaks, ui.row(*earlier, self._month(0), gap=4), key, gap=(0, 2))
        body = ui.column(
            ui.in_lights(f"Streak {self.streak}" if self.streak else "Play today"),
            ui.row(ui.the_bunny("pleased" if self.streak else "waiting").alone, months),
        )
        return Frame(body, "Daily", controls=(Control("month", (LEFT, RIGHT), also="h l"), BACK))


def open_calendar(arcade: Arcade) -> None:
    played, today = arcade.book.ask(rounds.daily_games, arcade.player), arcade.today()
    whole, begun = whole_days(played), frozenset(date for date, _ in played)
    days, longest = streak(played, today), longest_streak(whole)
    arcade.show(Calendar(today, whole=whole, begun=begun, streak=days, longest=longest))

"""The daily challenge's calendar."""

import datetime
from dataclasses import dataclass, replace

from arcade.art.creatures import the_bunny
from arcade.art.lettering import in_lights
from arcade.drawing import Drawing, Span, centred
from arcade.frame import Frame, control
from arcade.layout import (
    DETAIL,
    ORNAMENT,
    Part,
    canvas,
    column,
    either,
    flow,
    optional,
    prose,
    row,
    runs,
    stack,
    told,
)
from arcade.scene import ENTER, ESC, LEFT, RIGHT, Event, Scene
from arcade.screens.prompts import LEAVING

_Marks = tuple[tuple[datetime.date, str], ...]  # each day of a month, and how much of it was played


def _draw_month(width: int, height: int, days: _Marks, today: datetime.date) -> Drawing:
    pitch, step, first = width // 7, 1 + (height >= 14), days[0][0]
    spans = [centred(width // 2, 0, f"{first:%B %Y}", "bold")]
    spans += [Span(n * pitch + 1, step, name, "magenta") for n, name in enumerate("MTWTFSS")]
    for day, mark in days:
        week, weekday = divmod(first.weekday() + day.day - 1, 7)
        x, y = weekday * pitch, (2 + week) * step
        spans += [
            Span(
                x,
                y,
                f"{day.day:2}",
                "reverse" if day == today else "bold" if mark == "■" else "plain",
            ),
            Span(x + 2, y, mark, "green" if mark == "■" else "plain"),
        ]
    return spans


@dataclass(frozen=True)
class Calendar(Scene):
    today: datetime.date
    whole: frozenset[str]  # the dates on which all four rounds were played
    begun: frozenset[str]
    streak: int
    longest: int
    months_back: int = 0
    done: bool = False

    def repeats(self, key: Event) -> bool:
        return key in (LEFT, RIGHT)

    def needs_latin(self, key: Event) -> bool:
        return True

    def update(self, event: Event, now: float) -> "Calendar":
        back = min(1200, max(0, self.months_back + (event == LEFT) - (event == RIGHT)))
        return replace(self, months_back=back, done=event in (*LEAVING, ENTER))

    def _month(self, back: int) -> Part:
        year, month = divmod(
            self.today.year * 12 + self.today.month - 1 - self.months_back - back, 12
        )
        first = datetime.date(year, month + 1, 1)
        days = [
            day for n in range(31) if (day := first + datetime.timedelta(n)).month == first.month
        ]
        marks = tuple(
            (d, "■" if str(d) in self.whole else "·" * (str(d) in self.begun)) for d in days
        )
        small, large = (
            canvas(_draw_month, marks, self.today, width=w, height=h)
            for w, h in ((28, 8), (42, 15))
        )
        played = ", ".join(str(day.day) for day, mark in marks if mark == "■") or "none"
        return told(
            either(small, large, adds=ORNAMENT, delay=6), f"{first:%B %Y}, days played: {played}"
        )

    def view(self, now: float) -> Frame:
        streaks = runs((f"Streak: {self.streak}", "bold"), (f"   Longest: {self.longest}", "plain"))
        key = told(optional(prose("■ all four rounds   · some", "magenta"), DETAIL))
        earlier = [told(optional(self._month(back), DETAIL, delay=back)) for back in (2, 1)]
        months = stack(streaks, row(*earlier, self._month(0), gap=4), key, gap=(0, 2))
        body = column(
            in_lights("Daily"),
            flow(the_bunny("pleased" if self.streak else "waiting").alone, months),
        )
        return Frame(body, "Daily", controls=(control("month", LEFT, RIGHT), control("back", ESC)))

"""One game's history, and the best tours."""

import datetime
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from arcade.art.charts import Bar, chart
from arcade.art.creatures import the_bunny
from arcade.art.lettering import in_lights
from arcade.frame import Frame, control
from arcade.layout import (
    DETAIL,
    NOTHING,
    ORNAMENT,
    Column,
    Part,
    Row,
    column,
    flow,
    optional,
    prose,
    roomy,
    scrolling,
    table,
    unbroken,
)
from arcade.scene import DOWN, ENTER, ESC, LIST_STEPS, UP, Event, Scene, pick_of, picked
from arcade.scores.records import Record
from arcade.scores.standing import Standing
from arcade.screens.prompts import LEAVING
from arcade.screens.scores import trophies

_MOST_BARS = 16


class Week(NamedTuple):
    monday: datetime.date
    value: int | None  # Skill, or a reaction time in ms


@dataclass(frozen=True)
class History(Scene):
    standing: Standing
    weeks: tuple[Week, ...]
    latest: tuple[Record, ...]
    progress: Part | None  # the game's own picture of it
    selected: int = 0
    complaint: str = ""
    opened: Record | None = None
    went_back: bool = False

    @property
    def done(self) -> bool:
        return self.went_back or self.opened is not None

    def reopened(self) -> "History":
        return replace(self, opened=None)

    def with_complaint(self, complaint: str) -> "History":
        return replace(self, complaint=complaint)

    def repeats(self, key: Event) -> bool:
        return key in LIST_STEPS

    def needs_latin(self, key: Event) -> bool:
        return True

    def update(self, event: Event, now: float) -> "History":
        chosen = self.selected if event == ENTER else pick_of(event)
        if self.latest and chosen is not None:
            return replace(self, selected=chosen, opened=self.latest[chosen], complaint="")
        selected = (self.selected + LIST_STEPS.get(event, 0)) % max(1, len(self.latest))
        return replace(self, selected=selected, went_back=event in LEAVING, complaint="")

    def view(self, now: float) -> Frame:
        standing, game = self.standing, self.standing.game
        rows = [
            Row(_cells(standing, record), key=picked(n), selected=n == self.selected)
            for n, record in enumerate(self.latest)
        ]
        measure = "Reaction in ms" if game.more_is_better else "Skill"
        weeks = tuple(Bar(f"{week.monday.day} {week.monday:%b}", week.value) for week in self.weeks)
        charts = column(
            prose(_shares(standing), lead=unbroken(f"Played: {standing.played}")),
            chart(f"Rounds, by {game.units[1]}", _histogram(standing)),
            NOTHING if standing.scores else the_bunny("asleep").alone,
            chart(f"{measure}, by week", weeks, delay=1),
        )
        scores = Column(game.units[1].title(), right=True)
        columns = Column("Played on"), scores, Column("Skill", right=True), Column(spare=1)
        listed = roomy(table(columns, rows, whole=False), height=(3, 44))
        body = column(
            optional(in_lights(game.title), ORNAMENT, delay=4),
            flow(charts, listed),
            optional(self.progress, DETAIL) if self.progress else NOTHING,
        )
        controls = control("choose", UP, DOWN), control("review", ENTER), control("back", ESC)
        tags = (game.words,) * bool(game.words)
        return Frame(
            body,
            game.title,
            tags,
            standing.player,
            controls,
            notice=self.complaint,
            takes_arrows=True,
        )


def _shares(standing: Standing) -> str:
    if not (standing.counted and standing.game.par):
        return f" Best: {standing.game.count(standing.best)}" if standing.best is not None else ""
    scores, par = dict(standing.scores), standing.game.par
    won, within = sum(scores.values()), sum(n for score, n in scores.items() if score <= par)
    return f" {won / standing.counted:.0%} won, {within / standing.counted:.0%} within par"


def _histogram(standing: Standing) -> tuple[Bar, ...]:
    scores, par = dict(standing.scores), standing.game.par
    if not scores:
        return ()
    least, most = min(*scores, par or min(scores)), max(*scores, par or 0)
    # A game with a par keeps a bar for each score near it, and gathers the far ones in the last.
    size = 1 if par else (most - least) // _MOST_BARS + 1
    least = max(least, par - _MOST_BARS + 4) if par else least
    counts: Counter[int] = Counter()
    for score, rounds in scores.items():
        counts[min(_MOST_BARS - 1, max(0, score - least) // size)] += rounds
    starts = range(least, min(most, least + size * (_MOST_BARS - 1)) + 1, size)
    return tuple(
        Bar(
            "par" if start == par else str(start) + "+" * (start == starts[-1] < most),
            counts[n],
            start == par,
        )
        for n, start in enumerate(starts)
    )


def _cells(standing: Standing, record: Record) -> tuple[str, ...]:
    kind = "tour" if record.tour else "daily" if record.daily else "practice" * record.practice
    return (
        _local_day(record.finished_at),
        record.score_in_words(standing.game).split()[0],  # the heading has the units
        "" if record.skill is None else str(record.skill),
        kind,
    )


def _local_day(moment: str) -> str:
    try:
        return str(datetime.datetime.fromisoformat(moment).astimezone().date())
    except (ValueError, OverflowError, OSError):
        return moment[:10]


def tour_table(tours: Sequence[tuple[int, int, str, bool]], pace: str, scrolls: bool) -> Part:
    """Each is its points, its furthest stage, its date, and whether it has just been played."""
    if not tours:
        return NOTHING
    heading = "Best tours" if pace == "normal" else "Best relaxed"
    columns = Column(heading), Column("Points", right=True), Column("Stage", right=True, spare=1)
    rows = [
        Row((f"{place}. {date}", str(points), str(stage)), "reverse" if is_new else "plain")
        for place, (points, stage, date, is_new) in enumerate(tours, 1)
    ]
    return table(columns, rows, scrolls=scrolls)


@dataclass(frozen=True)
class Page(Scene):
    """Tables to read, under a heading."""

    title: str
    tables: tuple[Part, ...]
    player: str
    done: bool = False

    def needs_latin(self, key: Event) -> bool:
        return True

    def update(self, event: Event, now: float) -> "Page":
        return replace(self, done=event in (*LEAVING, ENTER))

    def view(self, now: float) -> Frame:
        is_empty = all(each is NOTHING for each in self.tables)
        tables = prose("Nothing here yet.") if is_empty else scrolling(flow(*self.tables, gap=6))
        bunny = the_bunny("asleep" if is_empty else "pleased").alone
        body = column(trophies(self.title), flow(bunny, tables))
        return Frame(body, self.title, status=self.player, controls=(control("back", ESC),))

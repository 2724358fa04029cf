"""One game's history: charts, and its latest rounds."""

import datetime
from collections import Counter
from dataclasses import dataclass

from arcade.art.charts import Bar, chart
from arcade.art.creatures import the_bunny
from arcade.art.lettering import in_lights
from arcade.frame import Frame, control
from arcade.layout import (
    CHART,
    DETAIL,
    LUXURY,
    NOTHING,
    Column,
    Part,
    Row,
    at_least,
    column,
    left_column,
    optional,
    prose,
    row_or_column,
    table,
    unbroken,
)
from arcade.modes.shared.lists import ListScreen
from arcade.modes.shared.prompts import BACK, CHOOSE
from arcade.scene import ENTER, click_event
from arcade.scores.counting import Totals
from arcade.scores.records import Record

_MOST_BARS = 16


@dataclass(frozen=True)
class GameHistory(ListScreen):
    totals: Totals
    weeks: tuple[Bar, ...]  # Skill, or reaction times in ms
    latest: tuple[Record, ...]
    progress: Part | None  # the game's own picture of it
    has_no_result: int | None = None  # a line that was opened in vain

    @property
    def count(self) -> int:
        return len(self.latest)

    def view(self, now: float) -> Frame:
        totals, game = self.totals, self.totals.game
        rows = [
            Row(_cells(totals, record), key=click_event(n), selected=n == self.selected)
            for n, record in enumerate(self.latest)
        ]
        measure = "Reaction in ms" if game.more_is_better else "Skill"
        charts = column(
            left_column(*(prose(each, left=True) for each in _summary(totals))),
            chart(f"Rounds, by {game.units[1]}", _histogram(totals), DETAIL),
            NOTHING if totals.scores else the_bunny("asleep").alone,
            chart(f"{measure}, by week", self.weeks, CHART),
        )
        scores = Column(game.units[1].title(), right=True)
        columns = Column("Played on"), scores, Column("Skill", right=True), Column(drop_order=1)
        listed = at_least(table(columns, rows, whole=False), height=(3, 44))
        news = f"Best {totals.best}" if totals.best else "Have a go"
        body = column(
            optional(at_least(in_lights(news), height=8), LUXURY),
            row_or_column(charts, listed),
            optional(self.progress, DETAIL) if self.progress else NOTHING,
        )
        controls = CHOOSE, control("review", ENTER), BACK
        is_in_vain = self.has_no_result == self.selected
        return Frame(
            body,
            game.title,
            tags=(game.words,) if game.words else (),
            player=totals.player,
            controls=controls,
            notice="That round did not reach a result." if is_in_vain else "",
            takes_arrows=True,
        )


def _summary(totals: Totals) -> list[str]:
    game, lines = totals.game, [unbroken(f"Played: {totals.played}")]
    if totals.best is not None:
        lines[0] += "   " + unbroken(f"Best: {game.count(totals.best)}")
    if totals.counted and game.par:
        won = sum(n for _, n in totals.scores) / totals.counted
        within = sum(n for score, n in totals.scores if score <= game.par) / totals.counted
        lines.append(f"{won:.0%} won, {within:.0%} within par")
    if totals.longest:
        lines.append(f"Par run: {totals.run}, longest {totals.longest}")
    if totals.counted < totals.played:
        lines.append("Practice and tours do not count.")
    return lines


def _histogram(totals: Totals) -> tuple[Bar, ...]:
    scores, par = dict(totals.scores), totals.game.par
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
    bars = []
    for n, start in enumerate(starts):
        label = f"{start}+" if start == starts[-1] < most else str(start)
        label = f"<{start + 1}" if n == 0 and min(scores) < start else label
        bars.append(Bar("par" if start == par else label, counts[n], is_marked=start == par))
    return tuple(bars)


def _cells(totals: Totals, record: Record) -> tuple[str, ...]:
    kinds = {"tour": record.tour, "daily": record.daily, "practice": record.practice}
    return (
        _local_day(record.finished_at),
        record.score_in_words(totals.game).split()[0],  # the heading has the units
        "" if record.skill is None else str(record.skill),
        next((kind for kind, is_true in kinds.items() if is_true), ""),
    )


def _local_day(moment: str) -> str:
    try:
        return str(datetime.datetime.fromisoformat(moment).astimezone().date())
    except (ValueError, OverflowError, OSError):
        return moment[:10]

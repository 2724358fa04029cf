"""The Scores screen, and the history behind each of its lines."""

import datetime
from dataclasses import dataclass, replace

from arcade.art import ui
from arcade.contests.dates import streak
from arcade.frame import Frame
from arcade.games import is_built_in
from arcade.modes.arcade import Arcade
from arcade.modes.calendar import open_calendar
from arcade.modes.round.result import Result
from arcade.modes.screens import ListScreen
from arcade.modes.sharing import round_lines
from arcade.scene import ENTER, click_event
from arcade.scores import days, rounds
from arcade.scores.records import Record
from arcade.scores.replay import replayed
from arcade.scores.table import ScoreLine, score_lines
from arcade.scores.totals import Totals
from arcade.text import counted

_COLUMNS = (
    ui.Column("Game", least=16),
    ui.Column("Best", right=True),
    ui.Column("Played", right=True, drop_order=2),
    ui.Column("Trend", drop_order=3, ink="magenta", is_art=True),
)
_TRENDS = "Taller is more Skill or hits. × is lost."


@dataclass(frozen=True)
class ScoresScreen(ListScreen[ScoreLine]):
    def view(self, now: float) -> Frame:
        rows = []
        for n, line in enumerate(self.items):
            if line.player is not None:
                said = f"Scores of {line.player}"
                rows.append(ui.Row((line.player, "", "", ""), "bold", selected=False, said=said))
            label, best, _, _, played, trend = line.cells  # the runs are in a game's history
            cells = label, best, played, trend
            rows.append(ui.Row(cells, key=click_event(n), selected=n == self.selected))
        if rows:
            legend = ui.optional(ui.left_column(ui.words(_TRENDS), ui.blank(44, 0)), ui.DETAIL)
            scores = ui.table(_COLUMNS, rows, ui.undescribed(legend))
        else:
            bunny = ui.the_bunny("asleep").alone
            scores = ui.row_or_column(bunny, ui.prose("No scores yet. Play a round!"))
        own = (each.totals for each in self.items if each.totals)
        rounds = sum(each.played for each in own if each.player == self.player)
        news = ui.in_lights(counted(rounds, "round") if rounds else "Have a go", "magenta")
        return self.framed(ui.column(news, scores), "Scores", "history")


@dataclass(frozen=True)
class GameHistory(ListScreen[Record]):
    totals: Totals
    has_no_result: int | None = None  # a line that was opened in vain

    def view(self, now: float) -> Frame:
        totals = self.totals
        game = self.totals.game
        rows = [
            ui.Row(_cells(totals, record), key=click_event(n), selected=n == self.selected)
            for n, record in enumerate(self.items)
        ]
        summary = ui.left_column(*(ui.prose(each, left=True) for each in _summary(totals)))
        bunny = ui.the_bunny("asleep" if totals.best is None else "pleased").alone
        scores = (ui.Column(heading, right=True) for heading in (game.units[1].title(), "Skill"))
        columns = ui.Column("Played on"), *scores, ui.Column(drop_order=1)
        listed = ui.table(columns, rows)
        news = f"Best {totals.best}" if totals.best is not None else "Have a go"
        body = ui.column(ui.in_lights(news), ui.row(bunny, ui.left_column(summary, listed, gap=1)))
        frame = self.framed(body, game.title, "review" if is_built_in(game) else "")
        notice = "That round has no result to show." if self.has_no_result == self.selected else ""
        return frame._replace(tags=(game.words,) if game.words else (), notice=notice)


def _summary(totals: Totals) -> list[str]:
    game = totals.game
    lines = [ui.unbroken(f"Played: {totals.played}")]
    if totals.best is not None:
        lines[0] += "   " + ui.unbroken(f"Best: {game.count(totals.best)}")
    if totals.longest:
        lines.append(f"Par run: {totals.run}, longest {totals.longest}")
    if totals.counted < totals.played:
        others = "tours" if is_built_in(game) else "older code"
        lines.append(f"Practice and {others} do not count.")
    return lines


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


_LATEST = 20


async def open_scores(arcade: Arcade) -> None:
    book = arcade.book
    player = arcade.player
    selected = 0
    book.refresh()
    played = book.ask(days.played, player)
    run = streak(played, arcade.today())
    daily = ScoreLine(" Daily", f"streak {run}" if played else "-")
    lines = score_lines(book.all_totals(), player, daily)
    while True:
        screen = await arcade.show(ScoresScreen(lines, player, selected=selected))
        if screen.ended_by != ENTER:
            return
        selected = screen.selected
        line = lines[selected]
        if line.totals:
            await _open_game(arcade, line.totals)
        else:
            await open_calendar(arcade)


async def _open_game(arcade: Arcade, totals: Totals) -> None:
    game = totals.game
    latest = arcade.book.ask(rounds.of_setup, totals.setup, count=_LATEST)
    screen = GameHistory(tuple(latest), totals.player, totals)
    while True:
        screen = await arcade.show(replace(screen, ended_by=""))
        if screen.ended_by != ENTER:
            return
        record = latest[screen.selected]
        played = replayed(record)
        if played and played.done:
            result = Result(
                game, played, record, is_replay=True, points=record.points if record.daily else None
            )
            await arcade.show(result, share=round_lines(game, record, played))
        elif is_built_in(game):
            screen = replace(screen, has_no_result=screen.selected)

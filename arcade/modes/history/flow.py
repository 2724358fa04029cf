"""Opening the Scores screen, and what each of its lines leads to."""

import datetime
import statistics
from collections.abc import Sequence
from dataclasses import replace

from arcade.art.charts import Bar
from arcade.modes.arcade import Arcade
from arcade.modes.daily.calendar import open_calendar
from arcade.modes.daily.streaks import streak
from arcade.modes.history.game import GameHistory
from arcade.modes.history.scores import ScoresScreen
from arcade.modes.round.result import Result
from arcade.modes.shared.sharing import round_lines
from arcade.modes.tour.ranking import open_best_tours
from arcade.scene import ENTER
from arcade.scores import rounds, tours
from arcade.scores.counting import Totals
from arcade.scores.records import Record, mean_skill
from arcade.scores.replay import replayed
from arcade.scores.table import ScoreLine, score_lines

_WEEKS, _LATEST = 8, 20


def open_scores(arcade: Arcade) -> None:
    book, player, selected = arcade.book, arcade.player, 0
    book.refresh()
    days = streak(book.ask(rounds.daily_games, player), arcade.today())
    best = book.ask(tours.best, player, "normal")
    modes = {
        ScoreLine(" Daily", f"streak {days}" if days else "-"): open_calendar,
        ScoreLine(" Tour", f"{best[0].points} points" if best else "-"): open_best_tours,
    }
    lines = score_lines(book.all_totals(), player, *modes)
    while (screen := arcade.show(ScoresScreen(lines, player, selected=selected))).ended_by == ENTER:
        line, selected = screen.choices[screen.selected], screen.selected
        if line.totals:
            _open_game(arcade, line.totals)
        else:
            modes[line](arcade)


def _open_game(arcade: Arcade, totals: Totals) -> None:
    game = totals.game
    latest = arcade.book.ask(rounds.of_setup, totals.setup, count=_LATEST * 5)
    progress = game.progress([record.moves for record in latest])
    screen = GameHistory(totals, _weeks(arcade, totals), tuple(latest[:_LATEST]), progress=progress)
    while (screen := arcade.show(replace(screen, ended_by=""))).ended_by == ENTER:
        record = latest[screen.selected]
        played = replayed(record)
        if played and played.done:
            result = Result(game, played, record, is_replay=True)
            arcade.show(result, share=round_lines(game, record, played))
        else:
            screen = replace(screen, has_no_result=screen.selected)


def _weeks(arcade: Arcade, totals: Totals) -> tuple[Bar, ...]:
    """Each week's Skill or reaction time, from a sample of its rounds."""
    this_monday = arcade.today() - datetime.timedelta(arcade.today().weekday())
    weeks = []
    for weeks_ago in reversed(range(_WEEKS)):
        monday = this_monday - datetime.timedelta(weeks=weeks_ago)
        week = str(monday), str(monday + datetime.timedelta(weeks=1))
        sample = arcade.book.ask(rounds.of_setup, totals.setup, count=50, between=week)
        weeks.append(Bar(f"{monday.day} {monday:%b}", _measure(totals, sample)))
    return tuple(weeks)


def _measure(totals: Totals, records: Sequence[Record]) -> int | None:
    if not totals.game.more_is_better:
        return mean_skill(each for each in records if not each.practice)
    times = [seconds for each in records for seconds in totals.game.reactions(each.moves)]
    return round(1000 * statistics.median(times)) if times else None

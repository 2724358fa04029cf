"""The Scores screen, and the history behind each of its lines."""

import datetime
import itertools
import statistics
from collections.abc import Sequence

from arcade.app.arcade import Arcade
from arcade.app.sharing import round_lines
from arcade.layout import Part
from arcade.scores.records import Record
from arcade.scores.replay import replayed
from arcade.scores.standing import Standing
from arcade.scores.streaks import longest_streak, streak, whole_days
from arcade.scores.table import Line, lines
from arcade.scores.tours import TourName
from arcade.screens.calendar import Calendar
from arcade.screens.history import History, Page, Week, tour_table
from arcade.screens.result import Result
from arcade.screens.scores import Scores

_WEEKS, _LATEST = 8, 20


def open_scores(arcade: Arcade) -> None:
    arcade.book.refresh()
    player, selected = arcade.player, 0
    played, tours = arcade.book.daily_games(player), arcade.book.best_tours(player, "normal")
    days = streak(played, arcade.today())
    extras = {
        Line((" Daily", f"streak {days}", "", "", "", "")): _open_calendar,
        Line((" Tour", f"{tours[0].points} points" if tours else "-", "", "", "", "")): _open_tours,
    }
    rows = lines(arcade.book.standings(), player, *extras)
    while (screen := arcade.show(Scores(rows, player, selected))).opened:
        line, selected = screen.opened, screen.selected
        _open_game(arcade, line.standing) if line.standing else extras[line](arcade)


def best_tours(
    arcade: Arcade, pace: str, latest: TourName | None = None, scrolls: bool = True
) -> Part:
    ranked = arcade.book.best_tours(arcade.player, pace)
    rows = [
        (each.points, each.stage, each.name.began_at[:10], each.name == latest) for each in ranked
    ]
    return tour_table(rows, pace, scrolls)


def _open_tours(arcade: Arcade) -> None:
    tables = [best_tours(arcade, pace, scrolls=False) for pace in ("normal", "relaxed")]
    arcade.show(Page("Best tours", tuple(tables), arcade.player))


def _open_calendar(arcade: Arcade) -> None:
    played, today = arcade.book.daily_games(arcade.player), arcade.today()
    whole, begun = whole_days(played), frozenset(date for date, _ in played)
    arcade.show(Calendar(today, whole, begun, streak(played, today), longest_streak(whole)))


def _open_game(arcade: Arcade, standing: Standing) -> None:
    game, latest = standing.game, arcade.book.rounds_before(standing, "9999", _LATEST * 5)
    progress = game.progress([record.moves for record in latest])
    screen = History(standing, _weeks(arcade, standing), tuple(latest[:_LATEST]), progress)
    while (screen := arcade.show(screen.reopened())).opened:
        record = screen.opened
        played = replayed(record)
        if played and played.done:
            result = Result(game, played, record, is_replay=True)
            arcade.show(result, share=round_lines(game, record, played))
        else:
            screen = screen.with_complaint("That round did not reach a result.")


def _weeks(arcade: Arcade, standing: Standing) -> tuple[Week, ...]:
    """Each week's Skill or reaction time, from a sample of its rounds."""
    today = arcade.today()
    mondays = [
        today - datetime.timedelta(today.weekday() + 7 * n) for n in range(_WEEKS - 1, -2, -1)
    ]
    weeks = []
    for start, end in itertools.pairwise(mondays):
        sample = arcade.book.rounds_before(standing, str(end), 50, since=str(start))
        weeks.append(Week(start, _measure(standing, sample)))
    return tuple(weeks)


def _measure(standing: Standing, records: Sequence[Record]) -> int | None:
    if not standing.game.more_is_better:
        skills = [each.skill for each in records if each.skill is not None and not each.practice]
        return round(statistics.mean(skills)) if skills else None
    times = [seconds for each in records for seconds in standing.game.reactions(each.moves)]
    return round(1000 * statistics.median(times)) if times else None

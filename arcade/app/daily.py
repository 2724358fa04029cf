"""The daily challenge: four rounds, a summary, and the lines to share."""

import datetime
from collections.abc import Sequence

from arcade.app.arcade import Arcade
from arcade.app.round import Turn, play_round
from arcade.game import Game
from arcade.games import daily
from arcade.games.bopit.game import BopIt
from arcade.scores.records import Record, game_of
from arcade.scores.streaks import streak
from arcade.screens.start import Start
from arcade.screens.summary import Day, Row, daily_summary
from arcade.text import against_par


def play_daily(arcade: Arcade) -> None:
    date = arcade.launch.flags.get("date", arcade.today())
    counts = date == arcade.today()
    while True:
        practised: list[Record] = []
        try:
            finished = _play_rounds(arcade, date, counts, practised)
        finally:
            played = arcade.book.daily_games(arcade.player)
            records = arcade.book.daily_rounds(arcade.player, str(date)) if counts else practised
            day = day_of(date, records, streak(played, date) if counts else None)
            if records and (counts or date not in arcade.to_share):
                arcade.to_share[date] = share_lines(day)
        if not (finished and arcade.show(daily_summary(day, arcade.player)).again):
            return
        counts = False


def _play_rounds(arcade: Arcade, date: datetime.date, counts: bool, played: list[Record]) -> bool:
    games = daily.games(arcade.launch.flags)
    for number, game in enumerate(games):
        if counts and (str(date), game.name) in arcade.book.daily_games(arcade.player):
            continue
        tag = f"Daily {number + 1} of {len(games)}"
        stakes = "Your first try counts." if counts else "Practice: this try does not count."
        start = arcade.show(Start(game, arcade.player, f"{tag}, {date}. {stakes}"))
        if start.went_back:
            return False
        turn = Turn(game, daily.seed(date, number), start.key, practice=not counts, tag=tag)
        ending = play_round(
            arcade, turn._replace(in_series=True, daily=str(date) if counts else None)
        )
        played += filter(None, [ending.record])
        if not ending.goes_on:
            return False
    return True


def day_of(date: datetime.date, records: Sequence[Record], days: int | None) -> Day:
    first_tries = {record.game: record for record in reversed(records)}
    rows = [_row(game, first_tries.get(game.name)) for game in daily.games({})]
    bopit = first_tries.get(BopIt.name)
    timed = bopit and game_of(bopit.game, bopit.settings)
    return Day(date, rows, f"Slower Bop-it: {timed.words}" if timed and timed.words else "", days)


def share_lines(day: Day) -> list[str]:
    return [
        f"Pocket Arcade daily {day.date}",
        *(", ".join(filter(None, [f"{row.title}: {row.score}", row.remark])) for row in day.rows),
        *filter(None, [day.slower]),
        "Practice" if day.streak is None else f"Streak: {day.streak}",
    ]


def _row(game: Game, record: Record | None) -> Row:
    if record is None:
        return Row(game.title, "not played", "", False)
    if record.lost:
        return Row(
            game.title, "lost", "left early" if record.abandoned else f"par {game.par}", False
        )
    score = game.count(record.score)
    if game.par is None:
        remark = "paused twice" if record.practice and record.daily else ""
        return Row(game.title, score, remark, True)
    return Row(game.title, score, against_par(record.score, game.par), record.score <= game.par)

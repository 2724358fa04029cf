"""How a day went: its summary screen, and its lines to share."""

import datetime
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from arcade.art import ui
from arcade.contests import daily
from arcade.contests.daily import TWIST_SLOT
from arcade.frame import Frame, Prompt, control
from arcade.game import Game
from arcade.games.bopit.game import BopIt
from arcade.modes.screens import SETTINGS, TWIST_KEY, Page
from arcade.modes.sharing import squares
from arcade.scores.records import Record, game_of
from arcade.scores.replay import daily_points, replayed
from arcade.text import against_par


class Day(NamedTuple):
    date: datetime.date
    tries: Mapping[str, Record]  # by slot
    streak: int | None  # None for a day played as practice
    earlier: Sequence[int] = ()  # the points of the player's other days, oldest first

    @property
    def points(self) -> int:
        return sum(map(daily_points, self.tries.values()))

    @property
    def slower(self) -> list[str]:
        """The timing in words, of any round in which it was not the usual."""
        games = (game_of(each.game, each.settings) for each in self.tries.values())
        return sorted(
            f"Slower {game.title}: {game.words}"
            for game in games
            if isinstance(game, BopIt) and game.words
        )


def _verdict(game: Game, record: Record | None) -> tuple[str, str]:
    """The score in words, and a remark."""
    if record is None or record.token:
        return "not finished" if record else "not played", ""
    if record.lost:
        return "lost", "left early" if record.abandoned else f"par {game.par}"
    if game.par is None:
        return game.count(record.score), "paused twice" if record.practice and record.daily else ""
    return game.count(record.score), against_par(record.score, game.par)


def share_lines(day: Day) -> list[str]:
    lines = [f"Pocket Arcade daily {day.date}. Points: {day.points}"]
    for slot, game in daily.games_on(day.date, {}).items():
        record = day.tries.get(slot)
        said = ", ".join(filter(None, _verdict(game, record)))
        if record or slot != TWIST_SLOT:
            lines.append(f"{game.title}: {said} {squares(record and replayed(record))}".strip())
    return [*lines, *day.slower, "Practice" if day.streak is None else f"Streak: {day.streak}"]


def _among_earlier_days(day: Day) -> ui.Part:
    if not day.earlier:
        return ui.NOTHING
    better, days = sum(1 for each in day.earlier if each > day.points), len(day.earlier) + 1
    place = (
        f"{better} of your {days} days {'was' if better == 1 else 'were'} better"
        if better
        else f"The best of your {days} days"
    )
    bars = "".join(ui.level(each / daily.MOST_POINTS) for each in [*day.earlier[-8:], day.points])
    return ui.described(
        ui.inked_words((f"{place} ", "plain"), (bars[:-1], "magenta"), (bars[-1], "red")), place
    )


def daily_summary(day: Day, player: str) -> Page:
    columns = (
        ui.Column(ink="bold"),
        ui.Column(right=True),
        ui.Column(drop_order=1),
        ui.Column(right=True, ink="magenta"),
    )
    games, rows = daily.games_on(day.date, {}), []
    for slot, game in games.items():
        record = day.tries.get(slot)
        points = f"+{daily_points(record)}" if record else ""
        rows.append(ui.Row((game.title, *_verdict(game, record), points)))
    streak = "Practice" if day.streak is None else f"Streak: {day.streak}"
    tomorrow = daily.twist_of(day.date + datetime.timedelta(days=1)).title
    text = ui.left_column(
        ui.inked_words(
            (f"Points: {day.points}", "bold"),
            (f" of {daily.MOST_POINTS}   ", "plain"),
            (streak, "bold"),
        ),
        ui.table(columns, rows, *map(ui.prose, day.slower)),
        ui.left_column(
            ui.optional(_among_earlier_days(day), ui.DETAIL),
            ui.words(f"Tomorrow's twist: {tomorrow}"),
        ),
        ui.optional(ui.blank(), ui.TRIM),  # clear of the prompt
        gap=(0, 2),
    )
    has_four = all(
        slot in day.tries and not day.tries[slot].token for slot in games if slot != TWIST_SLOT
    )
    twist = games[TWIST_SLOT].title
    frame = Frame(
        ui.column(
            ui.undescribed(ui.in_lights(f"{day.points} points")),
            ui.row_or_column(ui.the_bunny("pleased").alone, text, gap=3),
        ),
        f"Daily {day.date}",
        player=player,
        controls=(
            SETTINGS,
            control(f"{twist} again" if TWIST_SLOT in day.tries else f"play {twist}", TWIST_KEY),
        ),
        prompt=Prompt("Replay for fun?" if has_four else "Play the four rounds?", "yn"),
    )
    return Page(frame, follows_play=True, is_joyful=True, esc_quits=True)

"""How a day went: its summary screen, and its lines to share."""

import datetime
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from arcade.art.charts import level
from arcade.art.creatures import the_bunny
from arcade.art.lettering import in_lights
from arcade.contests import daily
from arcade.frame import Frame, Prompt, control
from arcade.game import Game
from arcade.games.bopit.game import BopIt
from arcade.layout import (
    DETAIL,
    NOTHING,
    TRIM,
    Column,
    Part,
    Row,
    blank,
    column,
    described,
    inked_words,
    left_column,
    optional,
    prose,
    row_or_column,
    table,
    undescribed,
    words,
)
from arcade.modes.shared.page import Page
from arcade.modes.shared.prompts import SETTINGS, TWIST_KEY
from arcade.modes.shared.sharing import squares
from arcade.scores.marks import daily_points
from arcade.scores.records import TWIST_SLOT, Record, game_of
from arcade.scores.replay import replayed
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


def _among_earlier_days(day: Day) -> Part:
    if not day.earlier:
        return NOTHING
    better, days = sum(1 for each in day.earlier if each > day.points), len(day.earlier) + 1
    place = (
        f"{better} of your {days} days {'was' if better == 1 else 'were'} better"
        if better
        else f"The best of your {days} days"
    )
    bars = "".join(level(each / daily.MOST_POINTS) for each in [*day.earlier[-8:], day.points])
    return described(
        inked_words((f"{place} ", "plain"), (bars[:-1], "magenta"), (bars[-1], "red")), place
    )


def daily_summary(day: Day, player: str) -> Page:
    columns = (
        Column(ink="bold"),
        Column(right=True),
        Column(drop_order=1),
        Column(right=True, ink="magenta"),
    )
    games, rows = daily.games_on(day.date, {}), []
    for slot, game in games.items():
        record = day.tries.get(slot)
        points = f"+{daily_points(record)}" if record else ""
        rows.append(Row((game.title, *_verdict(game, record), points)))
    streak = "Practice" if day.streak is None else f"Streak: {day.streak}"
    tomorrow = daily.twist_of(day.date + datetime.timedelta(days=1)).title
    text = left_column(
        inked_words(
            (f"Points: {day.points}", "bold"),
            (f" of {daily.MOST_POINTS}   ", "plain"),
            (streak, "bold"),
        ),
        table(columns, rows, *map(prose, day.slower)),
        left_column(
            optional(_among_earlier_days(day), DETAIL),
            words(f"Tomorrow's twist: {tomorrow}"),
        ),
        optional(blank(), TRIM),  # clear of the prompt
        gap=(0, 2),
    )
    has_four = all(
        slot in day.tries and not day.tries[slot].token for slot in games if slot != TWIST_SLOT
    )
    twist = games[TWIST_SLOT].title
    frame = Frame(
        column(
            undescribed(in_lights(f"{day.points} points")),
            row_or_column(the_bunny("pleased").alone, text, gap=3),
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

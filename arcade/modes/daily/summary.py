"""How a day went: its summary screen, and its lines to share."""

import datetime
from collections.abc import Mapping
from typing import NamedTuple

from arcade.art.creatures import the_bunny
from arcade.art.poster import poster
from arcade.frame import Frame, Prompt
from arcade.game import Game
from arcade.games.bopit.game import BopIt
from arcade.layout import Column, Row, described, inked_words, prose, table, tight_column, words
from arcade.modes.daily import rules as daily
from arcade.modes.shared.prompts import SETTINGS
from arcade.modes.shared.screens import Page
from arcade.modes.shared.sharing import squares
from arcade.scores.records import Record, game_of
from arcade.scores.replay import replayed
from arcade.text import against_par


class Day(NamedTuple):
    date: datetime.date
    tries: Mapping[str, Record]  # by game
    streak: int | None  # None for a day played as practice

    @property
    def slower(self) -> str:
        """The Bop-it timing in words, if it was not the usual."""
        bopit = self.tries.get(BopIt.name)
        game = bopit and game_of(bopit.game, bopit.settings)
        return f"Slower Bop-it: {game.words}" if game and game.words else ""


def _verdict(game: Game, record: Record | None) -> tuple[str, str, bool]:
    """The score in words, a remark, and whether it was a good round."""
    if record is None or record.unfinished_id:
        return "not finished" if record else "not played", "", False
    if record.lost:
        return "lost", "left early" if record.abandoned else f"par {game.par}", False
    score = game.count(record.score)
    if game.par is None:
        return score, "paused twice" if record.practice and record.daily else "", True
    return score, against_par(record.score, game.par), record.score <= game.par


def share_lines(day: Day) -> list[str]:
    lines = [f"Pocket Arcade daily {day.date}"]
    for game in daily.games({}):
        record = day.tries.get(game.name)
        score, remark, _ = _verdict(game, record)
        said = f"{score}, {remark}" if remark else score
        lines.append(f"{game.title}: {said} {squares(record and replayed(record))}".strip())
    lines += [day.slower] if day.slower else []
    return [*lines, "Practice" if day.streak is None else f"Streak: {day.streak}"]


def daily_summary(day: Day, player: str) -> Page:
    mark = Column(ink="green", is_art=True, drop_order=1)
    columns, rows = (mark, Column(ink="bold"), Column(right=True), Column(least=12)), []
    for game in daily.games({}):
        score, remark, is_good = _verdict(game, day.tries.get(game.name))
        rows.append(Row(("■" if is_good else "–", game.title, score, remark)))
    streak = "" if day.streak is None else f"Streak: {day.streak}"
    text = tight_column(
        words(f"{day.date:%A} {day.date.day} {day.date:%B %Y}", "magenta"),
        table(columns, rows, prose(day.slower)),
        described(inked_words((streak, "bold"), (" ■" * min(day.streak or 0, 12), "red")), streak),
        gap=(0, 2),
    )
    frame = Frame(
        poster("Day done", the_bunny("pleased").alone, text),
        "Daily",
        tags=("Practice",) if day.streak is None else (),
        status=player,
        controls=(SETTINGS,),
        prompt=Prompt("Replay for fun?", "yn"),
    )
    return Page(frame, follows_play=True, is_joyful=True, esc_quits=True)

"""What the daily challenge and a match end on."""

import datetime
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from arcade.art.confetti import CONFETTI_TIME
from arcade.art.creatures import the_bunny
from arcade.art.poster import poster
from arcade.frame import Frame, Prompt, moving_until, next_of
from arcade.layout import Column, Part, Row, prose, runs, stack, table, told, words
from arcade.scene import TAB, Event, Scene, is_key
from arcade.screens.prompts import (
    GUARD,
    NOT_YET,
    PLAY_AGAIN,
    SETTINGS,
    above,
    news_line,
    plays_again,
)
from arcade.text import counted


class Try(NamedTuple):
    title: str
    score: str
    remark: str
    good: bool
    squares: str = ""


class Day(NamedTuple):
    date: datetime.date
    rows: Sequence[Try]
    slower: str  # the Bop-it timing in words, if it was not the usual
    streak: int | None  # None for a day played as practice


class Place(NamedTuple):
    number: int
    player: str
    score: str
    wins: int  # this leg's too
    is_winner: bool


@dataclass(frozen=True)
class Summary(Scene):
    frame: Frame
    is_joyful: bool = True
    again: bool | None = None
    wants_settings: bool = False

    @property
    def done(self) -> bool:
        return self.again is not None or self.wants_settings

    @property
    def esc_is_final(self) -> bool:
        return True

    def needs_latin(self, key: Event) -> bool:
        return True

    def update(self, event: Event, now: float) -> "Summary":
        if event == TAB and SETTINGS in self.frame.controls:
            return replace(self, wants_settings=True)
        return replace(self, again=plays_again(event)) if now >= GUARD and is_key(event) else self

    def view(self, now: float) -> Frame:
        return self.frame._replace(
            prompt=self.frame.prompt if now >= GUARD else NOT_YET,
            confetti=now * self.is_joyful,
            until=min(moving_until(CONFETTI_TIME, now), next_of([GUARD], now)),
        )


def _poster(title: str, text: Part) -> Part:
    return poster(title, the_bunny("pleased").alone, text)


def daily_summary(day: Day, player: str) -> Summary:
    columns = (
        Column(ink="green", is_art=True, spare=1),
        Column(ink="bold"),
        Column(right=True),
        Column(least=12),
    )
    rows = [
        Row(("■" if each.good else "–", each.title, each.score, each.remark)) for each in day.rows
    ]
    streak = "" if day.streak is None else f"Streak: {day.streak}"
    text = stack(
        words(f"{day.date:%A} {day.date.day} {day.date:%B %Y}", "magenta"),
        table(columns, rows, prose(day.slower)),
        told(runs((streak, "bold"), (" ■" * min(day.streak or 0, 12), "red")), streak),
        gap=(0, 2),
    )
    tags = ("Practice",) * (day.streak is None)
    prompt = Prompt("Replay for fun?", "yn")
    return Summary(Frame(_poster("Day done", text), "Daily", tags, player, (SETTINGS,), prompt))


def standings(title: str, places: Sequence[Place], practice: bool) -> Summary:
    columns = Column("Player"), Column("Score", right=True), Column("Wins", right=True, spare=1)
    rows = [
        Row((f"{number}. {player}", score, str(wins)), "bold" if is_winner else "plain")
        for number, player, score, wins, is_winner in places
    ]
    winners = [place.player for place in places if place.is_winner]
    news = f"{counted(len(winners), 'player')} share the win" if winners else "No winner this time"
    news = f"{winners[0]} wins!" if len(winners) == 1 else news
    body = above(_poster("Standings", table(columns, rows)), news_line(news))
    return Summary(Frame(body, title, ("Practice",) * practice, "Standings", prompt=PLAY_AGAIN))

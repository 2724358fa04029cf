"""What the daily challenge and a match end on."""

import datetime
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from arcade.art.bunny import bunny
from arcade.art.cabinet import panel
from arcade.art.confetti import CONFETTI_TIME, confetti
from arcade.art.poster import TEXT_X, poster
from arcade.frame import (
    Drawing,
    Frame,
    Ink,
    Span,
    flush_right,
    moving_until,
    next_of,
    stacked,
)
from arcade.scene import Event, Scene, is_key
from arcade.screens.prompts import GUARD, NO_PROMPT, PLAY_AGAIN, Prompt, plays_again, prompt_buttons
from arcade.text import counted, wrap


class Row(NamedTuple):
    title: str
    score: str
    remark: str
    good: bool


class Day(NamedTuple):
    date: datetime.date
    rows: Sequence[Row]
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
    info: str
    prompt: Prompt
    again: bool | None = None

    @property
    def done(self) -> bool:
        return self.again is not None

    @property
    def esc_is_final(self) -> bool:
        return True

    def needs_latin(self, key: Event) -> bool:
        return True

    def update(self, event: Event, now: float) -> "Summary":
        return replace(self, again=plays_again(event)) if now >= GUARD and is_key(event) else self

    def view(self, now: float) -> Frame:
        prompt = self.prompt if now >= GUARD else NO_PROMPT
        body = [*self.frame.body, *panel(self.info, prompt.text)]
        return self.frame._replace(
            body=[*body, *confetti(now, around=body)],
            hints=self.frame.hints if prompt.text else "",
            buttons=prompt_buttons(prompt),
            until=min(moving_until(CONFETTI_TIME, now), next_of([GUARD], now)),
        )


def _poster(title: str) -> Drawing:
    return poster(title, bunny(4, 7, "pleased"), "")


def daily_summary(day: Day, player: str) -> Summary:
    body = [
        *_poster("Day done"),
        Span(TEXT_X, 7, f"{day.date:%A} {day.date.day} {day.date:%B %Y}", "magenta"),
    ]
    for y, row in zip(range(9, 17, 2), day.rows, strict=True):
        body += [
            Span(TEXT_X, y, "██" if row.good else "░░", "green" if row.good else "plain"),
            Span(TEXT_X + 4, y, row.title, "bold"),
            flush_right(TEXT_X + 26, y, row.score),
            Span(TEXT_X + 30, y, row.remark),
        ]
    if day.streak is not None:
        week = "■ " * min(day.streak, 14)
        body += [
            Span(TEXT_X, 17, f"Streak: {day.streak}", "bold"),
            Span(TEXT_X + 14, 17, week, "red"),
        ]
    body += stacked(TEXT_X, 18, wrap(day.slower, 47)[:2])
    tag = "Practice" if day.streak is None else ""
    frame = Frame(body, "Daily", tag, player, "y replay   n leave")
    return Summary(
        frame, "Lines to share are printed when you quit", Prompt("Replay for fun?", "yn")
    )


def standings(title: str, places: Sequence[Place], practice: bool) -> Summary:
    spacing = 2 if len(places) <= 5 else 1
    top = 8 + (10 - spacing * len(places)) // 2
    body = [
        *_poster("Standings"),
        Span(TEXT_X + 3, top, "Player", "magenta"),
        flush_right(TEXT_X + 40, top, "Score", "magenta"),
        flush_right(TEXT_X + 46, top, "Wins", "magenta"),
    ]
    for n, place in enumerate(places, 1):
        y = top + spacing * n
        ink: Ink = "bold" if place.is_winner else "plain"
        body += [
            Span(TEXT_X, y, f"{place.number}. {place.player}", ink),
            flush_right(TEXT_X + 40, y, place.score, ink),
            flush_right(TEXT_X + 46, y, str(place.wins), ink),
        ]
    winners = [place.player for place in places if place.is_winner]
    news = f"{counted(len(winners), 'player')} share the win" if winners else "No winner this time"
    news = f"{winners[0]} wins!" if len(winners) == 1 else news
    tag = "Practice" if practice else ""
    return Summary(
        Frame(body, title, tag, "Standings", "y again   n leave"),
        news,
        PLAY_AGAIN,
    )

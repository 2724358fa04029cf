"""A game's start screen: any question that it asks first, and its rules."""

from dataclasses import dataclass, replace

from arcade.art.creatures import speaking, the_bunny
from arcade.art.poster import paragraphs, poster
from arcade.frame import Control, Frame, Prompt, control
from arcade.game import Game, Question
from arcade.layout import (
    DETAIL,
    NOTHING,
    Column,
    Part,
    Row,
    described,
    left_column,
    optional,
    prose,
    table,
    tight_column,
)
from arcade.modes.shared.prompts import ANY_KEY, SETTINGS, above, news_line
from arcade.modes.shared.screens import Screen
from arcade.scene import ENTER, ESC, TAB, Event, is_key, number_key

_INSTRUCTIONS = Prompt("Instructions?", "yn")


@dataclass(frozen=True)
class Start(Screen):
    game: Game
    player: str = ""
    info: str = ""
    news: str = ""  # in large letters, in place of the title
    back: str = "back"  # what Esc does
    greets: bool = True
    asks: bool = False  # its question, even if the game already holds an answer
    offers: tuple[Control, ...] = ()  # more keys for the footer
    settings: str | None = None  # those in force, in words, if Tab can change them

    @property
    def needs_latin(self) -> bool:
        return bool(self._question or self._greeting)

    @property
    def _question(self) -> Question | None:
        question = self.game.question
        is_open = question and (self.asks or question.setting not in self.game.changes)
        return question if is_open else None

    @property
    def _greeting(self) -> Part | None:
        return self.game.greeting("First time here?") if self.greets else None

    def _usual(self, question: Question) -> str:
        """What Enter answers: the same as last time, or else the first answer."""
        values = [answer[0] for answer in question.answers.values()]
        last: str = getattr(self.game, question.setting)
        return last if last in values else values[0]

    def update(self, event: Event, now: float) -> "Start":
        if event == ESC or (event == TAB and self.settings is not None):
            return replace(self, ended_by=event)
        if question := self._question:
            if event != ENTER and event.lower() not in question.answers:
                return self
            value = self._usual(question) if event == ENTER else question.answers[event.lower()][0]
            return replace(
                self, game=replace(self.game, **{question.setting: value}), ended_by=event
            )
        if self._greeting:
            wants_to_play = event in ("n", "N", ENTER, " ") or number_key(event) is not None
            if wants_to_play:
                return replace(self, ended_by=event)
            return replace(self, greets=False) if event in ("y", "Y") else self
        return replace(self, ended_by=event) if is_key(event) else self

    def view(self, now: float) -> Frame:
        game, prompt, controls = self.game, ANY_KEY, [control(self.back, ESC)]
        if self.settings is not None:
            controls.insert(0, SETTINGS)
        controls[-1:-1] = self.offers
        if question := self._question:
            prompt = Prompt(f"Which {question.setting}?", "".join(question.answers))
            controls.insert(0, control(self._usual(question), ENTER))
            idea = optional(prose(type(game)().idea, left=True, most=60), DETAIL)
            body = poster(
                game.title, self._picture, left_column(idea, _answers(question), gap=(0, 2))
            )
        elif greeting := self._greeting:
            prompt, body = _INSTRUCTIONS, greeting
        else:
            body = poster(self.news or game.title, self._picture, paragraphs(game.idea))
        by_ear = described(NOTHING, *game.by_ear)
        info = news_line(self.info) if self.info else NOTHING
        body = above(body, tight_column(prose(self.settings or ""), info, by_ear))
        return Frame(body, game.title, player=self.player, controls=tuple(controls), prompt=prompt)

    @property
    def _picture(self) -> Part:
        return self.game.picture() or speaking(the_bunny(), "It goes like this", room=17)


def _answers(question: Question) -> Part:
    columns = [Column(question.setting.title(), ink="bold"), *map(Column, question.headings)]
    rows = [
        Row((f"[{key}] {value}", *details), key=key)
        for key, (value, *details) in question.answers.items()
    ]
    return table(columns, rows, scrolls=False)

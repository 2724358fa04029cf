"""A game's start screen: any question that it asks first, and its rules."""

from dataclasses import dataclass, replace

from arcade.art import ui
from arcade.frame import Frame, Prompt, control
from arcade.game import Game, Question
from arcade.modes.screens import ANY_KEY, SETTINGS, Screen, above, news_line, told_only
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
    settings: str | None = None  # those in force, in words, if Tab can change them
    tags: tuple[str, ...] = ()

    @property
    def needs_latin(self) -> bool:
        return bool(self._question or self._greeting)

    @property
    def _question(self) -> Question | None:
        question = self.game.start_question
        is_open = question and (self.asks or question.setting not in self.game.changes)
        return question if is_open else None

    @property
    def _greeting(self) -> ui.Part | None:
        return self.game.greeting_scene("First time here?") if self.greets else None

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
            game = replace(self.game, **{question.setting: value})
            return replace(self, game=game, ended_by=event)
        if self._greeting:
            wants_to_play = event in ("n", "N", ENTER, " ") or number_key(event) is not None
            if wants_to_play:
                return replace(self, ended_by=event)
            return replace(self, greets=False) if event in ("y", "Y") else self
        return replace(self, ended_by=event) if is_key(event) else self

    def view(self, now: float) -> Frame:
        game = self.game
        prompt = ANY_KEY
        controls = [control(self.back, ESC)]
        if self.settings is not None:
            controls.insert(0, SETTINGS)
        picture = game.picture() or ui.speaking(ui.the_bunny(), "It goes like this", room=17)
        if question := self._question:
            prompt = Prompt(f"Which {question.setting}?", "".join(question.answers))
            controls.insert(0, control(self._usual(question), ENTER))
            idea = ui.optional(ui.prose(type(game)().idea, left=True, most=60), ui.DETAIL)
            text = ui.left_column(idea, _answers(question), gap=(0, 2))
            body = ui.poster(game.title, picture, text)
        elif greeting := self._greeting:
            prompt = _INSTRUCTIONS
            body = greeting
        else:
            body = ui.poster(self.news or game.title, picture, ui.paragraphs(game.idea))
        info = news_line(self.info) if self.info else ui.NOTHING
        settings = ui.prose(self.settings or "")
        body = above(body, ui.tight_column(settings, info, told_only(game.lines_by_ear)))
        frame = Frame(body, game.title, self.tags, controls=tuple(controls), prompt=prompt)
        return frame._replace(player=self.player)


def _answers(question: Question) -> ui.Part:
    columns = [ui.Column(question.setting.title(), ink="bold"), *map(ui.Column, question.headings)]
    rows = [
        ui.Row((f"[{key}] {value}", *details), key=key)
        for key, (value, *details) in question.answers.items()
    ]
    return ui.table(columns, rows, scrolls=False)

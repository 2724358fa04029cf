"""A game's start screen: any question that it asks first, and its rules."""

from dataclasses import dataclass, replace

from arcade.art.creatures import speaking, the_bunny
from arcade.art.poster import paragraphs, poster
from arcade.frame import Frame, Prompt, control
from arcade.game import Game
from arcade.layout import (
    CREATURE,
    DETAIL,
    NOTHING,
    Column,
    Part,
    Row,
    art,
    optional,
    prose,
    stack,
    table,
)  # fmt: skip
from arcade.scene import ENTER, ESC, TAB, Event, Scene, is_key, number_key
from arcade.screens.prompts import SETTINGS, above, news_line
from arcade.settings import Answer, Question, Setting, settings_of

_INSTRUCTIONS = Prompt("Instructions?", "yn")
_ANY_KEY = Prompt("Press any key to start")


@dataclass(frozen=True)
class Start(Scene):
    game: Game
    player: str
    info: str = ""
    back: str = "back"  # what Esc does
    is_last: bool = False  # going back ends the match or the program
    greets: bool = True
    asks: bool = False  # its question, even if the game already holds an answer
    settings: str | None = None  # those in force, in words, if Tab can change them
    key: Event = ""  # the key that ended this screen

    @property
    def done(self) -> bool:
        return bool(self.key)

    @property
    def went_back(self) -> bool:
        return self.key == ESC

    @property
    def wants_settings(self) -> bool:
        return self.key == TAB and (self.settings is not None)

    @property
    def esc_is_final(self) -> bool:
        return self.is_last

    def needs_latin(self, key: Event) -> bool:
        return bool(self._asked or self._greeting)

    @property
    def _asked(self) -> tuple[Setting, Question] | None:
        for each in settings_of(type(self.game)):
            if each.question and (self.asks or getattr(self.game, each.name) == each.default):
                return each, each.question
        return None

    @property
    def _greeting(self) -> Part | None:
        return self.game.greeting("First time here?") if self.greets else None

    def _usual(self, setting: Setting, question: Question) -> Answer:
        """What Enter answers: the same as last time."""
        last = getattr(self.game, setting.name)
        return next((each for each in question.answers if each.value == last), question.answers[0])

    def update(self, event: Event, now: float) -> "Start":
        if event == ESC or (event == TAB and self.settings is not None):
            return replace(self, key=event)
        if self._asked:
            setting, question = self._asked
            for answer in question.answers:
                if event.lower() == answer.key or (
                    event == ENTER and answer == self._usual(*self._asked)
                ):
                    game = replace(self.game, **{setting.name: answer.value})
                    return replace(self, game=game, key=event)
            return self
        if self._greeting:
            answers = {"y": replace(self, greets=False), "n": replace(self, key=event)}
            wants_to_play = event in (ENTER, " ") or number_key(event) is not None
            return answers.get("n" if wants_to_play else event.lower(), self)
        return replace(self, key=event) if is_key(event) else self

    def view(self, now: float) -> Frame:
        game, prompt = self.game, _ANY_KEY
        controls = [SETTINGS] * (self.settings is not None) + [control(self.back, ESC)]
        if self._asked:
            setting, question = self._asked
            prompt = Prompt(
                f"Which {setting.label.lower()}?", "".join(a.key for a in question.answers)
            )
            controls.insert(0, control(str(self._usual(setting, question).value), ENTER))
            idea = optional(prose(f"{type(game)().rules}\n", left=True, most=52), DETAIL)
            body = poster(
                game.title, self._picture, stack(idea, _answers(setting, question), gap=(0, 2))
            )
        elif self._greeting:
            prompt, body = _INSTRUCTIONS, self._greeting
        else:
            body = poster(game.title, self._picture, paragraphs(game.rules))
        news = stack(
            prose(self.settings or "", "magenta"), news_line(self.info) if self.info else NOTHING
        )
        return Frame(
            above(body, news),
            title=game.title,
            status=self.player,
            controls=tuple(controls),
            prompt=prompt,
        )

    @property
    def _picture(self) -> Part:
        picture = self.game.picture()
        if picture is None:
            return speaking(the_bunny(), "It goes like this", room=17)
        return picture if isinstance(picture, Part) else optional(art(picture), CREATURE)


def _answers(setting: Setting, question: Question) -> Part:
    columns = [Column(setting.label, ink="bold"), *map(Column, question.headings)]
    rows = [
        Row((f"[{key}] {value}", *details), key=key) for key, value, details in question.answers
    ]
    return table(columns, rows, scrolls=False)

"""A game's start screen: any question that it asks first, and its rules."""

from dataclasses import dataclass, replace

from arcade.art.bunny import bunny
from arcade.art.cabinet import panel
from arcade.art.poster import TEXT_WIDTH, TEXT_X, poster
from arcade.art.shapes import box, caption
from arcade.frame import Button, Drawing, Frame, Span, in_line, stacked
from arcade.game import Game
from arcade.scene import ESC, Event, Scene, is_key
from arcade.screens.prompts import Prompt, prompt_buttons
from arcade.settings import Question, Setting, settings_of
from arcade.text import wrap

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
    key: Event = ""  # the key that ended this screen

    @property
    def done(self) -> bool:
        return bool(self.key)

    @property
    def went_back(self) -> bool:
        return self.key == ESC

    @property
    def esc_is_final(self) -> bool:
        return self.is_last

    def needs_latin(self, key: Event) -> bool:
        return bool(self._asked or self._greeting)

    @property
    def _asked(self) -> tuple[Setting, Question] | None:
        for each in settings_of(type(self.game)):
            if each.question and getattr(self.game, each.name) == each.default:
                return each, each.question
        return None

    @property
    def _greeting(self) -> Drawing | None:
        return self.game.greeting(_INSTRUCTIONS.text) if self.greets else None

    def update(self, event: Event, now: float) -> "Start":
        if event == ESC:
            return replace(self, key=event)
        if self._asked:
            setting, question = self._asked
            for answer in question.answers:
                if answer.key == event.lower():
                    game = replace(self.game, **{setting.name: answer.value})
                    return replace(self, game=game, key=event)
            return self
        if self._greeting:
            answers = {"y": replace(self, greets=False), "n": replace(self, key=event)}
            return answers.get(event.lower(), self)
        return replace(self, key=event) if is_key(event) else self

    def view(self, now: float) -> Frame:
        prompt, hints, buttons = _ANY_KEY, "any key", list[Button]()
        picture = self.game.picture() or bunny(4, 7)
        if self._asked:
            setting, question = self._asked
            keys = "".join(answer.key for answer in question.answers)
            prompt = Prompt(f"Which {setting.label.lower()}?", keys)
            hints = f"{' '.join(keys)} choose"
            table, buttons = _answers(setting, question)
            rules = stacked(TEXT_X, 8, wrap(self.game.rules, TEXT_WIDTH))
            drawing: Drawing = [*poster(self.game.title, picture, ""), *rules, *table]
        elif self._greeting:
            prompt, hints, drawing = _INSTRUCTIONS, "y explain   n play", self._greeting
        elif stage := self.game.greeting("It goes like this"):
            drawing = [*stage, *_explanation(self.game.rules)]
        else:
            drawing = poster(self.game.title, picture, self.game.rules)
        return Frame(
            [*drawing, *panel(self.info, prompt.text)],
            title=self.game.title,
            status=self.player,
            hints=f"{hints}   Esc {self.back}",
            buttons=[*buttons, *prompt_buttons(prompt)],
        )


def _answers(setting: Setting, question: Question) -> tuple[Drawing, list[Button]]:
    def cells(details: tuple[str, ...]) -> str:
        return "".join(f"{each:9}" for each in details)

    spans = [Span(TEXT_X + 4, 12, f"{setting.label:8}{cells(question.headings)}", "magenta")]
    buttons = []
    for y, (key, value, details) in enumerate(question.answers, 13):
        spans += in_line(TEXT_X, y, (f"[{key}] {value:8}", "bold"), (cells(details), "plain"))
        buttons.append(Button(TEXT_X, y, TEXT_WIDTH, 1, key))
    return spans, buttons


def _explanation(rules: str) -> Drawing:
    lines = wrap(rules, 45)
    return [
        *(Span(2, y, " " * 49) for y in range(1, len(lines) + 3)),
        *box(2, 1, 49, len(lines) + 2),
        *caption(26, 1, "The bunny explains", "magenta"),
        *stacked(4, 2, lines),
    ]

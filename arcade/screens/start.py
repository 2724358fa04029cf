"""A game's start screen: its rules, or the question that it asks first."""

from dataclasses import dataclass, replace

from arcade.art.cabinet import panel
from arcade.frame import Frame
from arcade.game import Game
from arcade.scene import ESC, Event, Scene, is_key
from arcade.screens.prompts import prompt_buttons


@dataclass(frozen=True)
class Start(Scene):
    game: Game
    player: str
    info: str = ""
    notice: str = ""
    back: str = "back"  # what Esc does
    key: Event = ""  # the key that ended this screen

    @property
    def done(self) -> bool:
        return bool(self.key)

    def update(self, event: Event, now: float) -> "Start":
        question = self.game.question()
        if event == ESC or (question is None and is_key(event)):
            return replace(self, key=event)
        if question and (answer := question.answers.get(event.lower())):
            return replace(self, game=answer.game, key=event if answer.starts else "")
        return self

    def view(self, now: float) -> Frame:
        if question := self.game.question():
            prompt, hints, drawing, _, buttons = question
        else:
            prompt, hints, drawing, buttons = (
                "Press any key to start",
                "any key",
                self.game.poster(),
                (),
            )
        body = [*drawing, *panel(self.info, prompt, self.notice)]
        return Frame(
            body,
            title=self.game.title,
            status=self.player,
            hints=f"{hints}   Esc {self.back}",
            buttons=[*buttons, *prompt_buttons(prompt)],
        )

"""The questions that several screens end on."""

from typing import NamedTuple

from arcade.art.cabinet import MIDDLE, PROMPT_Y
from arcade.frame import Button
from arcade.scene import ENTER, ESC, Event, is_character

GUARD = 0.5  # a screen that a late press could dismiss takes no key for this long


class Prompt(NamedTuple):
    question: str
    answers: str = ""  # a key for each; with none, any key will do

    @property
    def text(self) -> str:
        return f"{self.question} ({'/'.join(self.answers)})" if self.answers else self.question


NO_PROMPT = Prompt("")
PLAY_AGAIN = Prompt("Play again?", "yn")
CONTINUE = Prompt("Press any key to continue")


def prompt_buttons(prompt: Prompt) -> list[Button]:
    """Each answer can be clicked; a prompt without any is one button."""
    x = MIDDLE - len(prompt.text) // 2
    first = x + len(prompt.question) + 1
    choices = [Button(first + 2 * n, PROMPT_Y, 3, 1, key) for n, key in enumerate(prompt.answers)]
    return choices[::-1] or [Button(x - 1, PROMPT_Y, len(prompt.text) + 2, 1, ENTER)]


def plays_again(event: Event, strict: bool = False) -> bool | None:
    """None if this event is no answer. When `strict`, only n, q and Esc say no."""
    if event in ("y", "Y"):
        return True
    if event == ESC or event.lower() in ("n", "q"):
        return False
    return False if not strict and (is_character(event) or event == ENTER) else None

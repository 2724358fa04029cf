"""The questions that several screens end on."""

import re

from arcade.art.cabinet import MIDDLE, PROMPT_Y
from arcade.frame import Button
from arcade.scene import ENTER, ESC, Event, is_character

GUARD = 0.5  # a screen that a late press could dismiss takes no key for this long
PLAY_AGAIN = "Play again? (y/n)"
CONTINUE = "Press any key to continue"


def prompt_buttons(prompt: str) -> list[Button]:
    """Each letter of `(y/n)` can be clicked; a prompt without choices is one button."""
    x = MIDDLE - len(prompt) // 2
    letters = re.finditer(r"[(/](\w)(?=[/)])", prompt)
    choices = [Button(x + found.start(), PROMPT_Y, 3, 1, found[1]) for found in letters]
    return choices[::-1] or [Button(x - 1, PROMPT_Y, len(prompt) + 2, 1, ENTER)]


def plays_again(event: Event, strict: bool = False) -> bool | None:
    """None if this event is no answer. When `strict`, only n, q and Esc say no."""
    if event in ("y", "Y"):
        return True
    if event == ESC or event.lower() in ("n", "q"):
        return False
    return False if not strict and (is_character(event) or event == ENTER) else None

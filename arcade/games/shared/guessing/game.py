"""What both guessers declare."""

from arcade.frame import control
from arcade.scene import ENTER
from arcade.settings import setting

CONTROLS = control("Type a number"), control("guess", ENTER)


def blind_setting() -> bool:
    meaning = "no number line or earlier guesses: keep it in your head"
    return setting(False, "Blind", meaning, words="blind")

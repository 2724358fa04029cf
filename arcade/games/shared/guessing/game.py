"""What both guessers declare."""

from arcade.frame import control
from arcade.game import Game
from arcade.scene import ENTER
from arcade.settings import setting


class Guesser(Game):
    controls = control("Type a number"), control("guess", ENTER)
    units = ("guess", "guesses")
    gives_hints = True
    secret_example = "797"


def blind_setting() -> bool:
    meaning = "no number line or earlier guesses: keep it in your head"
    return setting(False, "Blind", meaning, words="blind")

"""The one import that a game needs. Later releases keep every name in `__all__` working."""

from arcade.art.creatures import speaking, the_bunny, the_surfer
from arcade.art.lettering import in_lights
from arcade.chance import draw, pick
from arcade.frame import Frame, control
from arcade.game import Deal, Game, Outcome, Round
from arcade.layout import canvas, column, described, prose, row, words
from arcade.layout.drawing import Span
from arcade.settings import number, one_of, setting

__all__ = [
    "Deal", "Frame", "Game", "Outcome", "Round", "Span", "canvas", "column", "control",
    "described", "draw", "in_lights", "number", "one_of", "pick", "prose", "row", "setting",
    "speaking", "the_bunny", "the_surfer", "words",
]  # fmt: skip

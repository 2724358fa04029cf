"""The one import that a game needs. Later releases keep every name in `__all__` working."""

from arcade.art.forgiving import (
    Span,
    canvas,
    column,
    described,
    grid,
    in_lights,
    prose,
    row,
    speaking,
    the_bunny,
    the_surfer,
    words,
)
from arcade.chance import draw, pick
from arcade.frame import Frame, control
from arcade.game import Deal, Game, Outcome, Round
from arcade.settings import number, one_of, setting

__all__ = [
    "Deal", "Frame", "Game", "Outcome", "Round", "Span", "canvas", "column", "control",
    "described", "draw", "grid", "in_lights", "number", "one_of", "pick", "prose", "row",
    "setting", "speaking", "the_bunny", "the_surfer", "words",
]  # fmt: skip

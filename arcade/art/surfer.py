"""The surfer: 25 cells wide and 12 tall, wave and all."""

from functools import cache
from typing import Literal

from arcade.art.sprites import mirrored, sprite
from arcade.drawing import Drawing

Pose = Literal["waiting", "higher", "lower", "pleased", "sorry"]

_FACE_AND_ARMS = {
    "waiting": ("waiting", "out", "out"),
    "higher": ("waiting", "out", "up"),
    "lower": ("waiting", "out", "down"),
    "pleased": ("pleased", "up", "up"),
    "sorry": ("sorry", "down", "down"),
}


@cache
def surfer(pose: Pose = "waiting") -> Drawing:
    face, left, right = _FACE_AND_ARMS[pose]
    return [
        *sprite("surfer", "wave", 0, 7),
        *sprite("surfer", "head"),
        *sprite("surfer", f"face.{face}", 0, 2),
        *sprite("surfer", f"arm.{left}", 0, 1),
        *mirrored(sprite("surfer", f"arm.{right}", 0, 1), 25),
        *sprite("surfer", "legs", 0, 8),
    ]

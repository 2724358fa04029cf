"""The surfer: 25 cells wide and 12 tall, wave and all."""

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


def surfer(pose: Pose = "waiting") -> Drawing:
    face, left, right = _FACE_AND_ARMS[pose]
    return [
        *sprite("surfer", "wave", y=7),
        *sprite("surfer", "head"),
        *sprite("surfer", f"face.{face}", y=2),
        *sprite("surfer", f"arm.{left}", y=1),
        *mirrored(sprite("surfer", f"arm.{right}", y=1), 25),
        *sprite("surfer", "legs", y=8),
    ]

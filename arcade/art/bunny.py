"""The bunny: 21 cells wide, and 13 tall when sitting."""

from typing import Literal

from arcade.art.sprites import mirrored, sprite, upside_down
from arcade.drawing import Drawing, moved

Mood = Literal["waiting", "watching", "pleased", "worried", "sorry", "asleep"]
Seat = Literal["body", "crouch", "pocket", "paws"]

FLIP_TIME = 0.6
FLIP_POSES = 6
_EARS = {"pleased": "perked", "worried": "flat", "sorry": "drooping", "asleep": "drooping"}


def bunny(x: int, y: int, mood: Mood = "waiting", seat: Seat = "body") -> Drawing:
    ears = sprite("bunny", f"ears.{_EARS.get(mood, 'waiting')}")
    head = [*sprite("bunny", f"face.{mood}", y=4), *sprite("bunny", "nose", y=4)]
    return tuple(moved([*ears, *head, *sprite("bunny", seat, y=7)], x, y))


def little_bunny(mood: Mood) -> Drawing:
    """9 cells wide and 5 tall."""
    ears = sprite("bunny", f"little.ears.{_EARS.get(mood, 'waiting')}")
    return (*ears, *sprite("bunny", f"little.face.{mood}", y=3))


def flipping(x: int, y: int, pose: int) -> Drawing:
    """A crouch, four quarter turns and a landing. It rises three rows above `y`."""
    tucked = bunny(0, 0, mood="pleased", seat="crouch")
    sideways = sprite("bunny", "sideways")
    drawing, down = [
        (bunny(0, 0, mood="worried", seat="crouch"), 3),
        (sideways, -2),
        (upside_down(tucked, 10), -3),
        (mirrored(sideways, 21), -3),
        (tucked, -1),
        (tucked, 3),
    ][pose]
    return moved(drawing, x, y + down)

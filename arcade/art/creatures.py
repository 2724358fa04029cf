"""The bunny and the surfer: their poses, and each as a part in four sizes, alone or speaking."""

from collections.abc import Hashable
from typing import Literal, NamedTuple

from arcade.art.boxes import draw_bubble
from arcade.art.sprites import cropped, doubled, mirrored, sprite, upside_down
from arcade.layout.drawing import Draw, Drawing, Span, moved
from arcade.layout.parts import (
    NOTHING,
    Part,
    canvas,
    described,
    either,
    tight_column,
    tight_row,
    undescribed,
)
from arcade.layout.shapes import CREATURE, SPEAKER
from arcade.layout.words import words

Mood = Literal["waiting", "watching", "pleased", "worried", "sorry", "asleep"]
Seat = Literal["body", "crouch", "pocket", "paws"]

FLIP_TIME = 0.6
FLIP_POSES = 6
_EARS = {"pleased": "perked", "worried": "flat", "sorry": "drooping", "asleep": "drooping"}


def bunny(mood: Mood = "waiting", seat: Seat = "body") -> Drawing:
    ears = sprite("bunny", f"ears.{_EARS.get(mood, 'waiting')}")
    head = [*sprite("bunny", f"face.{mood}", y=4), *sprite("bunny", "nose", y=4)]
    return (*ears, *head, *sprite("bunny", seat, y=7))


def little_bunny(mood: Mood) -> Drawing:
    """9 cells wide and 5 tall."""
    ears = sprite("bunny", f"little.ears.{_EARS.get(mood, 'waiting')}")
    return (*ears, *sprite("bunny", f"little.face.{mood}", y=3))


def flipping(x: int, y: int, pose: int) -> Drawing:
    """A crouch, four quarter turns and a landing. It rises three rows above `y`."""
    tucked = bunny(mood="pleased", seat="crouch")
    sideways = sprite("bunny", "sideways")
    drawing, down = [
        (bunny(mood="worried", seat="crouch"), 3),
        (sideways, -2),
        (upside_down(tucked, 10), -3),
        (mirrored(sideways, 21), -3),
        (tucked, -1),
        (tucked, 3),
    ][pose]
    return moved(drawing, x, y + down)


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


class Creature(NamedTuple):
    little: Part
    half: Part
    whole: Part
    double: Part

    @property
    def alone(self) -> Part:
        return either(NOTHING, *self, priority=CREATURE)

    def __str__(self) -> str:
        return str(self.alone)


def _draw(width: int, height: int, scale: int, draw: Draw, *how: Hashable) -> Drawing:
    return doubled(draw(*how)) if scale == 2 else draw(*how)


def sized(draw: Draw, *how: Hashable, width: int, height: int) -> tuple[Part, Part]:
    """`draw(*how)` at its own size, and doubled."""
    return (
        canvas(_draw, 1, draw, *how, width=width, height=height),
        canvas(_draw, 2, draw, *how, width=2 * width, height=2 * height),
    )


def the_bunny(mood: Mood = "waiting", seat: Seat = "body") -> Creature:
    """The bunny in one of its moods, for `speaking`."""
    little, _ = sized(little_bunny, mood, width=9, height=5)
    half, _ = sized(bunny, mood, "paws", width=21, height=9)
    whole, double = sized(bunny, mood, seat, width=21, height=11 if seat == "pocket" else 13)
    return Creature(little=little, half=half, whole=whole, double=double)


def _swimming(pose: Pose, left: int, right: int, rows: int) -> Drawing:
    ripples = ("▄█▀" * 9)[: right - left]
    return [*cropped(surfer(pose), left, right, rows), Span(0, rows, ripples, "cyan")]


def the_surfer(pose: Pose = "waiting") -> Creature:
    """The surfer in one of his poses, for `speaking`."""
    little, _ = sized(_swimming, pose, 6, 19, 5, width=13, height=6)
    half, _ = sized(_swimming, pose, 0, 25, 7, width=25, height=8)
    whole, double = sized(surfer, pose, width=25, height=12)
    return Creature(little=little, half=half, whole=whole, double=double)


def speaking(
    creature: Creature, text: str, needed: bool = False, room: int = 21, keeps_room: bool = False
) -> Part:
    """A creature with a speech bubble. What is `needed` is said even with no room for it.

    If only some of its lines are needed, it `keeps_room` for them, so that nothing shifts.
    """
    said = words(text.partition("\n")[0], room=room)
    bubble = canvas(draw_bubble, text, width=room + 4, height=4)
    whole, double = (tight_column(bubble, each) for each in creature[2:])
    unseen = words("", room=room) if keeps_room else NOTHING
    if needed:
        unseen = said
    forms = _by_size(creature._replace(whole=whole, double=double), said, unseen)
    return described(forms, *text.split("\n")) if needed else undescribed(forms)


def _by_size(creature: Creature, said: Part, unseen: Part) -> Part:
    little, half, whole, double = creature
    # The little one speaks to its side only where it has no room to speak over its head.
    least = either(unseen, tight_row(little, said, gap=1), priority=SPEAKER)
    smaller = (
        tight_column(said, little),
        tight_row(half, said, gap=1),
        tight_column(said, half),
    )
    return either(least, *smaller, whole, double, priority=SPEAKER)


def _turning_over(pose: int, is_little: bool) -> Drawing:
    drawing = little_bunny("pleased") if is_little else bunny("pleased", "paws")
    return upside_down(drawing, 5 if is_little else 9) if pose in (2, 3) else drawing


def somersault(pose: int, room: int) -> Part:
    """The bunny's flip. It takes the same room as `speaking`, and leaps into the bubble's."""
    half, _ = sized(_turning_over, pose, False, width=21, height=9)
    whole, _ = sized(flipping, (room + 4 - 21) // 2, 4, pose, width=room + 4, height=17)
    _, double = sized(flipping, 0, 3 if pose in (1, 2, 3) else 2, pose, width=21, height=15)
    creature = Creature(little=little_somersault(pose), half=half, whole=whole, double=double)
    return _by_size(creature, said=words("", room=room), unseen=words("", room=room))


def little_somersault(pose: int) -> Part:
    return sized(_turning_over, pose, True, width=9, height=5)[0]

"""The creatures as parts: each in four sizes, alone or speaking."""

from collections.abc import Callable, Hashable
from functools import cache
from typing import NamedTuple

from arcade.art.bunny import Mood, Seat, bunny, flipping, little_bunny
from arcade.art.shapes import bubble
from arcade.art.sprites import cropped, doubled, upside_down
from arcade.art.surfer import Pose, surfer
from arcade.drawing import Drawing, Span, moved
from arcade.layout import CREATURE, NOTHING, Part, canvas, either, line, reused, stack, told, words

_RIPPLES = "▄█▀" * 8 + "▄"


class Creature(NamedTuple):
    little: Part
    half: Part
    whole: Part
    double: Part

    @property
    def alone(self) -> Part:
        return either(NOTHING, *self, adds=CREATURE)


def _draw(
    width: int, height: int, twice: bool, draw: Callable[..., Drawing], *how: Hashable
) -> Drawing:
    return doubled(draw(*how)) if twice else draw(*how)


@reused
def sized(
    width: int, height: int, draw: Callable[..., Drawing], *how: Hashable
) -> tuple[Part, Part]:
    """A drawing at its own size, and doubled."""
    return (
        canvas(_draw, False, draw, *how, width=width, height=height),
        canvas(_draw, True, draw, *how, width=2 * width, height=2 * height),
    )


@cache
def the_bunny(mood: Mood = "waiting", seat: Seat = "body") -> Creature:
    return Creature(
        sized(9, 5, little_bunny, mood)[0],
        sized(21, 9, bunny, 0, 0, mood, "paws")[0],
        *sized(21, 11 if seat == "pocket" else 13, bunny, 0, 0, mood, seat),
    )


def _surfers_head(pose: Pose) -> Drawing:
    return [*cropped(surfer(pose), 6, 19, rows=5), Span(0, 5, _RIPPLES[:13], "cyan")]


def _surfer_swimming(pose: Pose) -> Drawing:
    return [*cropped(surfer(pose), 0, 25, rows=7), Span(0, 7, _RIPPLES, "cyan")]


@cache
def the_surfer(pose: Pose = "waiting") -> Creature:
    little, half = sized(13, 6, _surfers_head, pose)[0], sized(25, 8, _surfer_swimming, pose)[0]
    return Creature(little, half, *sized(25, 12, surfer, pose))


@reused
def speaking(
    creature: Creature, text: str, needed: bool = False, room: int = 21, keeps_room: bool = False
) -> Part:
    """What is `needed` is said even when there is no room for the creature that says it.

    If some of its lines are and some are not, it `keeps_room` for them, so that nothing shifts.
    """
    said = words(text.partition("\n")[0], room=room)
    with_bubbles = (stack(bubble(text, room), each) for each in (creature.whole, creature.double))
    forms = _by_size(
        said if needed else words("", room=room * keeps_room),
        said,
        creature.little,
        creature.half,
        *with_bubbles,
    )
    return told(forms, *text.split("\n") * needed)


def _by_size(unseen: Part, said: Part, little: Part, half: Part, *larger: Part) -> Part:
    # The little one speaks to its side only where it has no room to speak over its head.
    least = either(unseen, line(little, said, gap=1), adds=CREATURE, delay=1)
    smaller = stack(said, little), line(half, said, gap=1), stack(said, half)
    return either(least, *smaller, *larger, adds=CREATURE, delay=1)


def _turning_over(pose: int, is_little: bool) -> Drawing:
    drawing = little_bunny("pleased") if is_little else bunny(0, 0, "pleased", "paws")
    return upside_down(drawing, 5 if is_little else 9) if pose in (2, 3) else drawing


def _flip(pose: int, x: int, y: int) -> Drawing:
    return moved(flipping(0, 0, pose), x, y)


@cache
def somersault(pose: int, room: int) -> Part:
    """The bunny's flip. It takes the same room as `speaking`, and leaps into the bubble's."""
    said = words("", room=room)
    little = little_somersault(pose)
    half = sized(21, 9, _turning_over, pose, False)[0]
    whole = sized(room + 4, 17, _flip, pose, (room + 4 - 21) // 2, 4)[0]
    double = sized(21, 15, _flip, pose, 0, 3 if pose in (1, 2, 3) else 2)[1]
    return _by_size(said, said, little, half, whole, double)


def little_somersault(pose: int) -> Part:
    return sized(9, 5, _turning_over, pose, True)[0]

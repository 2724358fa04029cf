"""The creatures as parts: each in four sizes, alone or speaking."""

from collections.abc import Callable, Hashable
from typing import NamedTuple

from arcade.art.boxes import bubble
from arcade.art.bunny import Mood, Seat, bunny, flipping, little_bunny
from arcade.art.sprites import cropped, doubled, upside_down
from arcade.art.surfer import Pose, surfer
from arcade.drawing import Drawing, Span
from arcade.layout import (
    CREATURE,
    NOTHING,
    SPEAKER,
    Part,
    canvas,
    described,
    either,
    tight_column,
    tight_row,
    undescribed,
    words,
)

_RIPPLES = "▄█▀" * 8 + "▄"


class Creature(NamedTuple):
    little: Part
    half: Part
    whole: Part
    double: Part

    @property
    def alone(self) -> Part:
        return either(NOTHING, *self, priority=CREATURE)


def _draw(width: int, height: int, draw: Callable[..., Drawing], *how: Hashable) -> Drawing:
    return draw(*how)


def _draw_doubled(width: int, height: int, draw: Callable[..., Drawing], *how: Hashable) -> Drawing:
    return doubled(draw(*how))


def sized(
    draw: Callable[..., Drawing], *how: Hashable, width: int, height: int
) -> tuple[Part, Part]:
    """`draw(*how)` at its own size, and doubled."""
    return (
        canvas(_draw, draw, *how, width=width, height=height),
        canvas(_draw_doubled, draw, *how, width=2 * width, height=2 * height),
    )


def _sitting(mood: Mood, seat: Seat) -> Drawing:
    return bunny(0, 0, mood=mood, seat=seat)


def the_bunny(mood: Mood = "waiting", seat: Seat = "body") -> Creature:
    little, _ = sized(little_bunny, mood, width=9, height=5)
    half, _ = sized(_sitting, mood, "paws", width=21, height=9)
    whole, double = sized(_sitting, mood, seat, width=21, height=11 if seat == "pocket" else 13)
    return Creature(little=little, half=half, whole=whole, double=double)


def _surfers_head(pose: Pose) -> Drawing:
    return [*cropped(surfer(pose), 6, 19, rows=5), Span(0, 5, _RIPPLES[:13], "cyan")]


def _surfer_swimming(pose: Pose) -> Drawing:
    return [*cropped(surfer(pose), 0, 25, rows=7), Span(0, 7, _RIPPLES, "cyan")]


def the_surfer(pose: Pose = "waiting") -> Creature:
    little, _ = sized(_surfers_head, pose, width=13, height=6)
    half, _ = sized(_surfer_swimming, pose, width=25, height=8)
    whole, double = sized(surfer, pose, width=25, height=12)
    return Creature(little=little, half=half, whole=whole, double=double)


def speaking(
    creature: Creature, text: str, needed: bool = False, room: int = 21, keeps_room: bool = False
) -> Part:
    """What is `needed` is said even when there is no room for the creature that says it.

    If only some of its lines are needed, it `keeps_room` for them, so that nothing shifts.
    """
    said = words(text.partition("\n")[0], room=room)
    whole, double = (tight_column(bubble(text, room), each) for each in creature[2:])
    unseen = said if needed else words("", room=room) if keeps_room else NOTHING
    forms = _by_size(creature._replace(whole=whole, double=double), said, unseen)
    return described(forms, *text.split("\n")) if needed else undescribed(forms)


def _by_size(creature: Creature, said: Part, unseen: Part) -> Part:
    little, half, whole, double = creature
    # The little one speaks to its side only where it has no room to speak over its head.
    least = either(unseen, tight_row(little, said, gap=1), priority=SPEAKER)
    smaller = tight_column(said, little), tight_row(half, said, gap=1), tight_column(said, half)
    return either(least, *smaller, whole, double, priority=SPEAKER)


def _turning_over(pose: int, is_little: bool) -> Drawing:
    drawing = little_bunny("pleased") if is_little else _sitting("pleased", "paws")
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

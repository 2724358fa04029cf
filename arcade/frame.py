"""What a scene shows, as plain data. `terminal/` fits it to the window."""

import math
from collections.abc import Iterable
from typing import NamedTuple

from arcade.layout.parts import Part

NEVER = math.inf
FRAME_TIME = 1 / 60
_STEPS = 16


def key_name(key: str) -> str:
    return "Space" if key == " " else key


class Control(NamedTuple):
    """An entry in the footer, such as `Esc pause`. Each key that it names can be clicked."""

    meaning: str
    keys: tuple[str, ...] = ()
    also: str = ""  # other keys that do the same, which plain lines name

    @property
    def in_words(self) -> str:
        also = ["or", self.also] if self.also else []
        return " ".join([*map(key_name, self.keys), *also, self.meaning])


def control(meaning: str, *keys: str) -> Control:
    """Keys for the footer to name, as in `control("hop", "h")`."""
    return Control(meaning, keys)


class Prompt(NamedTuple):
    question: str
    answers: str = ""  # a key for each; with none, any key will do

    @property
    def text(self) -> str:
        return f"{self.question} ({'/'.join(self.answers)})" if self.answers else self.question


class Cramped(NamedTuple):
    """For a window with room for the board alone: the rest moves into the window's edges."""

    headline: str
    board: Part
    gauge: Part


class Call(NamedTuple):
    """A few words that must be heard while a clock runs."""

    words: str
    number: int = 0  # the same words are said again if this has changed


class Frame(NamedTuple):
    """What is on the screen: a body, and perhaps a `status` for its top right corner."""

    body: Part
    title: str = ""  # top left
    tags: tuple[str, ...] = ()  # top centre
    status: str = ""  # top right
    controls: tuple[Control, ...] = ()  # in a narrow window, the first are the first to go
    prompt: Prompt | None = None
    notice: str = ""
    until: float = NEVER  # when it must be drawn again
    confetti: float = 0.0  # how long it has been falling
    in_play: bool = False  # then all of it must be in view at once
    takes_arrows: bool = False  # then they do not scroll
    cramped: Cramped | None = None
    clipboard: tuple[int, str] | None = None  # copied whenever it, or its count, changes
    player: str = ""  # top right, in place of a status
    is_for_selecting: bool = False  # then the terminal gets the mouse back, and there are no sides
    calls: tuple[Call, ...] | None = None  # if given, plain lines say nothing else
    times_spoiled: int = 0  # when this changes, something else has written on the screen


def progress(now: float, start: float, length: float) -> float:
    """How far along an animation is, from 0 to 1. It moves in 16 steps."""
    return round(min(1.0, max(0.0, (now - start) / length)) * _STEPS) / _STEPS


def moving_until(end: float, now: float) -> float:
    """The `until` of a frame whose animation stops at `end`."""
    return now + FRAME_TIME if now < end else NEVER


def next_of(moments: Iterable[float], now: float) -> float:
    """The `until` of a frame that changes only at these moments."""
    return min((moment for moment in moments if moment > now), default=NEVER)

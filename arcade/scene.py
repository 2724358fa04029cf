"""Scenes and the events that move them.

A scene is an immutable value. It never reads a clock, sleeps, prints or saves: `now` is
handed to it, in seconds since the scene began.
"""

from __future__ import annotations

from abc import ABC, abstractmethod
from typing import TYPE_CHECKING

from arcade.frame import NEVER, Frame

if TYPE_CHECKING:
    from typing_extensions import Self

# An event is the character typed, or one of the longer names below.
Event = str

ENTER = "Enter"
ESC = "Esc"
BACKSPACE = "Backspace"
UP = "Up"
DOWN = "Down"
OTHER = "Other"  # any other key, or a chord
LIST_STEPS = {UP: -1, "k": -1, DOWN: 1, "j": 1}

NOISE = "Noise"  # input that is no key: a paste, a stray click, an unknown sequence
TICK = "Tick"  # the scene's deadline has come
AWAY = "Away"  # the player could not see the game: Ctrl-Z, a tiny window, a stall


def is_character(event: Event) -> bool:
    return len(event) == 1


def is_typing(event: Event) -> bool:
    return is_character(event) or event == BACKSPACE


def is_key(event: Event) -> bool:
    return event not in (NOISE, TICK, AWAY)


class Scene(ABC):
    @abstractmethod
    def update(self, event: Event, now: float) -> Self: ...

    @abstractmethod
    def view(self, now: float) -> Frame: ...

    @property
    @abstractmethod
    def done(self) -> bool:
        """True once the loop should hand this scene back."""

    @property
    def deadline(self) -> float:
        """When the scene wants a TICK."""
        return NEVER

    def repeats(self, key: Event) -> bool:
        """Whether holding this key counts again and again, as in a text field."""
        return False

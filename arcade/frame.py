"""What a scene shows, as plain data. Positions are cells in an 80×24 cabinet."""

import math
from collections.abc import Iterable, Sequence
from typing import Literal, NamedTuple

from arcade.text import width

WIDTH, HEIGHT = 80, 24
NEVER = math.inf
FRAME_TIME = 1 / 60

# Cyan, yellow and green fade on a white background, so they never carry ordinary text.
Ink = Literal["plain", "bold", "reverse", "magenta", "red", "cyan", "yellow", "green"]


class Span(NamedTuple):
    x: int
    y: int
    text: str
    ink: Ink = "plain"


Drawing = Sequence[Span]  # later spans cover earlier ones


class Button(NamedTuple):
    """A click inside this rectangle is a press of `key`."""

    x: int
    y: int
    width: int
    height: int
    key: str


class Frame(NamedTuple):
    body: Drawing
    title: str = ""  # top left
    tag: str = ""  # top centre
    status: str = ""  # top right
    hints: str = ""  # bottom
    buttons: Sequence[Button] = ()
    until: float = NEVER  # when this picture goes stale
    notice: str = ""

    def key_at(self, x: int, y: int) -> str | None:
        for button in self.buttons:
            if 0 <= x - button.x < button.width and 0 <= y - button.y < button.height:
                return button.key
        return None


def centred(middle: int, y: int, text: str, ink: Ink = "plain") -> Span:
    return Span(middle - width(text) // 2, y, text, ink)


def flush_right(end: int, y: int, text: str, ink: Ink = "plain") -> Span:
    return Span(end - width(text), y, text, ink)


def in_line(x: int, y: int, *parts: tuple[str, Ink]) -> list[Span]:
    """Runs of text in different inks, one after another."""
    spans = []
    for text, ink in parts:
        spans.append(Span(x, y, text, ink))
        x += width(text)
    return spans


def stacked(x: int, y: int, lines: Iterable[str], ink: Ink = "plain") -> list[Span]:
    return [Span(x, y + row, line, ink) for row, line in enumerate(lines)]


def moved(drawing: Drawing, right: int, down: int) -> list[Span]:
    return [Span(x + right, y + down, text, ink) for x, y, text, ink in drawing]


def progress(now: float, start: float, length: float) -> float:
    """How far along an animation is, from 0 to 1."""
    return min(1.0, max(0.0, (now - start) / length))


def moving_until(end: float, now: float) -> float:
    """The `until` of a frame whose animation stops at `end`."""
    return now + FRAME_TIME if now < end else NEVER


def next_of(moments: Iterable[float], now: float) -> float:
    """The `until` of a frame that changes only at these moments."""
    return min((moment for moment in moments if moment > now), default=NEVER)

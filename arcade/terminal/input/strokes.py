"""What a console reports: which key, when, and whatever the terminal said of how it was struck."""

from typing import Literal, NamedTuple

from arcade.scene import Event

# Keys that the console acts on itself. No scene sees them.
CTRL_C, CTRL_Z, CTRL_BACKSLASH, CTRL_L = "Ctrl-C", "Ctrl-Z", "Ctrl-\\", "Ctrl-L"

# A "copy" is all that most terminals send: it may be a press, a repeat or a bounce.
# An "event" is no keystroke, and so is never held: a click, a paste, an interruption.
Kind = Literal["copy", "press", "repeat", "release", "event"]


class Stroke(NamedTuple):
    key: Event
    at: float
    kind: Kind = "copy"
    place: int = 0  # the key on the keyboard, whatever it typed; 0 if the terminal does not say
    cell: tuple[int, int] | None = None  # where a click landed


class Heard(NamedTuple):
    strokes: list[Stroke]
    until: float  # no stroke from before this moment is still to come


def interrupted(cause: Event, last_seen_at: float) -> Heard:
    """An interruption dates from the last frame shown, so that no deadline gets in before it."""
    return Heard([Stroke(cause, last_seen_at, "event")], last_seen_at)

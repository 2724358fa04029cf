"""What a console reports: which key, when, and whatever the terminal said of how it was struck."""

from typing import Literal, NamedTuple

from arcade.scene import Event

# Keys that the console acts on itself. No scene sees them.
CTRL_C, CTRL_Z, CTRL_BACKSLASH, CTRL_L = "Ctrl-C", "Ctrl-Z", "Ctrl-\\", "Ctrl-L"

# Most terminals send a key "unmarked": it may be a press, or the key repeating while it is held.
# An "event" is not a key going down or up, and so is never held: a click, a paste, an interruption.
Kind = Literal["unmarked", "press", "repeat", "release", "event"]


class Stroke(NamedTuple):
    key: Event
    at: float
    kind: Kind = "unmarked"
    place: int = 0  # the key on the keyboard, whatever it typed; 0 if the terminal does not say
    cell: tuple[int, int] | None = None  # where a click landed


class Heard(NamedTuple):
    strokes: list[Stroke]
    until: float  # no stroke from before this moment is still to come


def interrupted(cause: Event, last_seen_at: float) -> Heard:
    """It is dated to the last frame shown, so that time spent away cannot run out the clock."""
    return Heard([Stroke(cause, last_seen_at, "event")], last_seen_at)

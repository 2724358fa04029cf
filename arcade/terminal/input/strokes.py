"""What a console reports: which key, when, and whatever the terminal said of how it was struck."""

from typing import Literal, NamedTuple

from arcade.frame import NEVER
from arcade.scene import ENTER, Event, Paste, is_character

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


_BURST = 8  # this many characters in one read are a paste
_GAP = 0.05  # which goes on until there is such a pause


class Bursts:
    def __init__(self) -> None:
        self._pasted_at = -NEVER

    def joined(self, strokes: list[Stroke]) -> list[Stroke]:
        """One read, with any burst made into a Paste. A held key's burst is all one character."""
        typed = list[Stroke]()
        others = list[Stroke]()
        for each in strokes:
            is_typed = is_character(each.key) or each.key == ENTER
            (typed if is_typed and each.kind in ("unmarked", "press") else others).append(each)
        goes_on = typed and typed[0].at - self._pasted_at < _GAP
        if not (goes_on or (len(typed) >= _BURST and len({each.key for each in typed}) > 1)):
            return strokes
        self._pasted_at = typed[-1].at
        text = "" if goes_on else "".join(s.key if is_character(s.key) else "\n" for s in typed)
        return [Stroke(Paste(text), self._pasted_at, "event"), *others]

"""A paste that the terminal does not mark as one, or a command that an editor types for you."""

from arcade.frame import NEVER
from arcade.scene import ENTER, Paste, is_character
from arcade.terminal.input.strokes import Stroke

_BURST, _GAP = 8, 0.05  # this many characters in one read are a paste, until such a pause


class Bursts:
    def __init__(self) -> None:
        self._pasted_at = -NEVER

    def joined(self, strokes: list[Stroke]) -> list[Stroke]:
        """One read, with any burst made into a Paste. A held key's burst is all one character."""
        typed, others = list[Stroke](), list[Stroke]()
        for each in strokes:
            is_typed = is_character(each.key) or each.key == ENTER
            (typed if is_typed and each.kind in ("unmarked", "press") else others).append(each)
        goes_on = typed and typed[0].at - self._pasted_at < _GAP
        if not (goes_on or (len(typed) >= _BURST and len({each.key for each in typed}) > 1)):
            return strokes
        self._pasted_at = typed[-1].at
        text = "" if goes_on else "".join(s.key if is_character(s.key) else "\n" for s in typed)
        return [Stroke(Paste(text), self._pasted_at, "event"), *others]

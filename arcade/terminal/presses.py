"""Strokes to presses: one press is one move, however long the key is held.

Most terminals report a held key as the same byte again, first after a delay and then at an
interval. Ignoring a key for a while after its press would let the first repeat through, so a
copy that could be that repeat waits to see whether another follows it.
"""

from arcade.frame import NEVER
from arcade.scene import NOISE
from arcade.terminal.keys import Stroke

BOUNCE = 0.03  # no finger is this fast
DOUBLE_TAP = 0.2  # no default repeat delay is this short
FORGOTTEN = 1.2  # and none is this long


class PressFilter:
    def __init__(self, gap: float) -> None:
        self._gap = gap
        self._key = ""
        self._pressed_at = self._copied_at = -NEVER
        self._typing = False  # the key went down where it may repeat
        self._waits_to_type = False  # and so did the waiting copy, if it proves a press
        self._in_a_run = False  # after a double tap or in a hold, a quick copy is a repeat
        self.waiting: Stroke | None = None

    @property
    def due(self) -> float:
        """When the waiting copy, if there is one, proves to be a press."""
        return self.waiting.at + self._gap if self.waiting else NEVER

    def settle(self, now: float) -> list[Stroke]:
        return self._release_waiting() if self.due <= now else []

    def feed(self, stroke: Stroke, may_repeat: bool) -> list[Stroke]:
        presses = self.settle(stroke.at)
        if stroke.key == NOISE:
            return presses if stroke.kind == "release" else [*presses, stroke]
        if stroke.kind == "release":
            self._key = ""
            return presses
        if stroke.kind == "repeat":
            return [*presses, stroke] if may_repeat and self._typing else presses

        key = stroke.key.lower()
        quiet = stroke.at - self._copied_at
        self._copied_at = stroke.at
        if stroke.kind == "press" or key != self._key or quiet > FORGOTTEN or not self._gap:
            presses += self._release_waiting()
            self._key = key
        elif not (may_repeat and self._typing):
            return presses + self._same_key(stroke, quiet, may_repeat)
        self._press(stroke)
        self._typing = may_repeat
        return [*presses, stroke]

    def _same_key(self, stroke: Stroke, quiet: float, may_repeat: bool) -> list[Stroke]:
        since_press = stroke.at - (self.waiting.at if self.waiting else self._pressed_at)
        if since_press < BOUNCE:
            return []
        if quiet <= self._gap and (self.waiting or self._in_a_run):
            self.waiting, self._in_a_run = None, True
            return []
        if since_press <= DOUBLE_TAP:
            self._press(stroke)
            self._in_a_run = True
            return [stroke]
        self.waiting = stroke
        self._waits_to_type = may_repeat
        return []

    def _release_waiting(self) -> list[Stroke]:
        stroke, self.waiting = self.waiting, None
        if stroke is None:
            return []
        self._press(stroke)
        self._typing = self._waits_to_type
        return [stroke]

    def _press(self, stroke: Stroke) -> None:
        self._pressed_at = stroke.at
        self._in_a_run = False

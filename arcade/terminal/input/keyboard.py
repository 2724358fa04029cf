"""Strokes in, presses out, one at a time, since each press may change the scene for the next."""

from collections import deque
from collections.abc import Callable

from arcade.frame import NEVER
from arcade.scene import INTERRUPTIONS, NOISE, Event
from arcade.terminal.input.presses import HoldTimer, KeysDown
from arcade.terminal.input.strokes import Bursts, Heard, Stroke


class Keyboard:
    def __init__(self, debounce: float) -> None:
        self._timer, self._down, self._bursts = HoldTimer(debounce), KeysDown(), Bursts()
        self._strokes: deque[Stroke] = deque()
        self._presses: deque[Stroke] = deque()
        self._heard_until = -NEVER
        self._is_typing = False  # the latest key went down where it may repeat

    @property
    def due(self) -> float:
        """When a stroke that is in doubt will count as a press, if nothing else comes."""
        return self._timer.due

    @property
    def known_until(self) -> float:
        """Every press made before this moment has been found."""
        return min(self._heard_until, self._timer.waiting_since)

    def hear(self, heard: Heard, takes_typing: bool = True) -> None:
        self._strokes.extend(heard.strokes if takes_typing else self._bursts.joined(heard.strokes))
        self._heard_until = heard.until

    def take(self, before: float, may_repeat: Callable[[Event], bool]) -> Stroke | None:
        """The next press, if it was made before that moment."""
        while self._strokes and not self._presses:
            stroke = self._strokes.popleft()
            self._presses.extend(self._judge(stroke, may_repeat))
        if not self._presses and self.due <= self._heard_until:
            self._stop_waiting(may_repeat)
        return self._presses.popleft() if self._presses and self._presses[0].at < before else None

    def interrupt(self, interruption: Stroke) -> None:
        """Drop the keys pressed while the screen stood still, but note which are being held."""
        kept = []
        while press := self.take(NEVER, lambda _: False):
            kept += [press] if press.key in INTERRUPTIONS else []
        self._timer.stop_waiting()
        self._presses.extend([*kept, interruption])

    def _judge(self, stroke: Stroke, may_repeat: Callable[[Event], bool]) -> list[Stroke]:
        timer = self._timer
        # The waiting stroke was a press if its time is up, or if some other key has come.
        is_same_key = stroke.kind == "unmarked" and not timer.is_new_key(stroke)
        if timer.due <= stroke.at or not (is_same_key or stroke.key == NOISE):
            self._stop_waiting(may_repeat)
        if stroke.kind == "event":
            return [stroke]
        if stroke.kind == "release":
            self._down.release(stroke)
            timer.forget()
            return []

        is_marked_press = self._down.is_press(stroke)
        is_press = not is_same_key if stroke.kind == "unmarked" else is_marked_press
        if is_press or (self._is_typing and may_repeat(stroke.key)):
            self._is_typing = may_repeat(stroke.key)
            return timer.count(stroke)
        return timer.same_key_again(stroke) if is_same_key else []

    def _stop_waiting(self, may_repeat: Callable[[Event], bool]) -> None:
        for press in self._timer.stop_waiting():
            self._is_typing = may_repeat(press.key)
            self._presses.append(press)

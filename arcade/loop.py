"""The main loop: give the scene its next event, or else draw it and wait for one."""

from collections.abc import Iterator
from typing import TypeVar

from arcade.frame import NEVER, next_of
from arcade.scene import STALLED, TICK, Scene
from arcade.terminal.clock import Clock
from arcade.terminal.console import Console
from arcade.terminal.input.keyboard import Keyboard
from arcade.terminal.input.strokes import Stroke

S = TypeVar("S", bound=Scene)

HEARTBEAT = 0.1  # while a deadline runs, we wake at least this often
STALL = 0.3  # so a gap this long means that the program stood still, which must not cost a round


class Loop:
    def __init__(self, console: Console, clock: Clock, debounce: float) -> None:
        self._console, self._clock, self._keyboard = console, clock, Keyboard(debounce)
        self._woke_at = 0.0

    def watch(self, scene: S, wakes_every: float = NEVER) -> Iterator[S]:
        """Play a scene, yielding it each time that it has been drawn, and once more at its end."""
        keyboard = self._keyboard
        began = self._woke_at = self._clock.now()
        now = 0.0  # a scene's time counts from when it began
        while not scene.done:
            deadline = began + scene.deadline
            # A press counts by when it was read, and a tie goes to the deadline.
            if press := keyboard.take(before=deadline, may_repeat=scene.may_repeat):
                now = max(now, press.at - began)  # a key typed ahead is older than its scene
                scene = scene.update(press.key, now)
                self._console.display.last_key = press.key
            elif deadline <= keyboard.known_until:
                now = max(now, scene.deadline)
                scene = scene.update(TICK, now)
                if scene.done:  # say so at once, for what comes next may have to wait for the disk
                    self._console.show(scene.view(now))
            else:
                frame = scene.view(self._clock.now() - began)
                self._console.show(frame)
                yield scene
                self._wait(min(began + frame.until, self._woke_at + wakes_every), deadline, scene)
        yield scene

    def _wait(self, stale_at: float, deadline: float, scene: Scene) -> None:
        last_woke, is_timed = self._woke_at, deadline < NEVER
        # A deadline that has passed may be waiting for a half-read key, which will wake us.
        wake_at = min(stale_at, next_of([deadline, self._keyboard.due], last_woke))
        timeout = min(wake_at - self._clock.now(), HEARTBEAT if is_timed else NEVER)
        self._keyboard.hear(self._console.read(timeout, scene.esc_quits), scene.takes_typing)
        self._woke_at = self._clock.now()
        if is_timed and self._woke_at - last_woke > STALL:
            self._keyboard.interrupt(Stroke(STALLED, last_woke, "event"))
            self._console.display.redraw_all()

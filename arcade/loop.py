"""The main loop: draw, wait, dispatch. Nothing else reads the monotonic clock.

Times in here are the clock's own. A scene is told only how long it is since it began.
"""

from collections.abc import Callable
from time import monotonic
from typing import TypeVar

from arcade.art.cabinet import cabinet
from arcade.frame import NEVER
from arcade.scene import AWAY, TICK, Event, Scene
from arcade.terminal.device import Terminal
from arcade.terminal.keyboard import Keyboard
from arcade.terminal.keys import Stroke
from arcade.terminal.signals import Stopped

S = TypeVar("S", bound=Scene)

STALL = 0.25  # losing this long, with a deadline running, was our fault and not the player's


class Loop:
    def __init__(self, terminal: Terminal, debounce: float) -> None:
        self._terminal = terminal
        self._keyboard = Keyboard(terminal.name_of, debounce)
        self._began = 0.0
        self._woke_at = 0.0
        self._drawn_at = 0.0
        self._back_at = -NEVER  # keys from before this were pressed blind

    def run(self, scene: S, if_stopped: Callable[[S], object] = lambda _: None) -> S:
        """Play a scene until it is done, and return it as it ended."""
        self._began = self._woke_at = self._drawn_at = monotonic()
        now = 0.0
        try:
            while not scene.done:
                event, at = self._next_event(scene)
                now = max(now, at)  # a key typed ahead is older than its scene
                scene = scene.update(event, now)
        except Stopped:
            if_stopped(scene)
            raise
        return scene

    def _next_event(self, scene: Scene) -> tuple[Event, float]:
        """The next event, and when it happened in the scene's time."""
        terminal, keyboard = self._terminal, self._keyboard
        deadline = self._began + scene.deadline
        stalled = False
        while not (terminal.attend() or stalled):
            press = keyboard.peek(scene.repeats)
            # A press counts by when it was read, and a tie goes to the deadline.
            if deadline <= (press.at if press else keyboard.known_until):
                return TICK, scene.deadline
            if press is None:
                stale_at = self._draw(scene)
                stalled = self._wait(stale_at, deadline) > STALL and deadline < NEVER
                continue
            keyboard.pop()
            is_blind = terminal.too_small or press.at <= self._back_at
            if not (terminal.signal_for(press.key) or is_blind):
                return self._event_for(press, scene)
        terminal.refresh()
        self._back_at = self._woke_at = monotonic()
        return AWAY, self._drawn_at - self._began

    def _event_for(self, press: Stroke, scene: Scene) -> tuple[Event, float]:
        at = max(0.0, press.at - self._began)
        clicked = press.cell and scene.view(at).key_at(*self._terminal.in_cabinet(press.cell))
        return clicked or press.key, at

    def _draw(self, scene: Scene) -> float:
        """Returns when the picture goes stale."""
        self._drawn_at = monotonic()
        frame = scene.view(self._drawn_at - self._began)
        self._terminal.show(cabinet(frame))
        return self._began + frame.until

    def _wait(self, stale_at: float, deadline: float) -> float:
        """Sleep until there is something to do. Returns how long we were deaf to the keyboard."""
        now, keyboard = monotonic(), self._keyboard
        busy = now - self._woke_at
        if keyboard.known_until < deadline <= self._woke_at:
            deadline = NEVER  # it has passed, and waits for the keyboard to decide on a key
        wake_at = min(stale_at, deadline, keyboard.due)
        data = self._terminal.read(wake_at - now)
        self._woke_at = monotonic()
        keyboard.feed(data, self._woke_at)
        return max(busy, self._woke_at - wake_at)

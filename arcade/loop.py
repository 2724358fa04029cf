"""The main loop: draw, wait, dispatch. Nothing else reads the monotonic clock."""

from time import monotonic
from typing import TypeVar

from arcade.art.cabinet import cabinet
from arcade.frame import NEVER
from arcade.scene import AWAY, TICK, Event, Scene
from arcade.terminal.device import Terminal
from arcade.terminal.keyboard import Keyboard

S = TypeVar("S", bound=Scene)

STALL = 0.25  # waking this late, with a deadline running, was our fault and not the player's


class Loop:
    def __init__(self, terminal: Terminal, debounce: float) -> None:
        self._terminal = terminal
        self._keyboard = Keyboard(terminal.name_of, debounce)
        self._began = 0.0
        self._drawn_at = 0.0
        self._back_at = -NEVER  # keys from before this were pressed blind
        self.scene: Scene | None = None  # the latest state, for when a signal cuts `run` short

    def run(self, scene: S) -> S:
        """Play a scene until it is done, and return it as it ended."""
        self._began = self._drawn_at = monotonic()
        now = 0.0
        while True:
            self.scene = scene
            if scene.done:
                return scene
            event, at = self._next_event(scene)
            now = max(now, at)  # a key typed ahead is older than its scene
            scene = scene.update(event, now)

    def _next_event(self, scene: Scene) -> tuple[Event, float]:
        terminal, keyboard = self._terminal, self._keyboard
        stalled = False
        while True:
            if terminal.attend() or stalled:
                self._back_at = monotonic()
                return AWAY, self._drawn_at - self._began

            press = keyboard.peek(scene.repeats)
            # A press counts by when it was read, and a tie goes to the deadline.
            if scene.deadline <= (press.at if press else keyboard.known_until) - self._began:
                return TICK, scene.deadline
            if press is None:
                stalled = self._draw_and_wait(scene)
                continue

            keyboard.pop()
            if terminal.signal_for(press.key) or terminal.too_small or press.at <= self._back_at:
                continue
            at = max(0.0, press.at - self._began)
            clicked = press.cell and scene.view(at).key_at(*terminal.in_cabinet(press.cell))
            return clicked or press.key, at

    def _draw_and_wait(self, scene: Scene) -> bool:
        """Returns whether we stalled."""
        self._drawn_at = monotonic()
        frame = scene.view(self._drawn_at - self._began)
        self._terminal.show(cabinet(frame))

        # A deadline that has passed is only waiting for the keyboard to decide on a key.
        overdue = scene.deadline <= self._drawn_at - self._began and self._keyboard.due < NEVER
        deadline = NEVER if overdue else scene.deadline
        wake_at = min(self._began + min(deadline, frame.until), self._keyboard.due)
        shown_at = monotonic()
        data = self._terminal.read(wake_at - shown_at)
        now = monotonic()
        self._keyboard.feed(data, now)

        lost = max(shown_at - self._drawn_at, now - wake_at)
        stalled = scene.deadline < NEVER and lost > STALL
        if stalled:
            self._terminal.refresh()
        return stalled

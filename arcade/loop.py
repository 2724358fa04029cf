"""The main loop. It sits at the top, and drives the modes one step at a time.

A mode is a coroutine. When it says `await Showing(scene)`, it stops and hands that to the loop.
The loop plays the scene, and then lets the mode go on with the scene as it ended. Nothing here
sleeps: whoever calls `step` does that, be it a terminal, a browser or a test.
"""

from collections.abc import Callable, Coroutine, Generator
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from arcade.frame import NEVER, next_of
from arcade.scene import STALLED, TICK, Scene
from arcade.terminal.clock import Clock
from arcade.terminal.console import Console
from arcade.terminal.input.keyboard import Keyboard
from arcade.terminal.input.strokes import Heard, Stroke

S = TypeVar("S", bound=Scene)

HEARTBEAT = 0.1  # while a deadline runs, we wake at least this often
STALL = 0.3  # so a gap this long means that the program stood still, which must not cost a round


@dataclass
class Showing(Generic[S]):
    """What a mode awaits. An error in the scene, or in `when_drawn`, is raised at that `await`."""

    scene: S  # the loop keeps this up to date
    when_drawn: Callable[[S], None] = lambda _: None
    wakes_every: float = NEVER  # seconds, even if nothing happens

    def __await__(self) -> Generator["Showing[S]", None, S]:
        yield self  # the mode stands still here until the scene is done
        return self.scene


class Loop:
    def __init__(
        self, mode: Coroutine[Any, Any, None], console: Console, clock: Clock, debounce: float
    ) -> None:
        self._mode = mode
        self._console = console
        self._clock = clock
        self._keyboard = Keyboard(debounce)
        self._showing: Showing[Any] | None = None
        self._began = 0.0  # when that scene began
        self._now = 0.0  # the time of its latest event, counted from then
        self._woke_at = 0.0
        self._is_timed = False  # it had a deadline when we went to sleep

    def step(self, heard: Heard | None = None) -> float | None:
        """Hear what happened, run until the program must wait, and draw.

        Returns the longest that the caller may sleep, or None once the mode has ended.
        """
        if heard:
            self._hear(heard)
        error = None
        while True:
            if self._showing:
                try:
                    self._give_events(self._showing)
                    if not self._showing.scene.done:
                        return self._draw(self._showing)
                except (Exception, SystemExit) as raised:  # somebody's game may call `exit`
                    error = raised
            try:
                # Each of these runs the mode on to its next `await`, and gives what it awaits.
                if error:
                    self._showing = self._mode.throw(error)
                else:
                    self._showing = self._mode.send(None)
            except StopIteration:  # the mode has returned
                return None
            error = None
            self._began = self._woke_at = self._clock.now()
            self._now = 0.0
            self._console.display.begin_scene()

    def close(self) -> None:
        """End the mode where it stands. Its `finally` blocks run, and so a round is saved."""
        self._mode.close()

    def _hear(self, heard: Heard) -> None:
        assert self._showing, "the first step has nothing to hear"
        self._keyboard.hear(heard, self._showing.scene.takes_typing)
        last_woke = self._woke_at
        self._woke_at = self._clock.now()
        if self._is_timed and self._woke_at - last_woke > STALL:
            self._keyboard.interrupt(Stroke(STALLED, last_woke, "event"))
            self._console.display.redraw_all()

    def _give_events(self, showing: Showing[S]) -> None:
        """Each one that is due, until there are none or the scene is done."""
        keyboard = self._keyboard
        while not showing.scene.done:
            scene = showing.scene
            deadline = self._began + scene.deadline
            # A press counts by when it was read, and a tie goes to the deadline.
            if press := keyboard.take(before=deadline, may_repeat=scene.may_repeat):
                # A key that was typed ahead is older than its scene.
                self._now = max(self._now, press.at - self._began)
                showing.scene = scene.update(press.key, self._now)
                self._console.display.last_key = press.key
            elif deadline <= keyboard.known_until:
                self._now = max(self._now, scene.deadline)
                showing.scene = scene.update(TICK, self._now)
                if showing.scene.done:  # say so at once, for the next screen may take a while
                    self._console.show(showing.scene.view(self._now))
            else:
                return

    def _draw(self, showing: Showing[S]) -> float:
        """Returns the seconds until something may next be due."""
        scene = showing.scene
        now = self._clock.now() - self._began
        frame = scene.view(now)
        self._console.show(frame)
        self._console.esc_quits = scene.esc_quits
        showing.when_drawn(scene)
        for key in scene.likely_keys:  # a scene never changes, so trying a key does no harm
            self._console.display.rehearse(scene.update(key, now).view(now))

        deadline = self._began + scene.deadline
        self._is_timed = deadline < NEVER
        wake_at = min(
            self._began + frame.until,
            self._woke_at + showing.wakes_every,
            # A deadline that has passed may be waiting for a half-read key, which will wake us.
            next_of([deadline, self._keyboard.due], self._woke_at),
        )
        return min(wake_at - self._clock.now(), HEARTBEAT if self._is_timed else NEVER)

"""What the arcade needs of a terminal, and the part of it that is the same on every system."""

from abc import ABC, abstractmethod

from arcade.frame import Frame
from arcade.scene import AWAY, COPIED, INTERRUPTIONS, NOT_COPIED, Event
from arcade.terminal.clipboard import Offer
from arcade.terminal.clock import Clock
from arcade.terminal.input.strokes import CTRL_L, Heard, Stroke
from arcade.terminal.printing import say

_GLANCE = 0.02  # seconds between looks at whether a copy has finished


class Stopped(BaseException):
    """The program was told to end. Like KeyboardInterrupt, it is no error to be handled."""

    def __init__(self, signal: int) -> None:
        self.status = 128 + signal


class PlayerQuit(Stopped):
    """The player left from a screen that has no way back."""

    def __init__(self) -> None:
        self.status = 0


class Display:
    """Turns frames into output. This one gives none: see `painter.py` and `plain.py`."""

    became_too_small = False  # and the scene has not been told yet
    last_key = ""  # the scene has had it since the last frame

    def render(self, frame: Frame) -> str:
        return ""

    def rehearse(self, frame: Frame) -> None:
        """This frame may be the next."""

    def rehearsed(self, frame: Frame) -> str:
        """What `render` would give, if that is known already."""
        return ""

    def ask_to_copy(self, text: str) -> str:
        """What to write so that the terminal itself copies this text."""
        return ""

    def begin_scene(self) -> None:
        """The frames that follow are of another scene."""

    def redraw_all(self) -> None:
        """Trust nothing on the screen: give the next frame whole."""

    def resize(self, columns: int, lines: int) -> None:
        """The window has a new size."""

    def interpret(self, stroke: Stroke) -> Stroke | None:
        """What a stroke means on the screen that the player was looking at, if anything."""
        return stroke

    def finish(self) -> str:
        """What to write before anything else is printed."""
        return ""


class Console(ABC):
    say = staticmethod(say)  # after `restore`: print a line
    copy = staticmethod(Offer)

    def __init__(self, clock: Clock, display: Display) -> None:
        self.clock = clock
        self.display = display
        self.shown_at = 0.0
        self.esc_quits = False  # as the scene on show says
        self._offered: tuple[int, str] | None = None
        self._copying: Offer | None = None
        self._mouse_is_free = False

    def show(self, frame: Frame) -> None:
        self.shown_at = self.clock.now()
        if ready := self.display.rehearsed(frame):
            self.write(ready)
            self.display.render(frame)  # so that it knows what is now on the screen
        else:
            self.write(self.display.render(frame))
        if frame.clipboard != self._offered:
            self._offered = frame.clipboard
            self._copying = None
            if frame.clipboard:
                self.write(self.display.ask_to_copy(frame.clipboard[1]))
                self._copying = self.copy(frame.clipboard[1])
        if frame.is_for_selecting != self._mouse_is_free:
            self._mouse_is_free = frame.is_for_selecting
            self.free_the_mouse(frame.is_for_selecting)

    def read(self, timeout: float) -> Heard:
        """Sleep until something happens, or the time is up. It may return early.

        Raises Stopped on Ctrl-C and its like, but only once the keys before it have been read.
        """
        if self.display.became_too_small:
            self.display.became_too_small = False
            return self._interrupted(AWAY)
        strokes, until = self.listen(min(timeout, _GLANCE) if self._copying else timeout)
        for_the_scene = []
        if self._copying and self._copying.was_taken is not None:
            ending = COPIED if self._copying.was_taken else NOT_COPIED
            for_the_scene.append(Stroke(ending, until, "event"))
            self._copying = None
        for stroke in strokes:
            if stroke.key == CTRL_L:
                self.display.redraw_all()
            elif stroke.key in INTERRUPTIONS:
                for_the_scene.append(stroke)
            elif meant := self.display.interpret(stroke):
                for_the_scene.append(meant)
        return Heard(for_the_scene, until)

    def _interrupted(self, cause: Event) -> Heard:
        """Dated to the last frame shown, so that time spent away cannot run out the clock."""
        return Heard([Stroke(cause, self.shown_at, "event")], self.shown_at)

    @abstractmethod
    def take_over(self) -> None:
        """Take over the keyboard and the screen."""

    @abstractmethod
    def write(self, text: str) -> None: ...

    @abstractmethod
    def free_the_mouse(self, is_free: bool) -> None:
        """So that the player can select text with it."""

    @abstractmethod
    def listen(self, timeout: float) -> Heard:
        """The system's own part of `read`."""

    @abstractmethod
    def restore(self) -> None:
        """Give the terminal back. Harmless twice over, and on one that has gone."""

    @abstractmethod
    def was_interrupted(self) -> bool:
        """After `restore`: whether the player has asked to stop since this was last called."""

    @abstractmethod
    def close(self) -> None:
        """All is saved and said, so the process may end."""

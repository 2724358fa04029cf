"""What the arcade needs of a terminal, whichever kind it is."""

from typing import Protocol

from arcade.frame import Frame
from arcade.terminal.input.strokes import Heard


class Stopped(BaseException):
    """The program was told to end. Like KeyboardInterrupt, it is no error to be handled."""

    def __init__(self, signal: int) -> None:
        self.status = 128 + signal


class Left(Stopped):
    """The player left from a window too small for any scene."""

    def __init__(self) -> None:
        self.status = 0


class Console(Protocol):
    def take(self) -> None:
        """Take over the keyboard and the screen."""

    def show(self, frame: Frame) -> None: ...

    def rehearse(self, frame: Frame) -> None:
        """Get ready to show this frame, which may come next. Nothing is written."""

    def redraw(self) -> None:
        """Trust nothing on the screen: show the next frame whole."""

    def read(self, timeout: float, esc_is_final: bool) -> Heard:
        """Sleep until something happens, or the time is up. It may return early.

        Raises Stopped on Ctrl-C and its like, but only once the keys before it have been read.
        """

    def restore(self) -> None:
        """Give the terminal back. Harmless twice over, and on one that has gone."""

    def was_interrupted(self) -> bool:
        """After `restore`: whether the player has asked to stop since this was last called."""

    def say(self, line: str, is_error: bool = False) -> None:
        """After `restore`: print a line."""

    def close(self) -> None:
        """All is saved and said, so the process may end."""

"""Frames on the full screen. `plain.py` is the other way to show them."""

from arcade.art.cabinet import cabinet
from arcade.frame import Frame
from arcade.terminal.charset import simplifier
from arcade.terminal.painter import Painter
from arcade.terminal.sequences import Sequences
from arcade.terminal.window import Window

_MAY_TEAR = 200  # characters; less than this reaches the terminal in one piece


class FullScreen:
    def __init__(self, sequences: Sequences, charset: str | None) -> None:
        self._sequences = sequences
        self.charset = charset
        self._window = Window()
        self._painter: Painter | None = None
        self._clipboard: tuple[int, str] | None = None
        self.interpret = self._window.interpret

    def resize(self, columns: int, lines: int) -> None:
        self._window.columns, self._window.lines = columns or 80, lines or 24
        self.forget()

    def forget(self) -> None:
        self._painter = None

    def render(self, frame: Frame) -> str:
        window, sequences, output = self._window, self._sequences, ""
        if self._painter is None:
            self._painter = Painter(
                window.columns, window.lines, sequences, simplifier(self.charset)
            )
            output = sequences.clear
        output += self._painter.paint(window.layers(frame))
        if frame.clipboard and frame.clipboard != self._clipboard:
            output += sequences.copy(frame.clipboard[1])
        self._clipboard = frame.clipboard
        return output.join(sequences.synchronized) if len(output) > _MAY_TEAR else output

    def rehearse(self, frame: Frame) -> None:
        if self._painter and (fitted := cabinet(frame, self._window.columns, self._window.lines)):
            self._painter.rehearse(fitted.layers(0))

    def take_lost_sight(self) -> bool:
        lost, self._window.lost_sight = self._window.lost_sight, False
        return lost

    def finish(self) -> str:
        return ""

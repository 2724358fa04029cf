"""Frames on the full screen. `plain.py` is the other way to show them."""

from arcade.frame import Frame
from arcade.terminal.charset import simplifier
from arcade.terminal.console import Display
from arcade.terminal.input.strokes import Stroke
from arcade.terminal.painter import Painter
from arcade.terminal.sequences import Sequences
from arcade.terminal.window import Window

_MAY_TEAR = 200  # characters; less than this reaches the terminal in one piece


class FullScreen(Display):
    def __init__(self, sequences: Sequences, charset: str | None) -> None:
        self._sequences = sequences
        self.charset = charset
        self._window = Window()
        self._painter: Painter | None = None
        self._clipboard: tuple[int, str] | None = None

    def resize(self, columns: int, lines: int) -> None:
        self._window.columns, self._window.lines = columns or 80, lines or 24
        self.forget()

    def forget(self) -> None:
        self._painter = None

    def render(self, frame: Frame) -> str:
        window, sequences, output = self._window, self._sequences, ""
        if self._painter is None:
            self._painter = Painter(
                (window.columns, window.lines), sequences, simplifier(self.charset)
            )
            output = sequences.clear
        output += self._painter.paint(window.layers(frame))
        if frame.clipboard and frame.clipboard != self._clipboard:
            output += sequences.copy(frame.clipboard[1])
        self._clipboard = frame.clipboard
        return output.join(sequences.synchronized) if len(output) > _MAY_TEAR else output

    def interpret(self, stroke: Stroke) -> Stroke | None:
        return self._window.interpret(stroke)

    def became_too_small(self) -> bool:
        did, self._window.became_too_small = self._window.became_too_small, False
        return did

"""Frames painted on the full screen. `plain.py` is the other way to show them."""

from arcade.frame import Frame
from arcade.terminal.charset import simplifier
from arcade.terminal.console import Display
from arcade.terminal.painter import Painter
from arcade.terminal.plain import PlainLines
from arcade.terminal.sequences import Sequences
from arcade.terminal.window import Window

_MAY_TEAR = 200  # characters; less than this reaches the terminal in one piece


class FullScreen(Window):
    def __init__(self, sequences: Sequences, charset: str | None) -> None:
        super().__init__()
        self._sequences, self.charset = sequences, charset
        self._painter: Painter | None = None
        self._screen: object = None

    def redraw_all(self) -> None:
        self._painter = None

    def ask_to_copy(self, text: str) -> str:
        return self._sequences.copy(text)

    def render(self, frame: Frame) -> str:
        sequences, output = self._sequences, ""
        if self._painter is None:
            self._painter = Painter((self.columns, self.lines), sequences, simplifier(self.charset))
            self._screen = None
        # Some glyphs overhang their cells and leave slivers, so a new screen is erased first.
        if (screen := (frame.title, frame.in_play)) != self._screen:
            self._screen, output = screen, self._painter.erase()
        output += self._painter.paint(self.layers(frame))
        return output.join(sequences.synchronized) if len(output) > _MAY_TEAR else output


def display_for(sequences: Sequences, charset: str | None, plain: bool) -> Display:
    if plain:
        return PlainLines()
    return FullScreen(sequences, charset)

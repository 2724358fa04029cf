"""The full screen: frames to output, and clicks back to the keys that they stand for."""

from arcade.art.cabinet import cabinet
from arcade.frame import HEIGHT, WIDTH, Drawing, Frame, centred
from arcade.terminal.charset import simplifier
from arcade.terminal.input.strokes import Stroke
from arcade.terminal.painter import Painter
from arcade.terminal.sequences import Sequences


class Display:
    def __init__(self, sequences: Sequences, charset: str | None) -> None:
        self._sequences = sequences
        self.charset = charset
        self._frame = Frame([])

    @property
    def too_small(self) -> bool:
        return self._painter.width < WIDTH or self._painter.height < HEIGHT

    def reset(self, columns: int, lines: int) -> None:
        """Paint the next frame whole, in a window of this size."""
        simplify = simplifier(self.charset)
        self._painter = Painter(columns or WIDTH, lines or HEIGHT, self._sequences, simplify)
        self._prefix = self._sequences.clear

    def render(self, frame: Frame) -> str:
        self._frame = frame
        drawing = self._plea_for_room() if self.too_small else cabinet(frame)
        output, self._prefix = self._prefix + self._painter.paint(drawing), ""
        return output

    def interpret(self, stroke: Stroke) -> Stroke | None:
        """What a stroke means on the screen that the player was looking at."""
        if self.too_small:
            return None
        if stroke.cell is None:
            return stroke
        x, y = stroke.cell[0] - self._painter.left, stroke.cell[1] - self._painter.top
        return stroke._replace(key=self._frame.key_at(x, y) or stroke.key)

    def _plea_for_room(self) -> Drawing:
        width, height = self._painter.width, self._painter.height
        lines = ["too small", f"need {WIDTH}x{HEIGHT}"][:height]
        top = (height - len(lines)) // 2
        return [centred(width // 2, top + row, line[:width]) for row, line in enumerate(lines)]

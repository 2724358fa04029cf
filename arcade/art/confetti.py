"""Confetti, falling only through empty cells."""

from collections.abc import Sequence

from arcade.chance import draw
from arcade.layout.drawing import Drawing, Ink, Span
from arcade.layout.fitting import Layer
from arcade.layout.shapes import Rect
from arcade.text import width as width_of

CONFETTI_TIME = 1.2
_INKS: tuple[Ink, ...] = ("yellow", "magenta", "cyan", "red", "green")


def confetti(now: float, sky: Rect, around: Sequence[Layer]) -> list[Layer]:
    if not 0.01 < now < CONFETTI_TIME:
        return []
    taken = [0] * sky.height  # a bit for each cell
    for layer in around:
        for y, cells in _taken(layer).items():
            if 0 <= y - sky.y < sky.height:
                taken[y - sky.y] |= cells >> sky.x
    return [Layer(sky, _pieces, (now, tuple(taken)))]


def _taken(layer: Layer) -> dict[int, int]:
    """For each row, a bit for every cell from the layer's first to its last, and two beyond."""
    ends: dict[int, tuple[int, int]] = {}
    for x, y, text, *_ in (span for span in layer.spans() if span.text):
        x, y = layer.rect.x + x, layer.rect.y + y
        left, right = ends.get(y, (x, x))
        ends[y] = min(left, x), max(right, x + width_of(text))
    return {y: (2 ** (right - left + 4) - 1) << left >> 2 for y, (left, right) in ends.items()}


def _timing(x: int) -> tuple[float, float]:
    """This column's delay, and its time to fall."""
    delay, fall = divmod(draw("confetti", "piece", x, 50 * 25), 25)
    return delay / 100, 0.45 + fall / 100


def _pieces(width: int, height: int, now: float, taken: tuple[int, ...]) -> Drawing:
    spans = []
    for x in range(width):
        delay, fall = _timing(x)
        y, half = divmod(int((now - delay) / fall * 2 * height), 2)
        if now > delay and y < height and not taken[y] >> x & 1:
            spans.append(Span(x, y, "▀▄"[half], _INKS[x % len(_INKS)]))
    return spans

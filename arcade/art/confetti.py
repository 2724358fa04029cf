"""Confetti, falling only through empty cells."""

from collections import defaultdict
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
    taken: list[tuple[range, ...]] = [()] * sky.height
    for layer in around:
        ends: dict[int, list[int]] = defaultdict(list)
        left = layer.rect.x - sky.x
        for x, y, text, *_ in (span for span in layer.spans() if span.text):
            ends[layer.rect.y + y - sky.y] += left + x, left + x + width_of(text)
        # In each row a layer takes every cell from its first to its last, and two beyond.
        for y in ends.keys() & range(sky.height):
            taken[y] += (range(min(ends[y]) - 2, max(ends[y]) + 2),)
    return [Layer(sky, _pieces, (now, tuple(taken)))]


def _pieces(width: int, height: int, now: float, taken: Sequence[Sequence[range]]) -> Drawing:
    spans = []
    for x in range(width):
        late, slow = divmod(draw("confetti", "piece", x, 50 * 25), 25)
        delay = late / 100
        time_to_fall = 0.45 + slow / 100
        y, half = divmod(int((now - delay) / time_to_fall * 2 * height), 2)
        if now > delay and y < height and not any(x in cells for cells in taken[y]):
            spans.append(Span(x, y, "▀▄"[half], _INKS[x % len(_INKS)]))
    return spans

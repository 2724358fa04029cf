"""Confetti, falling only through empty cells."""

from functools import cache

from arcade.chance import draw
from arcade.frame import WIDTH, Drawing, Ink, Span
from arcade.text import width

CONFETTI_TIME = 1.2
_FLOOR = 20
_INKS: tuple[Ink, ...] = ("yellow", "magenta", "cyan", "red", "green")


@cache
def _pieces() -> list[tuple[int, float, float]]:
    """Each piece's column, delay and time to fall."""
    pieces = []
    for x in range(2, WIDTH - 2):
        delay, fall = divmod(draw("confetti", "piece", x, 50 * 25), 25)
        pieces.append((x, delay / 100, 0.45 + fall / 100))
    return pieces


def confetti(now: float, around: Drawing) -> Drawing:
    if not 0 < now < CONFETTI_TIME:
        return []
    taken = [0] * _FLOOR  # a bit for each cell in use, or beside one that is
    for x, y, text, _ in around:
        if y < _FLOOR:
            taken[y] |= (2 ** (width(text) + 4) - 1) << x >> 2
    spans = []
    for x, delay, fall in _pieces():
        y, half = divmod(int((now - delay) / fall * 2 * _FLOOR), 2)
        if 1 <= y < _FLOOR and not taken[y] >> x & 1:
            spans.append(Span(x, y, "▀▄"[half], _INKS[x % len(_INKS)]))
    return spans

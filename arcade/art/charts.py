"""A bar chart that fits itself to its room."""

import itertools
from typing import NamedTuple

from arcade.layout import NOTHING, Part, Priority, canvas, described, either, tight_column, words
from arcade.layout.drawing import Drawing, Ink, Span, centred

_TOPS = " ▁▂▃▄▅▆▇█"


class Bar(NamedTuple):
    label: str
    value: int | None
    is_marked: bool = False


def level(share: float) -> str:
    """One cell of a chart that is one row high. `share` is from 0 to 1."""
    return "▁▂▃▅▆▇"[round(5 * min(1, share))]


def _draw(width: int, height: int, bars: tuple[Bar, ...]) -> Drawing:
    pitch = min(9, width // len(bars))
    most = max(1, *(bar.value or 0 for bar in bars))
    has_values = height >= 4
    rows = height - 2 if has_values else height - 1
    spans = []
    every = max(len(bar.label) for bar in bars) // pitch + 1  # bars to a label
    left = (width - pitch * len(bars)) // 2
    anchor = next((n for n, bar in enumerate(bars) if bar.is_marked), len(bars) - 1)
    for n, (label, value, is_marked) in enumerate(bars):
        x = left + n * pitch
        thickness = max(1, pitch - 1)
        eighths = max(1, round(8 * rows * value / most)) if value else 0
        middle = x + thickness // 2
        ink: Ink = "green" if is_marked else "magenta"
        for step in range((eighths + 7) // 8):
            block = _TOPS[min(8, eighths - 8 * step)]
            spans.append(Span(x, height - 2 - step, block * thickness, ink))
        if has_values and value and len(str(value)) < pitch:
            spans.append(centred(middle, height - 2 - (eighths + 7) // 8, str(value)))
        start = max(0, min(width - len(label), middle - len(label) // 2))
        if (n - anchor) % every == 0:
            spans.append(Span(start, height - 1, label, "reverse" if is_marked else "plain"))
    return spans


def chart(title: str, bars: tuple[Bar, ...], priority: Priority) -> Part:
    if not any(bar.value for bar in bars):
        return NOTHING
    bars = tuple(itertools.dropwhile(lambda bar: bar.value is None, bars))
    sizes = (34, 2), (34, 5), (34, 7), (64, 14)
    forms = [
        tight_column(words(title, "magenta"), canvas(_draw, bars, width=(w, 2 * w - 14), height=h))
        for w, h in sizes
    ]
    told_bars = ", ".join(f"{bar.label}: {bar.value}" for bar in bars if bar.value)
    return described(either(NOTHING, *forms, priority=priority), f"{title}. {told_bars}")

"""The thermometer. It has four steps, since a smooth one would give the distance away."""

from arcade.drawing import Drawing, Inked, Span, stacked
from arcade.games.warmer.rules import WARMTHS, Warmth
from arcade.layout import Part, canvas, inked_words, undescribed


def _reaches(reading: Warmth | None, step: Warmth) -> bool:
    return reading is not None and step.nearest >= reading.nearest


def _draw(width: int, height: int, reading: Warmth | None) -> Drawing:
    """A taller one has longer steps, and a wider tube."""
    step = (height - 4) // 4
    bore, top = 2 if step < 4 else 4, (height - 4 - 4 * step) // 2
    tube, mercury = " " * bore, "█" * bore
    walls = [f" │{tube}├", *[f" │{tube}│"] * (step - 1)] * 4
    bulb = [f"╭╯{tube}╰╮", f"│ {tube} │", f"╰─{'─' * bore}─╯"]
    spans = [
        *stacked(0, top, [f" ╭{'─' * bore}╮", *walls, *bulb]),
        Span(bore + 4, top, "away", "magenta"),
        Span(2, top + 4 * step + 1, mercury, "red"),
        Span(1, top + 4 * step + 2, f"█{mercury}█", "red"),
    ]
    for n, warmth in enumerate(WARMTHS):
        y = top + 1 + n * step
        spans.append(
            Span(bore + 4, y, warmth.distances, "reverse" if warmth is reading else "plain")
        )
        if _reaches(reading, warmth):
            spans += stacked(2, y, [mercury] * step, "red")
    return spans


def upright(reading: Warmth | None) -> tuple[Part, ...]:
    """In three sizes."""
    sizes = (11, 8, 8), (11, 12, 16), (13, 20, 28)
    return tuple(canvas(_draw, reading, width=width, height=(a, b)) for width, a, b in sizes)


def lying_down(reading: Warmth | None) -> Part:
    pieces: list[Inked] = []
    for warmth in reversed(WARMTHS):
        pieces += [
            ("██", "red") if _reaches(reading, warmth) else ("░░", "plain"),
            (warmth.distances, "reverse" if warmth is reading else "plain"),
            (" ", "plain"),
        ]
    return undescribed(inked_words(*pieces, ("away", "magenta")))

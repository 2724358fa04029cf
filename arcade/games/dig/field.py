"""Drawing the field, the key to its holes, and the small maps of a review."""

from typing import NamedTuple

from arcade.art.sprites import doubled
from arcade.drawing import Drawing, Inked, Span, centred, moved, stacked
from arcade.games.dig.rules import (
    COLUMNS,
    LETTERS,
    RINGS,
    ROWS,
    DigRound,
    Places,
    hole_at,
    hole_name,
    place_of,
)
from arcade.games.warmer.rules import Warmth
from arcade.layout import (
    ANY,
    TRIM,
    Part,
    canvas,
    clickable,
    either,
    inked_words,
    tight_column,
    undescribed,
)
from arcade.scene import Event, click_event

_LOOKS: tuple[Inked, ...] = ("█", "red"), ("▓", "magenta"), ("▒", "yellow"), ("░", "plain")
_MARGIN = 2  # cells for a row's number


class Ground(NamedTuple):
    holes: tuple[tuple[int, Warmth], ...]
    cursor: int
    marked: Places  # the latest ring as it glows, or a hint's places
    mark: Inked


def _pitch(width: int, height: int) -> tuple[int, int]:
    return (width - _MARGIN) // COLUMNS, (height - 1) // ROWS


def _hole(ring: Warmth, across: int, down: int) -> Drawing:
    """A large one has its distance written under it."""
    glyph, ink = _LOOKS[RINGS.index(ring)]
    if down == 1:
        return [Span(0, 0, glyph * min(2, across), ink)]
    size = max(3, across - 1)
    return [
        *stacked(0, 0, [glyph * size] * (down - 1), ink),
        Span((size - 3) // 2, down - 1, ring.distances, "bold"),
    ]


def _draw_field(width: int, height: int, ground: Ground) -> Drawing:
    (across, down), holes = _pitch(width, height), dict(ground.holes)
    middle, (cursor_x, cursor_y), spans = (across - 1) // 2, place_of(ground.cursor), list[Span]()
    for x, letter in enumerate(LETTERS):
        spans.append(
            Span(
                _MARGIN + x * across + middle, 0, letter, "reverse" if x == cursor_x else "magenta"
            )
        )
    grass: Inked = {1: "·", 2: "v"}.get(down, "\\|/"), "green"
    for y in range(ROWS):
        top = 1 + y * down
        spans.append(
            Span(0, top + (down - 1) // 2, str(y + 1), "reverse" if y == cursor_y else "magenta")
        )
        for x in range(COLUMNS):
            hole, left = hole_at(x, y), _MARGIN + x * across
            if hole in holes:
                spans += moved(_hole(holes[hole], across, down), left, top)
            else:
                look = ground.mark if ground.marked.has(hole) else grass
                spans.append(centred(left + middle, top + (down - 1) // 2, *look))
    # On a hole the spade covers only one cell, so that the hole's warmth still shows.
    x, y = _MARGIN + cursor_x * across + middle, 1 + cursor_y * down + (down - 1) // 2
    is_wide = across > 2 and ground.cursor not in holes
    return [*spans, Span(x - 1, y, " + ", "reverse") if is_wide else Span(x, y, "+", "reverse")]


def field_in(ground: Ground, across: int, down: int) -> Part:
    """With each hole this many cells across and down."""

    def hole_clicked(x: int, y: int, width: int) -> Event:
        column, row = (x - _MARGIN) // across, (y - 1) // down
        return click_event(hole_at(column, row)) if column >= 0 and row >= 0 else ""

    part = canvas(_draw_field, ground, width=_MARGIN + COLUMNS * across, height=1 + ROWS * down)
    return clickable(part, hole_clicked)


def key_in_a_row() -> Part:
    pieces: list[Inked] = []
    for ring, look in zip(RINGS, _LOOKS, strict=True):
        pieces += [look, (ring.distances if ring is RINGS[-1] else f"{ring.distances} ", "plain")]
    return inked_words(*pieces)


def key_in_a_column() -> Part:
    rows = [
        inked_words((glyph * 2, ink), (f" {ring.distances} steps", "plain"), room=12, left=True)
        for ring, (glyph, ink) in zip(RINGS, _LOOKS, strict=True)
    ]
    return tight_column(*rows)


def _draw_maps(width: int, height: int, played: DigRound) -> Drawing:
    """The places left after each dig, two rows of the field to a row of the screen."""
    scale = 2 if height > 5 else 1
    size = COLUMNS * scale + 3
    shown = [
        (hole, left) for hole, left in zip(played.moves, played.known[1:], strict=True) if left.size
    ]
    shown, spans = shown[: (width + 3) // size], list[Span]()
    for n, (hole, left) in enumerate(shown):
        x = (width + 3 - size * len(shown)) // 2 + n * size
        rows = [
            "".join(
                "·▀▄█"[left.has(hole_at(at, y)) + 2 * left.has(hole_at(at, y + 1))]
                for at in range(COLUMNS)
            )
            for y in range(0, ROWS, 2)
        ]
        drawing = stacked(0, 0, rows, "green")
        spans += moved(doubled(drawing) if scale == 2 else drawing, x, 1)
        spans.append(Span(x, 0, hole_name(hole), "magenta"))
    return spans


def narrowing(played: DigRound) -> Part:
    small, large = (
        canvas(_draw_maps, played, width=(w, ANY), height=h) for w, h in ((35, 5), (140, 9))
    )
    return undescribed(either(small, large, priority=TRIM))

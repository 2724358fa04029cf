"""Drawing the poles, and the suns that slide on them."""

from functools import lru_cache
from typing import NamedTuple

from arcade.art.sprites import doubled, sprite
from arcade.drawing import Drawing, Span, centred, moved, stacked
from arcade.frame import NEVER
from arcade.games.shared.poles.rules import in_words, ups
from arcade.layout import ANY, DETAIL, LETTERING, Part, canvas, clickable, either, reused, told

SLIDE_TIME = 0.15


class Slide(NamedTuple):
    """The latest move. The next one cuts it short."""

    pole: int = -1
    at: float = -NEVER


class Sun(NamedTuple):
    sprite: str
    scale: int
    width: int
    height: int
    pole: int  # the fewest rows that its pole can have


_SUNS = (
    Sun("tiny", 1, 3, 1, pole=2),
    Sun("small", 1, 5, 3, pole=5),
    Sun("medium", 1, 7, 4, pole=9),
    Sun("large", 1, 13, 4, pole=11),
    Sun("medium", 2, 14, 8, pole=21),
    Sun("large", 2, 26, 8, pole=21),
)


class Board(NamedTuple):
    poles: int
    position: int
    sliding: int = -1  # which pole
    slid: float = 1.0  # how far, from 0 to 1
    shows_answer: bool = False  # then words stand in place of the poles' numbers
    is_labelled: bool = False  # what is listed below has a label at the right
    depth: int = 1  # rows under the grass


def places(width: int, poles: int, is_labelled: bool) -> list[int]:
    """The column of each pole."""
    width -= (6 if width >= 6 * poles + 5 else 2) * is_labelled
    pitch = (width + 1) // poles
    first = (width - 1 - pitch * (poles - 1)) // 2
    return [first + pitch * n for n in range(poles)]


@lru_cache(maxsize=128)
def _pole(sun: Sun, rows: int, y: int, awake: bool, resting: bool) -> Drawing:
    """Around column 0."""
    has_room, reach = sun.pole >= 9, sun.width // 2 - (sun.sprite == "large")
    spans = stacked(0, has_room, ["╥"] + ["║"] * (rows - 1 - has_room))
    spans += [Span(-1, rows - 1, "═╩═")] * has_room
    if resting and awake and has_room:
        spans += [
            Span(-reach, y - 1, "|".center(2 * reach - 1).join("\\/"), "yellow"),
            Span(-reach, y + sun.height, "/", "yellow"),
            Span(reach, y + sun.height, "\\", "yellow"),
        ]
    elif resting and sun.sprite == "large":
        spans += [Span(reach + 1, y - 1, "Z"), Span(reach, y, "z")]
    face = sprite("things", f"sun.{sun.sprite}.{'awake' if awake else 'asleep'}")
    return [*spans, *moved(doubled(face) if sun.scale == 2 else face, -(sun.width // 2), y)]


def _draw(width: int, height: int, board: Board) -> Drawing:
    xs, has_grass = places(width, board.poles, board.is_labelled), height > 2 + board.depth
    rows, pitch = height - board.depth - has_grass, xs[1] - xs[0]
    sun = [
        each for each in _SUNS if each is _SUNS[0] or (each.width < pitch and each.pole <= rows)
    ][-1]
    highest = int(sun.pole >= 9)
    lowest = rows - highest - sun.height
    # Easing out from a head start, so that even the first frame shows the move.
    eased = 1 - 0.85 * (1 - board.slid) ** 2
    spans = [Span(0, rows, "▀" * width * has_grass, "green")]
    for pole, (x, up) in enumerate(zip(xs, ups(board.position, board.poles), strict=True)):
        start, end = (lowest, highest) if up else (highest, lowest)
        y = round(start + (end - start) * eased) if pole == board.sliding else end
        word = ("Up" if up else "Down") if pitch > 5 else "▲" if up else "·"
        spans += moved(_pole(sun, rows, y, up, y == end), x, 0)
        spans.append(
            centred(x, rows + has_grass, word if board.shows_answer else f"[{pole + 1}]", "bold")
        )
    return spans


@reused
def board(state: Board) -> Part:
    """The poles on their grass, with the largest suns that fit."""

    def key_at(x: int, width: int) -> str:
        distances = [abs(x - each) for each in places(width, state.poles, state.is_labelled)]
        return str(1 + distances.index(min(distances)))

    def form(sun: Sun) -> Part:
        least = (sun.width + 1) * state.poles - 1 + (2 if sun.pole < 9 else 6) * state.is_labelled
        rows = sun.pole + (sun.pole > 2) + state.depth
        part = canvas(_draw, state, width=(least, ANY), height=(rows, 2 * rows + 2))
        return part if state.shows_answer else clickable(part, key_at)

    return told(
        either(form(_SUNS[0]), either(*map(form, _SUNS[1:]), adds=LETTERING, delay=1), adds=DETAIL),
        f"Suns: {in_words(state.position, state.poles)}",
    )

"""Suns on poles.

A position of the suns is a number: a bit for each pole, the leftmost highest, 1 for up.
"""

import re
from typing import NamedTuple

from arcade.art import ui
from arcade.layout.drawing import Drawing, Span, centred, moved, stacked
from arcade.scene import Event, number_key
from arcade.text import UsageError, quoted

SLIDE_TIME = 0.15


class Sun(NamedTuple):
    sprite: str
    scale: int
    width: int
    height: int
    pole: int  # the fewest rows that its pole can have


_SUNS = (
    Sun("tiny", scale=1, width=3, height=1, pole=2),
    Sun("small", scale=1, width=5, height=3, pole=5),
    Sun("medium", scale=1, width=7, height=4, pole=9),
    Sun("large", scale=1, width=13, height=4, pole=11),
    Sun("medium", scale=2, width=14, height=8, pole=21),
    Sun("large", scale=2, width=26, height=8, pole=21),
)


class Board(NamedTuple):
    poles: int
    position: int
    sliding: int = -1  # which pole
    slid: float = 1.0  # how far, from 0 to 1
    shows_answer: bool = False  # then words stand in place of the poles' numbers
    is_labelled: bool = False  # what is listed below has a label at the right
    depth: int = 1  # rows under the grass


def ups(position: int, poles: int) -> list[bool]:
    return [bool(position >> (poles - 1 - pole) & 1) for pole in range(poles)]


def differing(one: int, other: int) -> int:
    return (one ^ other).bit_count()


def slid(position: int, pole: int, poles: int) -> int:
    return position ^ 1 << (poles - 1 - pole)


def code_name(position: int, poles: int) -> str:
    return in_words(position, poles).replace(" ", "")


def in_words(position: int, poles: int) -> str:
    return " ".join("Up" if up else "Down" for up in ups(position, poles))


def marks(position: int, poles: int) -> str:
    return "".join("▲" if up else "·" for up in ups(position, poles))


def pole_for(key: Event, poles: int) -> int | None:
    number = number_key(key)
    return number - 1 if number and number <= poles else None


def read_position(text: str) -> tuple[int, int]:
    """`DownUpDown`, `down up down` or `dud`, as a position and its number of poles."""
    letters = re.sub(r"[\s,_-]", "", text.lower()).replace("down", "d").replace("up", "u")
    if not re.fullmatch(r"[ud]+", letters):
        raise UsageError(f"{quoted(text)} is not a code; try DownUpDown or dud")
    return int(letters.replace("u", "1").replace("d", "0"), 2), len(letters)


def position_of(move: object, poles: int) -> int | None:
    """A saved move, which is a position by its name."""
    is_position = isinstance(move, str) and re.fullmatch(rf"(Up|Down){{{poles}}}", move)
    return read_position(str(move))[0] if is_position else None


def places(width: int, poles: int, is_labelled: bool) -> list[int]:
    """The column of each pole."""
    if is_labelled:
        width -= 6 if width >= 6 * poles + 5 else 2
    pitch = (width + 1) // poles
    first = (width - 1 - pitch * (poles - 1)) // 2
    return [first + pitch * n for n in range(poles)]


def _pole(sun: Sun, *, rows: int, y: int, awake: bool, resting: bool) -> Drawing:
    """Around column 0."""
    has_room = sun.pole >= 9  # for rays above the sun, and a foot below the pole
    reach = sun.width // 2 - 1 if sun.sprite == "large" else sun.width // 2
    top = 1 if has_room else 0
    spans = stacked(0, top, ["╥"] + ["║"] * (rows - 1 - top))
    if has_room:
        spans.append(Span(-1, rows - 1, "═╩═"))
    if resting and awake and has_room:
        spans += [
            Span(-reach, y - 1, "|".center(2 * reach - 1).join("\\/"), "yellow"),
            Span(-reach, y + sun.height, "/", "yellow"),
            Span(reach, y + sun.height, "\\", "yellow"),
        ]
    elif resting and sun.sprite == "large":
        spans += [Span(reach + 1, y - 1, "Z"), Span(reach, y, "z")]
    face = ui.sprite("things", f"sun.{sun.sprite}.{'awake' if awake else 'asleep'}")
    return [*spans, *moved(ui.doubled(face) if sun.scale == 2 else face, -(sun.width // 2), y)]


def _draw(width: int, height: int, board: Board) -> Drawing:
    xs = places(width, board.poles, board.is_labelled)
    grass = 1 if height > 2 + board.depth else 0
    rows = height - board.depth - grass
    pitch = xs[1] - xs[0]
    fitting = [each for each in _SUNS if each.width < pitch and each.pole <= rows]
    sun = fitting[-1] if fitting else _SUNS[0]
    highest = 1 if sun.pole >= 9 else 0
    lowest = rows - highest - sun.height
    # A sun starts a little way along and slows down, so even the first frame shows the move.
    eased = 1 - 0.85 * (1 - board.slid) ** 2
    spans = [Span(0, rows, "▀" * width, "green")] if grass else []
    for pole, (x, up) in enumerate(zip(xs, ups(board.position, board.poles), strict=True)):
        start, end = (lowest, highest) if up else (highest, lowest)
        y = round(start + (end - start) * eased) if pole == board.sliding else end
        for_up, for_down = ("Up", "Down") if pitch > 5 else ("▲", "·")
        word = for_up if up else for_down
        spans += moved(_pole(sun, rows=rows, y=y, awake=up, resting=y == end), x, 0)
        label = word if board.shows_answer else f"[{pole + 1}]"
        spans.append(centred(x, rows + grass, label, "bold"))
    return spans


def board(state: Board) -> ui.Part:
    """The poles on their grass, with the largest suns that fit."""

    def key_at(x: int, y: int, width: int) -> str:
        distances = [abs(x - each) for each in places(width, state.poles, state.is_labelled)]
        return str(1 + distances.index(min(distances)))

    def form(sun: Sun) -> ui.Part:
        least = (sun.width + 1) * state.poles - 1
        if state.is_labelled:
            least += 2 if sun.pole < 9 else 6
        rows = sun.pole + state.depth + (1 if sun.pole > 2 else 0)  # a tiny one has no grass
        part = ui.canvas(_draw, state, width=(least, ui.ANY), height=(rows, 2 * rows + 2))
        return part if state.shows_answer else ui.clickable(part, key_at)

    suns = ui.either(*map(form, _SUNS[1:]), priority=ui.LARGER_ART)
    forms = ui.either(form(_SUNS[0]), suns, priority=ui.DETAIL)
    return ui.described(forms, f"Suns: {in_words(state.position, state.poles)}")

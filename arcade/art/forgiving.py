"""The parts of a screen, as a game's author asks for them.

They take a string, a number or a list wherever that can only mean one thing. Any other mistake is
raised here and now, while the author's own line is still among the calls.
"""

import re
from collections.abc import Callable, Iterable, Sequence
from typing import Any, cast, get_args

from arcade import layout
from arcade.art import creatures, lettering
from arcade.art.creatures import Creature, Mood, Pose
from arcade.art.grid import board
from arcade.guard import guard
from arcade.layout import drawing
from arcade.layout.drawing import Drawing, Ink, Inked
from arcade.layout.parts import Part
from arcade.layout.shapes import Range
from arcade.layout.words import block
from arcade.text import width as width_of
from arcade.text import wrap

_INKS = [each for each in get_args(Ink) if each != "caret"]
_COLOUR_CODE = re.compile(r"\x1b\[[\d;]*m")


def _one_of(value: object, what: str, names: Sequence[str]) -> Any:
    if value not in names:
        raise ValueError(f"there is no {what} {value!r}; use one of {', '.join(names)}")
    return value


def _ink(ink: object) -> Ink:
    return cast(Ink, _one_of(ink, "ink", _INKS))


def as_part(thing: object) -> Part:
    match thing:
        case Part():
            return thing
        case Creature():
            return thing.alone
        case str() | int() | float():
            return block(_COLOUR_CODE.sub("", str(thing)))
        case None:
            return layout.NOTHING
        case [list(), *_]:
            return grid(thing)
        case list() | tuple() if not isinstance(thing, drawing.Span):
            return column(*thing)
    cure = "it may lack its brackets" if callable(thing) else "use a string, or `canvas` for spans"
    raise TypeError(f"a {type(thing).__name__} cannot be shown; {cure}")


def _parts(things: tuple[object, ...]) -> Iterable[Part]:
    """`column([a, b])` means `column(a, b)`."""
    is_one_list = len(things) == 1 and type(things[0]) in (list, tuple)
    return map(as_part, cast(Iterable[object], things[0]) if is_one_list else things)


def column(*parts: object, gap: int = 0) -> Part:
    """From top to bottom, spread over the room."""
    return layout.column(*_parts(parts), gap=gap)


def row(*parts: object, gap: int = 2) -> Part:
    """From left to right, spread over the room."""
    return layout.row(*_parts(parts), gap=gap)


def described(part: object, *lines: object) -> Part:
    """What plain lines say in place of this part."""
    return layout.described(as_part(part), *map(str, lines))


def words(text: object, ink: str = "plain", **more: Any) -> Part:
    """Some text in one ink."""
    if "\n" in str(text):
        return block(str(text), _ink(ink))
    return layout.words(str(text), _ink(ink), **more)


def prose(text: object, ink: str = "plain", **more: Any) -> Part:
    """A paragraph, which wraps."""
    return layout.prose(str(text), _ink(ink), **more)


def in_lights(text: object, ink: str = "yellow") -> Part:
    """Large lettering, if there is room for it."""
    return lettering.in_lights(str(text), _ink(ink))


def the_bunny(mood: str = "waiting") -> Creature:
    """The bunny in one of its moods."""
    return creatures.the_bunny(_one_of(mood, "mood", get_args(Mood)))


def the_surfer(pose: str = "waiting") -> Creature:
    """The surfer in one of his poses."""
    return creatures.the_surfer(_one_of(pose, "pose", get_args(Pose)))


def speaking(creature: Creature, text: object, needed: bool = False, room: int = 21) -> Part:
    """A creature with a speech bubble. What is `needed` is said even with no room for it."""
    if not isinstance(creature, Creature):
        raise TypeError("`speaking` needs a creature first, such as `the_bunny()`")
    text = str(text)
    if len(wrap(text, room)) > 2 or max(map(width_of, text.split() or [""])) > room:
        return layout.row_or_column(creature.alone, block(text))  # it is too long for a bubble
    return creatures.speaking(creature, text, needed, room)


def Span(x: float, y: float, text: object, ink: str = "plain") -> drawing.Span:
    """Some text at a place in a drawing, in one ink."""
    return drawing.Span(int(x), int(y), str(text), _ink(ink))


def _draw_spans(
    width: int, height: int, spans: Drawing, later: Callable[..., Drawing] | None
) -> Drawing:
    return later(width, height) if later else spans


def canvas(
    function: Callable[..., Drawing], *values: object, width: int | Range, height: int | Range
) -> Part:
    """A drawing. `function(width, height, *values)` returns a list of spans."""

    def draw(across: int, down: int) -> Drawing:
        with guard.running():
            spans = function(across, down, *values)
            spans = tuple(spans) if isinstance(spans, Iterable) else (spans,)
        if not all(isinstance(each, drawing.Span) for each in spans):
            raise TypeError("the function of a canvas must return a list of `Span`s")
        return spans

    # We draw it now, since a list or a method that it is given may have changed by next time.
    # One whose size is a range has to be drawn again, once the layout has chosen.
    widths, heights = (
        each if isinstance(each, tuple) else (int(each),) * 2 for each in (width, height)
    )
    spans = draw(widths[0], heights[0])
    is_fixed = widths[0] == widths[1] and heights[0] == heights[1]
    later = None if is_fixed else draw
    return layout.canvas(_draw_spans, spans, later, width=widths, height=heights)


def _cell(value: object) -> Inked:
    ink: Ink = "plain"
    if isinstance(value, tuple | list) and len(value) == 2:
        ink = _ink(value[1])
        value = value[0]
    text = "" if value is None else str(value).strip()
    return text, ink


def grid(rows: Iterable[Any]) -> Part:
    """A board, from a list of lists or of strings. A cell is a value, or `(value, ink)`."""
    lines = rows.strip("\n").split("\n") if isinstance(rows, str) else list(rows)
    if not all(isinstance(each, Iterable) for each in lines):
        raise TypeError("`grid` needs a list of rows, each of which is a list or a string")
    cells = [[_cell(value) for value in line] for line in lines]
    size = max(map(len, cells), default=0)
    empty: Inked = "", "plain"
    padded = tuple((*line, *[empty] * (size - len(line))) for line in cells)
    return board(padded) if size else layout.NOTHING

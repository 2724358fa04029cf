"""Looking inside a running program: its lines, its variables, and what it printed."""

import ast
import io
import linecache
import os
import re
import reprlib
import sys
from collections.abc import Iterable
from types import FrameType
from typing import Any

from arcade.programs import messages
from arcade.programs.loader import is_own
from arcade.programs.messages import CodeLine

Place = tuple[FrameType, int]  # a call that is under way, and its line number

_COLLECTIONS = list, tuple, set, frozenset, dict
_PLAIN = int, float, str, type(None), range, *_COLLECTIONS
_KEPT = 2000  # bytes of what was printed


class Printed(io.RawIOBase):
    """Takes the place of the screen, and keeps only the end of what it is sent."""

    name = "<printed>"

    def __init__(self) -> None:
        self.kept = b""
        self.text = io.TextIOWrapper(self, "utf-8", "replace", write_through=True)

    def writable(self) -> bool:
        return True

    def write(self, data: Any) -> int:
        self.kept = (self.kept + data[-_KEPT:])[-_KEPT:]
        return len(data)

    def lines(self) -> list[str]:
        lines = self.kept.decode(errors="replace").expandtabs(4).splitlines()
        last = [steady(line) for line in lines if line.strip()][-5:]
        return [line[:97] + "..." if len(line) > 100 else line for line in last]


def calls_up_to(frame: FrameType | None) -> list[Place]:
    places = []
    while frame:
        places.append((frame, frame.f_lineno))
        frame = frame.f_back
    return students_only(reversed(places))


def students_only(places: Iterable[Place]) -> list[Place]:
    return [(frame, line) for frame, line in places if is_own(frame.f_code.co_filename)]


def line_at(file: str, number: int | None) -> CodeLine:
    text = linecache.getline(file, number or 1).strip()[:100]
    return CodeLine(os.path.basename(file), number or 1, text)


def lines_of(places: list[Place]) -> list[CodeLine]:
    """A line that calls itself a thousand times is given once."""
    unique = dict.fromkeys((frame.f_code.co_filename, line) for frame, line in places)
    return [line_at(*each) for each in list(unique)[-4:]]


def _attributes(value: object) -> dict[str, object]:
    """Of an object of one of the student's own classes."""
    home = sys.modules.get(type(value).__module__)
    if isinstance(value, _PLAIN) or not is_own(getattr(home, "__file__", "")):
        return {}
    names = [*getattr(value, "__dict__", ()), *getattr(value, "__slots__", ())]
    return {name: getattr(value, name) for name in names if hasattr(value, name)}


class _Brief(reprlib.Repr):
    def repr_instance(self, x: object, level: int) -> str:
        inside = [
            f"{name}={self.repr1(v, level - 1)}" for name, v in _attributes(x).items() if level
        ]
        return f"{type(x).__name__}({', '.join(inside)})" if inside else steady(repr(x))


def steady(text: str) -> str:
    """Without what differs from run to run: an object's address, and the empty folder's name."""
    text = re.sub(r" at 0x[0-9a-fA-F]+>", ">", text)
    return re.sub(rf"{messages.FOLDER_PREFIX}\w+", "...", text)


def shown(value: object) -> str:
    try:
        # The replies are kinds of str and tuple, which reprlib would not know how to shorten.
        text = _Brief().repr(tuple(value) if isinstance(value, tuple) else value)
    except Exception:  # such as a number with too many digits
        return "?"
    if text.startswith("<int instance"):  # which is how a later Python gives up on one
        return "?"
    if isinstance(value, _COLLECTIONS) and len(value) > 6:
        return f"{len(value)} items: {text[:60]}"
    return text[:60]


def variables_of(places: list[Place]) -> list[str]:
    found: dict[str, object] = {}
    for frame, _ in places[-4:]:
        found.update(frame.f_locals)
    for name, value in list(places[-1][0].f_globals.items()) if places else ():
        found.setdefault(name, value)
    # Inside a method, an object has a second name, `self`. The first will do.
    for name, value in {id(v): (name, v) for name, v in reversed(found.items())}.values():
        found |= {f"{name}.{each}": inner for each, inner in _attributes(value).items()}
    return [
        f"{name[:30]} = {shown(value)}"
        for name, value in found.items()
        if name[0].isalpha() and isinstance(value, _PLAIN)
    ][:12]


def stuck_at(samples: list[list[tuple[str, int]]], move: str, is_still: bool) -> list[CodeLine]:
    """The loop that a program is stuck in, given its calls at several moments.

    Which line it is on at any one moment is luck, so we go by what all the moments have in common.
    One that `is_still`, as in a sleep, is stuck on a line and not in a loop.
    """

    def spots(file: str, line: int) -> list[tuple[int, str, int]]:
        """The loops around a line, and the line. The likelier to be endless, the lower its rank."""
        found = []
        for loop in ast.walk(ast.parse("".join(linecache.getlines(file)))):
            if not isinstance(loop, ast.While | ast.For):
                continue
            if loop.lineno <= line <= (loop.end_lineno or 0):
                has_a_move = any(getattr(node, "id", "") == move for node in ast.walk(loop))
                rank = 2 if isinstance(loop, ast.For) else int(has_a_move)
                found.append((rank, file, loop.lineno))
        return [*found, (3, file, line)]

    known = {place: spots(*place) for place in set().union(*samples)}
    first, *others = ([spot for place in calls for spot in known[place]] for calls in samples)
    common = [spot for spot in first if all(spot in each for each in others)]
    chosen = common[-1:] if is_still else sorted(common, key=lambda spot: spot[0])[:1]
    return [line_at(file, line) for _, file, line in chosen]

"""Looking inside a running program: its lines, its variables, and what it printed."""

import io
import linecache
import os
import reprlib
import sys
from collections.abc import Iterable
from types import FrameType
from typing import Any

from arcade.programs.messages import CodeLine

Place = tuple[FrameType, int]  # a call that is under way, and its line number

_OURS = os.path.dirname(os.path.dirname(__file__))
_NOT_THE_STUDENTS = _OURS, os.path.dirname(os.__file__), "<"
_SIMPLE = int, float, str, type(None)
_COLLECTIONS = list, tuple, set, frozenset, dict, range
_KEPT = 2000  # bytes of what was printed


class Printed(io.RawIOBase):
    """Takes the place of the screen, and keeps only the end of what it is sent."""

    name = "<printed>"

    def __init__(self) -> None:
        self.kept, self.text = b"", io.TextIOWrapper(self, "utf-8", "replace", write_through=True)

    def writable(self) -> bool:
        return True

    def write(self, data: Any) -> int:
        self.kept = (self.kept + data[-_KEPT:])[-_KEPT:]
        return len(data)

    def lines(self) -> list[str]:
        lines = self.kept.decode(errors="replace").expandtabs(4).splitlines()
        return [line[:100] for line in lines if line.strip()][-5:]


def is_students(file: str) -> bool:
    return not file.startswith(_NOT_THE_STUDENTS) and "site-packages" not in file


def calls_up_to(frame: FrameType | None) -> list[Place]:
    places = []
    while frame:
        places.append((frame, frame.f_lineno))
        frame = frame.f_back
    return students_only(reversed(places))


def students_only(places: Iterable[Place]) -> list[Place]:
    return [(frame, line) for frame, line in places if is_students(frame.f_code.co_filename)]


def line_at(file: str, number: int | None) -> CodeLine:
    text = linecache.getline(file, number or 1).strip()[:100]
    return CodeLine(os.path.basename(file), number or 1, text)


def lines_of(places: list[Place]) -> list[CodeLine]:
    """A line that calls itself a thousand times is given once."""
    unique = dict.fromkeys((frame.f_code.co_filename, line) for frame, line in places)
    return [line_at(*each) for each in list(unique)[-4:]]


def shown(value: object) -> str:
    try:
        # The replies are kinds of str and tuple, which reprlib would not know how to shorten.
        text = reprlib.repr(tuple(value) if isinstance(value, tuple) else value)
    except Exception:  # such as a number with too many digits
        return "?"
    if isinstance(value, _COLLECTIONS[:-1]) and len(value) > 6:
        return f"{len(value)} items: {text[:60]}"
    return text[:60]


def variables_of(places: list[Place]) -> list[str]:
    found: dict[str, object] = {}
    for frame, _ in places[-4:]:
        found.update(frame.f_locals)
    for name, value in list(places[-1][0].f_globals.items()) if places else ():
        found.setdefault(name, value)
    return [
        f"{name[:30]} = {shown(value)}"
        for name, value in found.items()
        if name[0].isalpha() and isinstance(value, _SIMPLE + _COLLECTIONS)
    ][:12]


def forget_neighbours(known: set[str]) -> None:
    """So that a file which the program imports is run afresh for each secret too."""
    for name in sys.modules.keys() - known:
        if is_students(getattr(sys.modules[name], "__file__", None) or "<"):
            del sys.modules[name]
        else:
            known.add(name)

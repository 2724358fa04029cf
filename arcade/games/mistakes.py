"""The usual mistakes in a new game, each named in one sentence about its author's own file."""

import dataclasses
import inspect
import linecache
import math
import os
import re
import traceback
from collections.abc import Sequence
from typing import TypeVar

from arcade.art import ui
from arcade.frame import Frame
from arcade.game import Deal, Game, Outcome, Round
from arcade.scene import Scene
from arcade.text import UsageError, clip, listed, showable

T = TypeVar("T")

_RETURNS: dict[str, type] = {"update": Round, "deal": Scene, "view": Frame, "finale": Frame}
_RETURNS |= {"outcome": Outcome, "deadline": float}
_DECLARED = {
    "name": (str, '"hop"'),
    "title": (str, '"Hop"'),
    "units": (tuple, '("hop", "hops")'),
    "controls": (tuple, '(control("hop", "h"),)'),
}


class GameMistake(Exception):
    def __init__(self, kind: type, problem: str, method: str = "") -> None:
        place = getattr(kind, method) if method else kind
        place = getattr(place, "fget", place)  # the function behind a property
        lines, first = inspect.getsourcelines(place if callable(place) else kind)
        # Decorators come first, and there may be comments and blank lines among them.
        headings = [n for n, text in enumerate(lines) if re.match(r"\s*(class|def) ", text)]
        line = first + min(headings, default=0)
        name = f"{kind.__name__}.{method}" if method else kind.__name__
        super().__init__(sentence(inspect.getfile(kind), line, f"{name} {problem}"))


def sentence(path: str, line: int | None, problem: str) -> str:
    code = clip(linecache.getline(path, line or 0).strip(), 100)
    place = f"{os.path.basename(path)}, line {line}" if line else os.path.basename(path)
    return showable(f"{place}: {problem}, in `{code}`" if code else f"{place}: {problem}.")


def explained(error: BaseException, files: Sequence[str]) -> str:
    """Any error, as a sentence about the last line that ran in a game's file or its helpers."""
    if isinstance(error, GameMistake | UsageError):
        return str(error)
    path = files[0]
    line = None
    for frame, number in traceback.walk_tb(error.__traceback__):
        if frame.f_code.co_filename in files:
            path = frame.f_code.co_filename
            line = number
    said = str(error).partition("\n")[0]
    if isinstance(error, SyntaxError) and error.filename in files:
        path = str(error.filename)
        line = error.lineno or 1
        said = error.msg
    elif isinstance(error, dataclasses.FrozenInstanceError):
        said = "a round never changes, so return `replace(self, ...)` with what is new"
    elif isinstance(error, EOFError | SystemExit):
        said = "a game gets its keys in `update`, and ends by being `done`"
    elif isinstance(error, AttributeError) and error.name == "shape":
        said = "a row or a column holds parts, such as `words(...)`"
    elif said.startswith("unhashable"):
        said = "a part takes a tuple in place of a list"
    problem = f"{clip(said, 200)} ({type(error).__name__})".strip()
    return sentence(path, line, problem)


def check_declaration(kind: type[Game]) -> None:
    if isinstance(kind, Game):
        raise GameMistake(type(kind), "must be listed in GAMES without brackets after it")
    for name, (expected, example) in _DECLARED.items():
        value = getattr(kind, name)
        if type(value) is not expected or (name == "units" and len(value) != 2):
            raise GameMistake(kind, f"needs a `{name}` like this one: `{name} = {example}`")
    if any(isinstance(value, dataclasses.Field) for value in vars(kind).values()):
        raise GameMistake(kind, "has settings, so it needs `@dataclass(frozen=True)` above it")
    _check_methods(kind, properties=["rules", "idea", "par"])


def checked_deal(game: Game, deal: Deal) -> Scene:
    try:
        first = game.deal(deal)
    except TypeError:
        # Python refuses to make a round that lacks a method, or that is no dataclass.
        for kind in getattr(game.deal, "__globals__", {}).values():
            if isinstance(kind, type) and Round in kind.__bases__:
                _check_methods(kind, properties=[])
                if inspect.get_annotations(kind) and not dataclasses.is_dataclass(kind):
                    raise GameMistake(kind, "needs `@dataclass(frozen=True)` above it") from None
        raise
    _check_methods(type(checked(game, "deal", first)), properties=["done", "outcome", "deadline"])
    if not getattr(getattr(first, "__dataclass_params__", None), "frozen", False):
        raise GameMistake(type(first), "needs `@dataclass(frozen=True)` above it")
    return first


def checked(owner: object, method: str, value: T) -> T:
    """The value that one of a game's methods gave, unless it is of the wrong kind."""
    is_default = getattr(type(owner), method) is getattr(Round, method, None)
    problem = "" if is_default else _fault_in(value, method)
    if problem:
        raise GameMistake(type(owner), problem, method)
    return value


def _fault_in(value: object, method: str) -> str:
    expected = _RETURNS[method]
    if value is None:
        return f"returned nothing, so it may lack a `return` of its {expected.__name__}"
    if not isinstance(value, int | float if expected is float else expected):
        return f"must return {expected.__name__}(...), but returned a {type(value).__name__}"
    if isinstance(value, Frame) and not isinstance(value.body, ui.Part):
        return f"gave Frame a {type(value.body).__name__}, in place of a part such as `words(...)`"
    if isinstance(value, Frame) and not isinstance(value.status, str):
        return "gave Frame a status that is not a string"
    if isinstance(value, Outcome) and not (type(value.score) is int and 0 <= value.score < 10**9):
        return "must give a score that is a whole number, and not below 0"
    if isinstance(value, Outcome) and not is_plain(list(value[1:])):
        return "must give moves that JSON can hold, such as strings and numbers"
    return ""


def is_plain(value: object, depth: int = 10) -> bool:
    """Python writes NaN and deep nests of lists as JSON, but other programs refuse them."""
    if isinstance(value, list | tuple | dict):
        items = value.values() if isinstance(value, dict) else value
        return depth > 0 and all(is_plain(each, depth - 1) for each in items)
    return math.isfinite(value) if isinstance(value, float) else isinstance(value, str | int | None)


def _check_methods(kind: type, properties: list[str]) -> None:
    if missing := sorted(getattr(kind, "__abstractmethods__", ())):
        raise GameMistake(kind, f"must define {listed([f'`{name}`' for name in missing])}")
    for name in properties:
        if inspect.isfunction(getattr(kind, name)):
            raise GameMistake(kind, "needs `@property` above it", method=name)

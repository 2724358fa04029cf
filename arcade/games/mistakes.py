"""The usual mistakes in a new game, each named in one sentence about its author's own file."""

import dataclasses
import inspect
import linecache
import math
import os
import re
import traceback
from collections.abc import Sequence
from typing import Any, TypeVar, cast

from arcade import kit
from arcade.art.forgiving import as_part
from arcade.frame import Frame
from arcade.game import Deal, Game, Outcome, Round
from arcade.guard import Stuck
from arcade.layout.parts import NOT_TEXT
from arcade.scene import Scene
from arcade.text import UsageError, clip, showable

T = TypeVar("T")

_RETURNS: dict[str, tuple[Any, str]] = {
    "update": (Round, "the next round"),
    "on_text": (Round, "the next round"),
    "deal": (Round | Scene, "a round"),
    "outcome": (Outcome | None, "Outcome(...)"),
    "deadline": (int | float, "a number of seconds"),
    "tick_every": (int | float, "a number of seconds"),
}
_PARAMETERS = {
    "update": "self, event, now",
    "on_text": "self, text",
    "view": "self, now",
    "finale": "self, now",
}
_DECLARED = {
    "name": (str, '"hop"'),
    "title": (str, '"Hop"'),
    "rules": (str, '"Hop to the end."'),
    "idea": (str, '"Hop!"'),
    "units": (tuple, '("hop", "hops")'),
    "controls": (tuple, '(control("hop", "h"),)'),
}


class GameMistake(Exception):
    def __init__(self, kind: type, problem: str, method: str = "") -> None:
        place = getattr(kind, method, kind)
        place = getattr(place, "fget", place)  # the function behind a property
        is_inherited = getattr(place, "__module__", "") == Round.__module__
        lines, first = inspect.getsourcelines(
            place if callable(place) and not is_inherited else kind
        )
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
    calls = traceback.walk_tb(error.__traceback__)
    places = [(frame.f_code.co_filename, line) for frame, line in calls]
    if isinstance(error, Stuck):
        places = error.places
    own: list[tuple[str, int | None]] = [each for each in places if each[0] in files]
    if isinstance(error, RecursionError):  # the last call may have got no further than its `def`
        own = own[:-1] or own
    path, line = own[-1] if own else (files[0], None)
    if isinstance(error, Stuck):
        return sentence(path, line, str(error))
    said = str(error).partition("\n")[0]
    if isinstance(error, SyntaxError) and error.filename in files:
        path = str(error.filename)
        line = error.lineno or 1
        said = error.msg
    elif isinstance(error, dataclasses.FrozenInstanceError):
        said = "a frozen round never changes, so return `replace(self, ...)` with what is new"
    elif isinstance(error, SystemExit):
        said = "a round ends when you set `self.done = True`"
    elif isinstance(error, NameError) and error.name in kit.__all__:
        said += "; if you mean the kit's, add it to `from arcade.kit import`"
    elif isinstance(error, AttributeError) and isinstance(error.obj, Round):
        said += "; check the spelling, and that `__init__` sets it and has its four underscores"
    elif said.endswith("() takes no arguments"):
        said += "; it needs an `__init__`, or else `@dataclass(frozen=True)` above it"
    elif isinstance(error, KeyError):
        said = f"the dictionary has no key {said}"
    elif isinstance(error, TypeError) and re.search(r"[\"' ](Part|Creature)\b", said):
        said = NOT_TEXT
    elif ink := re.match(r"there is no ink '(\w+)'", said):  # `grid` finds it some lines later
        for number, text in enumerate(linecache.getlines(path)[:line], 1):
            if re.search(f"[\"']{ink[1]}[\"']", text):
                line = number
    problem = f"{clip(said, 200)} ({type(error).__name__})".strip()
    return sentence(path, line, problem)


def check_declaration(kind: type[Game]) -> None:
    if inspect.isabstract(kind):
        raise GameMistake(kind, "must define `deal`")
    if any(isinstance(value, dataclasses.Field) for value in vars(kind).values()):
        raise GameMistake(kind, "has settings, so it needs `@dataclass(frozen=True)` above it")
    _check_properties(kind, ["rules", "idea", "par"])
    for name, (expected, example) in _DECLARED.items():
        value = getattr(kind(), name)
        if type(value) is not expected or (name == "units" and len(value) != 2):
            raise GameMistake(kind, f"needs its `{name}` to be like `{name} = {example}`")


def is_frozen(played: object) -> bool:
    return bool(getattr(getattr(played, "__dataclass_params__", None), "frozen", False))


def checked_deal(game: Game, deal: Deal) -> Round | Scene:
    first = checked(game, "deal", game.deal(deal))
    if isinstance(first, Round):
        _check_round(type(first))
    par = game.par or 0  # this may depend on the settings, so each deal checks it
    if type(par) is not int or not 0 <= par < 10**9:
        raise GameMistake(type(game), "needs a `par` that is a whole number, such as 7")
    return first


def _check_round(kind: type[Round]) -> None:
    if kind.view is Round.view:
        raise GameMistake(kind, "must define `view`")
    if kind.update is Round.update and not hasattr(kind, "on_text"):
        raise GameMistake(kind, "must define `update`")
    for name, parameters in _PARAMETERS.items():
        if inspect.isfunction(inspect.getattr_static(kind, name, None)):
            try:
                inspect.signature(getattr(kind, name)).bind(*parameters.split(","))
            except TypeError:
                raise GameMistake(kind, f"must start `def {name}({parameters}):`", name) from None
    _check_properties(kind, ["done", "outcome", "deadline"])


def checked(owner: object, member: str, value: T) -> T:
    """The value that a game or a round gave, unless it is of the wrong kind."""
    if problem := _fault_in(value, member):
        raise GameMistake(type(owner), problem, member)
    return value


def _fault_in(value: object, member: str) -> str:
    expected, in_words = _RETURNS[member]
    if not isinstance(value, expected):
        if value is None:
            return f"returned nothing, so it may lack a `return` of {in_words}"
        return f"must give {in_words}, but gave a {type(value).__name__}"
    if isinstance(value, Outcome) and not (type(value.score) is int and abs(value.score) < 10**9):
        return "must give a score that is a whole number"
    if isinstance(value, Outcome) and not is_plain(list(value[1:])):
        return "must give moves that JSON can hold, such as strings and numbers"
    return ""


def checked_frame(owner: Round, method: str, shown: object) -> Frame:
    """From whatever a view returned."""
    if shown is None:
        raise GameMistake(type(owner), "returned nothing; `return` what is to be shown", method)
    frame = shown if isinstance(shown, Frame) else Frame(cast(Any, shown))
    try:
        part = as_part(frame.body)
    except (TypeError, ValueError) as problem:
        raise GameMistake(type(owner), f"went wrong: {problem}", method) from None
    return frame._replace(body=part, status=str(frame.status))


def is_plain(value: object, depth: int = 10) -> bool:
    """Python writes NaN and deep nests of lists as JSON, but other programs refuse them."""
    if isinstance(value, list | tuple | dict):
        items = value.values() if isinstance(value, dict) else value
        return depth > 0 and all(is_plain(each, depth - 1) for each in items)
    return math.isfinite(value) if isinstance(value, float) else isinstance(value, str | int | None)


def _check_properties(kind: type, names: list[str]) -> None:
    for name in names:
        if inspect.isfunction(getattr(kind, name)):
            raise GameMistake(kind, "needs `@property` above it", method=name)

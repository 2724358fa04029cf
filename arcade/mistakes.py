"""The usual mistakes in a new game, each named in one sentence about its author's own file."""

import dataclasses
import inspect
from typing import TypeVar

from arcade.frame import Control, Frame
from arcade.game import Deal, Game, Outcome, Round
from arcade.text import listed

T = TypeVar("T")

_DECLARED = {
    "name": '"hop"',
    "title": '"Hop"',
    "blurb": '"Hop until it is enough"',
    "controls": '(control("hop", "h"),)',
    "units": '("hop", "hops")',
}


class GameMistake(Exception):
    def __init__(self, kind: type, problem: str, method: str = "") -> None:
        place = getattr(kind, method) if method else kind
        place = getattr(place, "fget", place)  # the function behind a property
        line = inspect.getsourcelines(place)[1]
        name = f"{kind.__name__}.{method}" if method else kind.__name__
        super().__init__(f"{inspect.getfile(place)}, line {line}: {name} {problem}.")


def check_declaration(kind: type[Game]) -> None:
    if isinstance(kind, Game):
        raise GameMistake(type(kind), "must be listed in GAMES without brackets after it")
    for name, example in _DECLARED.items():
        if not hasattr(kind, name):
            raise GameMistake(kind, f"needs a line such as `{name} = {example}`")
    if isinstance(kind.units, str):
        raise GameMistake(kind, f"needs two words for `units`, such as `{_DECLARED['units']}`")
    if isinstance(kind.controls, Control):
        raise GameMistake(kind, f"needs a comma in `controls`, as in `{_DECLARED['controls']}`")
    if any(isinstance(value, dataclasses.Field) for value in vars(kind).values()):
        raise GameMistake(kind, "has settings, so it needs `@dataclass(frozen=True)` above it")
    _check_methods(kind, properties=["rules", "par"])


def checked_deal(game: Game, deal: Deal) -> Round:
    """A new round of this game."""
    try:
        first = game.deal(deal)
    except TypeError:
        # Python refuses to make a round that lacks a method, or that is no dataclass.
        for kind in Round.__subclasses__():
            if kind.__module__ == type(game).__module__:
                _check_methods(kind, properties=[])
                if inspect.get_annotations(kind) and not dataclasses.is_dataclass(kind):
                    raise GameMistake(kind, "needs `@dataclass(frozen=True)` above it") from None
        raise
    checked(game, "deal", first, expected=Round)
    _check_methods(type(first), properties=["done", "outcome"])
    checked(first, "outcome", first.outcome, expected=Outcome)
    return first


def checked(owner: object, method: str, value: T, expected: type) -> T:
    """The value that one of a game's methods gave, if it is of the kind expected."""
    if isinstance(value, Frame) and isinstance(value.body, str):
        problem = "gave Frame a string, where it needs a part such as `words(...)`"
    elif isinstance(value, expected):
        return value
    elif value is None:
        problem = f"returned nothing, so it may lack a `return` of its {expected.__name__}"
    else:
        problem = f"must return {expected.__name__}(...), but returned a {type(value).__name__}"
    raise GameMistake(type(owner), problem, method)


def _check_methods(kind: type, properties: list[str]) -> None:
    if missing := sorted(getattr(kind, "__abstractmethods__", ())):
        raise GameMistake(
            kind, f"must define {listed([f'`{name}`' for name in missing])}"
        ) from None
    for name in properties:
        if inspect.isfunction(getattr(kind, name)):
            raise GameMistake(kind, "needs `@property` above it", method=name)

"""Replies that notice being compared with something that they can never equal."""

import sys
from typing import Any

from arcade.programs.child.looking import calls_up_to, lines_of, shown
from arcade.programs.messages import CodeLine

possible: set[str] = set()  # the words that this game can reply with
doubts: dict[CodeLine, str] = {}


def _doubt(other: object) -> None:
    if len(doubts) < 3 and (lines := lines_of(calls_up_to(sys._getframe()))):
        doubts.setdefault(lines[-1], shown(other))


class Words(str):
    __hash__ = str.__hash__

    def __eq__(self, other: object) -> bool:
        if not (isinstance(other, str) and str(other) in possible):
            _doubt(other)
        return str.__eq__(self, other)

    def __ne__(self, other: object) -> bool:
        return not self == other


class Pair(tuple[Words, ...]):
    __hash__ = tuple.__hash__

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, tuple):
            _doubt(other)
        return tuple.__eq__(self, other)

    def __ne__(self, other: object) -> bool:
        return not self == other


Words.__name__, Pair.__name__ = "str", "tuple"  # as Python's own messages should call them


def watchful(reply: Any) -> object:
    if isinstance(reply, list):
        return Pair(map(Words, reply))
    return Words(reply) if isinstance(reply, str) else reply

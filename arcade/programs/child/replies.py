"""Replies that notice being compared with something that they can never equal."""

import sys
from typing import Any

from arcade.programs.child.looking import calls_up_to, lines_of, shown
from arcade.programs.messages import CodeLine

possible: dict[str, str] = {}  # the words that this game can reply with, each standing for itself
asked: set[str] = set()  # those that the program has compared a reply with
doubts: dict[CodeLine, str] = {}


def _doubt(other: object, how: str = "") -> None:
    lines = lines_of(calls_up_to(sys._getframe())) if len(doubts) < 5 else []
    if lines:
        doubts.setdefault(lines[-1], shown(other) + (how and f", after .{how}()"))


class Words(str):
    __hash__ = str.__hash__
    how = ""  # the method that has changed its case, if any has

    def __eq__(self, other: object) -> bool:
        forms = {getattr(each, self.how)(): each for each in possible} if self.how else possible
        if isinstance(other, str) and str(other) in forms:
            asked.add(forms[str(other)])
        else:
            _doubt(other, self.how)
        return str.__eq__(self, other)

    def __ne__(self, other: object) -> bool:
        return not self == other

    def _changed(self, how: str) -> "Words":
        changed = Words(getattr(str, how)(self))
        changed.how = how
        return changed

    def lower(self) -> "Words":
        return self._changed("lower")

    def upper(self) -> "Words":
        return self._changed("upper")

    def strip(self, chars: str | None = None, /) -> str:
        return str.strip(self, chars) if chars else self  # no reply has spaces at its ends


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

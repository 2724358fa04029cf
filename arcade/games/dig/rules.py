"""Dig's rules. A hole is a number, counted from 1 in reading order."""

import re
from dataclasses import dataclass, replace
from functools import cache
from itertools import pairwise
from typing import Any, NamedTuple

from arcade.coach import Notation
from arcade.field import Field, is_typing
from arcade.frame import NEVER
from arcade.game import Outcome
from arcade.games.shared.puzzle import Puzzle
from arcade.games.warmer.rules import ANY_FURTHER, Warmth
from arcade.scene import (
    BACKSPACE,
    DOWN,
    ENTER,
    LEFT,
    RIGHT,
    UP,
    Event,
    Self,
    clicked_number,
    number_key,
)

COLUMNS, ROWS, DIGS = 16, 8, 10
LETTERS = "ABCDEFGHIJKLMNOP"
HOLES = range(1, COLUMNS * ROWS + 1)
RINGS = (
    Warmth(1, 2, "Almost there"),
    Warmth(3, 4, "Coming closer"),
    Warmth(5, 7, "Still away"),
    Warmth(8, ANY_FURTHER, "Way far"),
)
_STEPS = {LEFT: (-1, 0), RIGHT: (1, 0), UP: (0, -1), DOWN: (0, 1)}


def hole_at(x: int, y: int) -> int:
    return y * COLUMNS + x + 1


def place_of(hole: int) -> tuple[int, int]:
    return (hole - 1) % COLUMNS, (hole - 1) // COLUMNS


def hole_name(hole: int) -> str:
    x, y = place_of(hole)
    return f"{LETTERS[x]}{y + 1}"


def read_hole(text: str) -> int | None:
    """`f4`, `F 4` or `4f`."""
    found = re.fullmatch(r"([A-P])[ ,]?([1-8])|([1-8])[ ,]?([A-P])", text.strip().upper())
    if not found:
        return None
    return hole_at(LETTERS.index(found[1] or found[4]), int(found[2] or found[3]) - 1)


def ring_of(hole: int, secret: int) -> Warmth:
    (x, y), (across, down) = place_of(hole), place_of(secret)
    return next(ring for ring in RINGS if abs(x - across) + abs(y - down) <= ring.farthest)


def _within(hole: int, steps: int) -> int:
    """A bit for each hole that is no further away than this."""
    (x, y), bits = place_of(hole), 0
    for row in range(max(0, y - steps), min(ROWS, y + steps + 1)):
        reach = steps - abs(row - y)
        bits |= (2 << hole_at(min(COLUMNS - 1, x + reach), row)) - (
            1 << hole_at(max(0, x - reach), row)
        )
    return bits


@cache  # saves 2 ms for each dig that the coach looks at
def rings_around(hole: int) -> list[int]:
    discs = [1 << hole, *(_within(hole, ring.farthest) for ring in RINGS)]
    return [outer ^ inner for inner, outer in pairwise(discs)]


class Places(NamedTuple):
    """Where the carrot may still be, a bit for each hole."""

    bits: int = 2 ** (len(HOLES) + 1) - 2

    @property
    def size(self) -> int:
        return self.bits.bit_count()

    def has(self, hole: int) -> bool:
        return bool(self.bits >> hole & 1)

    def after(self, move: int, secret: int) -> "Places":
        return Places(self.bits & next((r for r in rings_around(move) if r >> secret & 1), 0))

    def moves(self) -> range:
        return HOLES

    def split(self, move: int) -> list[int]:
        return [(self.bits & ring).bit_count() for ring in rings_around(move)]


@dataclass(frozen=True)
class DigRound(Puzzle[Places]):
    shown_limit: int = DIGS  # fewer if a stage of the encore will end sooner
    cursor: int = hole_at(7, 3)
    typed: str = ""
    complaint: str = ""
    dug_at: float = -NEVER

    needs_latin = True

    @property
    def outcome(self) -> Outcome:
        return super().outcome._replace(moves=[hole_name(hole) for hole in self.moves])

    @property
    def answer(self) -> str:
        return hole_name(self.secret)

    @property
    def notation(self) -> Notation:
        return Notation(hole_name, hole_name, answer="place", verb="Digging", secret="place")

    def read_move(self, move: Any) -> int | None:
        return read_hole(move) if isinstance(move, str) else None

    def may_repeat(self, key: Event) -> bool:
        return key in _STEPS or key == BACKSPACE

    def is_play_key(self, event: Event) -> bool:
        return event == ENTER

    def update(self, event: Event, now: float) -> Self:
        if self.done:
            return self
        if event in _STEPS:
            (x, y), (right, down) = place_of(self.cursor), _STEPS[event]
            cursor = hole_at(min(COLUMNS - 1, max(0, x + right)), min(ROWS - 1, max(0, y + down)))
            return replace(self, cursor=cursor, typed="", complaint="")
        if event == ENTER:
            return self._dug(read_hole(self.typed) if self.typed else self.cursor, now)
        if (clicked := clicked_number(event)) is not None:
            return self._dug(clicked, now)
        if not is_typing(event):
            return self
        digit = number_key(event)  # however the player's keyboard types it
        typed = Field(self.typed).edited(event if digit is None else str(digit)).text.strip()[:4]
        return replace(self, typed=typed, cursor=read_hole(typed) or self.cursor, complaint="")

    def _dug(self, hole: int | None, now: float) -> Self:
        if hole is None:
            return replace(self, typed="", complaint="Out of range")
        if hole in self.moves and not self.takes_repeats:
            return replace(self, cursor=hole, typed="", complaint="Already guessed")
        return replace(self.apply(hole_name(hole)), cursor=hole, typed="", complaint="", dug_at=now)

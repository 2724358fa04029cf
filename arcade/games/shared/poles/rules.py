"""A position of the suns is a number: a bit for each pole, the leftmost highest, 1 for up."""

import re
from typing import NamedTuple

from arcade.frame import NEVER
from arcade.options import UsageError, quoted
from arcade.scene import Event, number_key


class Slide(NamedTuple):
    """The latest sun to move. The next one cuts it short."""

    pole: int = -1
    at: float = -NEVER


def ups(position: int, poles: int) -> list[bool]:
    return [bool(position >> (poles - 1 - pole) & 1) for pole in range(poles)]


def suns_that_differ(one: int, other: int) -> int:
    return (one ^ other).bit_count()


def slid(position: int, pole: int, poles: int) -> int:
    return position ^ 1 << (poles - 1 - pole)


def code_name(position: int, poles: int) -> str:
    return in_words(position, poles).replace(" ", "")


def in_words(position: int, poles: int) -> str:
    return " ".join("Up" if up else "Down" for up in ups(position, poles))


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

"""What a puzzle says of itself so that a student's program can play it."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from arcade.text import UsageError

WIN, LOW, HIGH = "You win", "Too low", "Too high"


class Script(NamedTuple):
    given: dict[str, int]  # the parameters of `play` after the first, and their values
    example: str  # of a move, which also names the first parameter
    words: tuple[str, ...]  # all that a reply can say
    starter: str
    next_up: str = ""  # the arguments of `new` for the next rung of the ladder
    about_replies: str = ""  # if a reply is more than one of the words


def whole_argument(value: Any, what: str, most: int) -> int:
    """A program sends a description, as a dict, of anything but a whole number or a text."""
    if isinstance(value, str):
        fix = "take away the quotes, or use int()" if value.strip().isdigit() else f"1 to {most}"
        raise UsageError(f"{what} is a number, not text: {fix}.")
    if isinstance(value, dict) and value["kind"] == "float":
        raise UsageError(f"{what} is a whole number. Divide with // and not with /.")
    if type(value) is not int:
        raise UsageError(f"{what} is a whole number, from 1 to {most}.")
    if not 1 <= value <= most:
        fixes = {0: "Counting starts at 1.", most + 1: "Look for a + 1 too many."}
        fix = fixes.get(value, "min() and max() can keep a number between two ends.")
        raise UsageError(f"{what} is from 1 to {most}. {fix}")
    return value


def quoted_list(words: Sequence[str]) -> str:
    return ", ".join(f'"{word}"' for word in words)

"""Readers that turn what people type into values, or say clearly why they cannot."""

import difflib
import re
import unicodedata
from collections.abc import Callable, Collection
from typing import Any, NamedTuple

from arcade.text import clip

_THOUSANDS = r"[1-9]\d{0,2}(?:(?:,\d{3})+|(?:[ \xa0\u202f]\d{3})+)"
_DECIMAL = rf"(?P<grouped>{_THOUSANDS}(?= *m))|(?P<plain>\d+(?:[.,]\d*)?|[.,]\d+)"
_WIDE_SIGNS = str.maketrans("＋－，．\u3000", "+-,. ")


class UsageError(Exception):
    """What was typed cannot be obeyed. The message says why."""


class Option(NamedTuple):
    """A bare flag, for the game's field of the same name. `settings.setting` says more."""

    flag: str
    help: str
    metavar: str = ""
    read: Callable[[str], Any] | None = None  # raises UsageError; None makes the option a switch


def quoted(text: str) -> str:
    return f"'{text if len(text) <= 40 else clip(text[:200], 39)}'"


def nearest(text: str, names: Collection[str], cutoff: float = 0.6) -> str:
    """`; did you mean …?`, or nothing if no name is close."""
    close = difflib.get_close_matches(text.lower(), names, n=1, cutoff=cutoff)
    return f"; did you mean {close[0]}?" if close else ""


def _ordinary(text: str) -> str:
    """With digits of any script, and an input method's wide signs, as ASCII. `²` is no digit."""
    digits = "".join(str(unicodedata.decimal(each, each)) for each in text)
    return digits.translate(_WIDE_SIGNS).strip()


def whole_number(text: str) -> int | None:
    """`42`, `+042` or `1,000`. Never a guess at what `1,5` or `1e3` might have meant."""
    text = _ordinary(text)
    if not re.fullmatch(rf"[+-]?(?:\d{{1,99}}|{_THOUSANDS})", text, re.ASCII) or len(text) > 99:
        return None
    return int(re.sub(r"[^-\d]", "", text))


def read_number(text: str, least: int, most: int) -> int:
    number = whole_number(text)
    if number is None or not least <= number <= most:
        raise UsageError(f"{quoted(text)} is not a whole number from {least} to {most:,}")
    return number


def read_decimal(text: str) -> float | None:
    found = re.fullmatch(rf"\+?(?:{_DECIMAL})", _ordinary(text), re.ASCII)
    return float(found["plain"].replace(",", ".")) if found else None


def read_duration(text: str, most: float = 120) -> float:
    """In seconds. A comma is a decimal point, except between the thousands of `1,500ms`."""
    units = r"(?P<ms>ms|msecs?|milliseconds?)|s|secs?|seconds?"
    found = re.fullmatch(rf"\+?(?:{_DECIMAL}) *(?:{units})?", _ordinary(text).lower(), re.ASCII)
    if not found:
        raise UsageError(f"{quoted(text)} is not a time; try 1.5, 1.5s or 1500ms")
    digits = (
        found["plain"].replace(",", ".") if found["plain"] else re.sub(r"\D", "", found["grouped"])
    )
    number = float(digits)
    seconds = number / 1000 if found["ms"] else number
    if seconds > most:
        slip = not found["ms"] and number / 1000 <= most
        advice = f"; did you mean {number:g}ms?" if slip else ""
        raise UsageError(f"{quoted(text)} is over the limit of {most:g} s{advice}")
    return round(seconds, 6)


def read_choice(text: str, choices: Collection[str]) -> str:
    choice = text.strip().lower()
    if choice not in choices:
        raise UsageError(
            f"{quoted(text)} is not one of {', '.join(choices)}{nearest(choice, choices)}"
        )
    return choice


def composed(text: str) -> str:
    """One spelling for text that can be typed in two ways, as ë can."""
    return unicodedata.normalize("NFC", text).strip()

"""An exported round's fields back to a Record. A spreadsheet may have spelled them its own way."""

import contextlib
import json
import reprlib
from collections.abc import Callable, Mapping
from typing import Any

from arcade.games import game_named
from arcade.options import composed, quoted
from arcade.scores.checking import LONGEST_ROW, LONGEST_TEXT, MOST_MOVES
from arcade.scores.dates import read_dates
from arcade.scores.records import Record, from_json
from arcade.settings import settings_of
from arcade.text import showable

REQUIRED = (
    "game",
    "settings",
    "player",
    "finished_at",
    "seed",
    "score",
    "won",
    "practice",
    "moves",
)
_TRUTHS = {
    **dict.fromkeys(["true", "1", "yes", "wahr", "vrai", "verdadero", "vero", "waar"], True),
    **dict.fromkeys(["false", "0", "no", "falsch", "faux", "falso", "onwaar"], False),
}


def _text(value: Any) -> str:
    # One character over the limit is enough for the round to be refused.
    text = composed(str(value)[: LONGEST_TEXT + 1]) if isinstance(value, str | int | float) else ""
    if not text:
        raise ValueError
    return showable(text)


def _number(value: Any) -> int:
    if not isinstance(value, str | int | float):
        raise ValueError
    number = float(str(value).replace(",", "."))
    if not (number.is_integer() and 0 <= number < 1e9):
        raise ValueError
    return int(number)


def _nested(value: Any, kind: type) -> Any:
    found = from_json(value, kind) if isinstance(value, str) else value
    if not isinstance(found, kind):
        raise ValueError
    return found


def _respelled(name: str, settings: dict[str, Any]) -> tuple[str, str]:
    """HILO is hilo, and a range of "100" or 100.0 is 100. What is still unknown is kept."""
    kind = game_named(name.lower())
    for each in settings_of(kind) if kind else ():
        value, usual = settings.get(each.name), type(each.default)
        if usual in (int, float) and type(value) in (str, float):
            with contextlib.suppress(ValueError):
                settings[each.name] = _number(value) if usual is int else float(str(value))
    return kind.name if kind else name, json.dumps(settings, sort_keys=True)


# How each field is read, and what it should have been if that fails.
_READERS: dict[str, tuple[Callable[[Any], Any], str]] = {
    **dict.fromkeys(["game", "player", "seed", "tour", "daily", "finished_at"], (_text, "text")),
    **dict.fromkeys(
        ["score", "par", "skill", "stage", "points", "secret", "hints"], (_number, "a whole number")
    ),
    **dict.fromkeys(
        ["won", "practice", "abandoned", "helped"],
        (lambda value: _TRUTHS[str(value).strip().lower()], "true or false"),
    ),
    "id": (lambda value: _text(value).lower(), "text"),
    "settings": (lambda value: _nested(value, dict), "a JSON object"),
    "moves": (lambda value: _nested(value, list), "a JSON list"),
}


def record_from(fields: Mapping[str, Any], day_first: bool | None) -> Record:
    """Raises ValueError."""
    if not (fields.get("finished_at") or fields.get("moves")):
        raise ValueError("this is not a round; if it is a row of totals or notes, delete it")
    values: dict[str, Any] = {"won": None, "hints": None}
    for name, (read, expected) in _READERS.items():
        if (value := fields.get(name)) not in (None, ""):
            try:
                values[name] = read(value)
            except (ValueError, KeyError, OverflowError):
                raise ValueError(f"{name} is {_shown(value)}, which is not {expected}") from None
        elif name in REQUIRED and name != "won":
            raise ValueError(f"{name} is missing")
    values["finished_at"], values["daily"] = read_dates(
        values["finished_at"], values.get("daily"), day_first
    )
    values["game"], values["settings"] = _respelled(values["game"], values["settings"])
    record = Record(**values)
    if len(record.moves) > MOST_MOVES:
        raise ValueError(f"it is over the limit of {MOST_MOVES:,} moves")
    if len(record.settings) > LONGEST_ROW:
        raise ValueError(f"it is over the limit of {LONGEST_ROW:,} characters")
    return record


def _shown(value: object) -> str:
    return quoted(value if isinstance(value, str) else reprlib.repr(value))

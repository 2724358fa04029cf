"""An exported round's fields back to a Record. A spreadsheet may have spelled them its own way."""

import contextlib
import datetime
import json
from collections.abc import Callable, Mapping
from typing import Any

import dateutil.parser

from arcade.options import composed, quoted
from arcade.scores.records import Record, from_json, game_named
from arcade.settings import settings_of
from arcade.text import showable

REQUIRED = ("game", "settings", "player", "finished_at", "seed", "score", "won", "practice")
_TRUTHS = {
    **dict.fromkeys(["true", "1", "yes", "wahr", "vrai", "verdadero", "vero", "waar"], True),
    **dict.fromkeys(["false", "0", "no", "falsch", "faux", "falso", "onwaar"], False),
}


def _text(value: Any) -> str:
    if not isinstance(value, str | int) or not composed(str(value)):
        raise ValueError
    return showable(composed(str(value)))


def _number(value: Any) -> int:
    number = float(str(value).replace(",", "."))
    if not (number.is_integer() and 0 <= number < 1e9):
        raise ValueError
    return int(number)


def _nested(value: Any, kind: type) -> Any:
    found = from_json(value, kind) if isinstance(value, str) else value
    if not isinstance(found, kind):
        raise ValueError
    return found


def _moment(value: Any) -> str:
    """With no zone it is UTC, as it was exported."""
    moment = dateutil.parser.parse(str(value))
    moment = moment.replace(tzinfo=moment.tzinfo or datetime.timezone.utc)
    return moment.astimezone(datetime.timezone.utc).isoformat(timespec="milliseconds")


def _day(value: Any, finished_at: str) -> str:
    """A spreadsheet may write 1/12/2026 or 12/1/2026. The round's own time tells which."""
    played = datetime.date.fromisoformat(finished_at[:10])
    days = (dateutil.parser.parse(str(value), dayfirst=first).date() for first in (False, True))
    return str(min(days, key=lambda day: abs(day - played)))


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
    **dict.fromkeys(["game", "player", "seed", "tour", "daily"], (_text, "text")),
    **dict.fromkeys(
        ["score", "par", "skill", "stage", "points", "secret"], (_number, "a whole number")
    ),
    **dict.fromkeys(
        ["won", "practice", "abandoned", "helped"],
        (lambda value: _TRUTHS[str(value).strip().lower()], "true or false"),
    ),
    "settings": (lambda value: _nested(value, dict), "a JSON object"),
    "finished_at": (_moment, "a time such as 2026-12-01T12:00:00Z"),
    "moves": (lambda value: _nested(value, list), "a JSON list"),
}


def record_from(fields: Mapping[str, Any]) -> Record:
    """Raises ValueError."""
    values: dict[str, Any] = {"won": None}
    for name, (read, expected) in _READERS.items():
        if (value := fields.get(name)) not in (None, ""):
            try:
                values[name] = read(value)
            except (ValueError, KeyError, OverflowError):
                raise ValueError(
                    f"{name} is {quoted(str(value))}, which is not {expected}"
                ) from None
        elif name in REQUIRED and name != "won":
            raise ValueError(f"{name} is missing")
    if "daily" in values:
        values["daily"] = _day(values["daily"], values["finished_at"])
    values["game"], values["settings"] = _respelled(values["game"], values["settings"])
    return Record(**values)

"""An exported round's fields back to a Record. A spreadsheet may have spelled them its own way."""

import contextlib
import datetime
import json
import re
from collections.abc import Callable, Mapping
from functools import lru_cache
from typing import Any

from arcade.options import composed, quoted
from arcade.scores.export import is_guarded
from arcade.scores.records import Record, from_json, game_named
from arcade.settings import settings_of
from arcade.text import showable

REQUIRED = ("game", "settings", "player", "finished_at", "seed", "score", "won", "practice")
_TRUTHS = {
    **dict.fromkeys(["true", "1", "yes", "wahr", "vrai", "verdadero", "vero", "waar"], True),
    **dict.fromkeys(["false", "0", "no", "falsch", "faux", "falso", "onwaar"], False),
}
_MOMENT = re.compile(
    r"(\d{4}-\d\d-\d\d)[T ](\d\d:\d\d:\d\d)(?:[.,](\d+))? ?(?:Z|UTC|([+-]\d\d):?(\d\d)?)?"
)
_DAY = re.compile(r"(\d{1,4})[-/.] ?(\d\d?)[-/.] ?(\d{1,4})(?:[T ]0?0:00(?::00)?)?")


class BadField(Exception):
    pass


@lru_cache(maxsize=1024)
def _clean(text: str) -> str:
    return showable(composed(text))


def _text(value: Any) -> str:
    if not isinstance(value, str | int) or not _clean(str(value)):
        raise ValueError("text")
    return _clean(str(value))


def _number(value: Any) -> int:
    text = str(value).strip()
    if re.fullmatch(r"\d(?:[.,]\d+)?[eE]\+?0?\d", text, re.ASCII):
        text = f"{float(text.replace(',', '.')):.2f}"
    if not (found := re.fullmatch(r"\+?(\d{1,9})(?:[.,]0{1,2})?", text, re.ASCII)):
        raise ValueError("a whole number")
    return int(found[1])


def _truth(value: Any) -> bool:
    if (truth := _TRUTHS.get(str(value).strip().lower())) is None:
        raise ValueError("true or false")
    return truth


def _nested(value: Any, kind: type) -> Any:
    found = from_json(value, kind) if isinstance(value, str) else value
    if not isinstance(found, kind):
        raise ValueError(f"a JSON {'list' if kind is list else 'object'}")
    return found


def _moment(value: Any) -> str:
    """With no zone it is UTC, as it was exported."""
    with contextlib.suppress(ValueError, OverflowError):
        if found := _MOMENT.fullmatch(str(value).strip()):
            day, time, fraction, hours, minutes = found.groups("")
            text = f"{day}T{time}.{fraction:0<3.3}{hours or '+00'}:{minutes or '00'}"
            moment = datetime.datetime.fromisoformat(text).astimezone(datetime.timezone.utc)
            return moment.isoformat(timespec="milliseconds")
    raise ValueError("a time such as 2026-12-01T12:00:00Z")


def _day(value: Any, finished_at: str) -> str:
    """A spreadsheet may write 1/12/2026 or 12/1/2026. The round's own time tells which."""
    found = _DAY.fullmatch(str(value).strip())
    first, second, third = map(int, found.groups()) if found else (0, 0, 0)
    year = third + 2000 * (third < 100)
    orders = (
        [(first, second, third)] if first > 99 else [(year, second, first), (year, first, second)]
    )
    for order in orders:
        with contextlib.suppress(ValueError):
            day = datetime.date(*order)
            if first > 99 or abs(day - datetime.date.fromisoformat(finished_at[:10])).days <= 2:
                return str(day)
    raise ValueError("a date such as 2026-12-01")


@lru_cache(maxsize=256)
def _respelled(name: str, settings: str) -> tuple[str, str]:
    """HILO is hilo, and a range of "100" or 100.0 is 100. What is still unknown is kept."""
    kind = game_named(name.lower())
    if kind is None:
        return name, settings
    values = json.loads(settings)
    for each in settings_of(kind):
        value, usual = values.get(each.name), type(each.default)
        if usual in (int, float) and type(value) in (str, float):
            with contextlib.suppress(ValueError):
                values[each.name] = _number(value) if usual is int else float(value)
    return kind.name, json.dumps(values, sort_keys=True)


_READERS: dict[str, Callable[[Any], Any]] = {
    **dict.fromkeys(["game", "player", "seed", "tour"], _text),
    **dict.fromkeys(["score", "par", "skill", "stage", "points", "secret"], _number),
    **dict.fromkeys(["won", "practice", "abandoned", "helped"], _truth),
    "settings": lambda value: json.dumps(_nested(value, dict), sort_keys=True),
    "finished_at": _moment,
    "moves": lambda value: _nested(value, list),
}


def record_from(fields: Mapping[str, Any], is_csv: bool = False) -> Record:
    """Raises BadField."""
    values: dict[str, Any] = {"won": None}
    for name in (*_READERS, "daily"):
        value = fields.get(name)
        if is_csv and value and is_guarded(value):
            value = value[1:]
        if value is None or value == "" or (is_csv and name not in REQUIRED and not value.strip()):
            if name in REQUIRED and name != "won":
                raise BadField(f"{name} is missing")
            continue
        try:
            values[name] = (
                _READERS[name](value) if name in _READERS else _day(value, values["finished_at"])
            )
        except ValueError as expected:
            raise BadField(f"{name} is {quoted(str(value))}, which is not {expected}") from None
    values["game"], values["settings"] = _respelled(values["game"], values["settings"])
    return Record(**values)

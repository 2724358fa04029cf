"""An exported round's fields back to a Record. A spreadsheet may have spelled them its own way."""

import contextlib
import datetime
import json
import re
import reprlib
from collections.abc import Callable, Iterable, Mapping
from typing import Any

import dateutil.parser

from arcade.games import stored_as
from arcade.scores.checking import MOST_MOVES, NUMBERS
from arcade.scores.records import LONGEST_TEXT, Record, from_json
from arcade.settings import settings_of
from arcade.text import composed, quoted, showable

REQUIRED = (*(name for name in Record._fields if name not in Record._field_defaults), "moves")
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
    if not (number.is_integer() and abs(number) < 1e9):
        raise ValueError
    return int(number)


def _truth(value: Any) -> bool:
    return _TRUTHS[str(value).strip().lower()]


def _nested(value: Any, kind: type) -> Any:
    found = from_json(value, kind) if isinstance(value, str) else value
    if not isinstance(found, kind):
        raise ValueError
    return found


def _respelled(name: str, settings: dict[str, Any]) -> tuple[str, str]:
    """HILO is hilo, and a range of "100" or 100.0 is 100. What is still unknown is kept."""
    kind = stored_as(name.lower())
    for each in settings_of(kind) if kind else ():
        value = settings.get(each.name)
        usual = type(each.default)
        if usual in (int, float) and type(value) in (str, float):
            with contextlib.suppress(ValueError):
                settings[each.name] = _number(value) if usual is int else float(str(value))
    return kind.name if kind else name, json.dumps(settings, sort_keys=True)


# How each field is read, and what it should have been if that fails.
_READERS: dict[str, tuple[Callable[[Any], Any], str]] = {
    **dict.fromkeys(["game", "player", "seed", "tour", "daily", "finished_at"], (_text, "text")),
    **dict.fromkeys(NUMBERS, (_number, "a whole number")),
    **dict.fromkeys(
        ["won", "practice", "abandoned", "helped", "more_is_better"], (_truth, "true or false")
    ),
    **dict.fromkeys(["id", "fingerprint"], (lambda value: _text(value).lower(), "text")),
    "title": (_text, "text"),
    "settings": (lambda value: _nested(value, dict), "a JSON object"),
    **dict.fromkeys(["moves", "units"], (lambda value: _nested(value, list), "a JSON list")),
}


def record_from(fields: Mapping[str, Any], day_first: bool | None) -> Record:
    """Raises ValueError."""
    if not (fields.get("finished_at") or fields.get("moves")):
        raise ValueError("this is not a round; if it is a row of totals or notes, delete it")
    values: dict[str, Any] = {"won": None, "hints": None}
    for name, (read, expected) in _READERS.items():
        value = fields.get(name)
        if value not in (None, ""):
            try:
                values[name] = read(value)
            except (ValueError, KeyError, OverflowError):
                shown = quoted(value if isinstance(value, str) else reprlib.repr(value))
                raise ValueError(f"{name} is {shown}, which is not {expected}") from None
        elif name in REQUIRED and name != "won":
            raise ValueError(f"{name} is missing")
    dates = read_dates(values["finished_at"], values.get("daily"), day_first)
    values["finished_at"], values["daily"] = dates
    values["game"], values["settings"] = _respelled(values["game"], values["settings"])
    record = Record(**values)
    if len(record.moves) > MOST_MOVES and stored_as(record.game):  # only those are replayed
        raise ValueError(f"it is over the limit of {MOST_MOVES:,} moves")
    return record


_YEAR_LAST = re.compile(r"\s*(\d\d?)([-/.]) ?(\d\d?)\2")  # so either number could be the day
_AS_EXPORTED = re.compile(r"\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d\.\d{3}\+00:00", re.ASCII)
_NO_DATE = datetime.datetime(1, 1, 1)


def date_order(rows: Iterable[Mapping[str, Any]]) -> bool | None:
    """Whether a file writes the day before the month. None if none of its dates tells."""
    for row in rows:
        for value in row.get("finished_at"), row.get("daily"):
            found = _YEAR_LAST.match(value) if isinstance(value, str) else None
            if found:
                first, mark, second = found.groups()
                if mark == "." or int(first) > 12 or int(second) > 12:
                    return int(second) <= 12
    return None


def read_dates(
    finished_at: str, daily: str | None, day_first: bool | None
) -> tuple[str, str | None]:
    """Both in ISO form. Raises ValueError."""
    if daily is None and _AS_EXPORTED.fullmatch(finished_at):
        return finished_at, None  # parsing it would make an import take 40% longer
    moments = _readings("finished_at", finished_at, day_first)
    if len(moments) > 1:
        raise ValueError(
            f"finished_at is {quoted(finished_at)}, which could be day/month or month/day; "
            "use the file as it was exported, or write dates as 2026-12-01"
        )
    [moment] = moments
    # A daily is played on its own date, so the nearer reading is the right one.
    days = _readings("daily", daily, day_first) if daily else []
    day = min(days, key=lambda each: abs(each - moment), default=None)
    return moment.isoformat(timespec="milliseconds"), str(day.date()) if day else None


def _readings(name: str, text: str, day_first: bool | None) -> set[datetime.datetime]:
    """With no zone a time is in UTC, as it was exported."""
    if re.fullmatch(r"\d{5}([.,]\d+)?", text):
        raise ValueError(
            f"{name} is {quoted(text)}, a spreadsheet's serial number; "
            "format that column as a date, or use the file as it was exported"
        )
    # dateutil would turn the sign round in JavaScript's "GMT+0100 (Central European Time)".
    text = re.sub(r"(?i)(?:GMT|UTC) ?([+-][\d:]+)(?: \(.*\))?", r"\1", text)
    orders = [False, True] if day_first is None else [day_first]
    try:
        return {
            dateutil.parser.parse(text, default=_NO_DATE, dayfirst=order, tzinfos=_zone).astimezone(
                datetime.timezone.utc
            )
            for order in (orders if _YEAR_LAST.match(text) else [False])
        }
    except (ValueError, ArithmeticError):
        raise ValueError(
            f"{name} is {quoted(text)}, which is not a time such as 2026-12-01T12:00:00Z"
        ) from None


def _zone(name: str | None, offset: int | None) -> datetime.tzinfo:
    if name and offset is None:
        raise ValueError  # a name such as CST means different zones in different places
    return datetime.timezone(datetime.timedelta(seconds=offset or 0))

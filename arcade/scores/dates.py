"""An export's dates, as spreadsheets write them."""

import datetime
import re
from collections.abc import Iterable, Mapping
from typing import Any

import dateutil.parser

from arcade.options import quoted

_YEAR_LAST = re.compile(r"\s*(\d\d?)([-/.]) ?(\d\d?)\2")  # so either number could be the day
_AS_EXPORTED = re.compile(r"\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d\.\d{3}\+00:00", re.ASCII)
_NO_DATE = datetime.datetime(1, 1, 1)


def date_order(rows: Iterable[Mapping[str, Any]]) -> bool | None:
    """Whether a file writes the day before the month. None if none of its dates tells."""
    for row in rows:
        for value in row.get("finished_at"), row.get("daily"):
            if isinstance(value, str) and (found := _YEAR_LAST.match(value)):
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

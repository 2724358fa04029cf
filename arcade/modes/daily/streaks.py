"""Streaks: days in a row on which the daily's four rounds were played, or its twist."""

import contextlib
import datetime
from collections import Counter
from collections.abc import Collection

from arcade.contests import daily
from arcade.scores.records import TWIST_SLOT

_ONE_DAY = datetime.timedelta(days=1)


def whole_days(played: Collection[tuple[str, str]]) -> frozenset[str]:
    """`played` holds dates and slots."""
    names = {game.name for game in daily.games({})}
    counts = Counter(date for date, name in played if name in names)
    twisted = {date for date, name in played if name == TWIST_SLOT}
    return frozenset(date for date, count in counts.items() if count == len(names)) | twisted


def longest_streak(whole: Collection[str]) -> int:
    days = []
    for date in whole:
        with contextlib.suppress(TypeError, ValueError):
            days.append(datetime.date.fromisoformat(date).toordinal())
    # Within a streak, a day's number minus its place in the list stays the same.
    return max(Counter(day - n for n, day in enumerate(sorted(days))).values(), default=0)


def streak(played: Collection[tuple[str, str]], today: datetime.date) -> int:
    """Today does not break the streak until it is over."""
    whole = whole_days(played)
    last = today - _ONE_DAY
    while str(last + _ONE_DAY) in whole:  # past today, for a traveller whose date has gone back
        last += _ONE_DAY
    days = 0
    while str(last - days * _ONE_DAY) in whole:
        days += 1
    return days

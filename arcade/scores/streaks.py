"""Streaks: days in a row on which the whole daily challenge was played."""

import datetime
from collections.abc import Collection

from arcade.games import daily

_ONE_DAY = datetime.timedelta(days=1)


def streak(played: Collection[tuple[str, str]], today: datetime.date) -> int:
    """`played` holds dates and games. Today does not break the streak until it is over."""
    names = [game.name for game in daily.games({})]

    def is_whole(date: datetime.date) -> bool:
        return all((str(date), name) in played for name in names)

    last = today - _ONE_DAY
    while is_whole(last + _ONE_DAY):  # past today, for a traveller whose date has gone back
        last += _ONE_DAY
    days = 0
    while is_whole(last - days * _ONE_DAY):
        days += 1
    return days

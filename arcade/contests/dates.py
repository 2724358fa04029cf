"""Which daily a date has, and streaks of them. The menu needs only this of the package."""

import datetime
import itertools
from collections import Counter
from collections.abc import Collection

from arcade.chance import derive_seed

FIRST_OF_THREE = datetime.date(2026, 12, 30)  # before this, a day was five rounds
ONE_DAY = datetime.timedelta(days=1)
# From Monday. The menu reads them here, since it would start later if it imported every game.
TITLES = (
    ("Hi-Lo", "Bop-it", "Cracker"),
    ("Warmer", "Message", "Dig"),
    ("Hi-Lo", "Tricks", "Riddle"),
    ("Fib", "ASCII Bop-it", "Cracker"),
    ("Dig", "Bop-it", "Riddle"),
    ("Warmer", "Tricks", "Cracker"),
    ("Fib", "Message", "Riddle"),
)


def seeds_of_five(date: datetime.date) -> list[str]:
    return [derive_seed(f"daily {date}", number) for number in range(5)]


def is_of_five(date: datetime.date, seed: str = "") -> bool:
    """Whether this round is of a five-round day. An old release deals those on any date."""
    return date < FIRST_OF_THREE or seed in seeds_of_five(date)


def streak(played: Collection[datetime.date], today: datetime.date) -> int:
    """Today does not break the streak until it is over."""
    last = today - ONE_DAY
    while last + ONE_DAY in played:  # past today, for a traveller whose date has gone back
        last += ONE_DAY
    return next(days for days in itertools.count() if last - days * ONE_DAY not in played)


def longest_streak(played: Collection[datetime.date]) -> int:
    # Within a streak, a day's number minus its place in the list stays the same.
    runs = Counter(day.toordinal() - n for n, day in enumerate(sorted(played)))
    return max(runs.values(), default=0)

"""What the daily challenge plays. Changing anything here changes what every date plays."""

import contextlib
import datetime
from collections import Counter
from collections.abc import Collection
from dataclasses import replace

from arcade.chance import derive_seed
from arcade.game import Game
from arcade.games.ascii import AsciiBopIt
from arcade.games.bopit.game import BopIt
from arcade.games.cracker import Cracker
from arcade.games.dig import Dig
from arcade.games.fib import Fib
from arcade.games.hilo import HiLo
from arcade.games.message import Message
from arcade.games.riddle import Riddle
from arcade.games.tricks import Tricks
from arcade.games.warmer import Warmer
from arcade.settings import Flags, Setting, settings_of

ROUNDS = 4  # and the twist
MOST_POINTS = 500
TWIST_SLOT = "twist"
_TWISTS: tuple[type[Game], ...] = Fib, Dig, Riddle, Tricks, Message
_TIMES = ("pace", "start_time", "min_time", "decay", "countdown")
_PACES = ("relaxed", "normal")
TIMING = tuple(
    each._replace(values=each.values._replace(steps=_PACES)) if each.name == "pace" else each
    for each in settings_of(BopIt)
    if each.name in _TIMES
)


def faster(flags: Flags) -> list[Setting]:
    """The timing flags that would make its Bop-it faster than everyone else's."""
    return [
        each
        for each in TIMING
        if (value := flags.get(each.name, each.default)) not in _PACES
        and (each.name == "pace" or (each.scored and value < each.default))
    ]


def games(flags: Flags) -> tuple[Game, ...]:
    timing = {s.name: flags[s.name] for s in TIMING if s.name in flags and s not in faster(flags)}
    return HiLo(1000), Warmer("hard"), Cracker(), BopIt.from_flags(timing)


def twist_of(date: datetime.date) -> type[Game]:
    return _TWISTS[date.toordinal() % len(_TWISTS)]


def games_on(date: datetime.date, flags: Flags) -> dict[str, Game]:
    """By slot: the four, and then the twist of the day."""
    four, kind = games(flags), twist_of(date)
    # Times in seconds are meant for Bop-it, and would rush ASCII's codes.
    names = ("pace", "decay", "countdown") if issubclass(kind, AsciiBopIt) else _TIMES
    twist = kind.from_flags({name: getattr(four[-1], name) for name in names})
    return {**{game.name: game for game in four}, TWIST_SLOT: twist}


def seed(date: datetime.date, number: int) -> str:
    return derive_seed(f"daily {date}", number)


def seeds(date: datetime.date) -> list[str]:
    return [seed(date, number) for number in range(ROUNDS + 1)]


def slot_of(game: Game) -> str:
    return TWIST_SLOT if game.twist_of else game.name


def has_game(date: datetime.date, game: Game) -> bool:
    """Whether this is one of that day's games. A timed one may have been given longer."""
    usual = games_on(date, {}).get(slot_of(game))
    if isinstance(game, BopIt) and isinstance(usual, BopIt):
        game = replace(game, **{name: getattr(usual, name) for name in _TIMES})
    return game == usual


_ONE_DAY = datetime.timedelta(days=1)


def whole_days(played: Collection[tuple[str, str]]) -> frozenset[str]:
    """`played` holds dates and slots."""
    names = {game.name for game in games({})}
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

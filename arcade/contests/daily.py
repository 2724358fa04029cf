"""What the daily challenge plays. Changing anything here changes what every date plays."""

import datetime
from dataclasses import replace

from arcade.chance import derive_seed
from arcade.game import Game
from arcade.games import TWISTED, twist_for
from arcade.games.ascii.game import AsciiBopIt
from arcade.games.bopit.game import BopIt
from arcade.games.cracker.game import Cracker
from arcade.games.hilo.game import HiLo
from arcade.games.warmer.game import Warmer
from arcade.settings import Flags, Setting, settings_of

ROUNDS = 4  # and the twist
MOST_POINTS = 500
TWIST_SLOT = "twist"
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
    return twist_for(TWISTED[date.toordinal() % len(TWISTED)])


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


def has_game(date: datetime.date, game: Game) -> bool:
    """Whether this is one of that day's games. A timed one may have been given longer."""
    usual = games_on(date, {}).get(TWIST_SLOT if game.is_twist else game.name)
    if isinstance(game, BopIt) and isinstance(usual, BopIt):
        game = replace(game, **{name: getattr(usual, name) for name in _TIMES})
    return game == usual

"""What the daily challenge plays. Changing anything here changes what every date plays."""

import datetime

from arcade.chance import derive_seed
from arcade.game import Game
from arcade.games.bopit.game import BopIt
from arcade.games.cracker.game import Cracker
from arcade.games.hilo.game import HiLo
from arcade.games.warmer.game import Warmer
from arcade.scores.records import Record, game_of
from arcade.settings import Flags, Setting, settings_of

ROUNDS = 4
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


def seed(date: datetime.date, number: int) -> str:
    return derive_seed(f"daily {date}", number)


def seeds(date: datetime.date) -> list[str]:
    return [seed(date, number) for number in range(ROUNDS)]


def fault_in_daily(record: Record) -> str:
    """Why an imported round cannot be one of a daily's, or nothing."""
    game = game_of(record.game, record.settings)
    timing = game.settings if isinstance(game, BopIt) else {}
    return "" if game in games(timing) else "no daily has this game with these settings"

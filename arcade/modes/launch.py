"""What the command line asked for, and the settings that belong to no one game."""

import contextlib
import datetime
import re
from collections.abc import Collection, Sequence
from typing import NamedTuple

from arcade.game import Game
from arcade.games import twist_for
from arcade.games.bopit.game import BopIt
from arcade.games.shared.secret import SecretGame
from arcade.programs.gamefile import GameFile
from arcade.scores.preferences import read_players
from arcade.settings import Flags, Setting, Values, settings_of
from arcade.text import UsageError, composed, is_showable, quoted, read_duration


class Launch(NamedTuple):
    """The command line, read once and handed down."""

    command: str | None  # a game's name, or a word such as `daily` or `check`; None opens the menu
    flags: Flags
    game: type[Game] | None = None  # that it names, or that game's twist
    files: Sequence[str] = ()  # for `scores`, `new` and `check`
    own: GameFile | None = None  # where the game is from, if it is not built in
    starter: str = ""  # the game that `new` is to write


def kind_for(kind: type[Game], flags: Collection[str]) -> type[Game]:
    """This game, or its twist if the flags ask for that and it has one."""
    return ("twist" in flags and twist_for(kind)) or kind


def configured(kind: type[Game], flags: Flags) -> tuple[Game, int | None]:
    """The game that these flags set up, and its first answer if they give one."""
    game = kind.from_flags(flags)
    if "secret" not in flags or not isinstance(game, SecretGame):
        return game, None
    try:
        if "players" in flags:
            raise UsageError("cannot go with --players")
        fitted, secret = game.with_secret(flags["secret"])
        for name, value in fitted.settings.items():
            if flags.get(name, value) != value:
                raise UsageError(f"{quoted(flags['secret'])} does not fit --{name} {flags[name]}")
    except UsageError as problem:
        raise UsageError(f"--secret: {problem}") from None
    return fitted, secret


def _read_seed(text: str) -> str:
    seed = composed(text.lower())
    if not seed or len(seed) > 100 or not all(map(is_showable, seed)):
        raise UsageError("a seed is 1 to 100 ordinary characters, such as k3x9q")
    return seed


def _read_date(text: str) -> datetime.date:
    if found := re.fullmatch(r"(\d{4})[-/.](\d\d?)[-/.](\d\d?)", text.strip()):
        with contextlib.suppress(ValueError):  # such as 30 February
            return datetime.date(*map(int, found.groups()))
    raise UsageError(f"{quoted(text)} is not a date; write year-month-day, as in 2026-12-01")


def _read_past_date(text: str) -> datetime.date:
    date = _read_date(text)
    if date > datetime.date.today():
        raise UsageError(f"{date} has not come yet")
    return date


def _read_limit(text: str) -> float:
    seconds = read_duration(text)
    if seconds < 0.01:
        raise UsageError(f"{quoted(text)} is under the limit of 10ms")
    return seconds


_SEEDS = Values("TEXT", _read_seed, is_typed=True)
_NAMES = Values("A,B", read_players, show=",".join, is_typed=True)
_DATES = Values("YYYY-MM-DD", _read_past_date)
_LIMITS = Values("TIME", _read_limit, show=lambda seconds: f"{seconds:g}s")

SEED = Setting("seed", "play a known round, which sets no best", _SEEDS, "Seed")
TWIST = Setting("twist", "play it with a catch")
PLAYERS = Setting("players", "a match for 2 to 8 names, with commas between", _NAMES, "Players")
DATE = Setting("date", "play a past day, which does not count", _DATES, has_row=False)
# Players further east may have had a day that has not come here.
LEAGUE_DATE = Setting("date", "rank that day's daily", _DATES._replace(read=_read_date))
BOT = Setting("bot", "watch your own program play", Values("FILE", str))
TIME_LIMIT = Setting("time_limit", "how long a program may go without a move", _LIMITS, default=2.0)
DEBOUNCE = Setting(
    "debounce",
    "the gap that tells a held key from a new press; 0 turns it off",
    Values("TIME", lambda text: read_duration(text, most=1), show=lambda s: f"{1000 * s:g}ms"),
    default=0.1,
)
_PACE, *_TIMES = (each for each in settings_of(BopIt) if each.name not in ("keys", "lives"))
# The daily and the tour can be slowed down, but not sped up.
_PACES = _PACE.values._replace(steps=("relaxed", "normal"))
_PACE = _PACE._replace(meaning="relaxed gives three times as long to answer", values=_PACES)
TIMING = (_PACE, *_TIMES)
TOUR_SETTINGS = (_PACE, SEED)


def faster(flags: Flags) -> list[Setting]:
    """The timing flags that would make a round of the daily faster than everyone else's."""
    times = [s for s in _TIMES if s.scored and flags.get(s.name, s.default) < s.default]
    return [_PACE, *times] if flags.get("pace") == "fast" else times

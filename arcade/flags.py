"""Every option: the games' own, and those of the arcade around them."""

import datetime
import re

from arcade import daily
from arcade.games import GAMES
from arcade.options import BadCall, Option, composed, quoted, read_duration
from arcade.players import read_name, read_players
from arcade.text import is_showable


def _read_seed(text: str) -> str:
    seed = composed(text.lower())
    if not seed or len(seed) > 100 or not all(map(is_showable, seed)):
        raise BadCall("a seed is 1 to 100 ordinary characters, such as k3x9q")
    return seed


def _read_date(text: str) -> datetime.date:
    found = re.fullmatch(r"(\d{4})[-/.](\d\d?)[-/.](\d\d?)", text.strip())
    try:
        date = datetime.date(*map(int, found.groups())) if found else None
    except ValueError:
        date = None
    if date is None:
        raise BadCall(f"{quoted(text)} is not a date; write year-month-day, as in 2026-12-01")
    if date > datetime.date.today():
        raise BadCall(f"{date} has not come yet")
    return date


SEED = Option("--seed", "play a known round, which sets no best", "TEXT", _read_seed)
PLAYERS = Option("--players", "a match of 2 to 8, passing the keyboard round", "A,B", read_players)
NAME = Option(
    "--name", "who plays (default: the name set in the menu, or Player)", "NAME", read_name
)
DATE = Option("--date", "play a past day, which does not count", "YYYY-MM-DD", _read_date)
JSON = Option("--json", "print every round as JSON")
CSV = Option("--csv", "print every round as CSV")
HELP = Option("--help", "show this help")
VERSION = Option("--version", "show the version")
EVERYWHERE = (
    NAME,
    Option(
        "--debounce",
        "the gap that tells a held key from a new press; 0 turns it off (default: 100ms)",
        "TIME",
        lambda text: read_duration(text, most=1),
    ),
    Option("--no-save", "leave the score file as it is"),
    Option("--no-mouse", "leave the mouse to the terminal"),
    VERSION,
    HELP,
)

_OF_GAMES = tuple(dict.fromkeys(option for game in GAMES for option in game.options))
_TIMING = tuple(o for o in _OF_GAMES if o.name in daily.TIMING)

OPTIONS = (*_OF_GAMES, DATE, JSON, CSV, SEED, PLAYERS, *EVERYWHERE)
TAKEN_BY = {
    **{game.name: (*game.options, SEED, PLAYERS, *EVERYWHERE) for game in GAMES},
    "daily": (*_TIMING, DATE, *EVERYWHERE),
    "scores": (JSON, CSV, *EVERYWHERE),
}


def takers(option: Option) -> list[str]:
    return [command for command, options in TAKEN_BY.items() if option in options]

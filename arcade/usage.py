"""The text of `--help`."""

import itertools

from arcade.flags import OPTIONS, takers
from arcade.games import GAMES
from arcade.options import Option
from arcade.text import wrap

_COLUMN = 22
_EXAMPLES = """\
A TIME is 1.5, 1.5s or 1500ms. In a game, Esc pauses and shows the rules.

Examples:
  pocket-arcade bopit --start-time 1 --decay 0.8    fast, and soon faster
  pocket-arcade ascii --keys digits --base hex      learn ten codes in hex
  pocket-arcade hilo --secret 797                   hide a number for a friend
  pocket-arcade cracker --players "Ana,Ben Lee"     a match for two
  pocket-arcade scores --csv > scores.csv           take your scores along"""


def _entry(term: str, meaning: str) -> str:
    return f"  {term}".ljust(_COLUMN) + ("\n" + " " * _COLUMN).join(wrap(meaning, 79 - _COLUMN))


def _audience(option: Option) -> str:
    names = takers(option)
    return "every game" if all(game.name in names for game in GAMES) else ", ".join(names)


def usage() -> str:
    lines = [
        "usage: pocket-arcade [GAME] [options]",
        "",
        "With no GAME the menu opens, and options apply to the games that take them.",
        "",
        "Games:",
        *(_entry(game.name, f"{game.title}. {game.blurb}") for game in GAMES),
        _entry("daily", "Today's challenge: four rounds, the same for everyone"),
        _entry("scores", "Print bests and history"),
    ]
    audiences = [_audience(option) for option in OPTIONS]
    in_order = sorted(OPTIONS, key=lambda option: audiences.index(_audience(option)))
    for audience, options in itertools.groupby(in_order, _audience):
        lines += ["", f"Options for {audience}:"]
        lines += [_entry(f"{option.flag} {option.metavar}", option.help) for option in options]
    return "\n".join([*lines, "", _EXAMPLES])

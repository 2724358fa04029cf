"""The text of `--help`, made from the games' own declarations."""

import argparse
import textwrap
from collections.abc import Sequence
from functools import partial

from arcade.cli.flags import COMMANDS_BY_FLAG, SETTINGS
from arcade.commandlines import INSTALLED, program
from arcade.games import GAMES, all_twists
from arcade.modes.duel.game import Duel
from arcade.programs.playable import FOR_PROGRAMS
from arcade.settings import Setting

_DESCRIPTION = "With no GAME the menu opens, and options apply to the games that take them."
_USAGES = {"new": "new GAME FILE", "check": "check GAME FILE...", "scores": "scores [FILE...]"}
_TIMING = "--pace", "--start-time", "--min-time", "--decay", "--countdown", "--debounce"
_TIMES = "A TIME is 1.5, 1.5s or 1500ms. In a game, Esc pauses and shows the rules."
_EXAMPLES = f"""\
{_TIMES}

Examples:
  pocket-arcade bopit --start-time 1 --decay 0.8    fast, and soon faster
  pocket-arcade ascii --keys digits --base hex      learn ten codes in hex
  pocket-arcade hilo --secret 797                   hide a number for a friend
  pocket-arcade cracker --players "Ana,Ben Lee"     a match for two
  pocket-arcade scores --output scores.csv          take your scores along"""


def help_text(command: str | None = None) -> str:
    """A newcomer's page, or else all the flags of one command."""
    name = program().replace("%", "%%")
    parser = argparse.ArgumentParser(
        usage=f"{name} {_USAGES.get(command or '', command or '[GAME]')} [options]",
        description=None if command else _DESCRIPTION,
        epilog=_TIMES if command else _EXAMPLES.replace(INSTALLED, program()),
        add_help=False,
        formatter_class=partial(
            argparse.RawDescriptionHelpFormatter, width=79, max_help_position=22
        ),
    )
    if command:
        own = [flag for flag, takers in COMMANDS_BY_FLAG.items() if command in takers]
        _add_flags(parser, f"Options for {command}", own, command)
        if command in (*FOR_PROGRAMS, "new", "check"):
            _add_programs(parser)
        return parser.format_help()
    _add_games(parser)
    _add_programs(parser)
    _add_flags(parser, "Timing", _TIMING, command=None)
    others = " ".join(flag for flag in COMMANDS_BY_FLAG if flag not in _TIMING)
    listing = textwrap.fill(others, 76, break_on_hyphens=False)
    parser.add_argument_group("Other options, which GAME --help explains", listing)
    return parser.format_help()


def _add_games(parser: argparse.ArgumentParser) -> None:
    games = parser.add_argument_group("Games")
    for game in GAMES:
        games.add_argument(game.name, help=f"{game.title}. {game.blurb}".replace("%", "%%"))
    games.add_argument("daily", help="Today's challenge: four rounds and a twist, for one score")
    games.add_argument("tour", help="Three laps of the six games, for one score")
    games.add_argument("duel", help=Duel.blurb)
    games.add_argument(
        "scores",
        help="Print bests and history: yours, or those in each exported FILE or folder "
        "that follows. With --seed or --date, a league table",
    )

    twists = parser.add_argument_group("Twists")
    for twist in all_twists():
        twists.add_argument(f"{twist.name} --twist", help=f"{twist.title}. {twist.blurb}")


def _add_programs(parser: argparse.ArgumentParser) -> None:
    programs = parser.add_argument_group(
        "Your own programs",
        "They can play hilo, warmer and cracker, and the twists of hilo and warmer.\n"
        "This is not a sandbox: a FILE runs with your rights, as `python FILE` would.",
    )
    programs.add_argument("new GAME FILE", help="Write a program to start from")
    programs.add_argument("GAME --bot FILE", help="Watch it play")
    programs.add_argument(
        "check GAME FILE", help="Judge it on every secret. Several files, or a folder, are ranked"
    )


def _add_flags(
    parser: argparse.ArgumentParser, title: str, flags: Sequence[str], command: str | None
) -> None:
    group = parser.add_argument_group(title)
    for flag in flags:
        usage = f"{flag} {_setting(flag, command).values.metavar}".strip()
        explained = _explain(flag, command).replace("%", "%%")
        group.add_argument(usage, action="store_true", help=explained)


def _setting(flag: str, command: str | None) -> Setting:
    return COMMANDS_BY_FLAG[flag][command] if command else SETTINGS[flag]


def _explain(flag: str, only: str | None) -> str:
    """Its meaning, its range and its default, naming any game with a default of its own."""
    setting = _setting(flag, only)
    defaults: dict[str, str] = {}
    for command, each in COMMANDS_BY_FLAG[flag].items():
        if (
            only in (None, command)
            and each.values.read
            and (each.unset or each.default is not None)
        ):
            shown = each.show(each.default)
            defaults.setdefault(shown, f"{command} {shown}" if defaults else shown)
    text = ": ".join(filter(None, [setting.meaning, setting.values.described]))
    return (
        f"{text} (default: {'; '.join(defaults.values())})"
        if defaults and not setting.is_explained
        else text
    )

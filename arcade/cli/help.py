"""The text of `--help`, made from the games' own declarations."""

import argparse
from functools import partial

from arcade.cli.flags import COMMANDS_BY_FLAG, SETTINGS
from arcade.games import GAMES, TWISTS
from arcade.modes.duel.game import Duel

_EXAMPLES = """\
A TIME is 1.5, 1.5s or 1500ms. In a game, Esc pauses and shows the rules.

Examples:
  pocket-arcade bopit --start-time 1 --decay 0.8    fast, and soon faster
  pocket-arcade ascii --keys digits --base hex      learn ten codes in hex
  pocket-arcade hilo --secret 797                   hide a number for a friend
  pocket-arcade cracker --players "Ana,Ben Lee"     a match for two
  pocket-arcade scores --output scores.csv          take your scores along"""


def help_text() -> str:
    parser = argparse.ArgumentParser(
        usage="pocket-arcade [GAME] [options]",
        description="With no GAME the menu opens, and options apply to the games that take them.",
        epilog=_EXAMPLES,
        add_help=False,
        formatter_class=partial(
            argparse.RawDescriptionHelpFormatter, width=79, max_help_position=22
        ),
    )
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
    for twist in TWISTS:
        twists.add_argument(f"{twist.name} --twist", help=f"{twist.title}. {twist.blurb}")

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

    by_audience: dict[str, list[str]] = {}
    for flag in sorted(COMMANDS_BY_FLAG, key=lambda flag: _audience(flag) == "every game"):
        by_audience.setdefault(_audience(flag), []).append(flag)
    for audience, flags in by_audience.items():
        group = parser.add_argument_group(f"Options for {audience}")
        for flag in flags:
            usage = f"{flag} {SETTINGS[flag].values.metavar}".strip()
            group.add_argument(usage, action="store_true", help=_explain(flag).replace("%", "%%"))
    return parser.format_help()


def _audience(flag: str) -> str:
    names = COMMANDS_BY_FLAG[flag]
    return "every game" if all(game.name in names for game in GAMES) else ", ".join(names)


def _explain(flag: str) -> str:
    """Its meaning, its range and its default, naming any game with a default of its own."""
    setting = SETTINGS[flag]
    defaults: dict[str, str] = {}
    for command, each in COMMANDS_BY_FLAG[flag].items():
        if each.values.read and (each.unset or each.default is not None):
            shown = each.show(each.default)
            defaults.setdefault(shown, f"{command} {shown}" if defaults else shown)
    text = ": ".join(filter(None, [setting.meaning, setting.values.described]))
    return (
        f"{text} (default: {'; '.join(defaults.values())})"
        if defaults and not setting.is_explained
        else text
    )

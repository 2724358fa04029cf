"""The text of `--help`, made from the games' own declarations."""

import textwrap
from collections.abc import Iterable, Mapping

from arcade.cli.flags import taken_by
from arcade.games import GAMES
from arcade.games.commandlines import program
from arcade.games.duel import Duel
from arcade.games.twists import TWISTS
from arcade.modes.launch import Launch
from arcade.settings import Setting

_USAGES = {"new": "new GAME FILE", "check": "check GAME FILE...", "scores": "scores [FILE...]"}
_TIMING = "--pace", "--start-time", "--min-time", "--decay", "--countdown", "--debounce"
_TIMES = "A TIME is 1.5, 1.5s or 1500ms. In a game, Esc pauses and shows the rules."
_MODES = {
    "daily": "Today's challenge: three rounds, harder as the week goes on",
    "tour": "Three laps of the six games, for one score",
    "duel": Duel.blurb,
    "scores": "Print bests and history: yours, or those in each exported FILE or folder that "
    "follows. With --seed or --date, a league table",
}
_YOUR_OWN = """\
Your own code. It is not sandboxed: a FILE runs as `python FILE` would.
  new GAME FILE       Write a program that plays a puzzle, to start from
  GAME --bot FILE     Watch it play hilo, warmer, cracker, fib or dig
  check GAME FILE     Judge it on every secret. Several files are ranked
  new game FILE       Write a game of your own, to start from
  new snake FILE      Or start from snake, hangman, quiz or tictactoe
  FILE                Play it, and see each change that you save"""
_EXAMPLES = """\
Examples:
  {0} bopit --start-time 1 --decay 0.8    fast, and soon faster
  {0} ascii --keys digits --base hex      learn ten codes in hex
  {0} hilo --secret 797                   hide a number for a friend
  {0} cracker --players "Ana,Ben Lee"     a match for two
  {0} scores --output scores.csv          take your scores along"""


def help_text(launch: Launch) -> str:
    """A newcomer's page, or else all the flags of one command."""
    command = launch.command
    flags = taken_by(launch.command, launch.game)
    if command:
        usage = launch.own.path if launch.own else _USAGES.get(command, command)
        own = [_YOUR_OWN] if "--bot" in flags or command in ("new", "check") else []
        parts = [_flags(f"Options for {command}", flags.values()), *own, _TIMES]
        return "\n\n".join([f"usage: {program()} {usage} [options]", *parts]) + "\n"
    others = " ".join(flag for flag in flags if flag not in _TIMING)
    parts = [
        f"usage: {program()} [GAME] [options]",
        "With no GAME the menu opens, and options apply to the games that take them.",
        _table("Games", {each.name: f"{each.title}. {each.blurb}" for each in GAMES} | _MODES),
        _table("Twists", {each.name: f"{each.blurb} ({each.twist_of} --twist)" for each in TWISTS}),
        _YOUR_OWN,
        _flags("Timing, with Bop-it's defaults", [flags[each] for each in _TIMING]),
        "Other options, which GAME --help explains:\n" + _filled(others, "  ", 2),
        _TIMES,
        _EXAMPLES.format(program()),
    ]
    return "\n\n".join(parts) + "\n"


def _filled(text: str, lead: str, indent: int) -> str:
    rest = " " * indent
    return textwrap.fill(
        text, 79, initial_indent=lead, subsequent_indent=rest, break_on_hyphens=False
    )


def _table(title: str, rows: Mapping[str, str]) -> str:
    return "\n".join(
        [f"{title}:", *(_filled(text, f"  {name:18}  ", 22) for name, text in rows.items())]
    )


def _flags(title: str, settings: Iterable[Setting]) -> str:
    """Each with its meaning, its range and its default."""
    rows = {}
    for each in settings:
        text = ": ".join(filter(None, [each.meaning, each.values.described]))
        has_default = each.values.read and (each.unset or each.default is not None)
        default = f" (default: {each.show(each.default)})" if has_default else ""
        rows[f"{each.flag} {each.values.metavar}"] = text + default
    return _table(title, rows)

"""Every flag, and which commands take it."""

from collections.abc import Sequence

from arcade.contests.daily import TIMING
from arcade.game import Game
from arcade.games import GAMES, TWISTED, all_twists
from arcade.modes.duel.game import Duel
from arcade.modes.launch import BOT, DATE, DEBOUNCE, PLAYERS, SEED, TIME_LIMIT, TWIST
from arcade.modes.tour.settings import TOUR_SETTINGS
from arcade.options import UsageError, quoted
from arcade.programs.playable import FOR_PROGRAMS
from arcade.scores.players import read_name
from arcade.settings import Setting, Values, one_of, settings_of

_EXAMPLES = dict.fromkeys(
    game.secret_example for game in GAMES + all_twists() if game.secret_example
)
SECRET = Setting(
    "secret", f"set the first round's answer: {', '.join(_EXAMPLES)}", Values("VALUE", str)
)
JSON = Setting("json", "print every round, or the result of a check, as JSON")
CSV = Setting("csv", "print every round as CSV")


def _read_output(path: str) -> str:
    if not path.lower().endswith((".json", ".csv")):
        raise UsageError(f"{quoted(path)} must end in .csv or .json")
    return path


OUTPUT = Setting(
    "output", "write every round to a .csv or .json file", Values("FILE", _read_output)
)
FORCE = Setting("force", "let --output replace a file, whatever is lost")
IMPORT = Setting("import", "add the rounds in each FILE or folder to your scores")
NEED_A_COMMAND = (SECRET, DATE, JSON, CSV, OUTPUT, FORCE, IMPORT, BOT, TIME_LIMIT)

_EVERYWHERE = (
    Setting(
        "name", "who plays", Values("NAME", read_name), unset="the name set in the menu, or Player"
    ),
    DEBOUNCE,
    Setting(
        "charset",
        "what to draw with",
        one_of("SET", ("ascii", "unicode")),
        unset="what the terminal can show",
    ),
    Setting("plain", "tell each screen as lines of text, as a screen reader needs"),
    Setting("no_save", "leave the score file as it is"),
    Setting("no_mouse", "leave the mouse to the terminal"),
    Setting("version", "show the version"),
    Setting("help", "show this help"),
)


def _taken_by(game: type[Game]) -> list[Setting]:
    twist = [TWIST] if game.name in TWISTED else []
    secret = [SECRET] if game.secret_example else []
    programs = [BOT, TIME_LIMIT] if game.name in FOR_PROGRAMS else []
    return [*settings_of(game), *twist, *secret, SEED, PLAYERS, *programs]


_SETTINGS_BY_COMMAND: dict[str, Sequence[Setting]] = {
    **{game.name: _taken_by(game) for game in GAMES},
    "daily": (*TIMING, DATE),
    "tour": TOUR_SETTINGS,
    "duel": (*settings_of(Duel), SEED, PLAYERS),
    "scores": (JSON, CSV, OUTPUT, FORCE, IMPORT, SEED, DATE),
    "new": (),
    "check": (JSON, TIME_LIMIT),
}
COMMANDS = tuple(_SETTINGS_BY_COMMAND)


def _by_flag() -> dict[str, dict[str, Setting]]:
    found: dict[str, dict[str, Setting]] = {}
    for command, settings in _SETTINGS_BY_COMMAND.items():
        for each in settings:
            found.setdefault(each.flag, {})[command] = each
    return found | {each.flag: dict.fromkeys(COMMANDS, each) for each in _EVERYWHERE}


# Each flag's setting, by the commands that take it.
COMMANDS_BY_FLAG = _by_flag()
SETTINGS = {flag: next(iter(takers.values())) for flag, takers in COMMANDS_BY_FLAG.items()}

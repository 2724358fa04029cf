"""Every flag, and which commands take it."""

from collections.abc import Sequence

from arcade.game import Game
from arcade.games import GAMES, twist_for
from arcade.games.duel import Duel
from arcade.games.shared.secret import SecretGame, flags_for_programs
from arcade.games.twists import TWISTS
from arcade.modes.launch import (
    BOT,
    DATE,
    DEBOUNCE,
    LEAGUE_DATE,
    PLAYERS,
    SEED,
    TIME_LIMIT,
    TIMING,
    TOUR_SETTINGS,
    TWIST,
)
from arcade.scores.preferences import read_name
from arcade.settings import Setting, Values, one_of, settings_of
from arcade.text import UsageError, quoted

SECRET = Setting("secret", "set the first round's answer", Values("VALUE", str))
JSON = Setting("json", "print every round, or the marks of a check, as JSON")
CSV = Setting("csv", "print them as CSV")


def _read_output(path: str) -> str:
    if not path.lower().endswith((".json", ".csv")):
        raise UsageError(f"{quoted(path)} must end in .csv or .json")
    return path


OUTPUT = Setting("output", "write them to a .csv or .json file", Values("FILE", _read_output))
FORCE = Setting("force", "let --output replace a file, whatever is lost")
PAR = Setting("par", "fail any program that does not also make par")
IMPORT = Setting("import", "add the rounds in each FILE or folder to your scores")
NEED_A_COMMAND = {
    each.flag for each in (SECRET, DATE, JSON, CSV, OUTPUT, FORCE, PAR, IMPORT, BOT, TIME_LIMIT)
}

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

_LEAGUE_SEED = SEED._replace(meaning="rank the rounds that were played with this seed")
_MODES: dict[str, Sequence[Setting]] = {
    "daily": (*TIMING, DATE),
    "tour": TOUR_SETTINGS,
    "scores": (JSON, CSV, OUTPUT, FORCE, IMPORT, _LEAGUE_SEED, LEAGUE_DATE),
    "new": (),
    "check": (JSON, CSV, OUTPUT, FORCE, PAR, TIME_LIMIT),
}
PLAYABLE = {kind.name: kind for kind in GAMES + TWISTS} | {Duel.name: Duel}
GAME_STARTERS = "game", "snake", "hangman", "quiz", "tictactoe"  # for `new`
COMMANDS = (*PLAYABLE, *_MODES)
# A game from a file cannot have settings with these flags.
RESERVED = {each.flag for each in (*_EVERYWHERE, SEED, PLAYERS, SECRET, TWIST, BOT, TIME_LIMIT)}


def taken_by(command: str | None, kind: type[Game] | None) -> dict[str, Setting]:
    """By flag. With no command, it is every flag that there is."""
    own = list(_MODES.get(command or "", ()))
    if command is None:
        own = [each for name in COMMANDS for each in taken_by(name, PLAYABLE.get(name)).values()]
    if kind:
        own += [*settings_of(kind), *([TWIST] if twist_for(kind) or kind in TWISTS else [])]
    if kind and command not in _MODES:
        if issubclass(kind, SecretGame):
            own.append(SECRET._replace(meaning=f"{SECRET.meaning}, such as {kind.secret_example}"))
        own += [SEED, PLAYERS, *([] if flags_for_programs(kind) is None else [BOT, TIME_LIMIT])]
    found: dict[str, Setting] = {}
    for each in *own, *_EVERYWHERE:
        found.setdefault(each.flag, each)
    return found


def takers_of(flag: str) -> str:
    names = [name for name in COMMANDS if PLAYABLE.get(name) not in TWISTS]
    return ", ".join(name for name in names if flag in taken_by(name, PLAYABLE.get(name)))

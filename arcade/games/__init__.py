"""The registry. The menu, the flags and the help list these games, in this order."""

from arcade.game import Game
from arcade.games.ascii import AsciiBopIt
from arcade.games.bopit.game import BopIt
from arcade.games.code import SecretCode
from arcade.games.cracker import Cracker
from arcade.games.hilo import HiLo
from arcade.games.warmer import Warmer

GAMES: tuple[type[Game], ...] = (HiLo, Warmer, BopIt, AsciiBopIt, SecretCode, Cracker)


def all_twists() -> tuple[type[Game], ...]:
    from arcade.games.twists import TWISTS  # only now, which brings the menu up 9 ms sooner

    return TWISTS


def twist_for(kind: type[Game]) -> type[Game] | None:
    """The one that --twist plays."""
    return next((each for each in all_twists() if each.twist_of == kind.name), None)


def stored_form(kind: type[Game]) -> tuple[str, bool]:
    """Files and shared commands name a twist by its game, and say that it is the twist."""
    is_twist = any(each.name == kind.twist_of and twist_for(each) is kind for each in GAMES)
    return (kind.twist_of, True) if is_twist else (kind.name, False)


def stored_as(name: str, is_twist: bool = False) -> type[Game] | None:
    kinds = GAMES if not is_twist and any(each.name == name for each in GAMES) else all_twists()
    return next((each for each in kinds if stored_form(each) == (name, is_twist)), None)


def is_built_in(game: Game) -> bool:
    """If not, it is from somebody's own file, which may change or go at any time."""
    return type(game) in GAMES or type(game) in all_twists()

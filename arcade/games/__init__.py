"""The registry. The menu, the list of twists, the flags and the help all follow it."""

from arcade.game import Game
from arcade.games.ascii import AsciiBopIt
from arcade.games.bopit.game import BopIt
from arcade.games.code import SecretCode
from arcade.games.cracker import Cracker
from arcade.games.dig import Dig
from arcade.games.fib import Fib
from arcade.games.hilo import HiLo
from arcade.games.message import Message
from arcade.games.riddle import Riddle
from arcade.games.tricks import Tricks
from arcade.games.warmer import Warmer

GAMES: tuple[type[Game], ...] = (HiLo, Warmer, BopIt, AsciiBopIt, SecretCode, Cracker)
TWISTS: tuple[type[Game], ...] = (Fib, Dig, Riddle, Tricks, Message)


def twist_for(kind: type[Game]) -> type[Game] | None:
    """The one that --twist plays."""
    return next((each for each in TWISTS if each.twist_of == kind.name), None)


def stored_form(kind: type[Game]) -> tuple[str, bool]:
    """Files and shared commands name a twist by its game, and say that it is the twist."""
    is_twist = any(each.name == kind.twist_of and twist_for(each) is kind for each in GAMES)
    return (kind.twist_of, True) if is_twist else (kind.name, False)


def stored_as(name: str, is_twist: bool = False) -> type[Game] | None:
    return next((each for each in GAMES + TWISTS if stored_form(each) == (name, is_twist)), None)


def is_built_in(game: Game) -> bool:
    """If not, it is from somebody's own file, which may change or go at any time."""
    return type(game) in GAMES + TWISTS

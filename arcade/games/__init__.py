"""The registry. The menu, the flags and the help list these games, in this order.

A game's view, and its twist, are imported only when needed, so that the menu comes up sooner.
"""

from arcade.game import Game
from arcade.games.ascii.game import AsciiBopIt
from arcade.games.bopit.game import BopIt
from arcade.games.code.game import SecretCode
from arcade.games.cracker.game import Cracker
from arcade.games.hilo.game import HiLo
from arcade.games.warmer.game import Warmer

GAMES: tuple[type[Game], ...] = (
    HiLo,
    Warmer,
    BopIt,
    AsciiBopIt,
    SecretCode,
    Cracker,
)

# The names of the games that have a twist, in the order that the daily goes round them.
TWISTED = ("hilo", "warmer", "cracker", "bopit", "ascii")


def game_named(name: str, twist: bool = False) -> type[Game] | None:
    if twist:
        return twist_for(name) if name in TWISTED else None
    return next((game for game in GAMES if game.name == name), None)


def all_twists() -> tuple[type[Game], ...]:
    return tuple(map(twist_for, TWISTED))


def twist_for(name: str) -> type[Game]:
    """The twist of one of the TWISTED games."""
    if name == "hilo":
        from arcade.games.fib.game import Fib

        return Fib
    if name == "warmer":
        from arcade.games.dig.game import Dig

        return Dig
    if name == "cracker":
        from arcade.games.riddle.game import Riddle

        return Riddle
    if name == "bopit":
        from arcade.games.tricks.game import Tricks

        return Tricks
    if name == "ascii":
        from arcade.games.message.game import Message

        return Message
    raise ValueError(f"{name} has no twist")

"""The registry. The menu, the flags and the help list these games, in this order.

Each imports its view only when it is opened, so that the menu comes up sooner.
"""

from arcade.game import Game
from arcade.games.ascii.game import AsciiBopIt
from arcade.games.bopit.game import BopIt
from arcade.games.code.game import SecretCode
from arcade.games.cracker.game import Cracker
from arcade.games.dig.game import Dig
from arcade.games.fib.game import Fib
from arcade.games.hilo.game import HiLo
from arcade.games.message.game import Message
from arcade.games.riddle.game import Riddle
from arcade.games.tricks.game import Tricks
from arcade.games.warmer.game import Warmer

GAMES: tuple[type[Game], ...] = (
    HiLo,
    Warmer,
    BopIt,
    AsciiBopIt,
    SecretCode,
    Cracker,
)

# In the order that the daily goes round them.
TWISTS: tuple[type[Game], ...] = (Fib, Dig, Riddle, Tricks, Message)


def game_named(name: str, twist: bool = False) -> type[Game] | None:
    return next((game for game in (TWISTS if twist else GAMES) if game.name == name), None)

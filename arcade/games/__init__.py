"""The registry. The menu, the flags and the help list these games, in this order.

Each imports its view only when it is opened, so that the menu comes up sooner.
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

"""The registry. The menu, the flags and the help list these games, in this order."""

from arcade.game import Game
from arcade.games.ascii import AsciiBopIt
from arcade.games.bopit import BopIt
from arcade.games.code import SecretCode
from arcade.games.cracker import Cracker
from arcade.games.hilo import HiLo
from arcade.games.warmer import Warmer

GAMES: tuple[type[Game], ...] = (
    HiLo,
    Warmer,
    BopIt,
    AsciiBopIt,
    SecretCode,
    Cracker,
)

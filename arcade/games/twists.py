"""The registry of twists."""

from arcade.game import Game
from arcade.games.dig import Dig
from arcade.games.fib import Fib
from arcade.games.message import Message
from arcade.games.riddle import Riddle
from arcade.games.tricks import Tricks

TWISTS: tuple[type[Game], ...] = (Fib, Dig, Riddle, Tricks, Message)

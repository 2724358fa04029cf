"""What the command line asked for."""

from typing import NamedTuple

from arcade.game import Game
from arcade.options import Flags


class Launch(NamedTuple):
    command: str | None  # a game's name, `daily` or `scores`; None opens the menu
    games: tuple[Game, ...]  # the game named, the daily's four, or all; set up by the flags
    secret: int | None
    flags: Flags

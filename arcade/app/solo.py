"""Playing alone: one round after another, until the player has had enough."""

from arcade.app.arcade import Arcade
from arcade.app.round import Turn, play_round
from arcade.chance import round_seeds
from arcade.screens.start import Start


def play_solo(arcade: Arcade, start: Start, seed: str | None, secret: int | None) -> None:
    key = start.key
    for each_seed in round_seeds(seed):
        turn = Turn(start.game, each_seed, key, secret=secret, practice=bool(seed))
        ending = play_round(arcade, turn)
        if not ending.goes_on:
            return
        key, secret = ending.key, None

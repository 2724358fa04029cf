"""Opening a game: its start screen and its settings, and then rounds alone, or a match."""

from arcade.chance import round_seeds
from arcade.game import Game
from arcade.modes.arcade import Arcade
from arcade.modes.launch import configured
from arcade.modes.match import Match, turn_of
from arcade.modes.round.flow import play_round
from arcade.modes.round.plan import RoundPlan
from arcade.modes.round.start import Start
from arcade.modes.settings.flow import choices_for
from arcade.scene import ESC, TAB


def play_game(arcade: Arcade, kind: type[Game]) -> None:
    choices = choices_for(arcade, kind)
    asked = kind.question.setting if kind.question else None
    asks = asked is not None and asked not in arcade.launch.flags
    while True:
        flags = choices.flags
        game, secret = configured(kind, flags)
        implied = game.changes if secret else {}  # as a code's length implies the poles
        start = Start(
            game,
            arcade.player,
            is_last=arcade.launch.command is not None,
            settings=choices.words({**flags, **implied}),
            asks=asks,
        )
        start = arcade.show(turn_of(start, flags["players"]) if "players" in flags else start)
        if start.key == ESC:
            return
        if start.key != TAB:
            break
        choices.offer(kind.title)
    choices.change({**flags, asked: getattr(start.game, asked)} if asked and asks else flags)
    if "players" in flags:
        Match(arcade, flags["players"], flags.get("seed")).play(start)
    else:
        _play_alone(arcade, start, seed=flags.get("seed"), secret=secret)


def _play_alone(arcade: Arcade, start: Start, seed: str | None, secret: int | None) -> None:
    key = start.key
    for each_seed in round_seeds(seed):
        plan = RoundPlan(start.game, each_seed, key, secret=secret, practice=bool(seed))
        ending = play_round(arcade, plan)
        if not ending.goes_on:
            return
        key, secret = ending.key, None

"""Opening a game: its start screen and its settings, and then rounds alone, or a match."""

from arcade.chance import round_seeds
from arcade.game import Game
from arcade.games import game_named
from arcade.modes.arcade import Arcade
from arcade.modes.launch import configured, kind_for
from arcade.modes.match import Match, turn_of
from arcade.modes.round.flow import play_round
from arcade.modes.round.plan import RoundPlan
from arcade.modes.round.start import Start
from arcade.modes.settings.flow import in_force_for
from arcade.modes.shared.prompts import TWIST_KEY
from arcade.scene import ESC, TAB, Event


def play_game(arcade: Arcade, kind: type[Game]) -> None:
    in_force = in_force_for(arcade, kind)
    if kind is not kind_for(kind.name, arcade.launch.flags):  # a --secret was for the other one
        in_force.change({name: value for name, value in in_force.flags.items() if name != "secret"})
    asked = kind.question.setting if kind.question else None
    asks = asked is not None and asked not in arcade.launch.flags
    while True:
        flags = in_force.flags
        game, secret = configured(kind, flags)
        implied = game.changes if secret else {}  # as a code's length implies the poles
        start = Start(
            game,
            arcade.player,
            esc_quits=arcade.launch.command is not None,
            settings=in_force.words({**flags, **implied, "players": None}),
            asks=asks,
        )
        start = arcade.show(turn_of(start, flags["players"]) if "players" in flags else start)
        if start.ended_by == ESC:
            return
        if start.ended_by != TAB:
            break
        in_force.offer(kind.title)
    in_force.change({**flags, asked: getattr(start.game, asked)} if asked and asks else flags)
    if "players" in flags:
        Match(arcade, flags["players"], flags.get("seed")).play(start)
        return
    key = _play_alone(arcade, start, seed=flags.get("seed"), secret=secret)
    twist = game_named(kind.name, twist=True)
    if key.lower() == TWIST_KEY and twist and twist is not kind:
        play_game(arcade, twist)


def _play_alone(arcade: Arcade, start: Start, seed: str | None, secret: int | None) -> Event:
    """Returns the key that the player left by."""
    key = start.ended_by
    for each_seed in round_seeds(seed):
        plan = RoundPlan(start.game, each_seed, key, secret=secret, practice=bool(seed))
        ending = play_round(arcade, plan)
        if not ending.goes_on:
            break
        key, secret = ending.key, None
    return ending.key

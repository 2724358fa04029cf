"""Opening a game: its start screen and its settings, and then solo rounds or a match."""

from arcade.app.arcade import Arcade
from arcade.app.choices import Choices
from arcade.app.launch import PLAYERS, SEED, configured
from arcade.app.match import first_start, play_match
from arcade.app.solo import play_solo
from arcade.game import Game
from arcade.screens.start import Start
from arcade.settings import settings_of


def choices_for(arcade: Arcade, kind: type[Game]) -> Choices:
    settings = (*settings_of(kind), SEED, PLAYERS)
    return Choices(arcade, kind.name, settings, lambda flags: configured(kind, flags))


def play_game(arcade: Arcade, kind: type[Game]) -> None:
    choices, is_last = choices_for(arcade, kind), arcade.launch.command is not None
    asked = [s.name for s in settings_of(kind) if s.question and s.name not in arcade.launch.flags]
    while True:
        game, secret = configured(kind, choices.flags)
        settings = choices.words(game.changes if secret else None)
        start = Start(game, arcade.player, is_last=is_last, settings=settings, asks=bool(asked))
        players, seed = choices.flags.get("players"), choices.flags.get("seed")
        start = arcade.show(first_start(start, players) if players else start)
        if start.went_back:
            return
        if not start.wants_settings:
            break
        choices.offer(kind.title)
    choices.change({**choices.flags, **{name: getattr(start.game, name) for name in asked}})
    if players:
        play_match(arcade, start, players, seed)
    else:
        play_solo(arcade, start, seed, secret)

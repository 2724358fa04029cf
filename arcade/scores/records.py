"""A saved round, and the game that its settings describe."""

import json
import math
from collections.abc import Sequence
from functools import lru_cache
from typing import Any, NamedTuple

from arcade.game import Game
from arcade.games import GAMES
from arcade.settings import settings_of


class Key(NamedTuple):
    """What a best belongs to."""

    player: str
    game: str
    setup: str  # the settings that differ from their defaults, as JSON


def from_json(text: str, kind: type) -> Any:
    """None unless the text is JSON of that kind."""
    try:
        value = json.loads(text)
    except (ValueError, RecursionError):
        return None
    return value if isinstance(value, kind) else None


def key_of(player: str, game: Game) -> Key:
    return Key(player, game.name, json.dumps(game.changes, sort_keys=True))


def settings_text(game: Game) -> str:
    return json.dumps(game.settings, sort_keys=True)


def game_named(name: str) -> type[Game] | None:
    return next((game for game in GAMES if game.name == name), None)


@lru_cache(maxsize=256)
def game_of(name: str, settings: str) -> Game | None:
    """None for a game or a setting that this release does not know."""
    kind = game_named(name)
    values = from_json(settings, dict)
    if kind is None or values is None:
        return None
    declared = {each.name: each for each in settings_of(kind)}
    if not all(name in declared and declared[name].allows(v) for name, v in values.items()):
        return None
    game = kind(**values)
    # A round is only ever played once its questions have been answered.
    return (
        None if any(s.question and s.name not in game.changes for s in declared.values()) else game
    )


@lru_cache(maxsize=256)
def setup_of(name: str, settings: str) -> str:
    game = game_of(name, settings)
    return key_of("", game).setup if game else settings


class Record(NamedTuple):
    """The fields, in this order, are also the columns of the export."""

    game: str
    settings: str  # JSON
    player: str
    finished_at: str
    seed: str
    score: int
    won: bool | None
    practice: bool
    abandoned: bool = False
    par: int | None = None
    daily: str | None = None  # the date whose challenge this round counted for
    moves: Sequence[Any] = ()
    skill: int | None = None
    tour: str | None = None  # the tour that this round was a stage of
    stage: int | None = None
    points: int | None = None
    secret: int | None = None  # if it was set by hand
    helped: bool = False  # help after a move made it practice, which ends a par run
    token: str | None = None  # not exported: it names a round that may yet go on

    @property
    def key(self) -> Key:
        return Key(self.player, self.game, setup_of(self.game, self.settings))

    @property
    def lost(self) -> bool:
        return self.won is False or self.abandoned

    def rank(self, game: Game) -> float:
        """Lower is better, and a lost round comes last."""
        return math.inf if self.lost else game.rank(self.score)

    def score_in_words(self, game: Game) -> str:
        return "left" if self.abandoned else "lost" if self.lost else game.count(self.score)


EXPORTED = Record._fields[:-1]

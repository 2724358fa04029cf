"""A saved round, and a player's standing in one game at one setting."""

import json
from collections.abc import Sequence
from functools import lru_cache
from typing import Any, NamedTuple

from arcade.game import Game
from arcade.games import GAMES
from arcade.settings import settings_of

TREND = 12  # how many recent scores a standing keeps

Key = tuple[str, str, str]  # player, game, setup


def from_json(text: str, kind: type) -> Any:
    """None unless the text is JSON of that kind."""
    try:
        value = json.loads(text)
    except (ValueError, RecursionError):
        return None
    return value if isinstance(value, kind) else None


def setup_text(game: Game) -> str:
    """What a best is keyed by."""
    return json.dumps(game.changes, sort_keys=True)


def settings_text(game: Game) -> str:
    return json.dumps(game.settings, sort_keys=True)


@lru_cache(maxsize=256)
def game_of(name: str, settings: str) -> Game | None:
    """None for a game or a setting that this release does not know."""
    kind = next((game for game in GAMES if game.name == name), None)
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


class Record(NamedTuple):
    """The fields, in this order, are also the columns of the file and of the export."""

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

    @property
    def key(self) -> Key:
        game = game_of(self.game, self.settings)
        return self.player, self.game, setup_text(game) if game else self.settings

    @property
    def lost(self) -> bool:
        return self.won is False or self.abandoned


class Standing(NamedTuple):
    player: str
    game: Game
    played: int = 0
    best: int | None = None
    run: int = 0  # rounds in a row within par
    longest: int = 0
    recent: tuple[int | None, ...] = ()  # None for a lost round
    played_at: str = ""

    def after(self, record: Record) -> "Standing":
        standing = self._replace(played=self.played + 1, played_at=record.finished_at)
        if record.practice:
            return standing
        score = None if record.lost else record.score
        scores = [each for each in (self.best, score) if each is not None]
        within_par = score is not None and record.par is not None and score <= record.par
        run = self.run + 1 if within_par else 0
        return standing._replace(
            best=min(scores, key=self.game.rank, default=None),
            run=run,
            longest=max(run, self.longest),
            recent=(*self.recent, score)[-TREND:],
        )


def first_standing(record: Record) -> Standing:
    game = game_of(record.game, record.settings)
    assert game, "only a round of a known game is saved"
    return Standing(record.player, game)

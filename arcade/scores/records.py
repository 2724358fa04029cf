"""A saved round, and the game that its settings describe."""

import datetime
import json
import math
import os
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Any, NamedTuple

from arcade.game import Deal, Game, Round
from arcade.games import is_built_in, stored_as, stored_form
from arcade.settings import Flags, settings_of
from arcade.text import UsageError, showable

Setup = tuple[str, str, str]  # what a best belongs to: a player, a game and its changed settings
LONGEST_TEXT = 255  # of a name, a seed or a title


def from_json(text: str, kind: type) -> Any:
    """None unless the text is JSON of that kind."""
    try:
        value = json.loads(text)
    except (ValueError, RecursionError):
        return None
    return value if isinstance(value, kind) else None


def fresh_id() -> str:
    """It starts with a letter, so no spreadsheet reads it as a number."""
    return "r" + os.urandom(8).hex()


def as_stored(game: Game, settings: Flags | None = None) -> tuple[str, str]:
    """A record's `game` and `settings`. `game_of` is the way back."""
    name, is_twist = stored_form(type(game)) if is_built_in(game) else (game.name, False)
    values = game.settings if settings is None else settings
    return name, json.dumps({**values, "twist": True} if is_twist else values, sort_keys=True)


def setup_of(player: str, game: Game) -> Setup:
    """By what differs from the defaults, so that a new setting leaves old bests standing.

    A game from a file may change its defaults at any time, so it goes by all of its settings.
    """
    return player, *as_stored(game, game.changes if is_built_in(game) else None)


@lru_cache(maxsize=256)  # without this or the next, an import takes a third as long again
def game_of(name: str, settings: str) -> Game | None:
    """None for a game that this release does not have, or settings that no round of it has."""
    values = from_json(settings, dict)
    twist = values.pop("twist", False) if values else False
    kind = stored_as(name, twist) if isinstance(twist, bool) else None
    if kind is None or values is None:
        return None
    declared = {each.name: each for each in settings_of(kind)}
    if not all(name in declared and declared[name].allows(v) for name, v in values.items()):
        return None
    game = kind(**values)
    try:
        kind.from_flags(game.settings)
    except UsageError:
        return None
    # A round is played only once its question is answered, and chance has had its say.
    is_open = game.start_question and game.start_question.setting not in game.changes
    return None if is_open or game.with_chance_decided(Deal("")) != game else game


@lru_cache(maxsize=256)
def _changes_in(name: str, settings: str) -> str:
    game = game_of(name, settings)
    return setup_of("", game)[-1] if game else settings


@dataclass(frozen=True)
class KnownGame(Game):
    """What a saved round tells of somebody's own game. That is enough to list it and rank it."""

    name: str = ""
    title: str = ""
    units: tuple[str, str] = Game.units
    more_is_better: bool = False
    fingerprint: str = ""  # empty for rounds from before there were any
    stored_settings: str = "{}"

    def deal(self, deal: Deal) -> Round:
        raise UsageError(f"{self.title} cannot be played without its file")

    @property
    def settings(self) -> dict[str, Any]:
        return dict(json.loads(self.stored_settings))

    @property
    def words(self) -> str:
        return showable(", ".join(f"{name} {value}" for name, value in self.settings.items()))


class TourName(NamedTuple):
    """Written as one text, with slashes, which sorts by time."""

    began_at: str
    pace: str
    seed: str

    @classmethod
    def read(cls, text: str) -> "TourName":
        return cls(*[*text.split("/", 2), "", ""][:3])

    def __str__(self) -> str:
        return "/".join(self)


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
    hints: int | None = 0  # None if an earlier release did not count them
    id: str | None = None  # None for a round from before ids
    # Only a round of somebody's own game has these four.
    fingerprint: str | None = None  # of the game's code
    title: str | None = None
    units: Sequence[str] | None = None
    more_is_better: bool | None = None
    # Only a round that may yet go on has these two, and they are not exported.
    token: str | None = None  # of the window that is playing it
    bookmark: Any = None

    @property
    def changes(self) -> str:
        """The settings that differ from their defaults, as JSON."""
        return _changes_in(self.game, self.settings)

    def with_details_of(self, game: Game) -> "Record":
        """So that somebody's own game can be listed and ranked without its file."""
        if is_built_in(game):
            return self
        return self._replace(
            fingerprint=game.fingerprint,
            title=game.title[:LONGEST_TEXT],
            units=[str(each)[:LONGEST_TEXT] for each in game.units],
            more_is_better=bool(game.more_is_better),
        )

    @property
    def as_game(self) -> Game:
        if game := game_of(self.game, self.settings):
            return game
        one, many = map(showable, self.units or Game.units)
        title = showable(self.title or self.game.title())
        is_points = bool(self.more_is_better)
        fingerprint = self.fingerprint or ""
        return KnownGame(self.game, title, (one, many), is_points, fingerprint, self.settings)

    @property
    def game_name(self) -> str:
        """For a twist, its own."""
        return self.as_game.name

    @property
    def date(self) -> datetime.date | None:
        return datetime.date.fromisoformat(self.daily[:10]) if self.daily else None

    @property
    def contest(self) -> str | None:
        """The seed that others can play to get this round too: its own, or its tour's."""
        if self.tour:
            return TourName.read(self.tour).seed
        return self.seed if self.secret is None else None

    @property
    def order(self) -> tuple[str, ...]:
        """Earliest first, as `rounds.IN_ORDER` has them. Ties never go by the order of import."""
        return self.finished_at, self.id or "", self.seed, json.dumps(self.moves)

    @property
    def lost(self) -> bool:
        return self.won is False or self.abandoned

    def rank(self, game: Game) -> tuple[float, ...]:
        """Lower is better. Skill comes before the score, which is partly luck."""
        return (math.inf,) if self.lost else (-(self.skill or 0), game.rank(self.score))

    def score_in_words(self, game: Game) -> str:
        if self.abandoned:
            return "left"
        return "lost" if self.lost else game.count(self.score)


EXPORTED = Record._fields[:-2]


def mean_skill(records: Iterable[Record]) -> int | None:
    skills = [each.skill for each in records if each.skill is not None]
    return round(sum(skills) / len(skills)) if skills else None

"""Matches: who stands where after everyone has played."""

import math
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from arcade.game import Game
from arcade.scores.records import Record


class Place(NamedTuple):
    number: int
    record: Record
    wins: int  # this leg's too

    @property
    def is_winner(self) -> bool:
        return self.number == 1 and not self.record.lost


def score_to_beat(game: Game, records: Sequence[Record]) -> int | None:
    return min((record.score for record in records if not record.lost), key=game.rank, default=None)


def places(game: Game, records: Sequence[Record], wins: Mapping[str, int]) -> list[Place]:
    """Ties share a place, and a win. Lost rounds come last."""

    def rank(record: Record) -> float:
        return math.inf if record.lost else game.rank(record.score)

    found = []
    for record in sorted(records, key=rank):
        place = Place(1 + sum(rank(other) < rank(record) for other in records), record, 0)
        found.append(place._replace(wins=wins.get(record.player, 0) + place.is_winner))
    return found

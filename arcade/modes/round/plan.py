"""What a mode asks for, when it wants a round played."""

from collections.abc import Sequence
from typing import NamedTuple

from arcade.contests.tour import Stage
from arcade.game import Game
from arcade.scene import Event
from arcade.scores.records import Record

MAKES_PRACTICE = "makes this round practice"


class RoundPlan(NamedTuple):
    game: Game
    seed: str
    key: Event  # the key that starts the round
    player: str = ""  # if not the arcade's own
    secret: int | None = None
    practice: bool = False
    in_series: bool = False  # the daily, a match or the tour: no new round, and no hints
    daily: str | None = None  # the date that it counts for
    tour: str | None = None
    stage: Stage | None = None
    resumes: Record | None = None  # this round, as it was cut short
    to_beat: int | None = None  # in place of the player's own best
    penalty: str = MAKES_PRACTICE  # what pausing too often does
    rivals: Sequence[Record] | None = None  # in a match, the rounds played so far
    tags: tuple[str, ...] = ()

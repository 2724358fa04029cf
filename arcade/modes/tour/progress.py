"""How far a player has got in a tour, as its saved rounds tell."""

from typing import NamedTuple

from arcade.contests.tour import STAGES, Stage, is_bonus, lives_after, stage_at
from arcade.scores.records import Record, TourName


class Tour(NamedTuple):
    name: TourName
    records: tuple[Record, ...] = ()  # of the stages that are over
    cut_short: Record | None = None  # the next stage, if it was begun
    has_encore: bool = False  # the player has asked for it

    @property
    def cleared(self) -> list[bool]:
        return [
            bool(each.won and not each.helped if is_bonus(number) else each.points)
            for number, each in enumerate(self.records, 1)
        ]

    @property
    def lives(self) -> int:
        return lives_after(self.cleared)

    @property
    def points(self) -> int:
        return sum(each.points or 0 for each in self.records)

    @property
    def is_over(self) -> bool:
        return self.lives <= 0 or (len(self.records) >= STAGES and not self.has_encore)

    @property
    def next_stage(self) -> Stage:
        return stage_at(len(self.records) + 1, self.name.pace)

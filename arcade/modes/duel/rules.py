"""The duel's rules. Side 0 is the left, and side 1 the right."""

from dataclasses import dataclass, replace
from typing import NamedTuple

from arcade.chance import pick
from arcade.frame import NEVER
from arcade.game import Outcome, Round
from arcade.scene import Event, Self, is_character, is_non_latin

SIDES = "Left", "Right"
LEAD, LENGTH, FREEZE = 7, 30.0, 0.5


class Side(NamedTuple):
    wanted: str = ""
    prompts: int = 0  # so far
    hits: int = 0
    slips: int = 0
    hit_at: float = -NEVER
    frozen_until: float = -NEVER


@dataclass(frozen=True)
class DuelRound(Round):
    seed: str
    countdown: float
    keys: tuple[str, ...]  # of each side
    names: tuple[str, ...] = ()
    sides: tuple[Side, ...] = (Side(), Side())
    begins_at: float = 0.0  # when the countdown ends
    ends_at: float = LENGTH
    is_overtime: bool = False  # the time is up, so any lead wins

    @property
    def needs_latin(self) -> bool:
        return not any(map(is_non_latin, "".join(self.keys)))

    @property
    def rope(self) -> int:
        """Steps toward the right."""
        left, right = self.sides
        return right.hits - right.slips - left.hits + left.slips

    @property
    def leader(self) -> int:
        return 1 if self.rope > 0 else 0

    @property
    def done(self) -> bool:
        return abs(self.rope) >= (1 if self.is_overtime else LEAD)

    @property
    def outcome(self) -> Outcome:
        return Outcome(abs(self.rope), None, ())

    @property
    def deadline(self) -> float:
        return NEVER if self.is_overtime else self.ends_at

    def start(self, key: Event, now: float) -> Self:
        """The countdown takes none of the 30 s. After a pause, both get new keys."""
        left = self.ends_at - max(now, self.begins_at)
        sides = tuple(self._prompted(n, side) for n, side in enumerate(self.sides))
        begins_at = now + self.countdown
        return replace(self, sides=sides, begins_at=begins_at, ends_at=begins_at + left)

    def update(self, event: Event, now: float) -> Self:
        if now >= self.deadline:
            return replace(self, is_overtime=True)
        key = event.lower() if is_character(event) else ""
        n = next((n for n, keys in enumerate(self.keys) if key and key in keys), None)
        if self.done or n is None or now < max(self.begins_at, self.sides[n].frozen_until):
            return self
        side = self.sides[n]
        if key == side.wanted:
            side = self._prompted(n, side._replace(hits=side.hits + 1, hit_at=now))
        else:
            side = side._replace(slips=side.slips + 1, frozen_until=now + FREEZE)
        return replace(self, sides=(side, self.sides[1]) if n == 0 else (self.sides[0], side))

    def _prompted(self, n: int, side: Side) -> Side:
        others = self.keys[n].replace(side.wanted, "")
        wanted = pick(self.seed, SIDES[n], side.prompts, choices=others)
        return side._replace(wanted=wanted, prompts=side.prompts + 1)

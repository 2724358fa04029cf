"""Secret Code's rules."""

from typing import NamedTuple

from arcade.chance import draw
from arcade.game import Outcome
from arcade.games.shared.poles.rules import slid, spoken

POLES = 3
CARROTS = 4  # the clicks allowed for a win


def draw_secret(seed: str) -> int:
    """Any position but the first one, all down."""
    return 1 + draw(seed, "secret", 0, 2**POLES - 1)


class Search(NamedTuple):
    secret: int
    positions: tuple[int, ...] = (0,)  # at the start, and after each click

    @property
    def clicks(self) -> int:
        return len(self.positions) - 1

    @property
    def done(self) -> bool:
        return self.positions[-1] == self.secret

    @property
    def outcome(self) -> Outcome:
        moves = [spoken(position, POLES) for position in self.positions[1:]]
        return Outcome(self.clicks, self.done and self.clicks <= CARROTS, moves)

    @property
    def was_unlucky(self) -> bool:
        """No order of clicks can do better than to try a new position each time."""
        return self.clicks > CARROTS and len(set(self.positions)) == len(self.positions)

    def clicked(self, pole: int) -> "Search":
        return self._replace(positions=(*self.positions, slid(self.positions[-1], pole, POLES)))

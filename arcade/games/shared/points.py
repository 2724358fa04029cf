"""What a won puzzle earns in the daily. Stored days depend on these figures."""

from collections.abc import Iterable
from typing import NamedTuple

from arcade.games.shared.coach import mark_for

_FINES = {"good": 0, "fair": 10, "poor": 25}
_OVER_PAR = 10  # for each move
_LEAST = 10

IN_SHORT = "100 points, less for each weak move."
RATES = "Ruling out under 95% as much costs 10; under 50%, 25."
RULE = (
    "A win earns 100 points, less its fines. Each move is marked by how much it is sure to rule "
    "out, beside the best move: under 95% as much costs 10, and under half costs 25. "
    "Each move over par costs 10 too, but a win earns at least 10."
)


class Bill(NamedTuple):
    fines: tuple[int, ...]  # for each move
    over_par: int  # moves

    @property
    def extras(self) -> list[tuple[str, int]]:
        """What else is taken off or added, each with its reason."""
        extras = []
        late = _OVER_PAR * self.over_par
        if late:
            extras.append((f"{self.over_par} over par", -late))
        left = 100 - sum(self.fines) - late
        if left < _LEAST:
            extras.append((f"raised to {_LEAST}", _LEAST - left))
        return extras

    @property
    def points(self) -> int:
        return 100 - sum(self.fines) + sum(change for _, change in self.extras)


def bill_for(grades: Iterable[float], par: int) -> Bill:
    fines = tuple(_FINES[mark_for(grade)] for grade in grades)
    return Bill(fines, over_par=max(0, len(fines) - par))

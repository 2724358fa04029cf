"""A progress bar for long work."""

from collections.abc import Iterable
from typing import TypeVar

T = TypeVar("T")
_FEW = 1000


def with_progress(rounds: Iterable[T], total: int, label: str) -> Iterable[T]:
    """It shows on standard error, only at a terminal, and only once half a second has passed."""
    if total < _FEW:
        return rounds
    from tqdm import tqdm

    return tqdm(rounds, label, total, unit=" rounds", disable=None, delay=0.5, leave=False)

"""A progress bar for long work."""

import threading
from collections.abc import Iterable
from typing import TypeVar

T = TypeVar("T")
_QUICK = {"rounds": 1000, "files": 2}  # fewer take less time than tqdm takes to import


def with_progress(items: Iterable[T], total: int, label: str, unit: str) -> Iterable[T]:
    """It shows on standard error, only at a terminal, and only once half a second has passed."""
    if total < _QUICK[unit]:
        return items
    from tqdm import tqdm

    # On macOS its own lock starts a second Python, which would import from among the hand-ins.
    tqdm.set_lock(threading.RLock())
    return tqdm(items, label, total, unit=f" {unit}", disable=None, delay=0.5, leave=False)

"""Chance and the clock, changed so that a program gets one mark, and gets it at once."""

import random
import sys
import threading
import time
from collections.abc import Callable
from functools import partial
from typing import Any

from arcade.programs.loader import is_own

_SEED = random.Random.seed
_SLEEP = time.sleep
_DAY = 86_400  # seconds


def fix_chance(next_seed: Callable[[], int]) -> None:
    """For code that seeds `random` with nothing or with the clock, or makes a `Random()`."""

    def seed_it(self: random.Random, a: Any = None, version: int = 2) -> None:
        _SEED(self, next_seed() if a is None or _is_the_time(a) else a, version)

    vars(random)["seed"] = partial(seed_it, vars(random)["_inst"])
    type.__setattr__(random.Random, "seed", seed_it)


def _is_the_time(value: object) -> bool:
    """In seconds, or in any smaller unit down to nanoseconds."""
    if isinstance(value, str) and value.replace(".", "", 1).isdecimal():
        value = float(value)
    if not isinstance(value, int | float):
        return False
    now = time.time()
    return any((now - _DAY) * 10**n < value < (now + _DAY) * 10**n for n in range(10))


def skip_sleep() -> None:
    """From now on the program's own `time.sleep` returns at once, and puts the clocks forward."""
    skipped = 0.0

    def sleep(seconds: float, /) -> None:
        nonlocal skipped
        # A library, or a second thread, sleeps in order to wait for something real.
        caller = sys._getframe(1).f_code.co_filename
        is_main = threading.current_thread() is threading.main_thread()
        if is_main and is_own(caller) and isinstance(seconds, int | float) and seconds > 0:
            skipped += seconds
        else:
            _SLEEP(seconds)

    def put_forward(clock: Callable[[], float]) -> Callable[[], float]:
        return lambda: clock() + skipped

    vars(time)["sleep"] = sleep
    for name in ("time", "monotonic", "perf_counter"):
        vars(time)[name] = put_forward(getattr(time, name))

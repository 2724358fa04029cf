"""The time, for all that happens during play. Tests put a clock of their own in its place."""

import datetime
import time


class Clock:
    def now(self) -> float:
        """Seconds that never go back. `time.monotonic` is too coarse for Bop-it on Windows."""
        return time.perf_counter()

    def wall(self) -> datetime.datetime:
        """The local date and time, which may jump either way."""
        return datetime.datetime.now().astimezone()

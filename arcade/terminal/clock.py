"""The time, for all that happens during play. Tests put a clock of their own in its place."""

import datetime
import sys
import time


class Clock:
    def now(self) -> float:
        """Seconds that never go back, and that count sleep, so the loop notices a closed lid."""
        if sys.platform == "linux":
            return time.clock_gettime(time.CLOCK_BOOTTIME)
        if sys.platform == "darwin":
            return time.clock_gettime(time.CLOCK_MONOTONIC)
        return time.perf_counter()  # `time.monotonic` is too coarse for Bop-it on Windows

    def wall(self) -> datetime.datetime:
        """The local date and time, which may jump either way."""
        return datetime.datetime.now().astimezone()

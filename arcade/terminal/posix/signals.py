"""Signals, noted as they come and acted on by the loop, so that none can cut a step in half."""

import contextlib
import os
import signal
from collections.abc import Callable
from types import FrameType

from arcade.terminal.console import Stopped

_FATAL = (signal.SIGHUP, signal.SIGINT, signal.SIGQUIT, signal.SIGTERM, signal.SIGALRM,
          signal.SIGUSR1, signal.SIGUSR2, signal.SIGXCPU)  # fmt: skip
_STUCK = 1.0  # seconds without a look at the keyboard
_OTHERS = (signal.SIGTSTP, signal.SIGCONT, signal.SIGWINCH)


class Signals:
    """Takes over for the rest of the process. A signal makes `wake_up` readable."""

    def __init__(self, when_stuck: Callable[[], None]) -> None:
        self._when_stuck = when_stuck
        self.fatal: int | None = None
        self._seen: set[int] = set()
        self.wake_up, writer = os.pipe()
        os.set_blocking(self.wake_up, False)
        os.set_blocking(writer, False)
        signal.set_wakeup_fd(writer, warn_on_full_buffer=False)
        signal.signal(signal.SIGTTOU, signal.SIG_DFL)
        for number in _FATAL + _OTHERS:
            signal.signal(number, self.note)
        signal.signal(signal.SIGALRM, self._on_alarm)

    def watch_for_being_stuck(self, is_on: bool) -> None:
        """The one exception to the rule above: a step that never ends has to be cut short."""
        signal.setitimer(signal.ITIMER_REAL, _STUCK if is_on else 0, _STUCK)

    def _on_alarm(self, number: int, _: FrameType | None) -> None:
        if signal.getitimer(signal.ITIMER_REAL)[0]:
            self.watch_for_being_stuck(False)  # if this raises, the way out must not be cut too
            self._when_stuck()
            self.watch_for_being_stuck(True)
        else:
            self.note(number)  # somebody else sent it

    def note(self, number: int, _: FrameType | None = None) -> None:
        if number in _FATAL:
            self.fatal = self.fatal or number
        else:
            self._seen.add(number)

    @property
    def pending(self) -> bool:
        return bool(self._seen or self.fatal)

    def take(self, number: int) -> bool:
        seen = number in self._seen
        self._seen.discard(number)
        return seen

    def drain(self) -> None:
        with contextlib.suppress(BlockingIOError):
            os.read(self.wake_up, 4096)

    def raise_if_fatal(self) -> None:
        if self.fatal:
            raise Stopped(self.fatal)

    def ignore(self) -> None:
        """For the last moments, in which Python would put the default handlers back."""
        for number in _FATAL:
            signal.signal(number, signal.SIG_IGN)

    def stop_until_continued(self, whole_job: bool) -> None:
        signal.signal(signal.SIGTSTP, signal.SIG_DFL)
        os.kill(0 if whole_job else os.getpid(), signal.SIGTSTP)
        signal.signal(signal.SIGTSTP, self.note)

"""Signals, noted as they come and acted on by the loop, so that none can cut a step in half."""

import contextlib
import os
import signal
from types import FrameType

from arcade.terminal.console import Stopped

_FATAL = (signal.SIGHUP, signal.SIGINT, signal.SIGQUIT, signal.SIGTERM, signal.SIGALRM,
          signal.SIGUSR1, signal.SIGUSR2, signal.SIGXCPU)  # fmt: skip
_OTHERS = (signal.SIGTSTP, signal.SIGCONT, signal.SIGWINCH)


class Signals:
    """Takes over for the rest of the process. A signal makes `wake_up` readable."""

    def __init__(self) -> None:
        self._fatal: int | None = None
        self._seen: set[int] = set()
        self.wake_up, writer = os.pipe()
        os.set_blocking(self.wake_up, False)
        os.set_blocking(writer, False)
        signal.set_wakeup_fd(writer, warn_on_full_buffer=False)
        signal.signal(signal.SIGTTOU, signal.SIG_DFL)
        for number in _FATAL + _OTHERS:
            signal.signal(number, self.note)

    def note(self, number: int, _: FrameType | None = None) -> None:
        if number in _FATAL:
            self._fatal = self._fatal or number
        else:
            self._seen.add(number)

    @property
    def pending(self) -> bool:
        return bool(self._seen or self._fatal)

    @property
    def is_fatal(self) -> bool:
        return self._fatal is not None

    def take(self, number: int) -> bool:
        seen = number in self._seen
        self._seen.discard(number)
        return seen

    def drain(self) -> None:
        with contextlib.suppress(BlockingIOError):
            os.read(self.wake_up, 4096)

    def raise_if_fatal(self) -> None:
        if self._fatal:
            raise Stopped(self._fatal)

    def take_fatal(self) -> bool:
        fatal, self._fatal = self._fatal, None
        return fatal is not None

    def ignore(self) -> None:
        """For the last moments, in which Python would put the default handlers back."""
        for number in _FATAL:
            signal.signal(number, signal.SIG_IGN)

    def stop_until_continued(self, whole_job: bool) -> None:
        signal.signal(signal.SIGTSTP, signal.SIG_DFL)
        os.kill(0 if whole_job else os.getpid(), signal.SIGTSTP)
        signal.signal(signal.SIGTSTP, self.note)

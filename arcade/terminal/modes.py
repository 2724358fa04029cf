"""Taking the terminal, writing to it, and the one path that gives it back."""

import contextlib
import errno
import os
import select
import signal
import termios
import tty
from typing import Any

from arcade.terminal.signals import Signals, Stopped

STDIN, STDOUT, STDERR = 0, 1, 2
_RESTORE_PATIENCE = 2.0  # for a terminal that has stopped taking output
_ROUND_TRIP = 0.02
_BURST_GAP = 0.003  # shorter than any key repeat, so that a held key cannot keep us


def foreground_job() -> int | None:
    """The job that has the terminal, or None where there is no job control."""
    try:
        return os.tcgetpgrp(STDIN)
    except OSError:
        return None


def _in_background() -> bool:
    return foreground_job() not in (None, os.getpgrp())


class Modes:
    def __init__(self, enter: str, leave: str, signals: Signals) -> None:
        self._enter, self._leave, self._signals = enter, leave, signals
        self._original: list[Any] | None = None
        self._taken = False

    def take(self) -> None:
        """Enter raw mode and our screen, whatever state a stop has left them in."""
        self._wait_for_foreground()
        was_taken, self._taken = self._taken, True
        try:
            if not was_taken:
                self._original = termios.tcgetattr(STDIN)
            tty.setraw(STDIN, termios.TCSANOW)
            termios.tcflush(STDIN, termios.TCIFLUSH)
        except termios.error:
            raise Stopped(signal.SIGHUP) from None
        # The kitty protocol is a stack: leave first, so that we never push twice.
        self.write(self._leave + self._enter if was_taken else self._enter)

    def restore(self) -> None:
        """Harmless twice over, and on a terminal that has hung up."""
        if not self._taken or self._original is None:
            return
        self._taken = False
        with contextlib.suppress(OSError, termios.error):
            data = self._leave.encode()
            while data and select.select([], [STDOUT], [], _RESTORE_PATIENCE)[1]:
                data = data[os.write(STDOUT, data) :]
            if _in_background():
                return  # the shell has put its own settings in place
            self._swallow_input()
        with contextlib.suppress(termios.error):
            termios.tcsetattr(STDIN, termios.TCSANOW, self._original)

    def write(self, text: str) -> None:
        data = text.encode()
        while data:
            # Blocked output must not keep a signal from ending the program.
            signalled, ready, _ = select.select([self._signals.wake_up], [STDOUT], [])
            if ready:
                try:
                    data = data[os.write(STDOUT, data) :]
                except OSError:
                    raise Stopped(signal.SIGHUP) from None
            elif signalled:
                self._signals.drain()
                self._signals.raise_if_fatal()

    def _wait_for_foreground(self) -> None:
        """In the background, the settings that we would save are the shell's line editor's."""
        while True:
            self._signals.raise_if_fatal()
            if not _in_background():
                return
            try:
                termios.tcdrain(STDIN)  # this stops a background job until it is continued
            except termios.error as error:
                if error.args[0] != errno.EINTR:
                    raise Stopped(signal.SIGHUP) from None

    @staticmethod
    def _swallow_input() -> None:
        """Key releases, or the rest of a paste, may be on their way and are not for the shell."""
        wait = _ROUND_TRIP
        for _ in range(1000):
            if not (select.select([STDIN], [], [], wait)[0] and os.read(STDIN, 65536)):
                return
            wait = _BURST_GAP

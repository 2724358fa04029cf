"""Taking the terminal, writing to it, and the one path that gives it back."""

import contextlib
import errno
import os
import select
import signal
import termios
import tty
from collections.abc import Callable, Sequence
from typing import Any

from arcade.terminal.console import Stopped
from arcade.terminal.posix.signals import Signals

STDIN, STDOUT = 0, 1
_RESTORE_WAIT = 2.0  # for a terminal that has stopped taking output


def foreground_job() -> int | None:
    """The job that has the terminal, or None where there is no job control."""
    try:
        return os.tcgetpgrp(STDIN)
    except OSError:
        return None


def _in_background() -> bool:
    return foreground_job() not in (None, os.getpgrp())


class Modes:
    def __init__(self, modes: Sequence[tuple[str, str]], signals: Signals) -> None:
        self._enter = "".join(on for on, _ in modes)
        self._leave = "".join(off for _, off in reversed(modes))
        self._signals = signals
        self._original: list[Any] | None = None  # the shell's settings, while we have the terminal

    def take_over(self) -> None:
        """Enter raw mode and our screen, whatever state a stop has left them in."""
        self._wait_for_foreground()
        was_taken = self._original is not None
        try:
            self._original = self._original or termios.tcgetattr(STDIN)
            tty.setraw(STDIN, termios.TCSANOW)
            termios.tcflush(STDIN, termios.TCIFLUSH)
        except termios.error:
            raise Stopped(signal.SIGHUP) from None
        # Each time kitty's keyboard mode is turned on, it must be turned off once. So leave first.
        self.write(self._leave + self._enter if was_taken else self._enter)

    def restore(self, final_output: str, discard_input: Callable[[], None]) -> None:
        original, self._original = self._original, None
        if original is None:
            return
        with contextlib.suppress(OSError, termios.error):
            in_background = _in_background()
            data = (self._leave + ("" if in_background else final_output)).encode()
            while data and select.select([], [STDOUT], [], _RESTORE_WAIT)[1]:
                data = data[os.write(STDOUT, data) :]
            if in_background:
                return  # the shell has put its own settings in place
            discard_input()
        with contextlib.suppress(termios.error):
            termios.tcsetattr(STDIN, termios.TCSANOW, original)

    def write(self, text: str) -> None:
        data = text.encode()
        while data:
            # Blocked output must not keep a signal from ending the program.
            signalled, ready, _ = select.select([self._signals.wake_up], [STDOUT], [])
            if ready:
                try:
                    data = data[os.write(STDOUT, data) :]
                except OSError:
                    self._signals.note(signal.SIGHUP)
                    return
            elif signalled:
                self._signals.drain()
            if not ready and self._signals.is_fatal:
                return
        os.sched_yield()  # let the terminal draw before we go on to save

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

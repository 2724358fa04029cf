"""A Console on a POSIX terminal: write frames, wait for bytes, and act on signals."""

import contextlib
import errno
import os
import select
import signal
import termios
import time
import tty
from typing import Any

from arcade.frame import NEVER
from arcade.scene import AWAY, STALLED, Event
from arcade.terminal.charset import simplifier
from arcade.terminal.clock import Clock
from arcade.terminal.console import Console, Stopped
from arcade.terminal.input.keys import Decoder
from arcade.terminal.input.strokes import CTRL_BACKSLASH, CTRL_C, CTRL_Z, Heard, Stroke
from arcade.terminal.input.tokens import Token, Tokenizer
from arcade.terminal.painter import FullScreen
from arcade.terminal.plain import PlainLines
from arcade.terminal.posix.probe import Probe
from arcade.terminal.posix.signals import Signals
from arcade.terminal.printing import STDIN, STDOUT
from arcade.terminal.sequences import Sequences

# In raw mode, and under the kitty protocol, these keys send no signal of their own.
_SIGNAL_KEYS = {CTRL_C: signal.SIGINT, CTRL_BACKSLASH: signal.SIGQUIT, CTRL_Z: signal.SIGTSTP}
_HEAD_START = 0.0003  # for the terminal to draw, before we take the processor to save
_RESTORE_WAIT = 2.0  # for a terminal that has stopped taking output


def _foreground_job() -> int | None:
    """The job that has the terminal, or None where there is no job control."""
    try:
        return os.tcgetpgrp(STDIN)
    except OSError:
        return None


def _in_background() -> bool:
    return _foreground_job() not in (None, os.getpgrp())


def _mouse_does_harm() -> bool:
    """While we track it, GNU screen holds Esc back, and a tap in Termux raises no keyboard."""
    is_gnu_screen = os.environ.get("TERM", "").startswith("screen") and "STY" in os.environ
    return is_gnu_screen or "TERMUX_VERSION" in os.environ


class PosixConsole(Console):
    def __init__(self, clock: Clock, mouse: bool, charset: str | None, plain: bool) -> None:
        sequences = Sequences()
        super().__init__(clock, PlainLines() if plain else FullScreen(sequences, charset))
        self._signals = Signals(when_stuck=self._leave_if_asked)
        self._mouse = sequences.mouse if mouse and not (plain or _mouse_does_harm()) else ()
        self._backlog = b""  # read while the program was stuck
        modes = [] if plain else sequences.screen_modes() + sequences.input_modes(bool(self._mouse))
        self._enter = "".join(on for on, _ in modes)
        self._leave = "".join(off for _, off in reversed(modes))
        self._original: list[Any] | None = None  # the shell's settings, while we have the terminal
        self._probe = Probe(sequences, clock)
        self._tokenizer = Tokenizer()
        self._decoder = Decoder(sequences.name_of)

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
        self._signals.take(signal.SIGCONT)  # from waiting in the background
        if isinstance(self.display, FullScreen):
            in_doubt = self.display.charset is None and simplifier() is str
            self.write(self._probe.first_question(with_sample=in_doubt))
        self._measure()
        self.display.redraw_all()
        self._mouse_is_free = False
        self._signals.watch_for_being_stuck(True)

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
            if not ready and self._signals.fatal:
                return
        if text:
            time.sleep(_HEAD_START)

    def free_the_mouse(self, is_free: bool) -> None:
        self.write("".join(off if is_free else on for on, off in self._mouse))

    def listen(self, timeout: float) -> Heard:
        tokenizer = self._tokenizer
        tokenizer.esc_quits = self.esc_quits
        self._signals.watch_for_being_stuck(False)
        data = self._backlog or self._read_bytes(min(timeout, tokenizer.due - self.clock.now()))
        self._backlog = b""
        now = self.clock.now()
        interruption = self._handle_signals() if self._signals.pending and not data else None
        self._signals.watch_for_being_stuck(True)
        if interruption:
            return self._interrupted(interruption)
        strokes = self._strokes(tokenizer.feed(data, now))
        return Heard(strokes, min(now, tokenizer.undecided_since))

    def restore(self) -> None:
        self._signals.watch_for_being_stuck(False)
        final_output = self.display.finish() + self._probe.last_question()
        original = self._original
        self._original = None
        if original is None:
            return
        with contextlib.suppress(OSError, termios.error):
            in_background = _in_background()
            data = (self._leave + ("" if in_background else final_output)).encode()
            while data and select.select([], [STDOUT], [], _RESTORE_WAIT)[1]:
                data = data[os.write(STDOUT, data) :]
            if in_background:
                return  # the shell has put its own settings in place
            self._probe.discard_input()
        with contextlib.suppress(termios.error):
            termios.tcsetattr(STDIN, termios.TCSANOW, original)

    def was_interrupted(self) -> bool:
        fatal = self._signals.fatal
        self._signals.fatal = None
        return fatal is not None

    def close(self) -> None:
        self._signals.ignore()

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

    def _leave_if_asked(self) -> None:
        """The loop is not reading keys, so look for Ctrl-C here."""
        self._signals.raise_if_fatal()
        if not _in_background() and select.select([STDIN], [], [], 0)[0]:
            with contextlib.suppress(OSError):
                self._backlog += os.read(STDIN, 65536)
        for token in Tokenizer().feed(self._backlog, 0):
            for stroke in self._decoder.decode(token):
                if stroke.key in (CTRL_C, CTRL_BACKSLASH):
                    raise Stopped(_SIGNAL_KEYS[stroke.key])

    def _measure(self) -> None:
        try:
            self.display.resize(*os.get_terminal_size(STDOUT))
        except OSError:
            self._signals.note(signal.SIGHUP)

    def _read_bytes(self, timeout: float) -> bytes:
        signals = self._signals
        wait = None if timeout == NEVER else max(0, timeout)
        if signals.pending:
            wait = 0
        # select, because poll does not work on a macOS terminal.
        ready, _, _ = select.select([STDIN, signals.wake_up], [], [], wait)
        if signals.wake_up in ready:
            signals.drain()
        if STDIN not in ready or signals.pending:
            return b""
        with contextlib.suppress(OSError):
            if data := os.read(STDIN, 65536):
                return data
        signals.note(signal.SIGHUP)
        return b""

    def _strokes(self, tokens: list[Token]) -> list[Stroke]:
        strokes: list[Stroke] = []
        for token in tokens:
            if self._probe.takes(token.data):
                if self._probe.art_is_wide and isinstance(self.display, FullScreen):
                    self.display.charset = "ascii"
                    self.display.redraw_all()
                continue
            for stroke in self._decoder.decode(token):
                if stroke.key not in _SIGNAL_KEYS:
                    strokes.append(stroke)
                elif stroke.kind in ("unmarked", "press"):
                    self._signals.note(_SIGNAL_KEYS[stroke.key])
                    return strokes
        return strokes

    def _handle_signals(self) -> Event | None:
        """Returns what the scene should be told, if the player has lost sight of it."""
        signals = self._signals
        signals.raise_if_fatal()
        if signals.take(signal.SIGTSTP):
            self.restore()
            signals.stop_until_continued(whole_job=_foreground_job() is not None)
            self.take_over()
            return AWAY
        if signals.take(signal.SIGCONT):
            self.take_over()
            return STALLED
        signals.take(signal.SIGWINCH)
        self._measure()
        return None

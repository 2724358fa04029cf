"""A Console on a POSIX terminal: write frames, wait for bytes, and act on signals."""

import contextlib
import os
import select
import signal

from arcade.frame import NEVER
from arcade.scene import AWAY, STALLED, Event
from arcade.terminal.charset import simplifier
from arcade.terminal.clock import Clock
from arcade.terminal.console import Console, Stopped
from arcade.terminal.fullscreen import FullScreen, display_for
from arcade.terminal.input.keys import Decoder
from arcade.terminal.input.strokes import CTRL_BACKSLASH, CTRL_C, CTRL_Z, Heard, Stroke, interrupted
from arcade.terminal.input.tokens import Token, Tokenizer
from arcade.terminal.posix.modes import STDIN, STDOUT, Modes, foreground_job
from arcade.terminal.posix.probe import Probe
from arcade.terminal.posix.signals import Signals
from arcade.terminal.sequences import Sequences

# In raw mode, and under the kitty protocol, these keys send no signal of their own.
_SIGNAL_KEYS = {CTRL_C: signal.SIGINT, CTRL_BACKSLASH: signal.SIGQUIT, CTRL_Z: signal.SIGTSTP}


def _mouse_does_harm() -> bool:
    """While we track it, GNU screen holds Esc back, and a tap in Termux raises no keyboard."""
    is_gnu_screen = os.environ.get("TERM", "").startswith("screen") and "STY" in os.environ
    return is_gnu_screen or "TERMUX_VERSION" in os.environ


class PosixConsole(Console):
    def __init__(self, clock: Clock, mouse: bool, charset: str | None, plain: bool) -> None:
        sequences = Sequences()
        super().__init__(clock, display_for(sequences, charset, plain=plain))
        self._signals = Signals(when_stuck=self._leave_if_asked)
        self._mouse = sequences.mouse if mouse and not (plain or _mouse_does_harm()) else ()
        self._backlog = b""  # read while the program was stuck
        modes = sequences.screen_modes() + sequences.input_modes(bool(self._mouse))
        self._modes = Modes([] if plain else modes, self._signals)
        self._probe = Probe(sequences, clock)
        self._tokenizer, self._decoder = Tokenizer(), Decoder(sequences.name_of)

    def take_over(self) -> None:
        self._modes.take_over()
        self._signals.take(signal.SIGCONT)  # from waiting in the background
        if isinstance(self.display, FullScreen):
            in_doubt = self.display.charset is None and simplifier() is str
            self.write(self._probe.first_question(with_sample=in_doubt))
        self._measure()
        self.display.redraw_all()
        self._mouse_is_free = False
        self._signals.watch_for_being_stuck(True)

    def write(self, text: str) -> None:
        self._modes.write(text)

    def free_the_mouse(self, is_free: bool) -> None:
        self.write("".join(off if is_free else on for on, off in self._mouse))

    def listen(self, timeout: float, esc_quits: bool) -> Heard:
        tokenizer = self._tokenizer
        tokenizer.esc_quits = esc_quits
        self._signals.watch_for_being_stuck(False)
        data = self._backlog or self._read_bytes(min(timeout, tokenizer.due - self.clock.now()))
        self._backlog = b""
        now = self.clock.now()
        interruption = self._handle_signals() if self._signals.pending and not data else None
        self._signals.watch_for_being_stuck(True)
        if interruption:
            return interrupted(interruption, self.shown_at)
        strokes = self._strokes(tokenizer.feed(data, now))
        return Heard(strokes, min(now, tokenizer.undecided_since))

    def restore(self) -> None:
        self._signals.watch_for_being_stuck(False)
        final_output = self.display.finish() + self._probe.last_question()
        self._modes.restore(final_output, self._probe.discard_input)

    def was_interrupted(self) -> bool:
        return self._signals.take_fatal()

    def close(self) -> None:
        self._signals.ignore()

    def _leave_if_asked(self) -> None:
        """The loop is not reading keys, so look for Ctrl-C here."""
        self._signals.raise_if_fatal()
        if foreground_job() in (None, os.getpgrp()) and select.select([STDIN], [], [], 0)[0]:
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
        wait = 0 if signals.pending else None if timeout == NEVER else max(0, timeout)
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
                self._use_probe()
                continue
            for stroke in self._decoder.decode(token):
                if stroke.key not in _SIGNAL_KEYS:
                    strokes.append(stroke)
                elif stroke.kind in ("unmarked", "press"):
                    self._signals.note(_SIGNAL_KEYS[stroke.key])
                    return strokes
        return strokes

    def _use_probe(self) -> None:
        display = self.display
        if self._probe.art_is_wide and isinstance(display, FullScreen) and not display.charset:
            display.charset = "ascii"
            self.display.redraw_all()

    def _handle_signals(self) -> Event | None:
        """Returns what the scene should be told, if the player has lost sight of it."""
        signals = self._signals
        signals.raise_if_fatal()
        if signals.take(signal.SIGTSTP):
            self.restore()
            signals.stop_until_continued(whole_job=foreground_job() is not None)
            self.take_over()
            return AWAY
        if signals.take(signal.SIGCONT):
            self.take_over()
            return STALLED
        signals.take(signal.SIGWINCH)
        self._measure()
        return None

"""The terminal as the loop sees it: show a drawing, wait for bytes, cope with signals."""

import os
import select
import signal

from arcade.frame import HEIGHT, NEVER, WIDTH, Drawing, centred
from arcade.terminal.capabilities import Capabilities
from arcade.terminal.charset import simplifier
from arcade.terminal.keys import CTRL_BACKSLASH, CTRL_C, CTRL_Z
from arcade.terminal.modes import STDIN, STDOUT, Modes, foreground_job
from arcade.terminal.painter import Painter
from arcade.terminal.signals import Signals, Stopped

# In raw mode, and under the kitty protocol, these keys send no signal of their own.
_SIGNAL_KEYS = {CTRL_C: signal.SIGINT, CTRL_BACKSLASH: signal.SIGQUIT, CTRL_Z: signal.SIGTSTP}


class Terminal:
    def __init__(self, signals: Signals, mouse: bool) -> None:
        self._capabilities = Capabilities(mouse)
        self.name_of = self._capabilities.name_of
        self._signals = signals
        self._modes = Modes(self._capabilities.enter, self._capabilities.leave, self._signals)
        self.restore = self._modes.restore

    def take(self) -> None:
        self._modes.take()
        self._signals.take(signal.SIGCONT)  # from waiting in the background
        self.refresh()

    @property
    def too_small(self) -> bool:
        return self._painter.width < WIDTH or self._painter.height < HEIGHT

    def in_cabinet(self, cell: tuple[int, int]) -> tuple[int, int]:
        return cell[0] - self._painter.left, cell[1] - self._painter.top

    def refresh(self) -> None:
        """Measure the window, and paint the next drawing whole."""
        try:
            columns, lines = os.get_terminal_size(STDOUT)
        except OSError:
            raise Stopped(signal.SIGHUP) from None
        styles = self._capabilities.styles
        self._painter = Painter(columns or WIDTH, lines or HEIGHT, styles, simplifier())
        self._prefix = self._capabilities.clear

    def show(self, drawing: Drawing) -> None:
        if self.too_small:
            drawing = self._plea_for_room()
        output, self._prefix = self._prefix + self._painter.paint(drawing), ""
        self._modes.write(output)

    def read(self, timeout: float) -> bytes:
        """Sleep until there is input or a signal, or the time is up."""
        wait = 0 if self._signals.pending else None if timeout == NEVER else max(0, timeout)
        # select, because poll does not work on a macOS terminal.
        ready, _, _ = select.select([STDIN, self._signals.wake_up], [], [], wait)
        if self._signals.wake_up in ready:
            self._signals.drain()
        if STDIN not in ready or self._signals.pending:
            return b""
        try:
            data = os.read(STDIN, 65536)
        except OSError:
            data = b""
        if not data:
            raise Stopped(signal.SIGHUP)
        return data

    def signal_for(self, key: str) -> bool:
        """Send the signal that this key stands for, if it stands for one."""
        if key in _SIGNAL_KEYS:
            self._signals.note(_SIGNAL_KEYS[key])
        return key in _SIGNAL_KEYS

    def attend(self) -> bool:
        """Act on signals. True if the player has lost sight of the game."""
        signals = self._signals
        if not signals.pending:
            return False
        signals.raise_if_fatal()
        suspended = signals.take(signal.SIGTSTP)
        if suspended:
            self.restore()
            signals.stop_until_continued(whole_job=foreground_job() is not None)
        if stopped := signals.take(signal.SIGCONT) or suspended:
            self.take()
        signals.take(signal.SIGWINCH)
        self.refresh()
        return stopped or self.too_small

    def _plea_for_room(self) -> Drawing:
        width, height = self._painter.width, self._painter.height
        lines = ["too small", f"need {WIDTH}x{HEIGHT}"][:height]
        top = (height - len(lines)) // 2
        return [centred(width // 2, top + row, line[:width]) for row, line in enumerate(lines)]

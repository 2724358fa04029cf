"""A Console on Windows: input records in, and out only sequences that Microsoft documents."""

import _thread
import threading

from arcade.frame import Frame
from arcade.scene import OTHER
from arcade.terminal.charset import SAMPLE
from arcade.terminal.clock import Clock
from arcade.terminal.console import Console, Stopped
from arcade.terminal.input.keys import Decoder
from arcade.terminal.input.strokes import CTRL_BACKSLASH, CTRL_C, CTRL_Z, Heard, Stroke
from arcade.terminal.painter import FullScreen
from arcade.terminal.plain import PlainLines
from arcade.terminal.sequences import Sequences
from arcade.terminal.windows import api
from arcade.terminal.windows.records import RecordDecoder
from arcade.text import UsageError

# As POSIX numbers them, so that the exit statuses agree.
_HUNG_UP = 1
_INTERRUPTED = 2
_QUIT = 3
_STUCK = 1.0  # seconds
_TIME_TO_CLOSE = 4.5  # Windows allows 5 s


class WindowsConsole(Console):
    def __init__(self, clock: Clock, mouse: bool, charset: str | None, plain: bool) -> None:
        """Raises UsageError on a console that cannot show us."""
        input_mode = api.mode(api.INPUT)
        output_mode = api.mode(api.OUTPUT)
        if input_mode is None or output_mode is None:
            raise UsageError("needs a console, even with --plain; try Windows Terminal")
        self._original = input_mode, output_mode
        # QuickEdit would keep the mouse for selecting. With no wrapping, the last cell is safe.
        pointer = api.MOUSE_INPUT if mouse and not plain else input_mode & api.QUICK_EDIT
        drawing = api.PROCESSED_OUTPUT | api.VIRTUAL_TERMINAL | api.NO_AUTO_RETURN
        listening = api.EXTENDED_FLAGS | api.WINDOW_INPUT | pointer
        self._ours = listening, output_mode if plain else drawing
        can_draw = api.set_mode(api.OUTPUT, self._ours[1])
        api.set_mode(api.OUTPUT, output_mode)
        if not can_draw:
            raise UsageError(
                "this console cannot draw the screen; try Windows Terminal, or --plain"
            )

        sequences = Sequences()
        super().__init__(clock, PlainLines() if plain else FullScreen(sequences, charset))
        self._modes = [] if plain else sequences.screen_modes()
        self._decoder = RecordDecoder(Decoder(sequences.name_of).key_for)
        self._is_taken = False
        self._size = 0, 0
        self._signal: int | None = None
        self._closed = threading.Event()
        api.on_control_event(self._on_control_event)

    def take_over(self) -> None:
        self._is_taken = True
        api.set_mode(api.INPUT, self._ours[0])
        api.set_mode(api.OUTPUT, self._ours[1])
        api.fine_timer(True)
        api.drop_input()
        api.write("".join(on for on, _ in self._modes))
        if isinstance(self.display, FullScreen) and not self.display.charset and _art_is_wide():
            self.display.charset = "ascii"

    def show(self, frame: Frame) -> None:
        # Measured here, since a resize record tells of the buffer and not of the window.
        size = api.screen()[2:4]
        if size != self._size:
            self._size = size
            self.display.resize(*size)
        super().show(frame)

    def write(self, text: str) -> None:
        api.write(text)

    def free_the_mouse(self, is_free: bool) -> None:
        selecting = self._ours[0] & ~api.MOUSE_INPUT | api.QUICK_EDIT
        api.set_mode(api.INPUT, selecting if is_free else self._ours[0])

    def listen(self, timeout: float) -> Heard:
        records = None if self._signal else api.read(timeout)
        if records is None or self._signal:
            raise Stopped(self._signal or _HUNG_UP)
        now = self.clock.now()
        strokes = list[Stroke]()
        for stroke in self._decoder.decode(records, now):
            if stroke.key in (CTRL_C, CTRL_BACKSLASH):
                self._signal = _INTERRUPTED if stroke.key == CTRL_C else _QUIT
                break
            key = OTHER if stroke.key == CTRL_Z else stroke.key  # Windows has no job control
            strokes.append(stroke._replace(key=key))
        return Heard(strokes, now)

    def restore(self) -> None:
        if self._is_taken:
            self._is_taken = False
            api.write(self.display.finish() + "".join(off for _, off in reversed(self._modes)))
            api.drop_input()
            api.fine_timer(False)
            api.set_mode(api.INPUT, self._original[0])
            api.set_mode(api.OUTPUT, self._original[1])

    def was_interrupted(self) -> bool:
        signal = self._signal
        self._signal = None
        return signal is not None

    def close(self) -> None:
        self._closed.set()

    def _on_control_event(self, event: int) -> bool:
        keys = {api.CTRL_C_EVENT: _INTERRUPTED, api.CTRL_BREAK_EVENT: _QUIT}
        self._signal = keys.get(event, _HUNG_UP)
        api.wake()
        if event not in keys:
            self._closed.wait(_TIME_TO_CLOSE)  # the process ends when this returns, so save first
        elif not self._closed.wait(_STUCK) and self._is_taken:
            _thread.interrupt_main()  # the loop has not noticed, so it must be stuck
        return True


def _art_is_wide() -> bool:
    x, y = api.cursor()
    api.write(SAMPLE)
    after = api.cursor()
    return after[1] == y and after[0] - x > len(SAMPLE)

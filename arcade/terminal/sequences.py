"""What blessed knows about this terminal: its sequences, its styles and its keys' names."""

import io
import os
import sys
from typing import get_args

import blessed
from blessed.dec_modes import DecPrivateMode as Mode

from arcade.layout.drawing import Ink

# blessed turns modes on only after asking the terminal, which can block for seconds and fails
# inside tmux. So we take their numbers and write them unasked: a terminal ignores what it lacks.
_KITTY_KEYS = "\x1b[>31u", "\x1b[<u"
_IS_WINDOWS = sys.platform == "win32"  # where we keep to the sequences that Microsoft documents
_COLOURS = ("magenta", "red", "cyan", "yellow", "green")


def _mode(number: int) -> tuple[str, str]:
    return f"\x1b[?{number}h", f"\x1b[?{number}l"


class Sequences:
    def __init__(self) -> None:
        # Under NO_COLOR blessed drops the alternate screen and bold as well as colour.
        no_color = os.environ.pop("NO_COLOR", "")
        # On any stream but sys.stdout, blessed sends no queries and waits for no replies.
        self._stream = io.StringIO()
        kind = "vtwin10" if _IS_WINDOWS else None
        self._term = term = blessed.Terminal(kind, stream=self._stream, force_styling=True)
        if no_color:
            os.environ["NO_COLOR"] = no_color

        def style(ink: Ink) -> str:
            is_off = ink == "plain" or (no_color and ink in _COLOURS)
            return "" if is_off else str(getattr(term, "underline" if ink == "caret" else ink))

        self._styles = {ink: style(ink) for ink in get_args(Ink)}
        self._normal = str(term.normal)
        self.clear = f"{term.normal}{term.clear}"
        self.ask_position = str(term.cursor_request)
        self.mouse = _mode(Mode.MOUSE_REPORT_CLICK), _mode(Mode.MOUSE_EXTENDED_SGR)
        self.synchronized = ("", "") if _IS_WINDOWS else _mode(Mode.SYNCHRONIZED_OUTPUT)
        # blessed takes 0.1 ms over each move, so we ask for one and keep it as a pattern.
        self._move = str(term.move_yx(110, 221)).replace("111", "{0}").replace("222", "{1}")
        column = term.move_x(221)  # type: ignore[arg-type]  # blessed's hint is wrong
        self._move_in_row = str(column).replace("222", "{1}") or self._move

    def move(self, x: int, y: int) -> str:
        return self._move.format(y + 1, x + 1)

    def move_in_row(self, x: int, y: int) -> str:
        """For a cursor that is on row y already."""
        return self._move_in_row.format(y + 1, x + 1)

    def change_ink(self, old: Ink, new: Ink) -> str:
        """One colour takes the place of another, but any other style must first be turned off."""
        is_covered = old == "plain" or (old in _COLOURS and new in _COLOURS)
        return self._styles[new] if is_covered else self._normal + self._styles[new]

    def copy(self, text: str) -> str:
        """OSC 52, which blessed writes to its stream."""
        start = self._stream.tell()
        self._term.clipboard_copy(text)
        return self._stream.getvalue()[start:]

    def screen_modes(self) -> list[tuple[str, str]]:
        """How to turn on, and off again, each mode that a full screen needs."""
        term = self._term
        return [
            # Cleared too, because GNU screen may have no alternate screen, whatever terminfo says.
            (str(term.enter_fullscreen), f"{self.clear}{term.exit_fullscreen}"),
            (str(term.hide_cursor), str(term.normal_cursor)),
            # No wrapping, which terminfo lacks for tmux and screen.
            *([] if _IS_WINDOWS else [_mode(Mode.DECAWM)[::-1]]),
        ]

    def input_modes(self, mouse: bool) -> list[tuple[str, str]]:
        reports = _mode(Mode.BRACKETED_PASTE), _mode(Mode.FOCUS_IN_OUT_EVENTS)
        return [*reports, *(self.mouse if mouse else ()), _KITTY_KEYS]

    def name_of(self, sequence: str) -> str | None:
        """blessed's name for a sequence, if the whole of it is one key."""
        self._term.ungetch(sequence)
        name = self._term.inkey(0, esc_delay=0).name
        leftover = self._term.flushinp(0)
        return name if name and name.startswith("KEY_") and not leftover else None

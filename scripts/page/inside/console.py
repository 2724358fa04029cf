"""The page as a console. Nothing here waits: the worker calls us when something has happened."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from arcade.frame import Frame
from arcade.layout.drawing import Ink
from arcade.layout.parts import NOTHING
from arcade.terminal.clock import Clock
from arcade.terminal.console import Console
from arcade.terminal.input.strokes import Heard, Stroke
from arcade.terminal.painter import FullScreen
from arcade.terminal.plain import PlainLines

Post = Callable[[dict[str, Any]], None]  # sends the page one of the messages in `src/messages.ts`

_STYLES = {
    "plain": 0, "bold": 1, "caret": 4, "reverse": 7,
    "red": 31, "green": 32, "yellow": 33, "magenta": 35, "cyan": 36,
}  # fmt: skip


class Xterm:
    """We know which terminal the page has, so there is no need to ask blessed."""

    clear = "\x1b[0m\x1b[H\x1b[2J"
    synchronized = "", ""

    def move(self, x: int, y: int) -> str:
        return f"\x1b[{y + 1};{x + 1}H"

    move_in_row = move

    def change_ink(self, old: Ink, new: Ink) -> str:
        return f"\x1b[0;{_STYLES[new]}m"

    def copy(self, text: str) -> str:
        return ""


class LogLines(PlainLines):
    """Plain lines for the page's log, which wraps them itself."""

    def __init__(self) -> None:
        super().__init__()
        self._new: list[str] = []

    def _say(self, news: list[str]) -> str:
        self._new += map(self._plain, news)
        return ""

    def take(self) -> dict[str, Any]:
        lines = self._new
        self._new = []
        return {"type": "lines", "lines": lines, "typed": self._typed}


@dataclass
class _Copy:
    was_taken: bool | None = None


class PageConsole(Console):
    def __init__(self, post: Post) -> None:
        super().__init__(Clock(), LogLines())
        self._post = post
        self.frame = Frame(NOTHING)  # the latest
        self.strokes: list[Stroke] = []  # that have not been read yet
        self.latest_copy = _Copy()

    def set_up(self, columns: int, rows: int, is_plain: bool) -> None:
        if is_plain != isinstance(self.display, LogLines):
            self.display = LogLines() if is_plain else FullScreen(Xterm(), "unicode")
        self.display.resize(columns, rows)

    def show(self, frame: Frame) -> None:
        self.frame = frame
        super().show(frame)
        if isinstance(self.display, LogLines):
            self._post(self.display.take())

    def write(self, text: str) -> None:
        if text and isinstance(self.display, FullScreen):
            self._post({"type": "paint", "text": text})

    def copy(self, text: str) -> _Copy:  # type: ignore[override]
        self._post({"type": "copy", "text": text})
        self.latest_copy = _Copy()
        return self.latest_copy

    def listen(self, timeout: float) -> Heard:
        strokes = self.strokes
        self.strokes = []
        return Heard(strokes, self.clock.now())

    def free_the_mouse(self, is_free: bool) -> None:
        self._post({"type": "selecting", "isOn": is_free})

    # The page is ours from start to end, so there is nothing to take over or give back.

    def take_over(self) -> None: ...

    def restore(self) -> None: ...

    def close(self) -> None: ...

    def was_interrupted(self) -> bool:
        return False

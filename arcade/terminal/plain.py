"""Frames told as plain lines, for screen readers: each line once, when it becomes true."""

import re

from arcade.frame import Frame
from arcade.layout.page import lines_of
from arcade.terminal.charset import locale_is_utf8, to_ascii
from arcade.terminal.input.strokes import Stroke
from arcade.text import cells, showable, width

_NEWLINE = "\r\n"  # the terminal is in raw mode
_ONE_BREATH = 78  # news that is no longer than this is told on one line


def lines(frame: Frame) -> list[str]:
    """All that is true of a frame, but for what is being typed."""
    keys = [
        " ".join([*(k if k.strip() else "Space" for k in keys), meaning])
        for meaning, keys in frame.controls
    ]
    found = [
        frame.title,
        *frame.tags,
        frame.notice,
        *(line for part in lines_of(frame.part) for line in part.lines or ()),
        frame.status,
        f"Keys: {', '.join(keys)}" if keys else "",
        frame.prompt.text if frame.prompt else "",
    ]
    return [
        re.sub(r"(?<=\d)–(?=\d)", " to ", " ".join(each.split())) for each in found if each.strip()
    ]


class PlainLines:
    def __init__(self) -> None:
        self._told: list[str] = []
        self._typed = ""  # the unfinished line that the cursor is on
        self._simplify = str if locale_is_utf8() else to_ascii

    def resize(self, columns: int, lines: int) -> None:
        pass

    def forget(self) -> None:
        self._told = []

    def interpret(self, stroke: Stroke) -> Stroke | None:
        return stroke

    def rehearse(self, frame: Frame) -> None:
        pass

    def take_lost_sight(self) -> bool:
        return False

    def finish(self) -> str:
        """What to write before anything else is printed."""
        typed, self._typed = self._typed, ""
        return _NEWLINE if typed else ""

    def render(self, frame: Frame) -> str:
        true = list(dict.fromkeys(lines(frame)))
        news, self._told = [line for line in true if line not in self._told], true
        output = ""
        if news:
            together = (
                " ".join(re.sub(r"(?<=\w)$", ".", line) for line in news[:-1]) + f" {news[-1]}"
            )
            news = [together.strip()] if len(together) <= _ONE_BREATH else news
            output = self.finish() + "".join(self._plain(line) + _NEWLINE for line in news)
        typing = next((part.typing for part in lines_of(frame.part) if part.typing), None)
        return output + (self._echo(self._plain("".join(typing))) if typing else self.finish())

    def _plain(self, text: str) -> str:
        return "".join(map(self._simplify, cells(showable(text))))

    def _echo(self, line: str) -> str:
        kept = self._typed
        while not line.startswith(kept):
            kept = kept[:-1]
        rubbed_out, self._typed = width(self._typed[len(kept) :]), line
        return "\b \b" * rubbed_out + line[len(kept) :]

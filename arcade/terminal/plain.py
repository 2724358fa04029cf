"""Frames told as plain lines, for screen readers: each line once, when it becomes true."""

import re
from collections.abc import Iterator

from arcade.frame import Frame
from arcade.layout import Part
from arcade.layout.shapes import Choice
from arcade.terminal.charset import locale_is_utf8, to_ascii
from arcade.terminal.console import Display
from arcade.text import cells, showable, width

_NEWLINE = "\r\n"  # the terminal is in raw mode
_ONE_LINE = 78  # news that is no longer than this is told on one line


def _told(part: Part) -> Iterator[Part]:
    """The parts that have words. Plain lines have room for every detail, and no use for art."""
    if part.lines is not None or part.typing:
        yield part
    elif isinstance(part.shape, Choice):
        yield from _told(part.children[0 if part.shape.priority.is_art else -1])
    else:
        for child in part.children:
            yield from _told(child)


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
        *(line for part in _told(frame.part) for line in part.lines or ()),
        frame.status,
        f"Keys: {', '.join(keys)}" if keys else "",
        frame.prompt.text if frame.prompt else "",
    ]
    return [
        re.sub(r"(?<=\d)–(?=\d)", " to ", " ".join(each.split())) for each in found if each.strip()
    ]


class PlainLines(Display):
    def __init__(self) -> None:
        self._told: list[str] = []
        self._typed = ""  # the unfinished line that the cursor is on
        self._simplify = str if locale_is_utf8() else to_ascii

    def redraw_all(self) -> None:
        self._told = []

    def finish(self) -> str:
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
            news = [together.strip()] if len(together) <= _ONE_LINE else news
            output = self.finish() + "".join(self._plain(line) + _NEWLINE for line in news)
        typing = next((part.typing for part in _told(frame.part) if part.typing), None)
        return output + (self._echo(self._plain("".join(typing))) if typing else self.finish())

    def _plain(self, text: str) -> str:
        return "".join(map(self._simplify, cells(showable(text))))

    def _echo(self, line: str) -> str:
        kept = self._typed
        while not line.startswith(kept):
            kept = kept[:-1]
        rubbed_out, self._typed = width(self._typed[len(kept) :]), line
        return "\b \b" * rubbed_out + line[len(kept) :]

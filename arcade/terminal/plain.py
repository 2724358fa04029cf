"""Frames told as plain lines, for screen readers: each line once, when it becomes true."""

import re
import textwrap
from collections.abc import Iterator

from arcade.frame import Call, Frame
from arcade.layout.field import Field
from arcade.layout.parts import Part
from arcade.layout.shapes import Choice
from arcade.layout.words import CHOSEN, unbroken
from arcade.scene import END, HOME, LEFT, RIGHT, Event, is_key
from arcade.terminal.charset import locale_is_utf8, to_ascii
from arcade.terminal.console import Display
from arcade.text import cells, shorten, showable, width

_NEWLINE = "\r\n"  # the terminal is in raw mode
_ONE_LINE = 78  # cells
_NARROWEST = 39


def _told(part: Part) -> Iterator[Part]:
    """The parts that have words. Plain lines have room for every detail, and no use for art."""
    if part.lines is not None or part.typing:
        yield part
    elif isinstance(part.shape, Choice):
        yield from _told(part.children[0 if part.shape.priority.is_art else -1])
    else:
        for child in part.children:
            yield from _told(child)


def _sentence(line: str) -> str:
    """A dash between numbers, and a gap between two facts, are silent in speech."""
    line = re.sub(r"(?<=\d)–(?=\d)", " to ", re.sub(r"(?<=\w)  +(?=[A-Z]\w*: )", ". ", line))
    return re.sub(" +", " ", line.replace("→", ", ").strip())


def lines(frame: Frame) -> list[str]:
    """All that is true of a frame, but for what is being typed. Unbroken phrases stay marked."""
    keys = ", ".join(unbroken(each.in_words) for each in frame.controls if each.keys)
    found = [
        frame.title,
        *frame.tags,
        frame.notice,
        *(line for part in _told(frame.body) for line in part.lines or ()),
        frame.status,
        frame.player and f"Playing: {frame.player}",
        *(each.meaning for each in frame.controls if not each.keys),
        keys and f"Keys: {keys}",
        frame.prompt.text if frame.prompt else "",
    ]
    return list(dict.fromkeys(_sentence(each) for each in found if each.strip()))


def _no_news(key: Event, field: Field | None) -> str:
    """The answer to a key that changed no words."""
    if field and key in (LEFT, RIGHT, HOME, END):
        return f"Before {field.after[0].strip() or 'space'}" if field.after else "End"
    return "Nothing"


class PlainLines(Display):
    def __init__(self) -> None:
        self._told: list[str] = []
        self._called: tuple[Call, ...] = ()
        self._tells_all = False
        self._list: object = None  # the list on show, if the screen is one
        self._lists_told: set[object] = set()
        self._typed = ""  # the unfinished line that the cursor is on
        self._width = _ONE_LINE
        self._simplify = str if locale_is_utf8() else to_ascii

    def resize(self, columns: int, lines: int) -> None:
        self._width = max(_NARROWEST, min(_ONE_LINE, (columns or 80) - 1))

    def redraw_all(self) -> None:
        self._told = []
        self._tells_all = True

    def finish(self) -> str:
        typed = self._typed
        self._typed = ""
        if typed.startswith(CHOSEN):  # rubbed out, or a reader may say the old choice again
            return f"\r{' ' * width(typed)}{_NEWLINE}"
        return _NEWLINE if typed else ""

    def render(self, frame: Frame) -> str:
        key = self.last_key
        self.last_key = ""
        tells_all = self._tells_all
        self._tells_all = False
        if frame.calls is not None and not tells_all:
            new = [each.words for each in frame.calls if each not in self._called]
            self._called = frame.calls
            self._told = [frame.title]
            self._list = None
            return self._say(new)
        news, chosen = self._news(frame, tells_all)
        typing = next((part.typing for part in _told(frame.body) if part.typing), None)
        field = typing and Field(*typing[1:])
        # A screen reader answers an arrow key by saying the line that the cursor is on.
        last = self._plain("".join(typing) if typing else shorten(chosen, self._width))
        if field and chosen in news:
            news.append(news.pop(news.index(chosen)))
        elif chosen:
            news = [line for line in news if line not in chosen]
        if is_key(key) and key and not news and last == self._typed:
            news = [_no_news(key, field)]
        output = self._say(news)
        if field:
            return output + self._echo(last)
        if last != self._typed:
            output += self.finish() + last
            self._typed = last
        return output

    def _news(self, frame: Frame, tells_all: bool) -> tuple[list[str], str]:
        """The lines that have become true, and the line that is chosen, if there is one."""
        true = lines(frame)
        news = [line for line in true if line not in self._told]
        chosen = next((line for line in true if line.startswith(CHOSEN)), "")
        this_list = (frame.title, frame.status) if chosen else None
        if chosen and this_list != self._list and this_list in self._lists_told and not tells_all:
            news = [each for each in (frame.title, frame.notice, "Ctrl-L tells the rest") if each]
        self._told = true
        self._called = frame.calls or ()
        self._list = this_list
        self._lists_told.add(this_list)
        return news, chosen

    def _say(self, news: list[str]) -> str:
        if not news:
            return ""
        together = " ".join([*(re.sub(r"(?<=[\w)'])$", ".", line) for line in news[:-1]), news[-1]])
        wrapper = textwrap.TextWrapper(self._width, break_long_words=False, break_on_hyphens=False)
        told = [together] if len(together) <= self._width else news
        wrapped = [part for line in told for part in wrapper.wrap(line)]
        return self.finish() + "".join(self._plain(line) + _NEWLINE for line in wrapped)

    def _plain(self, text: str) -> str:
        return "".join(map(self._simplify, cells(showable(text.replace("\xa0", " ")))))

    def _echo(self, line: str) -> str:
        kept = self._typed
        while not line.startswith(kept):
            kept = kept[:-1]
        rubbed_out = width(self._typed[len(kept) :])
        self._typed = line
        return "\b \b" * rubbed_out + line[len(kept) :]

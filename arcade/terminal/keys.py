"""Tokens to strokes: which key, and what the terminal said about how it was struck."""

import re
import sys
from collections.abc import Callable
from typing import Literal, NamedTuple

from arcade.scene import BACKSPACE, DOWN, ENTER, ESC, NOISE, OTHER, UP, Event
from arcade.terminal.tokens import LONGEST, Token
from arcade.text import is_showable

CTRL_C, CTRL_Z, CTRL_BACKSLASH = "Ctrl-C", "Ctrl-Z", "Ctrl-\\"

# A "copy" is all that most terminals send: it may be a press, a repeat or a bounce.
Kind = Literal["copy", "press", "repeat", "release"]


class Stroke(NamedTuple):
    key: Event
    at: float
    kind: Kind = "copy"
    cell: tuple[int, int] | None = None  # where a click landed


_CONTROLS = {
    "\r": ENTER, "\n": ENTER, "\x1b": ESC, "\x08": BACKSPACE, "\x7f": BACKSPACE,
    "\x03": CTRL_C, "\x1a": CTRL_Z, "\x1c": CTRL_BACKSLASH,
}  # fmt: skip
_CHORDS = {ord("c"): CTRL_C, ord("z"): CTRL_Z, ord("\\"): CTRL_BACKSLASH, ord("h"): BACKSPACE}
_NAMES = {
    "ENTER": ENTER, "ESCAPE": ESC, "BACKSPACE": BACKSPACE, "UP": UP, "DOWN": DOWN,
    "ADD": "+", "SUBTRACT": "-", "MULTIPLY": "*", "DIVIDE": "/", "DECIMAL": ".",
    "SEPARATOR": ",", "EQUAL": "=", **{digit: digit for digit in "0123456789"},
}  # fmt: skip
_KINDS: dict[str | None, Kind] = {"2": "repeat", "3": "release"}

_MOUSE = re.compile(rb"\x1b\[<(\d+);(\d+);(\d+)([Mm])")
_KITTY = re.compile(
    r"\x1b\[(?P<code>\d+)(?::(?P<shifted>\d*)(?::(?P<place>\d*))?)?"
    r"(?:;(?P<modifiers>\d*)(?::(?P<kind>\d))?(?:;(?P<text>[\d:]*))?)?u",
    re.ASCII,
)
_MARKED_KIND = re.compile(r":(\d)[A-Z~]\Z")
_REPLY = re.compile(r"\x1b(?:\[(?:[?>=]|\d+;\d+R|[IO]\Z|200~)|[]PX^_].)", re.DOTALL)

_SHIFT, _CTRL, _CAPS_LOCK, _NUM_LOCK = 1, 4, 64, 128
_FUNCTION_KEYS = range(57344, 63744)
_MODIFIER_KEYS = {*range(57358, 57361), *range(57441, 57455)}  # the locks; Shift to AltGr


class Decoder:
    def __init__(self, name_of: Callable[[str], str | None]) -> None:
        self._name_of = name_of

    def decode(self, token: Token) -> list[Stroke]:
        data, at = token
        if len(data) > LONGEST:
            return [Stroke(NOISE, at)]
        if data.startswith((b"\x1b[<", b"\x1b[M")):
            return _click(data, at)
        try:
            text = data.decode()
        except UnicodeDecodeError:
            return [Stroke(NOISE, at)] if data.startswith(b"\x1b") else []
        if len(text) == 1:
            return [Stroke(_character(ord(text)), at)]
        if report := _KITTY.fullmatch(text):
            kind = _KINDS.get(report["kind"], "press")
            return [Stroke(key, at, kind) for key in self._kitty_keys(report)]
        if _REPLY.match(text):
            return [Stroke(NOISE, at)]
        if len(text) == 2 or text.startswith(("\x1b\x1b", "\x1b[[")):
            return [Stroke(OTHER, at)]
        marked = _MARKED_KIND.search(text)
        return [Stroke(self._named(text), at, _KINDS.get(marked[1], "press") if marked else "copy")]

    def _named(self, sequence: str) -> Event:
        name = self._name_of(sequence)
        if name is None:
            return NOISE
        return _NAMES.get(re.sub(r"^KEY_(KP_)?|_(REPEATED|RELEASED)$", "", name), OTHER)

    def _kitty_keys(self, report: re.Match[str]) -> list[Event]:
        """Read by hand: blessed names a key by its place on a US keyboard, not by what it typed."""
        code = int(report["code"])
        held = max(0, int(report["modifiers"] or 1) - 1)
        chord = held & ~(_SHIFT | _CAPS_LOCK | _NUM_LOCK)
        typed = [_character(int(n)) for n in (report["text"] or "").split(":") if n]
        if code in _MODIFIER_KEYS:
            return []
        if chord == _CTRL:
            # On a non-Latin layout, Ctrl-C is the key in C's place.
            letter = code if code < 128 else int(report["place"] or 0)
            return [_CHORDS.get(letter, OTHER)]
        if typed and not (chord and typed[0].lower() == _character(code)):
            return typed  # AltGr and Option type characters of their own
        if chord:
            return [OTHER]
        if code in _FUNCTION_KEYS:
            return [self._named(f"\x1b[{code}u")]
        if held & _SHIFT and report["shifted"]:
            return [_character(int(report["shifted"]))]
        key = _character(code)
        is_capital = bool(held & _SHIFT) != bool(held & _CAPS_LOCK)
        return [key.upper() if is_capital and "a" <= key <= "z" else key]


def _character(code: int) -> Event:
    if code > sys.maxunicode:
        return NOISE
    character = chr(code)
    return character if is_showable(character) else _CONTROLS.get(character, OTHER)


def _click(data: bytes, at: float) -> list[Stroke]:
    if report := _MOUSE.fullmatch(data):
        button, x, y = (int(field) for field in report.groups()[:3])
        released = report[4] == b"m"
    elif data.startswith(b"\x1b[M") and len(data) == 6:
        button, x, y = (byte - 32 for byte in data[3:])
        released = button & 3 == 3
    else:
        return [Stroke(NOISE, at)]
    if released:
        return []
    is_left_button = button & ~0b11100 == 0  # those three bits are Shift, Alt and Ctrl
    return [Stroke(NOISE, at, cell=(x - 1, y - 1) if is_left_button else None)]

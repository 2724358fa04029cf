"""Tokens to strokes. blessed names the keys; what it gets wrong for a game is read by hand."""

import re
import sys
from collections.abc import Callable
from functools import lru_cache

from arcade import scene
from arcade.scene import NOISE, OTHER, Event, Paste, RightClick
from arcade.terminal.input import strokes
from arcade.terminal.input.strokes import Kind, Stroke
from arcade.terminal.input.tokens import LONGEST, PASTE_END, PASTE_START, Token
from arcade.text import is_showable

_NAMES_OF = {
    scene.ENTER: "ENTER SHIFT_ENTER",
    scene.ESC: "ESCAPE SHIFT_ESCAPE CTRL_LEFT_SQUARE_BRACKET",
    scene.TAB: "TAB",
    scene.UP: "UP", scene.DOWN: "DOWN", scene.LEFT: "LEFT", scene.RIGHT: "RIGHT",
    scene.HOME: "HOME CTRL_A", scene.END: "END CTRL_E",
    scene.BACKSPACE: "BACKSPACE SHIFT_BACKSPACE CTRL_H", scene.DELETE: "DELETE CTRL_D",
    scene.ERASE_WORD: "CTRL_W ALT_BACKSPACE CTRL_BACKSPACE",
    scene.ERASE_TO_START: "CTRL_U", scene.ERASE_TO_END: "CTRL_K",
    strokes.CTRL_C: "CTRL_C", strokes.CTRL_Z: "CTRL_Z", strokes.CTRL_L: "CTRL_L",
    strokes.CTRL_BACKSLASH: "CTRL_\\ CTRL_BACKSLASH",
    # The keypad
    "+": "ADD", "-": "SUBTRACT", "*": "MULTIPLY", "/": "DIVIDE", ".": "DECIMAL", ",": "SEPARATOR",
    "=": "EQUAL", **{digit: digit for digit in "0123456789"},
}  # fmt: skip
_EVENTS = {name: event for event, names in _NAMES_OF.items() for name in names.split()}
_KINDS: dict[str | None, Kind] = {"2": "repeat", "3": "release"}
_WHEEL = {64: scene.WHEEL_UP, 65: scene.WHEEL_DOWN}

_MOUSE = re.compile(rb"\x1b\[<(\d+);(\d+);(\d+)([Mm])")
_KITTY = re.compile(
    r"\x1b\[(?P<code>\d+)(?::(?P<shifted>\d*)(?::(?P<place>\d*))?)?"
    r"(?:;(?P<modifiers>\d*)(?::(?P<kind>\d))?(?:;(?P<text>[\d:]*))?)?u",
    re.ASCII,
)
_MARKED_KIND = re.compile(r":(\d)[A-Z~]\Z")
_REPLY = re.compile(r"\x1b(?:\[(?:[?>=]|\d+;\d+R|200~)|[]PX^_].)", re.DOTALL)

_SHIFT = 1
_CTRL = 4
_CAPS_LOCK = 64
_NUM_LOCK = 128
_FUNCTION_KEYS = range(57344, 63744)
_MODIFIER_KEYS = {*range(57358, 57361), *range(57441, 57455)}  # the locks; Shift to AltGr


class Decoder:
    def __init__(self, name_of: Callable[[str], str | None]) -> None:
        self._name_of = name_of
        self._marks_releases = False
        self.key_for = lru_cache(maxsize=64)(self._key_for)  # blessed takes 0.1 ms over an arrow

    def decode(self, token: Token) -> list[Stroke]:
        data, at = token
        if len(data) == 1 and b" " <= data <= b"~":
            return [Stroke(data.decode(), at)]
        if len(data) > LONGEST:
            return [Stroke(NOISE, at, "event")]
        if data.startswith((b"\x1b[<", b"\x1b[M")):
            return _mouse(data, at)
        if data.startswith(PASTE_START) and data.endswith(PASTE_END):
            pasted = data[len(PASTE_START) : -len(PASTE_END)]
            return [Stroke(Paste(pasted.decode(errors="ignore")), at, "event")]
        if data in (b"\x1b[I", b"\x1b[O"):
            return [Stroke(scene.UNFOCUSED, at, "event")] if data.endswith(b"O") else []
        try:
            text = data.decode()
        except UnicodeDecodeError:
            return [Stroke(NOISE, at, "event")] if data.startswith(b"\x1b") else []
        if report := _KITTY.fullmatch(text):
            return self._kitty_strokes(report, at)
        key = self.key_for(text)
        marked = _MARKED_KIND.search(text)
        kind = _KINDS.get(marked[1], "press") if marked else "unmarked"
        if key == NOISE:
            return [] if kind == "release" else [Stroke(NOISE, at, "event")]
        return [Stroke(key, at, kind)]

    def _key_for(self, text: str) -> Event:
        """The key that sends this character or sequence."""
        if len(text) == 1 and is_showable(text):
            return text
        if _REPLY.match(text):
            return NOISE
        if name := self._name_of(text):
            return _EVENTS.get(re.sub(r"^KEY_(KP_)?|_(REPEATED|RELEASED)$", "", name), OTHER)
        # blessed knows no name for some Alt chords, or for F1 to F5 on the Linux console.
        return OTHER if len(text) <= 2 or text.startswith(("\x1b\x1b", "\x1b[[")) else NOISE

    def _kitty_strokes(self, report: re.Match[str], at: float) -> list[Stroke]:
        code = int(report["code"])
        self._marks_releases |= report["kind"] == "3" or bool(report["text"])
        if code in _MODIFIER_KEYS:
            return []
        # With no release to come, as from Zellij or an input method, only timing can tell a hold.
        kind = _KINDS.get(report["kind"], "press" if self._marks_releases and code else "unmarked")
        place = int(report["place"] or code)
        return [Stroke(key, at, kind, place=place) for key in self._kitty_keys(report)]

    def _kitty_keys(self, report: re.Match[str]) -> list[Event]:
        """Read by hand, because blessed would name a character by its place on a US keyboard."""
        key = _character(report["code"])
        held = max(0, int(report["modifiers"] or 1) - 1)
        chord = held & ~(_SHIFT | _CAPS_LOCK | _NUM_LOCK)
        typed = [_character(n) for n in (report["text"] or "").split(":") if n]
        if key == NOISE:
            return [NOISE]
        # AltGr and Option type characters of their own. Alt and Ctrl do not.
        is_shortcut = chord == _CTRL or (chord and "".join(typed).lower() == key)
        if typed and not is_shortcut and all(map(is_showable, "".join(typed))):
            return typed
        if chord or ord(key) in _FUNCTION_KEYS or not is_showable(key):
            if chord == _CTRL and not key.isascii():
                key = _character(report["place"]) if report["place"] else LATIN_FOR.get(key, key)
            named = self.key_for(f"\x1b[{ord(key[0])};{1 + (chord or held & _SHIFT)}u")
            return [OTHER if named == NOISE else named]
        return [_cased(key, report["shifted"], held)]


def _character(code: str) -> Event:
    return chr(int(code)) if int(code) <= sys.maxunicode else NOISE


def _cased(key: str, shifted: str | None, held: int) -> Event:
    """What a key typed, when the terminal sends no text."""
    if key.isupper():  # composed with a dead key
        return key
    typed = key
    if held & _SHIFT:
        typed = _character(shifted) if shifted else key.upper()
    if held & _CAPS_LOCK:
        typed = typed.swapcase()
    return typed if len(typed) == 1 and is_showable(typed) else key


def _mouse(data: bytes, at: float) -> list[Stroke]:
    if report := _MOUSE.fullmatch(data):
        button, x, y = (int(field) for field in report.groups()[:3])
        released = report[4] == b"m"
    elif data.startswith(b"\x1b[M") and len(data) == 6:
        button, x, y = (byte - 32 for byte in data[3:])
        released = button & 0b1000011 == 3
    else:
        return [Stroke(NOISE, at, "event")]
    if released:
        return []
    button &= ~0b11100  # those three bits are Shift, Alt and Ctrl
    cell = (x - 1, y - 1) if button in (0, 2) else None
    return [
        Stroke(
            RightClick(NOISE) if button == 2 else _WHEEL.get(button, NOISE), at, "event", cell=cell
        )
    ]


_PLACES = "wuaehklzc"  # the letters of the chords that mean something
_LAYOUTS = {
    "Russian and Ukrainian": "цгфурлдяс",
    "Greek": "ςθαεηκλζψ",
    "Hebrew": "'ושקילךזב",
    "Arabic": "صعشثانمئؤ",
    "Persian": "صعشثانمظز",
    "Georgian": "წუაეჰკლზც",
    "Hindi": "ैहोापकतॆम",
    "Thai": "ไีฟำ้าสผแ",
    "Korean": "ㅈㅕㅁㄷㅗㅏㅣㅋㅊ",
}
LATIN_FOR = {
    letter: place
    for letters in _LAYOUTS.values()
    for letter, place in zip(letters, _PLACES, strict=True)
    if not letter.isascii()
}

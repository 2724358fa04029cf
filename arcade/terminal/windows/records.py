"""Input records to strokes. Nothing here calls Windows, so it can be tested anywhere."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from arcade import scene
from arcade.frame import NEVER
from arcade.scene import NOISE, OTHER, Event, RightClick
from arcade.terminal.input.strokes import Bursts, Kind, Stroke
from arcade.text import is_showable

ALT = 0b0011  # a bit for each side's key
CTRL = 0b1100
ENHANCED = 0x100
_ALT_KEY = 0x12
_MODIFIER_KEYS = {0x10, 0x11, _ALT_KEY, 0x14, 0x5B, 0x5C, 0x90, 0x91}
_NO_KEY = {0, 0xE5, 0xE7}  # text from an input method
_PUNCTUATION_KEYS = range(0xBA, 0xE3)
_KEYPAD = range(0x60, 0x6A)
_KEYPAD_UNLOCKED = {0x0C, *range(0x21, 0x29), 0x2D}
_NAMED = {
    0x08: scene.BACKSPACE, 0x09: scene.TAB, 0x0D: scene.ENTER, 0x1B: scene.ESC, 0x23: scene.END,
    0x24: scene.HOME, 0x25: scene.LEFT, 0x26: scene.UP, 0x27: scene.RIGHT, 0x28: scene.DOWN,
    0x2E: scene.DELETE,
}  # fmt: skip
_WHEELED = 4
_AT_ONCE = 0.005  # no finger lets go of a key this soon


class KeyRecord(NamedTuple):
    is_down: bool
    key: int  # the virtual key, which names a letter's key on any layout
    unit: int = 0  # what it typed, in UTF-16
    state: int = 0
    repeats: int = 1


class MouseRecord(NamedTuple):
    x: int
    y: int
    buttons: int
    flags: int = 0


class FocusRecord(NamedTuple):
    has_focus: bool


InputRecord = KeyRecord | MouseRecord | FocusRecord


class RecordDecoder:
    def __init__(self, key_for: Callable[[str], Event]) -> None:
        self._key_for = key_for  # names a control character
        self._high_surrogate = 0
        self._latest_down = 0, -NEVER
        self._releases_are_real = False
        self._buttons = 0
        self._bursts = Bursts()  # Windows marks no paste

    def decode(self, records: Sequence[InputRecord], now: float) -> list[Stroke]:
        """All that one read gave."""
        strokes = []
        for record in records:
            match record:
                case KeyRecord():
                    strokes += self._key_strokes(record, now)
                case MouseRecord():
                    strokes += self._mouse_strokes(record, now)
                case FocusRecord(has_focus=False):
                    strokes.append(Stroke(scene.UNFOCUSED, now, "event"))
        return self._bursts.joined(strokes)

    def _key_strokes(self, record: KeyRecord, now: float) -> list[Stroke]:
        if record.is_down:
            self._latest_down = record.key, now
            is_marked = self._releases_are_real and record.key not in _NO_KEY
            kind: Kind = "press" if is_marked else "unmarked"
            key = None if record.key in _MODIFIER_KEYS else self._event(record)
            return [Stroke(key, now, kind, place=record.key)] * record.repeats if key else []
        if record.key == _ALT_KEY and record.unit:  # typed by its number, with Alt held
            return [Stroke(key, now) for key in filter(None, [self._character(record.unit)])]
        if record.key in _MODIFIER_KEYS or record.key in _NO_KEY:
            return []
        # VS Code and others send a release with every repeat. Then only timing can tell a hold.
        down, at = self._latest_down
        self._releases_are_real = down != record.key or now - at > _AT_ONCE
        return [Stroke(OTHER, now, "release", place=record.key)] if self._releases_are_real else []

    def _event(self, record: KeyRecord) -> Event | None:
        _, key, unit, state, _ = record
        is_alt = state & ALT and not state & CTRL
        is_ctrl = state & CTRL and not state & ALT
        if is_alt and (key in _KEYPAD or (key in _KEYPAD_UNLOCKED and not state & ENHANCED)):
            return None  # a character's number is being typed
        if key == 0x08 and (is_alt or is_ctrl):
            return scene.ERASE_WORD
        if is_ctrl and 0x41 <= key <= 0x5A:
            return self._key_for(chr(key - 0x40))
        if is_ctrl and unit == 0x1C:  # Ctrl-\
            return self._key_for(chr(unit))
        if is_alt or is_ctrl:
            return OTHER
        if key in _NAMED:
            return _NAMED[key]
        if unit:  # AltGr shows as Ctrl with Alt, so with both we trust the character
            return self._character(unit)
        return None if key in _PUNCTUATION_KEYS else OTHER  # a dead key types nothing yet

    def _character(self, unit: int) -> Event | None:
        high = self._high_surrogate
        self._high_surrogate = 0
        if 0xD800 <= unit < 0xDC00:
            self._high_surrogate = unit
            return None
        if 0xDC00 <= unit < 0xE000:
            return chr(0x10000 + ((high - 0xD800) << 10) + unit - 0xDC00) if high else None
        return chr(unit) if is_showable(chr(unit)) else self._key_for(chr(unit))

    def _mouse_strokes(self, record: MouseRecord, now: float) -> list[Stroke]:
        if record.flags & _WHEELED:  # the top bit is the sign of its turn
            turn = scene.WHEEL_DOWN if record.buttons >> 31 else scene.WHEEL_UP
            return [Stroke(turn, now, "event")]
        pressed = record.buttons & 0b111 & ~self._buttons
        self._buttons = record.buttons & 0b111
        cell = (record.x, record.y) if pressed in (1, 2) else None
        return (
            [Stroke(RightClick(NOISE) if pressed == 2 else NOISE, now, "event", cell=cell)]
            if pressed
            else []
        )

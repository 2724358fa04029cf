"""The few calls that we make to Windows."""

import ctypes
import math
from collections.abc import Callable
from ctypes import byref, wintypes
from typing import NamedTuple

from arcade.frame import NEVER
from arcade.terminal.windows.records import FocusRecord, InputRecord, KeyRecord, MouseRecord

WINDOW_INPUT, MOUSE_INPUT, QUICK_EDIT, EXTENDED_FLAGS = 0x8, 0x10, 0x40, 0x80
PROCESSED_OUTPUT, VIRTUAL_TERMINAL, NO_AUTO_RETURN = 0x1, 0x4, 0x8
CTRL_C_EVENT, CTRL_BREAK_EVENT = 0, 1

_KEY, _MOUSE, _FOCUS = 0x1, 0x2, 0x10
_MOST_RECORDS, _MOST_UNITS = 4096, 8192

_kernel = ctypes.WinDLL("kernel32")
_kernel.GetStdHandle.restype = _kernel.CreateEventW.restype = wintypes.HANDLE
INPUT, OUTPUT = (wintypes.HANDLE(_kernel.GetStdHandle(number)) for number in (-10, -11))
_WAKE_UP = wintypes.HANDLE(_kernel.CreateEventW(None, False, False, None))
_handlers: list[object] = []  # Windows holds no reference of its own


class _KeyEvent(ctypes.Structure):
    _fields_ = (
        ("is_down", wintypes.BOOL), ("repeats", wintypes.WORD), ("key", wintypes.WORD),
        ("scan_code", wintypes.WORD), ("unit", wintypes.WORD), ("state", wintypes.DWORD),
    )  # fmt: skip


class _MouseEvent(ctypes.Structure):
    _fields_ = (
        ("x", wintypes.SHORT), ("y", wintypes.SHORT), ("buttons", wintypes.DWORD),
        ("state", wintypes.DWORD), ("flags", wintypes.DWORD),
    )  # fmt: skip


class _Event(ctypes.Union):
    _fields_ = (("key", _KeyEvent), ("mouse", _MouseEvent), ("has_focus", wintypes.BOOL))


class _RawRecord(ctypes.Structure):
    _fields_ = (("kind", wintypes.WORD), ("event", _Event))


class Viewport(NamedTuple):
    """The window, within a buffer that may be taller. The cursor is in the buffer's cells."""

    left: int
    top: int
    columns: int
    lines: int
    cursor: tuple[int, int]


def screen() -> Viewport:
    info = (wintypes.SHORT * 11)()
    _kernel.GetConsoleScreenBufferInfo(OUTPUT, byref(info))
    _, _, x, y, _, left, top, right, bottom, _, _ = info
    return Viewport(left, top, columns=right - left + 1, lines=bottom - top + 1, cursor=(x, y))


def mode(handle: wintypes.HANDLE) -> int | None:
    """None if this is no console."""
    found = wintypes.DWORD()
    return found.value if _kernel.GetConsoleMode(handle, byref(found)) else None


def set_mode(handle: wintypes.HANDLE, flags: int) -> bool:
    return bool(_kernel.SetConsoleMode(handle, flags))


def write(text: str) -> None:
    """As characters: bytes would be read in the console's code page."""
    for start in range(0, len(text), _MOST_UNITS):
        data = text[start : start + _MOST_UNITS].encode("utf-16-le")
        _kernel.WriteConsoleW(OUTPUT, data, len(data) // 2, byref(wintypes.DWORD()), None)


def read(timeout: float) -> list[InputRecord] | None:
    """Wait for records, for `wake`, or for the time to pass. None if the console has gone."""
    milliseconds = 0xFFFFFFFF if timeout == NEVER else math.ceil(1000 * max(0, timeout))
    handles = (wintypes.HANDLE * 2)(INPUT, _WAKE_UP)
    _kernel.WaitForMultipleObjects(2, handles, False, wintypes.DWORD(milliseconds))
    count = wintypes.DWORD()
    if not _kernel.GetNumberOfConsoleInputEvents(INPUT, byref(count)):
        return None
    raw = (_RawRecord * min(count.value, _MOST_RECORDS))()
    if raw and not _kernel.ReadConsoleInputW(INPUT, raw, len(raw), byref(count)):
        return None
    return [record for each in raw[: count.value] if (record := _record(each))]


def _record(raw: _RawRecord) -> InputRecord | None:
    key, mouse = raw.event.key, raw.event.mouse
    if raw.kind == _KEY:
        return KeyRecord(
            bool(key.is_down), key.key, key.unit, state=key.state, repeats=max(1, key.repeats)
        )
    if raw.kind == _MOUSE:
        window = screen()
        return MouseRecord(
            mouse.x - window.left, mouse.y - window.top, mouse.buttons, flags=mouse.flags
        )
    return FocusRecord(bool(raw.event.has_focus)) if raw.kind == _FOCUS else None


def wake() -> None:
    _kernel.SetEvent(_WAKE_UP)


def drop_input() -> None:
    _kernel.FlushConsoleInputBuffer(INPUT)


def fine_timer(is_on: bool) -> None:
    """Otherwise a wait is rounded up to the next 15.6 ms."""
    timers = ctypes.WinDLL("winmm")
    (timers.timeBeginPeriod if is_on else timers.timeEndPeriod)(1)


def on_control_event(handler: Callable[[int], bool]) -> None:
    """Windows calls it on a thread of its own, for Ctrl-C, Ctrl-Break and a closing window."""
    _handlers.append(ctypes.WINFUNCTYPE(wintypes.BOOL, wintypes.DWORD)(handler))
    _kernel.SetConsoleCtrlHandler(_handlers[-1], True)

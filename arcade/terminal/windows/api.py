"""The few calls that we make to Windows."""

import ctypes
import math
import struct
from collections.abc import Callable
from ctypes import byref, wintypes

from arcade.frame import NEVER
from arcade.layout.shapes import Rect
from arcade.terminal.windows.records import FocusRecord, InputRecord, KeyRecord, MouseRecord

WINDOW_INPUT = 0x8
MOUSE_INPUT = 0x10
QUICK_EDIT = 0x40
EXTENDED_FLAGS = 0x80
PROCESSED_OUTPUT = 0x1
VIRTUAL_TERMINAL = 0x4
NO_AUTO_RETURN = 0x8
CTRL_C_EVENT = 0
CTRL_BREAK_EVENT = 1

_KEY = 0x1
_MOUSE = 0x2
_FOCUS = 0x10
_MOST_RECORDS = 4096
_MOST_UNITS = 8192
_RECORD = struct.Struct("<H2x16s")  # an INPUT_RECORD: its kind, two unused bytes, and its event

_kernel = ctypes.WinDLL("kernel32")
_kernel.GetStdHandle.restype = _kernel.CreateEventW.restype = wintypes.HANDLE
INPUT, OUTPUT = (wintypes.HANDLE(_kernel.GetStdHandle(number)) for number in (-10, -11))
_WAKE_UP = wintypes.HANDLE(_kernel.CreateEventW(None, False, False, None))
_handlers: list[object] = []  # Windows holds no reference of its own


def _buffer_info() -> list[int]:
    info = (wintypes.SHORT * 11)()
    _kernel.GetConsoleScreenBufferInfo(OUTPUT, byref(info))
    return list(info)


def screen() -> Rect:
    """The window, within a buffer that may be taller."""
    left, top, right, bottom = _buffer_info()[5:9]
    return Rect(left, top, width=right - left + 1, height=bottom - top + 1)


def cursor() -> list[int]:
    """Its column and its row in the buffer."""
    return _buffer_info()[2:4]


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
    wanted = min(count.value, _MOST_RECORDS)
    raw = ctypes.create_string_buffer(wanted * _RECORD.size)
    if wanted and not _kernel.ReadConsoleInputW(INPUT, raw, wanted, byref(count)):
        return None
    found = _RECORD.iter_unpack(raw.raw[: count.value * _RECORD.size])
    records = (_record(kind, event) for kind, event in found)
    return [each for each in records if each]


def _record(kind: int, event: bytes) -> InputRecord | None:
    if kind == _KEY:
        is_down, repeats, key, _scan_code, unit, state = struct.unpack("<iHHHHI", event)
        return KeyRecord(bool(is_down), key, unit, state=state, repeats=max(1, repeats))
    if kind == _MOUSE:
        x, y, buttons, _state, flags = struct.unpack("<hhIII", event)
        window = screen()
        return MouseRecord(x - window.x, y - window.y, buttons, flags=flags)
    return FocusRecord(any(event[:4])) if kind == _FOCUS else None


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

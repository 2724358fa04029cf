"""Run a program on a pty and read its screen, as tests, pictures and the benchmark all do."""

import contextlib
import os
import re
import select
import signal
import struct
import subprocess
import sys
import time
from collections.abc import Callable, Mapping, Sequence

import pyte

if sys.platform != "win32":
    import fcntl
    import termios

ARCADE = (sys.executable, "-m", "arcade")
_KITTY = re.compile(rb"\x1b\[[<>]\d*u")  # pyte would print these as text
_SWITCH = re.compile(rb"\x1b\[\?1049[hl]")  # and it has no alternate screen
_SETTINGS = ("NO_COLOR", "FORCE_COLOR", "LC_ALL", "LC_CTYPE", "COLUMNS", "LINES", "TMUX", "STY")
_DEVELOPERS_SETTINGS = ("PYTHONDONTWRITEBYTECODE", "PYTHONUNBUFFERED")


def environment(home: os.PathLike[str] | str, **changes: str) -> dict[str, str]:
    """A player's environment, with the scores kept under `home`."""
    dropped = _SETTINGS + _DEVELOPERS_SETTINGS
    inherited = {name: value for name, value in os.environ.items() if name not in dropped}
    places = dict.fromkeys(["HOME", "XDG_DATA_HOME", "LOCALAPPDATA"], str(home))
    return {**inherited, **places, "TERM": "xterm-256color", "LANG": "C.UTF-8", **changes}


def _for_pyte(output: bytes) -> bytes:
    return _SWITCH.sub(b"\x1b[H\x1b[2J", _KITTY.sub(b"", output))


def emulate(output: bytes, size: tuple[int, int] = (80, 24)) -> pyte.Screen:
    screen = pyte.Screen(*size)
    pyte.ByteStream(screen).feed(_for_pyte(output))
    return screen


def _row_of(screen: pyte.Screen, y: int) -> str:
    row = screen.buffer[y]
    return "".join([row[x].data if x in row else " " for x in range(screen.columns)])


def text_of(screen: pyte.Screen) -> str:
    return "\n".join(_row_of(screen, y) for y in range(screen.lines))


def _take_control() -> None:
    fcntl.ioctl(0, termios.TIOCSCTTY, 0)


class Session:
    def __init__(
        self,
        command: Sequence[str],
        env: Mapping[str, str],
        size: tuple[int, int] = (80, 24),
        cwd: str | None = None,
    ) -> None:
        self.master, self.slave = os.openpty()
        os.set_blocking(self.master, False)
        self.output = bytearray()
        self._shown = 0
        self._rows: dict[int, str] = {}
        self._screen = pyte.Screen(80, 24)
        self._stream = pyte.ByteStream(self._screen)
        self.resize(*size)
        self.original_termios = termios.tcgetattr(self.slave)
        self.started_at = time.perf_counter()
        self.process = subprocess.Popen(
            command,
            stdin=self.slave,
            stdout=self.slave,
            stderr=self.slave,
            env=env,
            cwd=cwd,
            start_new_session=True,
            preexec_fn=_take_control,
        )

    def __enter__(self) -> "Session":
        return self

    def __exit__(self, *_: object) -> None:
        if self.process.poll() is None:
            os.killpg(self.process.pid, signal.SIGKILL)
        self.hang_up()
        self.process.wait()
        os.close(self.slave)

    def hang_up(self) -> None:
        if self.master >= 0:
            os.close(self.master)
        self.master = -1

    def resize(self, columns: int, lines: int) -> None:
        self.lines = lines
        self.screen.resize(lines or 24, columns or 80)
        fcntl.ioctl(self.master, termios.TIOCSWINSZ, struct.pack("4H", lines, columns, 0, 0))

    def read(self, timeout: float) -> bytes:
        """The next output, or nothing if none comes in time."""
        if not select.select([self.master], [], [], max(0, timeout))[0]:
            return b""
        data = os.read(self.master, 65536)
        self.output += data
        return data

    def idle(self, seconds: float) -> bytes:
        """Let time pass, and return what was written meanwhile."""
        start, end = len(self.output), time.perf_counter() + seconds
        while (left := end - time.perf_counter()) > 0:
            self.read(left)
        return bytes(self.output[start:])

    def send(self, keys: str | bytes) -> None:
        data = memoryview(keys.encode() if isinstance(keys, str) else keys)
        while data:
            with contextlib.suppress(BlockingIOError):
                data = data[os.write(self.master, data) :]
            if data:
                self.read(0.001)

    def click(self, x: int, y: int) -> None:
        self.send(f"\x1b[<0;{x + 1};{y + 1}M\x1b[<0;{x + 1};{y + 1}m")

    def click_on(self, phrase: str, down: int = 0) -> None:
        self.see(phrase)
        y, row = next(each for each in enumerate(self.text.splitlines()) if phrase in each[1])
        self.click(row.index(phrase) + 1, y + down)

    @property
    def screen(self) -> pyte.Screen:
        self._stream.feed(_for_pyte(bytes(self.output[self._shown :])))
        self._shown = len(self.output)
        return self._screen

    @property
    def text(self) -> str:
        screen = self.screen
        for y in screen.dirty:  # pyte notes which rows have changed
            self._rows[y] = _row_of(screen, y)
        screen.dirty.clear()
        return "\n".join(self._rows[y] for y in range(screen.lines))

    def _is_mid_frame(self) -> bool:
        """A long frame comes in pieces, between the marks of a synchronized update."""
        is_open = self.output.rfind(b"\x1b[?2026h") > self.output.rfind(b"\x1b[?2026l")
        return is_open and self.process.poll() is None

    def wait_until(self, holds: Callable[[], object], what: str, timeout: float = 15) -> None:
        end = time.perf_counter() + timeout
        while True:
            while self.read(0.002) and time.perf_counter() < end:  # to the end of a frame
                pass
            if not self._is_mid_frame() and holds():
                return
            if time.perf_counter() > end:
                raise TimeoutError(f"never saw {what}:\n{self.text}")
            self.read(0.02)

    def see(self, *phrases: str) -> None:
        def all_shown() -> bool:
            text = self.text
            return all(phrase in text for phrase in phrases)

        self.wait_until(all_shown, repr(phrases))

    def find(self, pattern: str) -> str:
        """Wait for a pattern, and return its first group."""
        self.wait_until(lambda: re.search(pattern, self.text), repr(pattern))
        return str(re.findall(pattern, self.text)[0])

    def wait(self) -> int:
        self.wait_until(lambda: self.process.poll() is not None, "the program end")
        self.idle(0.02)
        return self.process.returncode

"""A window under Xvfb, driven by real key and mouse events, and read from a copy of its output."""

import contextlib
import subprocess
import time

import pytest

from tests.support.driver import emulate, text_of


@contextlib.contextmanager
def running(command, **options):
    with subprocess.Popen(command, stderr=subprocess.DEVNULL, **options) as process:
        try:
            yield process
        finally:
            process.terminate()


class Window:
    def __init__(self, env, log, kind):
        self.env, self.log, self.size = env, log, (80, 24)
        for _ in range(100):
            # A window can close while it is being looked at, and then xdotool fails.
            with contextlib.suppress(subprocess.CalledProcessError):
                self.id = self.do("search", "--sync", "--onlyvisible", "--class", kind).split()[0]
                self.do("mousemove", "--window", self.id, 5, 5, "windowfocus", "--sync", self.id)
                return
            time.sleep(0.05)
        pytest.fail(f"no window of {kind} took the focus")

    def wait_until_closed(self):
        """A window can outlive its program, and the next test must not take it for its own."""
        for _ in range(600):
            try:
                self.do("getwindowname", self.id)
            except subprocess.CalledProcessError:
                return
            time.sleep(0.05)
        pytest.fail("the window never closed")

    def do(self, *words):
        return subprocess.check_output(
            ["xdotool", *map(str, words)], env=self.env, text=True, timeout=60
        )

    def click(self, x, y):
        size = dict(
            line.split("=") for line in self.do("getwindowgeometry", "--shell", self.id).split()
        )
        at = (
            int((x + 0.5) * int(size["WIDTH"]) / self.size[0]),
            int((y + 0.5) * int(size["HEIGHT"]) / self.size[1]),
        )
        self.do("mousemove", "--window", self.id, *at, "sleep", 0.1, "click", 1)

    def see(self, phrase):
        for _ in range(300):
            text = text_of(emulate(self.log.read_bytes() if self.log.exists() else b"", self.size))
            if phrase in text:
                return text
            time.sleep(0.05)
        pytest.fail(f"never saw {phrase!r}:\n{text}")

"""xterm, kitty and tmux under Xvfb, with real auto-repeat and a real mouse."""

import contextlib
import os
import shlex
import signal
import subprocess
import time

import pytest

from tests.support.driver import ARCADE, emulate, environment, text_of

XTERM = ["xterm", "-fa", "DejaVu Sans Mono", "-geometry", "80x24+0+0", "-e"]
KITTY = ["kitty", "--config", "NONE", "-o", "remember_window_size=no",
         "-o", "initial_window_width=80c", "-o", "initial_window_height=24c"]  # fmt: skip
KEY_1 = "10"  # an X key code


@contextlib.contextmanager
def running(command, **options):
    with subprocess.Popen(command, stderr=subprocess.DEVNULL, **options) as process:
        try:
            yield process
        finally:
            process.terminate()


@pytest.fixture(scope="module")
def display(need):
    need("Xvfb", "xdotool", "script")
    command = [
        "Xvfb",
        "-displayfd",
        "1",
        "-screen",
        "0",
        "1280x800x24",
        "-nolisten",
        "tcp",
        "-noreset",
    ]
    with running(command, stdout=subprocess.PIPE, text=True) as server:
        yield ":" + server.stdout.readline().strip()


class Window:
    def __init__(self, env, log, kind):
        self.env, self.log = env, log
        self.id = self.do("search", "--sync", "--onlyvisible", "--class", kind).split()[0]
        self.do("mousemove", "--window", self.id, "5", "5", "windowfocus", "--sync", self.id)

    def do(self, *words):
        return subprocess.check_output(
            ["xdotool", *map(str, words)], env=self.env, text=True, timeout=60
        )

    def click(self, x, y):
        size = dict(
            line.split("=") for line in self.do("getwindowgeometry", "--shell", self.id).split()
        )
        at = int((x + 0.5) * int(size["WIDTH"]) / 80), int((y + 0.5) * int(size["HEIGHT"]) / 24)
        self.do("mousemove", "--window", self.id, *at, "sleep", 0.1, "click", 1)

    def see(self, phrase):
        for _ in range(300):
            text = text_of(emulate(self.log.read_bytes() if self.log.exists() else b""))
            if phrase in text:
                return
            time.sleep(0.05)
        pytest.fail(f"never saw {phrase!r}:\n{text}")


@pytest.fixture(params=["xterm", "kitty", "tmux"])
def open_window(request, display, need, tmp_path):
    kind = "kitty" if request.param == "kitty" else "xterm"
    need(kind, request.param)
    env, log = (
        environment(tmp_path, DISPLAY=display, LIBGL_ALWAYS_SOFTWARE="1", SHELL="/bin/sh"),
        tmp_path / "log",
    )
    pid = tmp_path / "pid"

    def end_the_game():
        """`script` outlives its window, so the game would never see a hang-up."""
        with contextlib.suppress(OSError):
            os.kill(int(pid.read_text()), signal.SIGTERM)

    with contextlib.ExitStack() as stack:

        def start(*arguments):
            # `script` passes bytes through untouched, and keeps a copy for us to read.
            line = f"echo $$ >{shlex.quote(str(pid))}; exec {shlex.join([*ARCADE, *arguments])}"
            command = ["script", "-qfc", line, str(log)]
            stack.callback(end_the_game)
            if request.param == "tmux":
                tmux = ["tmux", "-L", f"arcade-test-{os.getpid()}", "-f", "/dev/null"]
                stack.callback(subprocess.run, [*tmux, "kill-server"], env=env, capture_output=True)
                command = [
                    *tmux,
                    "set",
                    "-g",
                    "status",
                    "off",
                    ";",
                    "new-session",
                    shlex.join(command),
                ]
            stack.enter_context(
                running([*(KITTY if kind == "kitty" else XTERM), *command], env=env)
            )
            return Window(env, log, kind)

        yield start


def test_a_hold_is_one_click_and_each_tap_and_click_is_one(open_window):
    window = open_window("code", "--secret", "uuu")
    window.see("Instructions? (y/n)")
    window.do("key", "n")
    window.see("Clicks: 0 ")
    window.do("keydown", KEY_1, "sleep", 2, "keyup", KEY_1, "sleep", 0.3)
    window.see("Clicks: 1 ")
    window.do("type", "--delay", 60, "21" * 5)
    window.see("Clicks: 11 ")
    window.click(10, 10)
    window.see("Clicks: 12 ")
    window.do("key", "ctrl+c")
    window.see('EXIT_CODE="130"')


def test_shifted_symbols_and_repeats_in_a_text_field(open_window):
    window = open_window("hilo")
    window.see("Press any key to start")
    window.do("key", "space", "shift+6", "shift+a")
    window.see("Your guess: ^A_")
    window.do("keydown", KEY_1, "sleep", 1.5, "keyup", KEY_1)
    window.see("Your guess: ^A1111111111_")

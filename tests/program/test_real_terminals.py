"""xterm, kitty, tmux and GNU screen under Xvfb, with real auto-repeat and a real mouse."""

import contextlib
import os
import shlex
import signal
import subprocess
import time

import pytest

from tests.support.driver import ARCADE, environment
from tests.support.x11 import Window, running

XTERM = ["xterm", "-fa", "DejaVu Sans Mono", "-geometry", "80x24+0+0", "-e"]
KITTY = ["kitty", "--config", "NONE", "-o", "remember_window_size=no",
         "-o", "initial_window_width=80c", "-o", "initial_window_height=24c"]  # fmt: skip
KEY_1 = "10"  # an X key code


@pytest.fixture
def open_window(display, need, tmp_path):
    settings = {"DISPLAY": display, "LIBGL_ALWAYS_SOFTWARE": "1", "SHELL": "/bin/sh"}
    env = environment(tmp_path, SCREENDIR=str(tmp_path / "screens"), **settings)
    log, pid = tmp_path / "log", tmp_path / "pid"
    tmux = ["tmux", "-L", f"arcade-test-{os.getpid()}", "-f", "/dev/null"]
    terminals = {
        "xterm": XTERM,
        "kitty": KITTY,
        "lxterminal": ["lxterminal", "--no-remote", "-e"],
        "cjk": ["xterm", "-cjk_width", *XTERM[1:]],
        "tmux": [*XTERM, *tmux, "set", "-g", "status", "off", ";", "new-session"],
        "screen": [*XTERM, "screen", "-q", "-c", "/dev/null"],
    }

    def end_the_game():
        """`script` outlives its window, so the game would never see a hang-up."""
        with contextlib.suppress(OSError):
            os.kill(int(pid.read_text()), signal.SIGTERM)

    with contextlib.ExitStack() as stack:

        def start(terminal, *arguments, then=""):
            kind = terminals[terminal][0]
            need(kind, "xterm" if terminal == "cjk" else terminal)
            # `script` passes bytes through untouched, and keeps a copy for us to read.
            line = f"echo $$ >{shlex.quote(str(pid))}; exec {shlex.join([*ARCADE, *arguments])}"
            line = f"{shlex.join(['script', '-qfc', line, str(log)])}; {then}"
            stack.callback(end_the_game)
            if terminal == "tmux":
                stack.callback(subprocess.run, [*tmux, "kill-server"], env=env, capture_output=True)
            stack.enter_context(running([*terminals[terminal], "sh", "-c", line], env=env))
            return Window(env, log, kind)

        yield start


@pytest.mark.parametrize("terminal", ["xterm", "lxterminal", "kitty", "tmux"])
def test_copied_means_that_the_clipboard_has_it(open_window, display, need, terminal):
    need("xclip")
    window = open_window(terminal, "hilo", "--secret", "5")
    window.see("Press any key")
    window.do("type", "--delay", 60, "x1\r5\r")
    window.see("Play again?")
    paste = ["xclip", "-display", display, "-selection", "clipboard"]
    subprocess.run(paste, input=b"old", stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    window.do("key", "c")
    window.see("Copied")
    assert subprocess.check_output([*paste, "-o"]).startswith(b"Pocket Arcade Hi-Lo: 2 guesses")


@pytest.mark.parametrize("terminal", ["xterm", "kitty", "tmux", "screen"])
def test_a_hold_is_one_click_and_each_tap_and_click_is_one(open_window, terminal):
    window = open_window(terminal, "code", "--secret", "uuu")
    window.see("Instructions? (y/n)")
    window.do("key", "n")
    window.see("Clicks: 0 ")
    window.do("keydown", KEY_1, "sleep", 2, "keyup", KEY_1, "sleep", 0.3)
    window.see("Clicks: 1 ")
    window.do("type", "--delay", 60, "21" * 5)
    window.see("Clicks: 11 ")
    if terminal != "screen":  # where the mouse is off
        window.click(10, 10)
        window.see("Clicks: 12 ")
    window.do("key", "ctrl+c")
    window.see('EXIT_CODE="130"')


@pytest.mark.parametrize("terminal", ["xterm", "kitty", "tmux"])
def test_shifted_symbols_and_repeats_in_a_text_field(open_window, terminal):
    window = open_window(terminal, "hilo")
    window.see("Press any key to start")
    window.do("key", "space", "shift+6", "shift+a")
    window.see("Your guess: ^A_")
    window.do("keydown", KEY_1, "sleep", 1.5, "keyup", KEY_1)
    window.see("Your guess: ^A1111111111_")
    window.do("key", "ctrl+w", "4", "2", "Left", "BackSpace", "End", "7")
    window.see("Your guess: 27_")


def test_in_gnu_screen_esc_acts_and_the_shell_gets_a_clean_screen(open_window, tmp_path):
    copy = tmp_path / "copy"
    # screen may take its copy before it has drawn the word, so it is asked until the word is there.
    ask = f"screen -X hardcopy {copy}; sleep 0.2; grep -qs done {copy} && break"
    window = open_window("screen", "hilo", then=f"echo done; for n in $(seq 50); do {ask}; done")
    window.see("Press any key to start")
    window.do("key", "space", "Escape")
    window.see("Paused")
    window.do("key", "q")
    for _ in range(300):
        if copy.exists() and (words := copy.read_bytes().split()):
            break
        time.sleep(0.05)
    assert words == [b"done"]


@pytest.mark.parametrize("terminal", ["xterm", "cjk"])
def test_box_characters_two_cells_wide_get_the_ascii_art(open_window, terminal):
    window = open_window(terminal, "hilo", "--secret", "797", "--name", "名前")
    window.see("Press any key to start")
    window.see("名前")
    window.do("key", "space", "5", "0", "0", "Return")
    assert window.see("Guesses: 1 ").isascii() == (terminal == "cjk")

"""A Windows Python in wineconsole, with real keys and a real mouse. `.ci/wine` sets that up."""

import contextlib
import json
import os
import shutil
import subprocess
import time
from pathlib import Path

import pytest

from tests.support.x11 import Window

ROOT = Path(__file__).parent.parent.parent
pytestmark = pytest.mark.xdist_group("wine")  # its one server is tied to one display
KEY_1 = "10"  # an X key code


@pytest.fixture
def wine(need, display, tmp_path):
    need("wine", "wineconsole", f"{os.environ.get('ARCADE_WINE', '$ARCADE_WINE')}/prefix")
    env = os.environ | {"DISPLAY": display, "PYTHONPATH": f"Z:{ROOT}"}
    env.pop("TERM", None)

    def command(*words):
        # Wine overwrites LOCALAPPDATA from its registry, so it has to be set on the inside.
        batch = tmp_path / f"run{len(list(tmp_path.glob('*.cmd')))}.cmd"
        quoted = " ".join(f'"{word}"' if " " in str(word) else str(word) for word in words)
        batch.write_text(f'@set "LOCALAPPDATA=Z:{tmp_path}"\r\n@{quoted}\r\n', encoding="ascii")
        return ["cmd", "/c", windows_path(batch)]

    return command, env


def windows_path(path):
    return "Z:" + str(path).replace("/", "\\")


def piped(wine, *words):
    command, env = wine
    return subprocess.run(
        ["wine", *command(*words)],
        env=env,
        stdin=subprocess.DEVNULL,
        capture_output=True,
        timeout=1500,  # only to end a hang: on a busy machine, pip takes many minutes in Wine
    )


@pytest.fixture
def open_console(wine, tmp_path):
    command, env = wine
    with contextlib.ExitStack() as stack:

        def start(*words):
            process = stack.enter_context(
                subprocess.Popen(["wineconsole", *command(*words)], env=env)
            )
            stack.callback(process.terminate)
            window = Window(env, tmp_path / "log", "conhost")
            stack.callback(end, process, window)
            return window

        def end(process, window):
            if process.poll() is None:
                with contextlib.suppress(subprocess.CalledProcessError):
                    window.do("key", "ctrl+c")
            process.wait(60)
            window.wait_until_closed()

        yield start


@pytest.fixture
def play(open_console, tmp_path):
    def start(*arguments):
        window = open_console(
            "python",
            windows_path(ROOT / "tests/support/in_wine.py"),
            windows_path(tmp_path),
            *arguments,
        )
        window.size = eventually(tmp_path / "size")
        return window

    return start


def eventually(path):
    for _ in range(600):
        with contextlib.suppress(OSError, ValueError):
            return json.loads(path.read_text())
        time.sleep(0.05)
    pytest.fail(f"{path.name} was never written")


def test_a_round_of_hilo_is_won_and_saved(play, wine, tmp_path):
    window = play("hilo", "--secret", "42")
    window.see("Press any key to start")
    window.do("key", "--delay", 80, "space", "5", "0", "Return", "shift+6")
    window.see("Your guess: ^_")
    window.see("Too high")
    window.do("key", "--delay", 80, "ctrl+w", "4", "2", "Return")
    window.see("Play again? (y/n)")
    window.do("key", "n")
    assert eventually(tmp_path / "ending") == {"status": 0, "restored": True}
    [saved] = json.loads(piped(wine, "python", "-m", "arcade", "scores", "--json").stdout)
    assert (saved["moves"], saved["won"]) == ([50, 42], True)


def test_a_hold_is_one_click_a_click_is_one_and_ctrl_c_restores(play, tmp_path):
    window = play("code", "--secret", "uuu")
    window.see("Instructions? (y/n)")
    window.do("key", "n")
    window.see("Clicks: 0 ")
    for clicks in (1, 2):  # the second time, a real release has been seen
        window.do("keydown", KEY_1, "sleep", 2, "keyup", KEY_1, "sleep", 0.3)
        window.see(f"Clicks: {clicks} ")
    window.do("type", "--delay", 80, "21" * 3)
    window.see("Clicks: 8 ")
    window.click(10, 10)
    window.see("Clicks: 9 ")
    window.do("key", "ctrl+c")
    assert eventually(tmp_path / "ending") == {"status": 130, "restored": True}


def test_bopit_times_out(play):
    window = play("bopit", "--start-time", "1", "--countdown", "0")
    window.see("Press any key to start")
    window.do("key", "Return")
    window.see("Time's up")


def test_a_pipe_gets_one_clear_line(wine):
    done = piped(wine, "python", "-m", "arcade")
    assert done.returncode == 2 and done.stderr.count(b"\n") == 1 and b"--plain" in done.stderr


def test_play_cmd_sets_itself_up_and_plays(wine, open_console, tmp_path):
    not_cloned = shutil.ignore_patterns(".*", "__pycache__", "build", "node_modules")
    copy = shutil.copytree(ROOT, tmp_path / "a clone", ignore=not_cloned)
    del wine[1]["PYTHONPATH"]
    script = windows_path(copy / "scripts" / "play.cmd")
    first, second = (piped(wine, script, "--version") for _ in range(2))
    assert b"Setting up" in first.stderr and first.stdout.startswith(b"pocket-arcade "), (
        first.stderr
    )
    assert (second.stdout, second.stderr) == (first.stdout, b"")
    assert piped(wine, script, "--nonsense").returncode == 2

    window = open_console(script, "code", "--secret", "udd", "--plain")
    scores = tmp_path / "pocket-arcade" / "scores.db"
    for _ in range(40):  # keys pressed before the first screen are dropped, and n or 1 may be next
        window.do("key", "--delay", 250, "n", "1")
        if scores.exists():
            break
    assert b"Secret Code" in piped(wine, script, "scores").stdout

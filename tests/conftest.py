import contextlib
import gc
import os
import shutil
import signal
import sqlite3
import subprocess
import sys

import pytest
from hypothesis import HealthCheck, settings

from arcade.cli import commands
from arcade.scores.file import default_path
from tests.support import fakes
from tests.support.authors import chance_put_back
from tests.support.driver import ARCADE, Session, environment

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")
gc.set_threshold(50_000)  # the usual 700 costs a tenth of the time
# A job that a script starts with & ignores Ctrl-C, and so would each program that a test starts.
signal.signal(signal.SIGINT, signal.default_int_handler)


@pytest.fixture(autouse=True)
def _old_objects_set_aside():
    """Each load of a game's file collects garbage, which would look through every cache."""
    gc.collect()
    gc.freeze()


@pytest.fixture(autouse=True)
def _usual_chance():
    with chance_put_back():
        yield


@pytest.fixture(autouse=True)
def _installed_name(monkeypatch):
    monkeypatch.setattr(sys, "argv", ["pocket-arcade"])


@pytest.fixture
def launch(tmp_path):
    """Start the real program on a pty. Every launch in one test shares a score file."""
    pytest.importorskip("termios", reason="needs a pty, which Windows does not have")
    with contextlib.ExitStack() as sessions:

        def start(*arguments, command=ARCADE, size=(80, 24), **env):
            return sessions.enter_context(
                Session([*command, *arguments], environment(tmp_path, **env), size)
            )

        yield start


@pytest.fixture
def run(score_file, capfd):
    """Run a command that needs no terminal. It runs in this process, which is far quicker."""

    def call(*arguments, **env):
        capfd.readouterr()
        with pytest.MonkeyPatch.context() as patch:
            for name, value in env.items():
                patch.setenv(name, value)
            patch.setattr(commands, "_start_collecting_garbage", lambda: None)
            status = commands.run(arguments)
        return subprocess.CompletedProcess(arguments, status, *capfd.readouterr())

    return call


@pytest.fixture
def score_file(tmp_path, monkeypatch):
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path))
    monkeypatch.setenv("LOCALAPPDATA", str(tmp_path))
    path = tmp_path / default_path()
    path.parent.mkdir(parents=True)
    return path


@pytest.fixture
def full_disk(monkeypatch):
    """Inside, SQLite finds that the score file cannot grow, exactly as on a full disk."""
    connect = sqlite3.connect

    def cramped(path, **options):
        db = connect(path, **options)
        db.execute(f"PRAGMA max_page_count = {9999 if path == ':memory:' else 1}")
        return db

    @contextlib.contextmanager
    def fill():
        with monkeypatch.context() as patch:
            patch.setattr(sqlite3, "connect", cramped)
            yield

    return fill


@pytest.fixture
def clock():
    return fakes.FakeClock()


@pytest.fixture
def sit(score_file, clock):
    """Open the arcade on a fake console. Every sitting in one test shares a clock and scores."""
    return lambda command="", **size: fakes.sit(command, score_file, clock, **size)


@pytest.fixture(scope="session")
def need():
    """Skip without these programs; in CI, which installs them, fail."""

    def check(*programs):
        if sys.platform == "win32":
            pytest.skip("needs a pty or an X server, which Windows does not have")
        if missing := [p for p in programs if not (shutil.which(p) or os.path.exists(p))]:
            give_up = pytest.fail if os.environ.get("ARCADE_NO_SKIPS") else pytest.skip
            give_up(f"needs {', '.join(missing)}")

    return check

"""Installing as a stranger would. These need a package index, so only CI runs them unasked."""

import os
import shutil
import signal
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from tests.support.driver import Session, environment

pytest.importorskip("termios", reason="needs a pty, which Windows does not have")
ROOT = Path(__file__).parent.parent.parent
pytestmark = pytest.mark.skipif(
    not os.environ.get("ARCADE_NO_SKIPS"), reason="installs packages; set ARCADE_NO_SKIPS=1"
)


def call(*command, **options):
    return subprocess.run(command, check=True, capture_output=True, text=True, **options).stdout


@pytest.fixture
def checkout(tmp_path, monkeypatch):
    monkeypatch.setenv("PIP_NO_COMPILE", "0")  # which is how pip spells --no-compile
    copy = tmp_path / "a checkout"
    shutil.copytree(ROOT, copy, ignore=shutil.ignore_patterns(".*", "__pycache__"))
    return copy


def plays_a_round(command, folder):
    with Session(
        [*command, "code", "--secret", "udd"], environment(folder), cwd=str(folder)
    ) as game:
        game.see("Instructions? (y/n)")
        game.send("n1")
        game.see("You win", "Play again?")
        game.send("n")
        return game.wait() == 0


@pytest.mark.parametrize("source", ["wheel", "git"])
def test_an_install_plays(source, checkout, tmp_path):
    programs = tmp_path / "env" / "bin"
    call(sys.executable, "-m", "venv", "--without-pip", programs.parent)
    pip = sys.executable, "-m", "pip", "--python", programs / "python"
    if source == "wheel":
        call(*pip, "wheel", "--no-deps", "-w", tmp_path, checkout)
        [target] = tmp_path.glob("pocket_arcade-*.whl")
    else:
        checkout = checkout.rename(tmp_path / "repository")
        for words in (
            "init",
            "add .",
            "-c user.name=Test -c user.email=test@example.com commit -m Test",
        ):
            call("git", *words.split(), cwd=checkout)
        target = f"git+{checkout.as_uri()}"
    call(*pip, "install", target)
    shutil.rmtree(checkout)
    assert plays_a_round([programs / "pocket-arcade"], tmp_path)
    assert plays_a_round([programs / "python", "-m", "arcade"], tmp_path)

    command = programs / "pocket-arcade"
    arguments = "hilo", "--twist", "--secret", "7"
    with Session([command, *arguments], environment(tmp_path), cwd=str(tmp_path)) as game:
        game.see("Fib", "Press any key to start")
        game.send("x7\r")
        game.see("You win", "Play again?")
    call(command, "new", "hilo", "mine.py", cwd=tmp_path)
    assert "Found: 100 of 100" in call(command, "check", "hilo", "mine.py", cwd=tmp_path)


def version(play, **changes):
    """What a launch printed on standard error, which is nothing once it is set up."""
    done = subprocess.run(
        [play, "--version"], capture_output=True, text=True, env=os.environ | changes
    )
    assert done.stdout.startswith("pocket-arcade "), done.stderr
    return done.stderr


OFFLINE = {"PIP_NO_INDEX": "1", "PIP_FIND_LINKS": ""}


def test_play_outlives_a_kill_a_move_a_link_an_update_and_a_new_python(checkout, tmp_path):
    play = checkout / "scripts" / "play"
    with subprocess.Popen(
        [play, "--version"], start_new_session=True, stderr=subprocess.DEVNULL
    ) as first:
        while first.poll() is None and not (checkout / ".venv" / "bin" / "pip").exists():
            time.sleep(0.05)
        os.killpg(first.pid, signal.SIGKILL)
    (tmp_path / "arcade.py").write_text("raise SystemExit('the wrong arcade')")
    assert call(play, "--version", cwd=tmp_path).startswith("pocket-arcade ")
    assert version(play) == ""

    for pointer in checkout.glob(".venv/lib/*/site-packages/*.pth"):
        pointer.unlink()  # as good as hidden, which iCloud makes them
    assert version(play, **OFFLINE) == ""

    moved, link = checkout.rename(tmp_path / "moved"), tmp_path / "link"
    link.symlink_to("moved/scripts/play")
    assert version(link, **OFFLINE) == "" and plays_a_round([link], tmp_path)

    with open(moved / "pyproject.toml", "a") as project:
        project.write("# an update\n")
    assert "Playing with what is installed" in version(link, **OFFLINE)

    # A new Python looks for packages under its own version, and finds none.
    [packages] = moved.glob(".venv/lib/python3*")
    packages.rename(packages.with_name("python3.9"))
    assert "Setting up" in version(link) and version(link) == ""


def test_two_first_runs_take_turns_and_leave_the_users_own_venv_alone(checkout):
    own = checkout / ".venv"
    call(sys.executable, "-m", "venv", "--without-pip", own)
    before = sorted(own.rglob("*"))
    with ThreadPoolExecutor() as pool:
        said = "".join(pool.map(version, [checkout / "scripts" / "play"] * 2))
    assert (said.count("Setting up .venv-arcade"), said.count("Waiting")) == (1, 1)
    assert sorted(own.rglob("*")) == before

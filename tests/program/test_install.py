"""Installing as a stranger would. These need a package index, so only CI runs them unasked."""

import os
import shutil
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest

from tests.support.driver import Session, environment

ROOT = Path(__file__).parent.parent.parent
pytestmark = pytest.mark.skipif(
    not os.environ.get("ARCADE_NO_SKIPS"), reason="installs packages; set ARCADE_NO_SKIPS=1"
)


def call(*command, **options):
    return subprocess.run(command, check=True, capture_output=True, text=True, **options).stdout


@pytest.fixture
def checkout(tmp_path):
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
    call(sys.executable, "-m", "venv", programs.parent)
    if source == "wheel":
        call(programs / "pip", "wheel", "--no-deps", "-w", tmp_path, checkout)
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
    call(programs / "pip", "install", target)
    shutil.rmtree(checkout)
    assert plays_a_round([programs / "pocket-arcade"], tmp_path)
    assert plays_a_round([programs / "python", "-m", "arcade"], tmp_path)


def test_play_recovers_from_an_interrupted_first_run(checkout, tmp_path):
    play = checkout / "scripts" / "play"
    with subprocess.Popen(
        [play, "--version"], start_new_session=True, stderr=subprocess.DEVNULL
    ) as first:
        while first.poll() is None and not (checkout / ".venv" / "bin" / "pip").exists():
            time.sleep(0.05)
        os.killpg(first.pid, signal.SIGKILL)
    (tmp_path / "arcade.py").write_text("raise SystemExit('the wrong arcade')")
    assert call(play, "--version", cwd=tmp_path).startswith("pocket-arcade ")
    assert subprocess.run([play, "--version"], capture_output=True).stderr == b""
    assert plays_a_round([play], tmp_path)

"""The commands that we print can be typed as they stand."""

import os
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from arcade.cli.parser import parse
from arcade.games.commandlines import command_line, program
from arcade.scores.progress import with_progress
from tests.support.driver import ARCADE

SCRIPTS = Path(__file__).parent.parent.parent / "scripts"
posix = pytest.mark.skipif(sys.platform == "win32", reason="needs sh")


@pytest.mark.parametrize(
    ("system", "word", "typed"),
    [
        ("win32", "Ana's bot.py", '"Ana\'s bot.py"'),
        ("win32", r"C:\class\ana (1).py", r'"C:\class\ana (1).py"'),
        ("win32", "$Ana's.py", "'$Ana''s.py'"),
        ("linux", "Ana's bot.py", '"Ana\'s bot.py"'),
        ("linux", "$HOME!", "'$HOME!'"),
    ],
)
def test_quoting(monkeypatch, system, word, typed):
    monkeypatch.setattr(sys, "platform", system)
    assert command_line([word], "x") == f"x {typed}"


@pytest.mark.parametrize(
    ("path", "prompt", "typed"),
    [
        (r"C:\My Games\play.cmd", None, r'& "C:\My Games\play.cmd"'),
        (r"C:\My Games\play.cmd", "$P$G", r'C:\"My Games\play.cmd"'),
        (r"my games\play.cmd", "$P$G", r'.\"my games\play.cmd"'),
        (r"scripts\play.cmd", None, r"scripts\play.cmd"),
    ],
)
def test_a_program_in_quotes_runs_in_powershell_and_in_cmd(monkeypatch, path, prompt, typed):
    monkeypatch.setattr(sys, "platform", "win32")
    monkeypatch.setattr(shutil, "which", lambda _: None)
    monkeypatch.setenv("ARCADE_SCRIPT", path)
    monkeypatch.setenv("PROMPT", prompt) if prompt else monkeypatch.delenv("PROMPT", raising=False)
    assert program() == typed


@pytest.mark.parametrize("seed", ["--twist", "--help", "-h"])
def test_a_shared_seed_that_looks_like_a_flag_plays_that_round(sit, monkeypatch, seed):
    monkeypatch.setenv("ARCADE_SCRIPT", "scripts/play")
    game = sit(f"bopit --countdown 0 --seed={seed}").type("\r!").wait(1).press("c")
    name, *words = shlex.split(game.clipboard.splitlines()[-1])
    assert name == "pocket-arcade" and seed not in words and parse(words).flags == {"seed": seed}


@posix
@pytest.mark.parametrize("call", ["new hilo mine.py", "--help", "hilo --help", "--nonsense"])
def test_the_program_is_named_as_it_was_started(run, tmp_path, monkeypatch, call):
    monkeypatch.chdir(tmp_path)
    done = run(*call.split(), ARCADE_SCRIPT="scripts/play")
    said = done.stdout + done.stderr
    assert "sh scripts/play" in said and "pocket-arcade" not in said


@posix
def test_the_next_step_runs_as_it_is_printed(tmp_path):
    said = subprocess.check_output([*ARCADE, "new", "hilo", "Ana's.py"], cwd=tmp_path, text=True)
    command = said.splitlines()[-1].partition(":")[2]
    assert b"Found: 100" in subprocess.check_output(command, shell=True, cwd=tmp_path)


@posix
def test_an_old_python_is_named_with_where_to_get_a_newer(tmp_path):
    shutil.copytree(SCRIPTS, tmp_path / "scripts")
    pretend = "import sys; sys.version_info = 3, 9, 6; exec(sys.argv[2])"
    (old := tmp_path / "old").write_text(f'#!/bin/sh\nexec {sys.executable} -c "{pretend}" "$@"\n')
    old.chmod(0o755)
    command, env = ["sh", tmp_path / "scripts/play"], os.environ | {"PYTHON": str(old)}
    done = subprocess.run(command, env=env, capture_output=True, text=True)
    assert (
        done.returncode == 2 and "found Python 3.9" in done.stderr and "python.org" in done.stderr
    )


def test_a_progress_bar_starts_no_process(monkeypatch):
    monkeypatch.delattr("tqdm.std.tqdm._lock", raising=False)
    monkeypatch.setattr("tqdm.std.TqdmDefaultWriteLock.create_mp_lock", pytest.fail)
    assert list(with_progress("abc", 3, "Checking", "files")) == ["a", "b", "c"]

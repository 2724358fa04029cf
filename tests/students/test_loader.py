"""Somebody's file runs as `python FILE` runs it, whether it is a program or a game."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from tests.support.programs import HALVING, first

PROGRAM = HALVING.replace("low, high = 1, top", "raise Exception(ascii(said))")
GAME = """
from dataclasses import dataclass
from arcade.kit import Frame, Game, Round, words

@dataclass(frozen=True)
class WalkRound(Round):
    done: bool = False
    def update(self, event, now): return self
    def view(self, now): return Frame(words(ascii(said)))

class Walk(Game):
    def deal(self, deal): return WalkRound()
"""
PRINTING = '\nif __name__ == "__main__":\n    print(ascii(said))\n'
OWN_FOLDER = "import os\nos.chdir(os.path.dirname(__file__))\nsaid = open('data.txt').read()"

# The top of the file, which sets `said`, its encoding, and the files beside it.
CASES = {
    "cp1250": ("# coding: cp1250\nsaid = 'żółw'", "cp1250", {}),
    "cp1251": ("#!/bin/python\n# -*- coding: cp1251 -*-\nёж = said = 'Ёж'", "cp1251", {}),
    "a mark": ("said = 'żółw'", "utf-8-sig", {}),
    "a form feed": ("said = '\f\u2028'\n\f\nsaid += '!'", "utf-8", {}),
    "its own folder": (OWN_FOLDER, "utf-8", {"data.txt": "here"}),
    "its name": ("import os, sys\nsaid = os.path.isabs(__file__), len(sys.argv)", "utf-8", {}),
    "program.py": ("from program import said", "utf-8", {"program.py": "said = 1"}),
    "a bare folder": ("from parts.memo import said", "utf-8", {"parts/memo.py": "said = 2"}),
    "a package": (
        "from box import said",
        "utf-8",
        {"box/__init__.py": "from .inner import said", "box/inner.py": "said = __name__"},
    ),
    "pickle": (
        "import pickle\nclass A: n = 3\nsaid = pickle.loads(pickle.dumps(A())).n",
        "utf-8",
        {},
    ),
    "a dataclass": (
        "from __future__ import annotations\nimport dataclasses\n"
        "@dataclasses.dataclass\nclass A:\n    n: int\nsaid = A(4)",
        "utf-8",
        {},
    ),
}


@pytest.fixture(autouse=True)
def _in_a_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def write(name, text, encoding="utf-8"):
    (file := Path(name)).parent.mkdir(parents=True, exist_ok=True)
    file.write_bytes(text.encode(encoding))
    return name


@pytest.fixture
def row_for(run):
    def call(file, **env):
        [row] = json.loads(run("check", "hilo", "--max", "10", file, "--json", **env).stdout)
        return row

    return call


@pytest.fixture
def agree(row_for, sit):
    def call(program, game):
        said = subprocess.check_output([sys.executable, program], text=True).strip()
        assert f"Exception: {said}\n" in row_for(program)["problem"]
        sit(game).press("x").see(said).stop()

    return call


@pytest.mark.parametrize("case", CASES)
def test_it_agrees_with_python(agree, case):
    top, encoding, others = CASES[case]
    for name, text in others.items():
        write(f"g/{name}", text)
    program = write("g/mine.py", f"{top}\n{PROGRAM}{PRINTING}", encoding)
    agree(program, write("g/walk.py", f"{top}\n{GAME}", encoding))


def test_a_links_helper_is_beside_the_real_file(agree):
    write("real/helper.py", "said = 5")
    try:
        for name, text in ("mine.py", PROGRAM + PRINTING), ("walk.py", GAME):
            real = write(f"real/{name}", f"from helper import said\n{text}")
            os.symlink(os.path.abspath(real), name)
    except OSError:
        pytest.skip("this system makes no links")
    if not os.path.exists("mine.py"):
        pytest.skip("this system makes no links")
    agree("mine.py", "walk.py")


ONLY_ONCE = """import sys
assert not hasattr(sys, "was_loaded"), "cannot load module more than once per process"
sys.was_loaded = True
"""


@pytest.mark.parametrize("place", ["elsewhere/dist-packages", "ana/libs", "ana"])
def test_an_installed_package_is_loaded_only_once(row_for, tmp_path, place):
    write(f"{place}/fussy/__init__.py", ONLY_ONCE)
    write(f"{place}/fussy-1.dist-info/RECORD", "fussy/__init__.py,,\n")
    path = os.pathsep.join([str(tmp_path / place), os.environ.get("PYTHONPATH", "")])
    assert row_for(write("ana/mine.py", "import fussy\n" + HALVING), PYTHONPATH=path)["found"] == 10


def test_the_arcade_is_not_a_files_own_even_under_its_folder(row_for):
    clone = Path(__file__).parent.parent.parent
    code = (
        "import sys; from arcade.programs.loader import Loader\n"
        "loader = Loader('mine.py', 'import arcade.kit, tests.support.programs'); loader.run()\n"
        "print([each for each in loader.files if 'programs' not in each][1:], len(loader.files))"
    )
    said = subprocess.check_output([sys.executable, "-B", "-c", code], cwd=clone, text=True)
    assert said.strip() == "[] 2"


def test_each_secret_starts_afresh_and_so_does_its_folder(row_for):
    write("parts/memo.py", "seen = []")
    lines = [
        "import os, sys",
        "from parts import memo",
        "assert memo.seen == os.listdir() == [] and 'here' not in sys.path",
        "memo.seen.append(open('state', 'w')); os.mkdir('more'); sys.path.append('here')",
        "os.chdir(os.path.dirname(__file__))",
    ]
    assert row_for(write("mine.py", first(*lines)))["found"] == 10
    assert os.path.exists("parts/memo.py") and not os.path.exists("parts/__pycache__")


@pytest.mark.parametrize(
    "top",
    ["from numbers import half", "import numbers; numbers.half", "from numbers import *; half"],
)
def test_a_helper_with_the_name_of_one_of_pythons_is_told_to_take_another(row_for, run, top):
    write("numbers.py", "def half(n): return n // 2")
    advice = "finds it before your numbers.py. Give your file another name"
    assert advice in row_for(write("mine.py", f"{top}\n{HALVING}"))["problem"]
    assert advice in run(write("walk.py", f"{top}\n{GAME}")).stderr


def test_a_classmates_random_py_is_not_blamed_for_a_slip(row_for):
    write("random.py", "print('my homework')")
    problem = row_for(write("mine.py", first("import random; random.randit")))["problem"]
    assert "randit" in problem and "another name" not in problem


def test_a_game_that_moves_to_its_own_folder_reloads(sit, tmp_path):
    write("g/data.txt", "here")
    text = "import os\nos.chdir('g')\nsaid = open('data.txt').read()\n" + GAME
    game = sit(write("g/walk.py", text)).press("x").see("here")
    write(tmp_path / "g/walk.py", text.replace(".read()", ".read().upper()"))
    game.wait(0.5).see("HERE").stop()


@pytest.mark.parametrize("name", ["walk.py", "parts/story.py"])
def test_a_save_is_seen_even_within_one_tick_of_the_disks_clock(sit, name):
    write("parts/story.py", "word = 'one'")
    write("walk.py", f"from parts import story\nsaid = story.word + 'one'\n{GAME}")
    subprocess.run([sys.executable, "-m", "compileall", "-q", "parts"], check=True)
    game, file = sit("walk.py").press("x").see("oneone"), Path(name)
    for old, new in ("one", "two"), ("two", "six"):
        before = file.stat()
        file.write_bytes(file.read_bytes().replace(f"'{old}'".encode(), f"'{new}'".encode()))
        os.utime(file, ns=(before.st_atime_ns, before.st_mtime_ns))
        game.wait(0.5).see(new)
    game.stop()


def test_a_mistake_in_a_helper_is_named_there_and_a_new_helper_is_found(sit):
    write("story.py", "said = 'one'")
    game = sit(write("walk.py", f"from story import said\n{GAME}")).press("x")
    write("story.py", "\nfrom ending import said")
    game.wait(0.5).see("story.py, line 2:")
    write("ending.py", "said = 'the end'")
    game.wait(0.5).see("the end").stop()

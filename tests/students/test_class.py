"""A class's folder, as a course site delivers it, and its marks in a gradebook."""

import csv
import io
import json
import os

import pytest

from tests.support.programs import HALVING, changed, first

NOTEBOOK = '{\n "cells": [{"source": ["def play(guess, top): pass"]}]}'
LINEAR = (
    "def play(guess, top):\n    for n in range(top):\n        if guess(n + 1) == 'You win': return"
)
# Each file, and its row: the secrets that it finds, or a phrase of its problem, or None for no row.
CLASS = {
    "ana.py": (first("import random, tools; random.random()"), 7),
    "tools.py": ("import more", None),
    "more.py": ("", None),
    "random.py": ("print('my homework')", "no function called play"),
    "json.py": (HALVING, 7),
    "=ben.py": (LINEAR, 7),
    "cy/main.py": ("from search import *", None),
    "cy/search.py": (HALVING, 7),
    "cy/notes.txt": ("", None),
    "dee/one.py": (HALVING, 7),
    "dee/old/two.py": (changed("True", "low < high"), "before it had won"),
    "eve/essay.docx": ("", None),
    "eve/photo.png": ("", None),
    "fay/guess.py": ("n = int(input())", "for a person to play"),
    "gus.ipynb": (NOTEBOOK, "notebook"),
    "hal.py": (NOTEBOOK, "notebook"),
    "ida.zip": ("PK\3\4\0", "archive"),
    "Jo.java": ("class Jo {}", "another language"),
    "kim.py": (first("open('state', 'a').write('x'); assert len(open('state').read()) < 8"), 7),
    "lee.py": (first("open('state', 'a').write('x'); assert len(open('state').read()) < 8"), 7),
    "README.md": ("", None),
    ".DS_Store": ("", None),
    "__MACOSX/._ana.py": ("", None),
}


@pytest.fixture
def check(run, tmp_path, monkeypatch):
    for name, (text, _) in CLASS.items():
        (file := tmp_path / "class" / name).parent.mkdir(parents=True, exist_ok=True)
        file.write_text(text, encoding="utf-8")
    monkeypatch.chdir(tmp_path)
    return lambda *more: run("check", "hilo", "--max", "7", "class", *more)


def test_every_hand_in_has_its_row(check):
    done = check("--json")
    rows = {row["file"].replace(os.sep, "/"): row for row in json.loads(done.stdout)}
    expected = {name: mark for name, (_, mark) in CLASS.items() if mark} | {"eve": "no program"}
    assert (set(rows), done.returncode, done.stderr) == (set(expected), 1, "")
    for name, mark in expected.items():
        assert rows[name]["found"] == 7 if mark == 7 else mark in rows[name]["problem"], rows[name]
    table = [line.split()[:2] for line in check().stdout.splitlines() if line[3:4] == "."]
    assert len(table) == len(rows) and ["7.", "=ben.py"] in table


@pytest.mark.parametrize("name", ["marks.csv", "class/marks.json"])
def test_marks_replace_only_marks_that_are_all_being_made_again(check, tmp_path, name):
    for hand_in in list((tmp_path / "class").rglob("*.py")):
        if hand_in.stem not in ("=ben", "json"):
            hand_in.unlink()
    for _ in "12":
        assert check("--output", name).stdout == f"Wrote 9 rows to {name}.\n"
    before = (tmp_path / name).read_bytes()
    (tmp_path / "class" / "=ben.py").unlink()
    assert "=ben.py would be lost" in check("--output", name).stderr
    assert (tmp_path / name).read_bytes() == before
    (tmp_path / name).write_bytes(before.replace(b"problem", b"comment"))
    assert "only our columns" in check("--output", name).stderr
    assert "Wrote 8 rows" in check("--output", name, "--force").stdout


def test_csv_has_the_columns_of_json_and_stays_text(check):
    rows, objects = (
        list(csv.DictReader(io.StringIO(check("--csv").stdout))),
        json.loads(check("--json").stdout),
    )
    assert [list(each) for each in rows] == [list(each) for each in objects]
    assert "'=ben.py" in [row["file"] for row in rows]

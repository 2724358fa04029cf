"""A class's folder, as a course site delivers it, and its marks in a gradebook."""

import csv
import io
import json
import os
import tempfile
import unicodedata
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from arcade.cli.classwork import about_the_unmarked, classwork_in
from arcade.cli.files import find_files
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
    "cy/main.py": ("from search import *", 7),
    "cy/search.py": (HALVING, None),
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


def fill(folder, files):
    for name, text in files.items():
        (file := Path(folder, name)).parent.mkdir(parents=True, exist_ok=True)
        file.write_text(text, encoding="utf-8")


@pytest.fixture
def marked(run, tmp_path, monkeypatch):
    """Checks a folder of these files. Gives the rows by name, standard error and the status."""
    monkeypatch.chdir(tmp_path)

    def call(files):
        fill("handins", files)
        done = run("check", "hilo", "--max", "7", "handins", "--json")
        rows = {row["file"].replace(os.sep, "/"): row for row in json.loads(done.stdout)}
        return rows, done.stderr.replace(os.sep, "/"), done.returncode

    return call


@pytest.fixture
def check(run, tmp_path, monkeypatch):
    fill(tmp_path / "class", {name: text for name, (text, _) in CLASS.items()})
    monkeypatch.chdir(tmp_path)
    return lambda *more: run("check", "hilo", "--max", "7", "class", *more)


def test_every_hand_in_has_its_row(check):
    done = check("--json")
    rows = {row["file"].replace(os.sep, "/"): row for row in json.loads(done.stdout)}
    expected = {name: mark for name, (_, mark) in CLASS.items() if mark} | {"eve": "no program"}
    assert (set(rows), done.returncode) == (set(expected), 1)
    named = done.stderr.replace(os.sep, "/")
    assert [name for name in CLASS if name not in rows and name not in named] == [
        "__MACOSX/._ana.py"
    ]
    assert "__MACOSX" in named and "(a helper of cy/main.py):\n  cy/search.py" in named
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
    assert "=ben.py would be lost or changed" in check("--output", name).stderr
    assert (tmp_path / name).read_bytes() == before
    (tmp_path / name).write_bytes(before.replace(b"problem", b"comment"))
    assert "only our columns" in check("--output", name).stderr
    assert "Wrote 8 rows" in check("--output", name, "--force").stdout


@pytest.fixture
def marks(run, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    fill("class", {"Zoë.py": HALVING, "ben.py": changed("middle + 1", "middle")})
    return lambda name, game="hilo": run("check", game, "class", "--output", name)


@pytest.mark.parametrize(
    ("name", "old", "new", "whose"),
    [
        ("marks.csv", "7,7,\r", "7,7,Well done\r", "Zoë.py"),
        ("marks.csv", "Zoë.py,100", "Zoë.py,90", "Zoë.py"),
        ("marks.csv", "Zoë.py,100", "Zoë.py,", "Zoë.py"),
        ("marks.csv", "missing + 1", "missing + 1. See me", "ben.py"),
        ("marks.csv", "7,7,\r\n", "7,7,\r\n,,,,,,Cy was ill\r\n", "a row with no file"),
        ("marks.csv", "7,7,\r", "7,7,,late\r", "only our columns"),
        ("marks.json", '"problem": null', '"problem": "Well done"', "Zoë.py"),
        ("marks.json", '"average": 5.8', '"average": 5.81', "Zoë.py"),
    ],
)
def test_a_teachers_edit_is_never_replaced(marks, name, old, new, whose):
    marks(name)
    text = Path(name).read_bytes().decode()
    assert old in text
    Path(name).write_bytes(edited := text.replace(old, new).encode())
    fill("class", {"late.py": HALVING})
    done = marks(name)
    assert (done.returncode, Path(name).read_bytes()) == (1, edited)
    assert whose in done.stderr and "--force" in done.stderr


def test_the_marks_for_another_game_replace_none(marks):
    marks("marks.csv")
    assert "Zoë.py and ben.py would be lost" in marks("marks.csv", "warmer").stderr


def test_a_long_list_of_lost_marks_is_cut_short(marks):
    marks("marks.csv")
    with open("marks.csv", "a", encoding="utf-8") as file:
        file.writelines(f"student{n}.py,100,100,5.8,7,7,\n" for n in range(300))
    said = marks("marks.csv").stderr
    assert "student0.py, student1.py" in said and "--force" in said and len(said) < 800


def resaved(text, change, **dialect):
    out = io.StringIO()
    rows = csv.reader(io.StringIO(text, newline=""))
    csv.writer(out, **dialect).writerows([change(row) for row in rows])
    return out.getvalue()


def with_decimals(row):
    return [f"{float(c):.2f}".replace(".", ",") if c[:1].isdigit() else c for c in row]


@pytest.mark.parametrize(
    "save",
    [
        lambda text: text,
        lambda text: resaved(text, with_decimals, delimiter=";"),
        lambda text: resaved(text, lambda row: [*row[::-1], ""], quoting=csv.QUOTE_ALL) + ",,\r\n",
        lambda text: "sep=,\r\n" + text.replace(",100,", ",1.00E+02,"),
        lambda text: unicodedata.normalize("NFD", text).replace("\r\n", "\n"),
    ],
    ids=["as written", "in Europe", "rearranged", "scientific", "on macOS"],
)
def test_a_late_hand_in_is_added_however_the_marks_were_saved(marks, save):
    marks("marks.csv")
    file = Path("marks.csv")
    file.write_bytes(save(file.read_bytes().decode("utf-8-sig")).encode())
    fill("class", {"late.py": HALVING})
    assert marks("marks.csv").stdout == "Wrote 3 rows to marks.csv.\n"


def test_a_class_in_a_folder_further_down_loses_nobody(marked):
    files = {"ana.py": HALVING, "ben.py": changed("play", "Play"), "cy.py": ""}
    files |= {"dee.zip": "PK", "eve.ipynb": NOTEBOOK}
    rows, _, status = marked({f"week3/{name}": text for name, text in files.items()})
    assert (set(rows), status) == ({f"week3/{name}" for name in files}, 1)


def test_an_old_program_hides_no_newer_archive_or_text_file(marked):
    rows, _, _ = marked({"ana/mine.py": LINEAR, "ana/mine.zip": "PK", "ana/new.txt": HALVING})
    assert [row["worst"] for row in rows.values()] == [3, 7, None]


def test_a_classmates_file_that_is_imported_is_named_as_a_helper(marked):
    files = {"ana.py": "import guess as g\n" + HALVING, "guess.py": changed("play", "paly")}
    assert marked(files)[1] == "Not marked (a helper of ana.py):\n  guess.py\n"


def test_a_file_that_tests_a_program_does_not_take_its_row(marked):
    rows, _, _ = marked({"ana/mine.py": HALVING, "ana/try.py": "from mine import play\nplay(1, 2)"})
    assert rows["ana/mine.py"]["found"] == 7


@pytest.mark.parametrize("folder", ["venv", ".venv", "tools"])
def test_an_environment_is_named_once_and_never_run(marked, tmp_path, folder):
    library = f"open({str(tmp_path / 'ran')!r}, 'w')\n{HALVING}"
    files = {"mine.py": HALVING, f"{folder}/pyvenv.cfg": "", f"{folder}/lib/sound.py": library}
    rows, named, status = marked({f"ana/{name}": text for name, text in files.items()})
    assert (list(rows), status) == (["ana/mine.py"], 0) and not (tmp_path / "ran").exists()
    assert named.splitlines()[1:] == [f"  ana/{folder}"]


def test_a_program_at_the_top_of_its_own_environment_is_marked(marked):
    rows, _, _ = marked({"ana/pyvenv.cfg": "", "ana/mine.py": HALVING, "ana/bin/a.py": HALVING})
    assert list(rows) == ["ana/mine.py"]


def test_a_bad_program_beside_notes_gets_the_advice_for_its_line(marked):
    rows, named, _ = marked({"ana/mine.py": changed("play", "Play"), "ana/notes.txt": "Sorry"})
    assert "mine.py, line 1: There is no function called play" in rows["ana/mine.py"]["problem"]
    assert named == "Not marked (not code):\n  ana/notes.txt\n"


@pytest.mark.parametrize(
    ("program", "helper", "others"),
    [
        ("lee_103_9003_mine.py", "lee_103_9004_helper.py", "mo_104_9006_helper.py"),
        ("lee_LATE_103_9003_mine-1.py", "lee_LATE_103_9004_helper-1.py", "mo_4_9006_helper.py"),
        (
            "Lee_3_assignsubmission_file_mine.py",
            "Lee_3_assignsubmission_file_helper.py",
            "x_helper.py",
        ),
    ],
)
def test_a_helper_that_a_course_site_renamed_is_explained(marked, program, helper, others):
    rows, named, _ = marked({program: "import helper\n" + HALVING, helper: "", others: ""})
    assert f"helper.py seems to have been renamed {helper}. Put" in rows[program]["problem"]
    assert set(rows) == {program, others} and f"(a helper of {program}):\n  {helper}" in named


def test_blackboards_receipt_has_a_row_only_if_nothing_came_with_it(marked):
    ana, ben = (f"Week 3_{name}_attempt_2026-12-01-09-30-00" for name in ("ana", "ben"))
    rows, named, _ = marked({f"{ana}.txt": "Name:", f"{ana}_mine.py": HALVING, f"{ben}.txt": "Hi"})
    assert set(rows) == {f"{ana}_mine.py", f"{ben}.txt"} and f"{ana}.txt" in named


def test_long_names_are_never_cut(marked, run):
    names = [f"Maria de los Angeles Fernandez Garcia_12345{n}_assignsubmission_file_" for n in "12"]
    marked({f"{name}/mine.py": HALVING for name in names})
    table = run("check", "hilo", "handins").stdout
    assert all(os.path.join(name, "mine.py") in table for name in names)


def test_a_crowded_folder_is_summed_up(marked):
    _, named, _ = marked({"ana/mine.py": HALVING} | {f"ana/art/{n}.png": "" for n in range(300)})
    assert named == "Not marked (not code):\n  300 files in ana/art\n"


FOLDERS = st.sampled_from(["ana", "ben b", "week3", "parts", "venv", "__pycache__", ".git"])
STEMS = st.sampled_from(["mine", "tools", "memo", "random", "README", "__init__", ".hid", "Zoë"])
CODE_ENDINGS = ".py", ".PY", ".py.txt", ".ipynb", ".zip", ".java"
ENDINGS = st.sampled_from([*CODE_ENDINGS, ".py", ".py", ".txt", ".md", ".png", ".docx", ""])
IMPORTS = st.sampled_from(
    ["import tools", "import mine, memo", "from parts import memo", "from mine import play",
     "from tools import *", "from . import memo", "import random"]
)  # fmt: skip
BODIES = st.sampled_from(["", HALVING, changed("play", "Play"), "x = input()", "def (", "\0"])
PATHS = st.builds(
    lambda a, b, c: "/".join([*a, b + c]), st.lists(FOLDERS, max_size=3), STEMS, ENDINGS
)
TEXTS = st.builds(
    lambda lines, body: "\n".join([*lines, body]), st.lists(IMPORTS, max_size=2), BODIES
)


@settings(max_examples=200)
@given(st.lists(st.tuples(PATHS, TEXTS), min_size=1, max_size=14, unique_by=lambda e: e[0].lower()))
def test_every_file_is_in_a_row_or_named_with_a_reason(pairs):
    with tempfile.TemporaryDirectory() as folder:
        fill(folder, dict(pairs))
        work = classwork_in(find_files([folder]), "def play(guess, top):")
    rows = [each.name.replace(os.sep, "/") for each in work.rows]
    reasons = {
        name.replace(os.sep, "/"): why for why, names in work.unmarked.items() for name in names
    }
    said = "\n".join(about_the_unmarked(work.unmarked)).replace(os.sep, "/")
    assert len(set(rows)) == len(rows) and all(name in said for name in reasons)
    for name, text in pairs:
        *folders, file = name.split("/")
        tools = [n for n, each in enumerate(folders) if each in ("venv", "__pycache__", ".git")]
        if tools:
            assert "/".join(folders[: tools[0] + 1]) in reasons and name not in rows
            continue
        assert (name in rows) != (name in reasons), name
        is_a_text = file.endswith(".txt") and HALVING in text
        if name in reasons and (file.endswith(CODE_ENDINGS) or is_a_text):
            _, _, importers = reasons[name].replace(os.sep, "/").partition("a helper of ")
            assert any(row in importers for row in rows), name


def test_csv_has_the_columns_of_json_and_stays_text(check):
    rows, objects = (
        list(csv.DictReader(io.StringIO(check("--csv").stdout))),
        json.loads(check("--json").stdout),
    )
    assert [list(each) for each in rows] == [list(each) for each in objects]
    assert "'=ben.py" in [row["file"] for row in rows]

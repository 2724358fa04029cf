"""A damaged score file is kept, and all that can be read of it is carried into a new one."""

import contextlib
import json
import sqlite3
import subprocess
import sys

import pytest

from arcade.games.hilo import HiLo
from arcade.scores import rounds, totals
from arcade.scores.checking import checked
from arcade.scores.file import ScoreFile
from tests.support.driver import ARCADE, environment
from tests.support.helpers import record
from tests.support.scores import exported, opened

PAGE = 4096


def fill(path, count, **details):
    def work(db):
        for n in range(count):
            rounds.put(db, checked(record(HiLo(100), 2 + n % 5, id=f"r{n}", **details)))
        totals.count_all(db)

    ScoreFile(str(path), may_write=True).write(work, 1)
    opened(path).remember("Ana")


def zero(path, page):
    with open(path, "r+b") as file:
        file.seek((page - 1) * PAGE)
        file.write(bytes(PAGE))


def root_of(path, name):
    with contextlib.closing(sqlite3.connect(path)) as db:
        return db.execute("SELECT rootpage FROM sqlite_master WHERE name = ?", [name]).fetchone()[0]


def page_with(path, text):
    return path.read_bytes().index(text.encode()) // PAGE + 1


@pytest.mark.parametrize("name", ["rounds_by_day", "rounds_by_tour", "totals", "about"])
def test_a_damaged_index_loses_no_round(score_file, run, sit, name):
    fill(score_file, 1000)
    before = exported(run)
    zero(score_file, root_of(score_file, name))
    damaged = score_file.read_bytes()
    game = sit().see("scores.damaged-1.db", "1000 rounds", "2 guesses", "Ana")
    game.press("s").see("1000").stop()
    assert score_file.with_name("scores.damaged-1.db").read_bytes() == damaged
    assert exported(run) == before and opened(score_file).take_notice() == ""


def test_without_saving_the_rounds_are_shown_and_the_file_is_left(score_file, sit):
    fill(score_file, 10)
    zero(score_file, root_of(score_file, "rounds_by_day"))
    damaged = score_file.read_bytes()
    sit("--no-save").see("2 guesses", "Ana").stop()
    assert score_file.read_bytes() == damaged


def test_only_the_rounds_on_damaged_pages_are_lost(score_file, run):
    fill(score_file, 1000)
    for text in "r300{", "r700{":
        zero(score_file, page_with(score_file, text))
    done = run("scores", "--json")
    assert done.returncode == 1 and "The score file is damaged" in done.stderr
    readable = []
    with contextlib.closing(sqlite3.connect(score_file)) as db:
        for n in range(1000):
            with contextlib.suppress(sqlite3.DatabaseError):
                readable += db.execute(
                    "SELECT round_id FROM rounds WHERE id = ?", [n + 1]
                ).fetchone()
    book = opened(score_file)
    assert book.ask(lambda db: len(list(rounds.oldest_first(db)))) == len(readable) > 900
    assert f"{len(readable)} rounds carried over" in book.take_notice()
    assert [row["id"] for row in exported(run)] == readable


def test_a_file_that_was_cut_short_keeps_its_earlier_rounds(score_file, run):
    fill(score_file, 1000)
    score_file.write_bytes(score_file.read_bytes()[: page_with(score_file, "r500{") * PAGE])
    assert "rounds carried over" in opened(score_file).take_notice()
    assert 500 < len(exported(run)) < 600


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no limit on a file's size")
def test_an_export_needs_no_room_in_the_temporary_folder(score_file, tmp_path):
    import resource

    def no_file_may_grow():
        resource.setrlimit(resource.RLIMIT_FSIZE, (0, 0))

    fill(score_file, 100, moves=[1] * 30_000)  # 9 MB, which is more than SQLite keeps in memory
    command, env = [*ARCADE, "scores", "--json"], environment(tmp_path)
    printed = subprocess.check_output(command, env=env, preexec_fn=no_file_may_grow)
    assert len(json.loads(printed)) == 100

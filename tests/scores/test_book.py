import contextlib
import csv
import datetime
import io
import itertools
import json
import sqlite3
import subprocess
import sys
from pathlib import Path

import pytest

from arcade.games.bopit.game import BopIt
from arcade.games.hilo import HiLo
from arcade.scores import days, rounds
from arcade.scores.export import as_json
from arcade.scores.file import ScoreFile
from tests.support.driver import ARCADE, environment
from tests.support.helpers import record
from tests.support.scores import exported, locked, opened, sql

GAME = HiLo(100)
TESTS = Path(__file__).parent.parent


def test_bests_and_runs(score_file):
    book = opened(score_file)
    for each in [
        record(GAME, 7),
        record(GAME, 5),
        record(GAME, 1, practice=True),
        record(GAME, 6),
        record(GAME, 2, False, abandoned=True),
        record(GAME, 7),
        record(HiLo(10), 1),
        record(GAME, 3, player="Ben"),
        record(BopIt(), 9, None),
        record(BopIt(countdown=0), 4, None),
        record(BopIt(decay=1.0), 50, None),
    ]:
        book.save(each)
    for each in (book, opened(score_file)):
        assert each.totals("Ana", GAME)[2:7] == (6, 5, 1, 3, (7, 5, 6, None, 7))
        assert each.totals("Ana", BopIt())[2:4] == (2, 9)
        assert each.take_notice() == ""


def test_totals_are_counted_again_when_the_clock_is_put_back(score_file):
    book = opened(score_file)
    for score, hour in [(5, 10), (6, 12), (9, 11)]:
        book.save(record(GAME, score, at=f"2026-01-01T{hour}:00:00.000+00:00"))
    for each in (book, opened(score_file)):
        totals = each.totals("Ana", GAME)
        assert (totals.recent, totals.run) == ((5, 9, 6), 1)


def test_no_save_reads_but_never_writes(score_file):
    opened(score_file).save(record(GAME, 5))
    before = score_file.read_bytes()
    book = opened(score_file, saving=False)
    book.save(record(GAME, 4))
    book.remember("Ben")
    book.refresh()
    assert book.totals("Ana", GAME)[2:4] == (2, 4) and score_file.read_bytes() == before


@pytest.mark.parametrize("damage", ["garbage", "truncated", "foreign"])
def test_a_damaged_file_is_kept_and_a_new_one_started(score_file, run, damage):
    opened(score_file).save(record(GAME, 5))
    score_file.write_bytes(
        {"garbage": b"junk" * 99, "truncated": score_file.read_bytes()[:5000], "foreign": b""}[
            damage
        ]
    )
    if damage == "foreign":
        sql(score_file, "CREATE TABLE other (x)")
    damaged = score_file.read_bytes()
    done = run("scores", "--json")
    assert (done.returncode, done.stdout) == (1, "") and "damaged" in done.stderr
    assert "set it aside" in done.stderr
    score_file.with_name("scores.damaged-1.db").write_text("an earlier one")
    book = opened(score_file)
    book.save(record(GAME, 6))
    assert "scores.damaged-2.db" in book.take_notice() and book.take_notice() == ""
    assert score_file.with_name("scores.damaged-2.db").read_bytes() == damaged
    assert [row["score"] for row in exported(run)] == [6]


def test_a_newer_file_is_left_alone(score_file, run):
    sql(score_file, "CREATE TABLE future (x); PRAGMA user_version = 99")
    before = score_file.read_bytes()
    book = opened(score_file)
    book.save(record(GAME, 5))
    book.refresh()
    assert "newer release" in book.take_notice() and book.take_notice() == ""
    assert book.totals("Ana", GAME).best == 5 and score_file.read_bytes() == before
    assert run("scores").returncode == 1


def test_an_unwritable_folder(tmp_path):
    (tmp_path / "file").write_text("")  # permissions would not stop root
    book = opened(tmp_path / "file" / "scores.db")
    for score in (5, 4):
        book.save(record(GAME, score))
    assert "cannot be written" in book.take_notice() and book.take_notice() == ""
    assert book.totals("Ana", GAME).best == 4


def test_a_locked_file_gets_the_round_later(score_file, run):
    book = opened(score_file)
    book.save(record(GAME, 6))
    with locked(score_file):
        book.save(record(GAME, 5))
        book.refresh()
        assert book.keeper.unsaved and book.totals("Ana", GAME)[2:4] == (2, 5)
        done = run("scores", "--json")
        assert (done.returncode, done.stdout) == (1, "") and "locked" in done.stderr
    book.refresh()
    assert [row["score"] for row in exported(run)] == [6, 5]
    assert book.totals("Ana", GAME).played == 2


WRITER = """
import json, sys
from arcade.scores.book import Scorebook
from arcade.scores.keeper import ThreadedKeeper
from arcade.scores.records import Record
book = Scorebook(ThreadedKeeper(sys.argv[1]))
print(flush=True)
for fields in json.loads(input()):
    book.refresh()
    book.save(Record(*fields))
while book.keeper.unsaved:
    book.keeper.write(wait=1)
"""


@pytest.mark.parametrize("start", [None, b"junk" * 99], ids=["new", "damaged"])
def test_eight_writers_lose_nothing(score_file, run, start):
    if start:
        score_file.write_bytes(start)
    with contextlib.ExitStack() as stack:
        command = [sys.executable, "-c", WRITER, str(score_file)]
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
        writers = [
            stack.enter_context(subprocess.Popen(command, cwd=TESTS.parent, **pipes))
            for _ in range(8)
        ]
        for writer in writers:
            writer.stdout.readline()
        shares = [[record(HiLo(1000), n) for n in range(k, 201, 8)] for k in range(1, 9)]
        for writer, share in zip(writers, shares, strict=True):
            writer.stdin.write(json.dumps(share).encode() + b"\n")
            writer.stdin.flush()
    assert sorted(row["score"] for row in exported(run)) == list(range(1, 201))
    assert opened(score_file).totals("Ana", HiLo(1000)).played == 200
    assert len(list(score_file.parent.glob("*damaged*"))) == bool(start)


@pytest.mark.parametrize(
    "change",
    [
        "score = 'x'",
        "settings = '{'",
        "player = x'ff'",
        "score = 1",
        "moves = '[NaN]'",
        "settings = '{}'",
        "secret = 5000",
        "daily = '9999-12-31'",
    ],
)
def test_one_unreadable_row_hides_no_other(score_file, run, change):
    book = opened(score_file)
    for each in (record(GAME, 6), record(GAME, 5), record(HiLo(10), 3)):
        book.save(each)
    sql(
        score_file,
        f"UPDATE rounds SET {change} WHERE id = 1; UPDATE totals SET standing = '['",
    )
    done = run("scores", "--json")
    assert [row["score"] for row in json.loads(done.stdout)] == [
        5,
        3,
    ] and "1 unreadable row" in done.stderr
    book = opened(score_file)
    assert "cannot be read" in book.take_notice()
    assert (book.totals("Ana", HiLo(10)).best, book.totals("Ana", GAME).best) == (3, 5)
    book.save(record(GAME, 7))
    assert opened(score_file).totals("Ana", GAME).best == 5 and book.take_notice() == ""


NAMES = ["Ben Lee", "Zoë", "名前", "O'Neil\"; --", "=1+1", "+a", "-a", "@a"]


def test_names_stay_text_everywhere(score_file, run):
    book = opened(score_file)
    for name in NAMES:
        book.save(record(BopIt(), 5, None, name))
    rows = exported(run)
    assert [row["player"] for row in rows] == NAMES and rows[0]["won"] is None
    table = list(csv.DictReader(io.StringIO(run("scores", "--csv", LANG="C").stdout)))
    assert list(table[0]) == list(rows[0])
    assert [row["player"] for row in table] == [*NAMES[:4], "'=1+1", "'+a", "'-a", "'@a"]
    text = run("scores").stdout
    assert all(name in text for name in NAMES) and max(map(len, text.splitlines())) <= 80
    assert len(json.loads(run("scores", "--json", "--name", "Zoe\u0308").stdout)) == 1


def test_no_scores_yet(score_file, run):
    assert exported(run) == [] and "No scores" in run("scores").stdout and not score_file.exists()


def test_a_lock_is_never_taken_for_an_empty_file(score_file):
    first = opened(score_file)
    first.remember("Zed")
    first.save(record(GAME, 7, daily="2026-12-01"))
    with locked(score_file):
        assert list(first.ask(days.on, "Ana", datetime.date(2026, 12, 1)).tries) == ["hilo"]
        assert len(first.ask(days.on, "Ana", datetime.date(2026, 12, 1)).tries) == 1
        second = opened(score_file)
        assert "locked" in second.take_notice()
    second.refresh()
    assert second.name == "Zed"


def test_only_the_first_try_at_a_daily_counts_across_copies(score_file, run):
    one, other = opened(score_file), opened(score_file)
    one.save(record(GAME, 7, daily="2026-12-01"))
    other.save(record(GAME, 1, daily="2026-12-01"))
    assert [(r["daily"], r["practice"]) for r in exported(run)] == [
        ("2026-12-01", False),
        (None, True),
    ]
    assert opened(score_file).totals("Ana", GAME).best == 7


def test_the_trend_is_the_latest_twelve_and_history_is_newest_first(score_file):
    book = opened(score_file)
    for score in range(1, 56):
        book.save(record(GAME, score, moves=[score]))
    for each in (book, opened(score_file)):
        assert each.totals("Ana", GAME).recent == tuple(range(44, 56))
        assert [r.moves for r in each.ask(rounds.latest, "Ana", "hilo")] == [
            [score] for score in range(55, 5, -1)
        ]


def test_a_write_that_fails_is_tried_again_and_its_cause_is_named(score_file, run, full_disk):
    book = opened(score_file)
    book.save(record(GAME, 7))
    with full_disk():
        book.save(record(GAME, 6, moves=[1] * 9000))
        book.refresh()
        assert book.take_notice().startswith("The disk is full") and book.take_notice() == ""
        assert book.totals("Ana", GAME)[2:4] == (2, 6)
    book.save(record(GAME, 5))
    assert [row["score"] for row in exported(run)] == [7, 6, 5] and not book.keeper.unsaved


@pytest.mark.parametrize(
    ("change", "totals"),
    [
        ("DELETE FROM rounds WHERE score = 5", (2, 6)),
        ("UPDATE rounds SET score = 2, moves = '[1, 2]' WHERE score = 7", (3, 2)),
        ("UPDATE rounds SET settings = '{\"max\": 99}' WHERE score = 5", (2, 6)),
        ("UPDATE totals SET standing = replace(standing, '5', '1')", (3, 5)),
        ("DELETE FROM totals", (3, 5)),
        ("DROP TABLE totals; DROP TABLE about; DROP INDEX rounds_by_day", (3, 5)),
        ("DROP TRIGGER rounds_delete; DELETE FROM rounds WHERE score = 5", (2, 6)),
        ("ALTER TABLE rounds ADD COLUMN note; CREATE TABLE mine (x); VACUUM; ANALYZE", (3, 5)),
        (
            "INSERT INTO rounds (game, settings, player, finished_at, seed, score, won, practice,"
            " abandoned, moves) SELECT game, settings, player, finished_at, seed, 1, won, 0, 0,"
            " '[9]' FROM rounds LIMIT 1",
            (4, 1),
        ),
    ],
)
@pytest.mark.parametrize("saving", [True, False])
def test_totals_follow_whatever_another_tool_did(score_file, change, totals, saving):
    book = opened(score_file)
    for score in (7, 5, 6):
        book.save(record(GAME, score))
    sql(score_file, change)
    before = score_file.read_bytes()
    book = opened(score_file, saving=saving)
    assert book.totals("Ana", GAME)[2:4] == totals and book.take_notice() == ""
    assert saving or score_file.read_bytes() == before


def test_a_file_switched_to_wal_and_held_open_takes_rounds(score_file, run):
    opened(score_file).save(record(GAME, 7))
    with contextlib.closing(sqlite3.connect(score_file)) as viewer:
        viewer.executescript("PRAGMA journal_mode = WAL; BEGIN; SELECT * FROM rounds")
        book = opened(score_file)
        book.save(record(GAME, 5))
        assert [row["score"] for row in exported(run)] == [7, 5] and book.take_notice() == ""


def test_a_file_deleted_during_play_is_started_again(score_file, run):
    book = opened(score_file)
    book.save(record(GAME, 7))
    score_file.unlink()
    book.save(record(GAME, 5))
    assert [row["score"] for row in exported(run)] == [5]


def test_a_round_in_play_counts_as_abandoned_until_it_is_replaced(score_file, run):
    book, other = opened(score_file), opened(score_file)
    book.save(record(GAME, 7))
    for token, between in [("a", None), ("b", 6)]:
        for score in (1, 2):
            book.save(record(GAME, score, False, abandoned=True, token=token), token)
        assert opened(score_file).totals("Ana", GAME).run == 0
        if between:
            other.save(record(GAME, between))
        book.save(record(GAME, 3), token)
    assert [row["score"] for row in exported(run)] == [7, 3, 6, 3]
    book.refresh()
    assert book.totals("Ana", GAME)[2:6] == (4, 3, 4, 4)


def test_an_export_that_nobody_reads_keeps_no_player_waiting(score_file, tmp_path):
    book = opened(score_file)
    book.save(record(GAME, 7, moves=[1] * 200_000))
    command = [*ARCADE, "scores", "--json"]
    with subprocess.Popen(command, env=environment(tmp_path), stdout=subprocess.PIPE) as export:
        assert export.stdout.read(1) == b"["
        book.save(record(GAME, 5))
        assert not book.keeper.unsaved and export.poll() is None
        export.stdout.read()


def test_an_export_holds_one_batch_at_a_time():
    taken = []
    endless = (taken.append(n) or record(GAME, 1) for n in itertools.count())
    assert next(as_json(endless)).startswith("[") and len(taken) <= 1000


@pytest.mark.parametrize("who", ["nobody", "a window", "a window, and then this one", "a tool"])
def test_the_file_is_copied_again_only_if_somebody_else_has_written(score_file, monkeypatch, who):
    opened(score_file).save(record(GAME, 7))
    book = opened(score_file)
    book.save(record(GAME, 6))
    if who == "a tool":
        sql(score_file, "DELETE FROM rounds WHERE score = 6")
    elif who != "nobody":
        opened(score_file).save(record(GAME, 4))
    if who.endswith("this one"):
        book.save(record(GAME, 5))
    copies, copy = [], ScoreFile.copy
    monkeypatch.setattr(ScoreFile, "copy", lambda *given: copies.append(1) or copy(*given))
    book.refresh()
    book.refresh()
    assert len(copies) == (0 if who == "nobody" else 1)
    assert book.totals("Ana", GAME).best == {"nobody": 6, "a tool": 7}.get(who, 4)

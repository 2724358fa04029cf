import contextlib
import datetime
import json
import sqlite3
import subprocess
import sys
from pathlib import Path

import pytest

from arcade.games.hilo import HiLo
from arcade.scene import ENTER, ESC
from arcade.scores import days
from tests.support.helpers import record
from tests.support.scores import exported, opened, saved, sql

DATA = Path(__file__).parent.parent / "data"
EXPECTED = json.loads((DATA / "scores-v1.json").read_text())


@pytest.fixture
def old_file(score_file):
    sql(score_file, (DATA / "scores-v1.sql").read_text(encoding="utf-8"))
    return score_file


@pytest.fixture(params=[1, 2, 3, 4])
def any_old_file(score_file, request):
    """The file of a released version, and its export."""
    sql(score_file, (DATA / f"scores-v{request.param}.sql").read_text(encoding="utf-8"))
    return score_file, json.loads((DATA / f"scores-v{request.param}.json").read_text())


def holds(run, expected):
    return [{name: row[name] for name in expected[0]} for row in exported(run)] == expected


def dump(path):
    with contextlib.closing(sqlite3.connect(path)) as db:
        return "\n".join(db.iterdump())


def assert_whole(path, run):
    for _ in ("as it is", "once it has been opened"):
        assert [{name: row[name] for name in EXPECTED[0]} for row in exported(run)] == EXPECTED
        book = opened(path)
        assert (book.name, book.take_notice(), len(book.all_totals())) == ("Zoë", "", 6)
        assert book.totals("Zoë", HiLo(100))[2:6] == (2, 5, 2, 2)
        assert list(book.ask(days.on, "Zoë", datetime.date(2026, 12, 1)).tries) == ["cracker"]


def test_a_version_1_file_opens_whole(old_file, run):
    assert_whole(old_file, run)


def test_a_version_2_file_opens_whole(score_file, run):
    sql(score_file, (DATA / "scores-v2.sql").read_text(encoding="utf-8"))
    expected = json.loads((DATA / "scores-v2.json").read_text())
    assert [{name: row[name] for name in expected[0]} for row in exported(run)] == expected
    book = opened(score_file)
    assert (book.name, book.take_notice()) == ("Zoë", "")
    assert book.ask(days.on, "Zoë", datetime.date(2026, 12, 2)).tries["hilo"].token


@pytest.mark.parametrize("migrated", [False, True])
def test_so_does_one_restored_from_a_dump(old_file, run, migrated):
    if migrated:
        opened(old_file)
    script = dump(old_file)
    old_file.unlink()
    sql(old_file, script)
    assert_whole(old_file, run)


def test_a_dump_of_a_newer_file_is_still_newer(old_file):
    opened(old_file)
    sql(old_file, "UPDATE about SET version = 99; PRAGMA user_version = 0")
    assert "newer release" in opened(old_file).take_notice()


def test_reading_alone_leaves_an_old_file_as_it_is(old_file, run):
    before = old_file.read_bytes()
    assert "5 guesses" in run("scores").stdout and len(exported(run)) == 7
    assert opened(old_file, saving=False).name == "Zoë" and old_file.read_bytes() == before


def test_an_old_file_on_a_full_disk_can_still_be_read(old_file, full_disk):
    with full_disk():
        book = opened(old_file)
        assert book.totals("Zoë", HiLo(100)).best == 5
        book.save(record(HiLo(100), 4, player="Zoë"))
    book.refresh()
    assert book.totals("Zoë", HiLo(100))[2:4] == (3, 4) and not book.keeper.unsaved


def test_skill_is_filled_in_wherever_it_can_be_worked_out(old_file):
    lost = "'warmer', '{\"level\": \"hard\"}', 'A', '2027-01-01', 'k3x9q', 8, 0, %d, 0, 6, NULL"
    for practice in (0, 1):  # a practice round may have had a --secret, which was not saved
        sql(old_file, f"INSERT INTO rounds VALUES (NULL, {lost % practice}, '[1,2,3,4,5,6,7,8]')")
    opened(old_file)
    skills = [skill for (skill,) in saved(old_file, "skill")]
    assert skills[:7] == [100, 100, 100, None, None, None, 100]
    assert 0 < skills[7] < 100 and skills[8] is None


MIGRATOR = """
import sys
from arcade.scores import totals
from arcade.scores.keeper import Keeper
count_all = totals.count_all
def halfway(db):
    count_all(db)
    db.execute("PRAGMA cache_size = 1")  # so that changed pages reach the file
    db.execute("CREATE TABLE filler AS SELECT zeroblob(200000)")
    print(flush=True)
    input()
totals.count_all = halfway
Keeper(sys.argv[1]).fresh_copy()
"""


@contextlib.contextmanager
def migrating(path):
    with subprocess.Popen([sys.executable, "-c", MIGRATOR, path], stdin=-1, stdout=-1) as process:
        process.stdout.readline()
        yield process


def test_a_kill_in_the_middle_leaves_the_old_file(any_old_file, run):
    path, expected = any_old_file
    sql(path, "PRAGMA user_version = 0")  # so that even today's version is brought up to date
    script, size = dump(path), path.stat().st_size
    with migrating(path) as process:
        assert path.stat().st_size > size
        process.kill()
    assert dump(path) == script and opened(path).take_notice() == "" and holds(run, expected)


def test_a_second_copy_plays_on_meanwhile_and_loses_nothing(any_old_file):
    path, expected = any_old_file
    sql(path, "PRAGMA user_version = 0")
    with migrating(path) as process:
        book = opened(path)
        book.save(record(HiLo(100), 4, player="Zoë"))
        assert book.keeper.unsaved
        process.communicate(b"\n")
    book.refresh()
    assert book.totals("Zoë", HiLo(100)).best == 4
    assert len(saved(path, "game")) == len(expected) + 1


def test_hints_are_unknown_only_where_there_may_have_been_some_and_no_id_is_made_up(
    any_old_file, run
):
    for row, old in zip(exported(run), any_old_file[1], strict=True):
        unknown = None if row["practice"] and row["won"] is not None else 0
        assert (row["hints"], row["id"]) == (old.get("hints", unknown), old.get("id"))


def test_a_version_3_file_keeps_its_settings_and_its_unfinished_rounds(score_file, sit, clock, run):
    sql(score_file, (DATA / "scores-v3.sql").read_text(encoding="utf-8"))
    clock.set(clock.wall().replace(day=3, hour=13))
    sit("hilo").see("Range 100", "Zoë").stop()
    sit("tour --seed k3x9q").see("Stage 3 of 18").stop()
    sit("daily").see("goes on").type("x50\r").see("Guesses: 2").stop()
    assert run("scores", "--import", str(DATA / "scores-v3.json")).stdout.startswith("Added 0")


@pytest.mark.parametrize("par", ["2.5", "-1", "'ten'", "1000000000000"])
def test_version_4_rounds_with_an_odd_par_or_a_long_title_are_kept(score_file, run, par):
    script = (DATA / "scores-v4.sql").read_text(encoding="utf-8").replace("Hops", "H" * 400)
    sql(score_file, f"{script}\nUPDATE rounds SET par = {par} WHERE game = 'hops';")
    hops = [(row["score"], row["par"]) for row in exported(run) if row["game"] == "hops"]
    assert hops == [(3, None), (1, None)]


def test_every_game_and_mode_plays_on_a_file_of_each_release(any_old_file, sit):
    before = len(any_old_file[1])
    game = sit()
    for keys in [*"123456dtv", *(f"w{n}" for n in "12345")]:
        game.type(keys).wait(1).press(ENTER).wait(2).type("1\r").wait(1)
        while "Pocket Arcade" not in game.text:
            game.press("q" if "Paused" in game.text else ESC).wait(1)
    game.press("s").see("Hi-Lo").press(ENTER).see("Played: ").stop()
    assert len(saved(any_old_file[0], "game")) >= before + 11


def test_an_export_of_a_released_version_imports_whole(any_old_file, run, tmp_path):
    path, expected = any_old_file
    (file := tmp_path / "old.json").write_text(json.dumps(expected))
    assert run("scores", "--import", str(file)).stdout.startswith("Added 0 rounds")
    path.unlink()
    assert run("scores", "--import", str(file)).returncode == 0 and holds(run, expected)

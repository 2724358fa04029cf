"""`scores --output`."""

import codecs
import signal
import subprocess
import sys

import pytest

from arcade.games.hilo import HiLo
from arcade.scores.export import as_csv
from tests.support.driver import environment
from tests.support.helpers import record
from tests.support.scores import opened


@pytest.fixture
def folder(score_file, tmp_path, monkeypatch):
    opened(score_file).save(record(HiLo(100), 5, player="Zoë"))
    (folder := tmp_path / "class").mkdir()
    monkeypatch.chdir(folder)
    return folder


@pytest.mark.parametrize(("name", "mark"), [("ana.CSV", codecs.BOM_UTF8), ("ana.json", b"")])
def test_it_writes_what_standard_output_would_get_and_marks_a_csv(run, folder, name, mark):
    assert run("scores", "--output", name).stdout == f"Wrote 1 round to {name}.\n"
    printed = run("scores", "--csv" if mark else "--json").stdout
    assert (folder / name).read_bytes().splitlines() == (mark + printed.encode()).splitlines()


def test_it_is_written_whole_or_not_at_all(run, folder, monkeypatch):
    def fail(_):
        raise OSError(28, "No space left on device")

    (folder / "ana.csv").write_text("as it was")
    monkeypatch.setattr("os.fsync", fail)
    done = run("scores", "--output", "ana.csv", "--force")
    assert done.returncode == 1 and "cannot write ana.csv: No space" in done.stderr
    assert [each.read_text() for each in folder.iterdir()] == ["as it was"]


HALFWAY = """import os, sys
from arcade.__main__ import main
os.fsync = lambda _: print(flush=True) or input()
sys.exit(main())
"""


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no such signals")
@pytest.mark.parametrize("name", ["SIGHUP", "SIGINT", "SIGQUIT", "SIGTERM"])
def test_a_signal_in_the_middle_leaves_nothing_behind(folder, tmp_path, name):
    number = getattr(signal, name)
    command = [sys.executable, "-c", HALFWAY, "scores", "--output", "ana.csv"]
    with subprocess.Popen(
        command,
        env=environment(tmp_path),
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        preexec_fn=lambda: signal.signal(number, signal.SIG_DFL),
    ) as export:
        export.stdout.readline()
        assert len(list(folder.iterdir())) == 1
        export.send_signal(number)
        assert export.wait() == 128 + number and not list(folder.iterdir())


def write(path, scores, **details):
    at = "2026-01-01T10:{:02}:00.500+00:00".format
    records = [record(HiLo(100), n, at=at(n), **details) for n in scores]
    path.write_text("".join(as_csv(records)), "utf-8", newline="")


@pytest.mark.parametrize("inputs", [["."], ["*.csv"], ["all.csv", "new.csv"]], ids=str)
def test_an_output_that_is_also_an_input_keeps_its_rounds(run, folder, inputs):
    write(folder / "all.csv", range(1, 29))
    write(folder / "new.csv", range(29, 39))
    assert run("scores", *inputs, "--output", "all.csv").stdout == "Wrote 38 rounds to all.csv.\n"


@pytest.mark.parametrize("more", ["--seed typo", "--name nobody", "", "other.csv"])
def test_a_backup_is_not_replaced_by_less(run, folder, more):
    write(backup := folder / "backup.csv", range(1, 40))
    write(folder / "other.csv", [40])
    before, call = backup.read_bytes(), ["scores", *more.split(), "--output", "backup.csv"]
    done = run(*call)
    assert (done.returncode, backup.read_bytes()) == (1, before)
    assert "39 of its 39 rounds would be lost" in done.stderr and "--force" in done.stderr
    assert run(*call, "--force").returncode == 0 and backup.read_bytes() != before


@pytest.mark.parametrize(
    ("change", "lost"),
    [
        (lambda _: "name,grade\nAna,9\n", "not an export"),
        (
            lambda text: text.replace("better\n", "better,grade\n").replace(",\n", ",,9\n"),
            "column grade",
        ),
        (lambda text: "Class 7\n" + text, "above its header"),
        (lambda text: text.replace("Zoë", "Zoë Lee"), "1 of its 1 round"),
        (lambda text: text + "Total,,,,,5\n", "cannot be read whole"),
    ],
)
def test_nothing_that_was_added_by_hand_is_lost(run, folder, change, lost):
    run("scores", "--output", "grades.csv")
    file = folder / "grades.csv"
    file.write_text(text := change(file.read_text("utf-8-sig")), "utf-8")
    done = run("scores", "--output", "grades.csv")
    assert (done.returncode, file.read_text("utf-8")) == (1, text) and lost in done.stderr


@pytest.mark.parametrize("name", ["backup.csv", "backup.json"])
def test_a_daily_backup_to_one_name_works_through_resuming_and_renaming(run, sit, folder, name):
    (folder / name).touch()
    sit("daily").type("x500\r").stop()
    for play in (
        (lambda: None),
        (lambda: sit("daily").type("x1\r")),
        (lambda: sit().type("nAna\ry")),
    ):
        if game := play():
            game.stop()
        assert run("scores", "--output", name).stdout == f"Wrote 2 rounds to {name}.\n"


def test_a_read_only_file_is_refused_and_a_private_one_stays_private(run, folder):
    run("scores", "--output", "ana.csv")
    (file := folder / "ana.csv").chmod(0o444)
    done = run("scores", "--output", "ana.csv")
    assert done.returncode == 1 and "read-only" in done.stderr
    file.chmod(0o600)
    assert run("scores", "--output", "ana.csv").returncode == 0
    assert file.stat().st_mode & 0o777 == 0o600 or sys.platform == "win32"


@pytest.mark.parametrize(
    "call", ["--output scores.db", "--json --output a.csv", "--import a --output a.csv", "--force"]
)
def test_bad_calls(run, folder, call):
    assert run("scores", *call.split()).returncode == 2 and not list(folder.iterdir())


def test_a_students_own_empty_export_warns_them(run, folder):
    done = run("scores", "--seed", "k3x9", "--output", "ana.csv")
    assert "Wrote 0 rounds" in done.stdout and "'k3x9'; it has 'k3x9q'" in done.stderr

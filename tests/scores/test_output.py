"""`scores --output`."""

import codecs

import pytest

from arcade.games.hilo.game import HiLo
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
    done = run("scores", "--output", "ana.csv")
    assert done.returncode == 1 and "cannot write ana.csv: No space" in done.stderr
    assert [each.read_text() for each in folder.iterdir()] == ["as it was"]


@pytest.mark.parametrize("inputs", [["."], ["*.csv"], ["all.csv", "ana.csv"]], ids=str)
def test_it_is_never_an_input_of_the_same_call(run, folder, inputs):
    run("scores", "--output", "ana.csv")
    (folder / "all.csv").write_text("not an export")
    assert run("scores", *inputs, "--output", "all.csv").stdout == "Wrote 1 round to all.csv.\n"


def test_a_file_is_not_emptied_by_being_its_own_only_input(run, folder):
    run("scores", "--output", "ana.csv")
    before = (folder / "ana.csv").read_bytes()
    assert run("scores", "ana.csv", "--output", "ana.csv").returncode == 1
    assert (folder / "ana.csv").read_bytes() == before


@pytest.mark.parametrize(
    "call", ["--output scores.db", "--json --output a.csv", "--import a --output a.csv"]
)
def test_bad_calls(run, folder, call):
    assert run("scores", *call.split()).returncode == 2 and not list(folder.iterdir())


def test_a_students_own_empty_export_warns_them(run, folder):
    done = run("scores", "--seed", "k3x9", "--output", "ana.csv")
    assert "Wrote 0 rounds" in done.stdout and "'k3x9'; it has 'k3x9q'" in done.stderr

import csv
import io
import json
import re
from pathlib import Path

import pytest

from arcade.games.hilo.game import HiLo
from arcade.modes.daily import rules as daily
from arcade.scores import league
from arcade.scores.reading import BadFile, read_export
from tests.support.fakes import NOON
from tests.support.gallery import with_history
from tests.support.helpers import record
from tests.support.scores import exported, opened

DATA = Path(__file__).parent.parent / "data"


@pytest.fixture
def export(run, score_file):
    book = opened(score_file)
    with_history(book)
    for name in ["Zoë", "=1+1", "'=1", 'a;"b', "007"]:
        book.save(record(HiLo(100), 5, player=name, moves=[1, 2], secret=2, helped=True))
    return {form: run("scores", f"--{form}").stdout for form in ("json", "csv")}


@pytest.mark.parametrize("form", ["json", "csv"])
def test_export_then_import_loses_nothing_and_twice_adds_nothing(
    export, run, score_file, sit, form
):
    (file := score_file.with_name("mine.txt")).write_text(export[form], encoding="utf-8")
    table, count = run("scores").stdout, len(json.loads(export["json"]))
    score_file.unlink()
    assert run("scores", str(file)).stdout == table and not score_file.exists()
    assert run("scores", "--import", str(file), str(file)).stdout == f"Added {count} rounds.\n"
    assert run("scores", "--import", str(file)).stdout.startswith("Added 0 rounds;")
    assert run("scores", "--json").stdout == export["json"] and run("scores").stdout == table
    sit().see("Streak: 3", "points")


def resaved(text, change=lambda rows: rows, **dialect):
    out = io.StringIO()
    csv.writer(out, **dialect).writerows(change(list(csv.reader(io.StringIO(text)))))
    return out.getvalue()


def excel(cell):
    return {"true": "TRUE", "false": "FALSE", "2026-12-01": "12/1/2026"}.get(cell, cell)


WAYS = {
    "semicolons": lambda text: ("sep=;\n" + resaved(text, delimiter=";")).encode("cp1252"),
    "tabs": lambda text: resaved(text, delimiter="\t").encode("utf-16"),
    "PowerShell": lambda text: ("#TYPE x\r\n" + resaved(text, quoting=csv.QUOTE_ALL)).encode(
        "utf-8-sig"
    ),
    "moved": lambda text: resaved(text, lambda rows: [[*row[::-1], ""] for row in rows]).encode(),
    "titled": lambda text: resaved(
        text, lambda rows: [["Class 7"], [], *rows, ["", ""], []]
    ).encode(),
    "Excel": lambda text: resaved(text, lambda rows: [map(excel, row) for row in rows]).encode(),
}


def test_a_file_is_read_as_people_save_it(export, tmp_path):
    def read(data):
        (tmp_path / "file").write_bytes(data)
        return list(read_export(str(tmp_path / "file")))

    expected, rounds = read(export["csv"].encode()), json.loads(export["json"])
    assert [way for way in WAYS if read(WAYS[way](export["csv"])) != expected] == []
    assert read(json.dumps({"value": rounds, "Count": 1}, indent=4).encode("utf-16")) == expected
    assert read("\n".join(map(json.dumps, rounds)).encode()) == expected
    assert read(json.dumps(rounds[0]).encode()) == expected[:1] and read(b"[]") == []


@pytest.mark.parametrize("top", ["100", 100.0])
def test_numbers_and_names_as_other_programs_spell_them(tmp_path, top):
    first = json.loads((DATA / "scores-v1.json").read_text(encoding="utf-8"))[0]
    respelled = {**first, "game": "HILO", "settings": {"max": top}, "score": "7E+00"}
    (file := tmp_path / "mine.json").write_text(json.dumps([respelled]))
    [read] = read_export(str(file))
    assert (read.game, read.settings, read.score) == ("hilo", '{"max": 100}', 7)


@pytest.mark.parametrize("written", ["2026-12-01T14:00:00+02:00", "2026-12-01 06:30:00-0530"])
def test_a_time_in_another_zone_is_read_as_the_same_moment(tmp_path, written):
    first = json.loads((DATA / "scores-v1.json").read_text(encoding="utf-8"))[0]
    (file := tmp_path / "mine.json").write_text(json.dumps([first | {"finished_at": written}]))
    assert [each.finished_at for each in read_export(str(file))] == [first["finished_at"]]


def test_a_version_1_export_gets_its_skill(run):
    assert run("scores", "--import", str(DATA / "scores-v1.json")).returncode == 0
    assert [row["skill"] for row in exported(run)] == [100, 100, 100, None, None, None, 100]


@pytest.mark.parametrize(
    ("form", "old", "new", "message"),
    [
        ("csv", ",007,", ",007,soon", "which is not a time"),
        ("csv", ",007,", ",", "one cell for each column"),
        ("csv", "score,", "points!,", "row 1: the header needs exactly one column called score"),
        ("json", '"007"', '"007",', "not whole JSON"),
        ("json", '"007"', "null", "player is missing"),
        ("json", "\n]", "", "not whole JSON"),
    ],
)
def test_a_bad_file_gets_its_name_and_line_and_changes_nothing(
    export, run, score_file, form, old, new, message
):
    (bad := score_file.with_name("bad")).write_text(
        export[form].replace(old, new), encoding="utf-8"
    )
    before = score_file.read_bytes()
    done = run("scores", "--import", str(DATA / "scores-v1.json"), str(bad))
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (1, "", 1)
    assert f"{bad}, " in done.stderr and message in done.stderr
    if "007" in old:
        line = export[form][: export[form].index(old)].count("\n") + 1
        assert re.search(f"(row|line) {line}:|round {line - 1}:", done.stderr)
    assert score_file.read_bytes() == before


def test_a_huge_file_is_refused_at_once(tmp_path, monkeypatch):
    monkeypatch.setattr("os.path.getsize", lambda _: 500_000_001)
    with pytest.raises(BadFile, match="500 MB"):
        next(read_export(str(tmp_path / "huge")))


def test_a_league_of_first_tries(run, tmp_path):
    def student(file, *tries, player="Player", seed="period3"):
        base = record(HiLo(1000), 0)._asdict() | {"player": player, "seed": seed}
        rounds = [
            base
            | {
                "score": score,
                "skill": skill,
                "won": score < 99,
                "finished_at": f"2026-12-01T10:0{n}:00Z",
            }
            for n, (score, skill) in enumerate(tries)
        ]
        (tmp_path / f"{file}.json").write_text(json.dumps(rounds))

    student("ana", (10, 90), (1, 100))
    student("ben", (10, 90))
    student("cy", (99, 100))
    student("x", (9, 50), player="Dee\x1b[2J")
    student("y", (4, 70), seed=daily.seed(NOON.date(), 0))
    files = str(tmp_path / "*.json")
    assert [
        line.split() for line in run("scores", "--seed", "Period3", files).stdout.splitlines()[2:]
    ] == [
        ["1.", "Dee?[2J", "9", "guesses", "50", "1"],
        ["2.", "ana", "10", "guesses", "90", "2"],
        ["2.", "ben", "10", "guesses", "90", "1"],
        ["4.", "cy", "lost", "100", "1"],
    ]
    assert len(json.loads(run("scores", "--seed", "period3", "--json", files).stdout)) == 5
    assert "1. y " in run("scores", "--date", "2026-12-01", files).stdout


def places(table):
    return [line.split()[1] for line in table.splitlines()[2:]]


def test_skill_decides_between_equal_scores():
    tries = [record(HiLo(100), 6, player=name, skill=n) for name, n in [("A", 60), ("B", 90)]]
    assert [*map(places, league.tables(tries))] == [["B", "A"]]


def test_the_tour_with_most_points_leads():
    stage = {"tour": "2026/normal/x", "stage": 1}
    tries = [record(HiLo(100), 6, player=p, points=n, **stage) for p, n in [("A", 150), ("B", 190)]]
    assert [*map(places, league.tables(tries, are_tours=True))] == [["B", "A"]]


def test_a_league_of_tours(run, score_file):
    with_history(opened(score_file))
    assert "Tour\n" in run("scores", "--seed", "k3x9q").stdout
    assert "Nobody" in run("scores", "--seed", "x9q").stdout

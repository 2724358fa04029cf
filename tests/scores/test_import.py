import csv
import io
import json
import math
import re
import subprocess
import sys
from pathlib import Path

import pytest

from arcade.games.hilo import HiLo, HiLoRound
from arcade.scores.export import as_csv
from arcade.scores.reading import BadFile, read_export
from arcade.scores.records import EXPORTED
from tests.support.driver import ARCADE, environment
from tests.support.gallery import play_stages, with_history
from tests.support.helpers import record
from tests.support.scores import exported, opened, sql

DATA = Path(__file__).parent.parent / "data"


@pytest.fixture
def export(run, score_file, sit):
    book = opened(score_file)
    with_history(book, tours=0)
    for name in ["Zoë", "=1+1", "'=1", 'a;"b', "007"]:
        book.save(record(HiLo(100), 2, player=name, moves=[1, 2], secret=2, helped=True, skill=5))
    play_stages(sit("tour --seed k3x9q"), "ccf").stop()
    sql(score_file, "DELETE FROM totals")  # so that Skill is filled in, as an import would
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
    sit().see("Streak: 3")
    sit("tour --seed k3x9q").see("Stage 4 of 18", "Lives: 2")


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
    "one cell a row": lambda text: resaved(
        text, lambda _: [line.split(";") for line in text.splitlines()], delimiter=";"
    ).encode("utf-8-sig"),
    "Excel": lambda text: resaved(text, lambda rows: [map(excel, row) for row in rows]).encode(),
}


def test_a_file_is_read_as_people_save_it(export, tmp_path):
    def read(data):
        (tmp_path / "file").write_bytes(data)
        return read_export(str(tmp_path / "file")).records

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
    [read] = read_export(str(file)).records
    assert (read.game, read.settings, read.score) == ("hilo", '{"max": 100}', 7)


@pytest.mark.parametrize(
    "written",
    [
        "2026-12-01T14:00:00+02:00",
        "2026-12-01 06:30:00-0530",
        "Tue Dec 01 2026 13:00:00 GMT+0100",
        "Tue Dec 01 2026 07:00:00 GMT-0500 (Eastern Standard Time)",
        "2026-12-01 14:00 UTC+2",
    ],
)
def test_a_time_in_another_zone_is_read_as_the_same_moment(tmp_path, written):
    first = json.loads((DATA / "scores-v1.json").read_text(encoding="utf-8"))[0]
    (file := tmp_path / "mine.json").write_text(json.dumps([first | {"finished_at": written}]))
    assert [each.finished_at for each in read_export(str(file)).records] == [first["finished_at"]]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_short_file_with_an_accented_name_is_read_rightly(tmp_path, encoding):
    for name in [
        "Zoë",
        "José Ñ",
        "Åse",
        "François",
        "Müller ß",
        "Œ",
        "D’Arcy",
        "Þór",
        "ÀÉÎ",
        "Max™",
    ]:
        text = "".join(as_csv([record(HiLo(100), 2, player=name)]))
        (tmp_path / "file").write_bytes(text.encode(encoding))
        assert [each.player for each in read_export(str(tmp_path / "file")).records] == [name]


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
        ("csv", "\r\nhilo,", "\r\nTotal,,,,,99\r\nhilo,", "a row of totals"),
        ("json", '"007"', "null", "player is missing"),
        ("json", "\n]", "", "not whole JSON"),
    ],
)
def test_a_bad_file_gets_its_name_and_line_and_changes_nothing(
    run, score_file, form, old, new, message
):
    book = opened(score_file)
    for name in "Ana", "Ben", "007", "Zoë":
        book.save(record(HiLo(100), 2, player=name, skill=5))
    text = run("scores", f"--{form}").stdout
    (bad := score_file.with_name("bad")).write_text(
        text.replace(old, new), encoding="utf-8", newline=""
    )
    before = score_file.read_bytes()
    done = run("scores", "--import", str(DATA / "scores-v1.json"), str(bad))
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (1, "", 1)
    assert f"{bad}, " in done.stderr and message in done.stderr
    if "007" in old:
        line = text[: text.index(old)].count("\n") + 1
        assert re.search(f"line {line}:|row {line - (form == 'json')}:", done.stderr)
    assert score_file.read_bytes() == before


def test_a_huge_file_is_refused_at_once(tmp_path, monkeypatch):
    monkeypatch.setattr("os.path.getsize", lambda _: 500_000_001)
    with pytest.raises(BadFile, match="500 MB"):
        (tmp_path / "huge").touch()
        read_export(str(tmp_path / "huge"))


FIRST, _, WARMER, BOPIT, _, CODE, DAILY = json.loads((DATA / "scores-v1.json").read_text())
STAGE = json.loads((DATA / "scores-v2.json").read_text())[-2]


@pytest.fixture
def imports(run, tmp_path):
    def call(*files):
        paths = [tmp_path / f"file{n}.json" for n in range(len(files))]
        for path, rounds in zip(paths, files, strict=True):
            path.write_text(json.dumps(rounds))
        return run("scores", "--import", *map(str, paths))

    return call


@pytest.mark.parametrize(
    ("fields", "message"),
    [
        (BOPIT | {"settings": {"start_time": 10**400}}, "never played with"),
        (BOPIT | {"settings": {"start_time": 1, "min_time": 2}}, "never played with"),
        (BOPIT | {"settings": {"keys": "zdk"}}, "never played with"),
        (BOPIT | {"game": "ascii", "settings": {"keys": "dkä"}}, "never played with"),
        (FIRST | {"settings": {}}, "never played with"),
        (FIRST | {"settings": {"max": 100, "moons": 2}}, "never played with"),
        (
            WARMER | {"settings": {"level": "easy"}, "par": 5, "moves": [1], "secret": 5000},
            "do not lead",
        ),
        (CODE | {"secret": 10}, "do not lead"),
        (BOPIT | {"secret": 1}, "do not lead"),
        (BOPIT | {"moves": [["k", "k", math.nan], ["d", None, 1]]}, "do not lead"),
        (BOPIT | {"moves": [["k", "k", 1], ["d", "\x1b", 1]]}, "do not lead"),
        (FIRST | {"game": "hop", "settings": {"most": math.inf}}, "plain JSON"),
        (FIRST | {"score": 1}, "do not lead"),
        (FIRST | {"won": False}, "do not lead"),
        (FIRST | {"moves": [50, 50, 88, 82, 85, 87, 86]}, "do not lead"),
        (FIRST | {"moves": [500, 75, 88, 82, 85, 87, 86]}, "do not lead"),
        (CODE | {"moves": ["UpUpUp"]}, "do not lead"),
        (FIRST | {"par": 99}, "its par"),
        (FIRST | {"finished_at": 46357.5}, "serial number"),
        (FIRST | {"finished_at": "46357,5"}, "serial number"),
        ({"game": "Total", "score": 99}, "a row of totals"),
        (FIRST | {"finished_at": "0001-01-01T00:00:00Z"}, "between 1970 and 2200"),
        (FIRST | {"finished_at": "2026-12-01 12:00 CST"}, "not a time"),
        (FIRST | {"finished_at": "01/02/2026 12:00:00"}, "day/month or month/day"),
        (FIRST | {"daily": "2026-12-01"}, "no daily has"),
        (FIRST | {"stage": 1}, "do not go together"),
        (STAGE | {"stage": 2}, "not this game"),
        (STAGE | {"stage": 99}, "not this game"),
        (FIRST | {"player": "x" * 20_000}, "limit of 255"),
        (FIRST | {"moves": [1] * 20_001}, "limit of 20,000"),
        (FIRST | {"game": "hop", "moves": ["x" * 10**6]}, "limit of 1,000,000"),
        (FIRST | {"game": "hop", "settings": {"x": "x" * 10**6}}, "limit of 1,000,000"),
    ],
    ids=lambda each: each if isinstance(each, str) else "",
)
def test_a_round_that_the_arcade_could_not_have_played(imports, score_file, fields, message):
    done = imports([FIRST, fields])
    assert (done.returncode, done.stderr.count("\n")) == (1, 1) and len(done.stderr) < 400
    assert "file0.json, row 2: " in done.stderr and message in done.stderr
    assert not score_file.exists()


def test_a_long_round_of_an_own_game_is_imported_whole(imports, run):
    assert imports([FIRST | {"game": "hop", "moves": ["Left"] * 42_000}]).returncode == 0
    assert [len(row["moves"]) for row in exported(run)] == [42_000]


def test_a_round_of_an_unknown_game_is_kept_and_counted(imports, run):
    assert "2 rounds, 1 of them from a game" in imports([FIRST, FIRST | {"game": "hop"}]).stdout
    assert [row["game"] for row in exported(run)] == ["hilo", "hop"]


@pytest.mark.parametrize(
    "respelled",
    [
        {"seed": 914},
        {"player": "Zo├½"},
        {"finished_at": "26.12.2026 06:58:27", "player": "ZoÃ«"},
        {"finished_at": "12/26/26 06:58:28 AM"},
        {"finished_at": "2026-12-26 06:58"},
        {"finished_at": "26-Dec-26"},
    ],
    ids=str,
)
def test_one_round_spelled_twice(imports, respelled):
    mine = FIRST | {"seed": "0914", "finished_at": "2026-12-26T06:58:27.600+00:00"}
    assert imports([mine], [mine | respelled]).stdout == "Added 1 round; 1 already there.\n"


def test_two_students_with_the_same_moves_in_one_second_are_two_rounds(imports):
    at = "2026-12-26T06:58:27"
    files = (
        [FIRST | {"player": p, "finished_at": at + end}]
        for p, end in zip("ABC", [".1Z", ".2Z", "Z"], strict=True)
    )
    assert imports(*files).stdout == "Added 3 rounds.\n"


@pytest.mark.parametrize(
    ("first", "second", "daily"),
    [
        ("01.12.2026 12:00:00", "02.12.2026 12:00:00", "01.12.26"),
        ("01/12/2026 12:00:00", "13/12/2026 12:00:00", "1/12/2026"),
        ("12/1/2026 12:00:00 PM", "12/13/2026 12:00:00 PM", "01-Dec-26"),
        ("2026-12-01T12:00:00Z", "2026-12-02T12:00:00Z", "01/12/2026"),
    ],
)
def test_dates_as_spreadsheets_write_them(imports, run, first, second, daily):
    imports([DAILY | {"finished_at": first, "daily": daily}, FIRST | {"finished_at": second}])
    row = exported(run)[0]
    assert (row["finished_at"], row["daily"]) == ("2026-12-01T12:00:00.000+00:00", "2026-12-01")


def test_importing_several_unnamed_students_points_to_the_league(imports):
    files = ([each | {"player": "Player"}] for each in (FIRST, BOPIT))
    assert "use a league" in imports(*files).stderr and imports([CODE], [WARMER]).stderr == ""


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (b"PK\3\4\0\0", "not an export"),
        (b"SQLite format 3\0", "not an export"),
        (b"", "it is empty"),
        (b"Dear class,\nhello", "not an export"),
        (b"[" * 100_000 + b"{", "not an export"),
        (b'[{"a":' + b"[" * 100_000, "nested too deep"),
        (b"x" * 2_000_000, "row 1: it is over the limit"),
        (",".join(EXPORTED).encode() + b'\n"' + (b"x" * 99 + b"\n") * 12_000, "field limit"),
    ],
    ids=lambda each: each if isinstance(each, str) else "",
)
def test_the_wrong_kind_of_file_is_told_what_it_is(run, tmp_path, data, message):
    (file := tmp_path / "ana.xlsx").write_bytes(data)
    done = run("scores", "--import", str(file))
    assert (done.returncode, done.stderr.count("\n")) == (1, 1) and message in done.stderr


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no /dev/stdin")
def test_a_pipe_is_imported(tmp_path):
    command, text = [*ARCADE, "scores", "--import", "/dev/stdin"], json.dumps([FIRST]).encode()
    assert (
        subprocess.check_output(command, input=text, env=environment(tmp_path))
        == b"Added 1 round.\n"
    )


@pytest.mark.parametrize(
    ("name", "encoding", "said"), [("Łukasz", "cp1250", "Windows-1252"), ("José", "mac_roman", "")]
)
def test_a_file_whose_bytes_cannot_tell_is_named_with_how_it_was_read(
    run, tmp_path, name, encoding, said
):
    text = "".join(as_csv([record(HiLo(100), 2, player=name)]))
    (file := tmp_path / "ana.csv").write_bytes(text.encode(encoding))
    [line] = run("scores", "--import", str(file)).stderr.splitlines()
    assert f"ana.csv: read as {said}" in line and "CSV UTF-8" in line
    file.write_bytes(text.encode())
    assert run("scores", "--import", str(file)).stderr == ""


@pytest.mark.parametrize("claim", [{"skill": 100, "points": 200}, {"skill": None, "points": 0}])
def test_skill_and_points_come_from_the_moves(imports, run, score_file, tmp_path, claim):
    imports([STAGE | claim])
    assert [(row["skill"], row["points"]) for row in exported(run)] == [(6, 106)]
    league = "scores", "--seed", "k3x9q", str(tmp_path / "file0.json")
    assert re.search(r"106 points +6 ", run(*league).stdout)
    assert [row["skill"] for row in json.loads(run(*league, "--json").stdout)] == [6]
    sql(score_file, "UPDATE rounds SET skill = 99, points = 999")
    assert [(row["skill"], row["points"]) for row in exported(run)] == [(6, 106)]


@pytest.mark.parametrize("wrong_by", [0, 1])
def test_a_long_row_is_dealt_only_a_few_times_and_never_copied_move_by_move(
    imports, monkeypatch, wrong_by
):
    made, init = [], HiLoRound.__init__
    monkeypatch.setattr(HiLoRound, "__init__", lambda *a, **k: made.append(init(*a, **k)))
    row = {"settings": {"max": 10**6}, "par": 20, "moves": list(range(1, 2001)), "won": False}
    row |= {"score": 2000 + wrong_by, "practice": True, "abandoned": True}
    assert imports([FIRST | row]).returncode == wrong_by and len(made) < 20

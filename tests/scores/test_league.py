"""Every file is ranked, or named under the table with the reason."""

import itertools
import json
import os
import re

import pytest

from arcade.cli.league import Entrant, tables
from arcade.contests.dates import seeds_of_five
from arcade.game import Deal
from arcade.games.code import SecretCode
from arcade.games.hilo import HiLo
from arcade.games.shared.coach import best_move
from arcade.scores import export
from arcade.scores.records import fresh_id
from tests.support import programs
from tests.support.fakes import NOON
from tests.support.gallery import play_stages
from tests.support.helpers import record
from tests.support.programs import saved_as

GAME = HiLo(100)
SECRET = GAME.deal(Deal("period3")).secret


def halving():
    played = GAME.deal(Deal("period3"))
    while not played.done:
        played = played.apply(best_move(played.known[-1]))
    return list(played.moves)


HALVING, LUCKY = halving(), [1, SECRET]


@pytest.fixture
def hand_in(tmp_path, monkeypatch):
    (folder := tmp_path / "class").mkdir()
    monkeypatch.chdir(tmp_path)
    clock = itertools.count(1)

    def write(
        name, *tries, player="Player", seed="period3", game=GAME, has_ids=True, at="", **details
    ):
        records = []
        for moves in tries:
            when = f"2026-12-01T{at or f'10:00:00.{next(clock):03}'}+00:00"
            won = not details.get("abandoned")
            records.append(
                record(
                    game,
                    len(moves),
                    won,
                    player,
                    when,
                    moves=moves,
                    seed=seed,
                    practice=True,
                    id=fresh_id() if has_ids else None,
                    **details,
                )
            )
        (folder / name).parent.mkdir(exist_ok=True)
        (folder / name).write_text("".join(export.as_csv(records)), "utf-8", newline="")
        return folder / name

    return write


@pytest.fixture
def league(run):
    def call(*more, seed="Period3"):
        done = run("scores", "--seed", seed, "class", *more)
        table, _, notes = done.stdout.replace(os.sep, "/").partition("\n\n")
        rows = [re.split(r"  +", line.strip()) for line in table.splitlines()[2:]]
        return rows, notes.splitlines(), done.returncode

    return call


def names(rows):
    return [row[0] for row in rows]


def test_skill_comes_before_luck_and_only_first_tries_count(hand_in, league):
    hand_in("ana.csv", HALVING, [SECRET])
    hand_in("ben.csv", HALVING)
    hand_in("x.csv", LUCKY, player="Dee\x1b[2J")
    score = f"{len(HALVING)} guesses"
    rows, notes, status = league()
    assert rows[:2] == [["1. ana", score, "100", "2"], ["1. ben", score, "100", "1"]]
    assert (rows[2][:2], notes, status) == (["3. Dee?[2J", "2 guesses"], [], 0)


def test_the_score_decides_between_equal_skills():
    entrants = [
        Entrant("", name, [record(SecretCode(), len(moves), moves=moves)])
        for name, moves in [("A", ["UpDownDown", "UpUpDown"]), ("B", ["UpDownDown"])]
    ]
    [table] = tables(entrants)
    assert [line.split()[1] for line in table.splitlines()[2:]] == ["B", "A"]


def test_hints_and_leaving_are_marked_and_ranked_last(hand_in, league):
    hand_in("ana.csv", HALVING, hints=5)
    hand_in("ben.csv", [50], abandoned=True)
    hand_in("cy.csv", LUCKY)
    rows, _, _ = league()
    assert names(rows) == ["1. cy", "2. ana", "3. ben"]
    assert (rows[1][-1], rows[2][1:]) == ("5 hints", ["left", "1", "left after 1 guess"])


def test_files_are_different_students_and_labels_show_what_differs(hand_in, league):
    long = "homework-for-period-three-on-tuesday-"
    for name in ("a/scores.csv", "b/scores.csv", f"{long}1.csv", f"{long}2.csv"):
        hand_in(name, HALVING)
    for name in ("sam1.csv", "sam2.csv"):
        hand_in(name, HALVING, player="Sam")
    expected = [
        "Sam (sam1.csv)",
        "Sam (sam2.csv)",
        "a/scores.csv",
        "b/scores.csv",
        f"{long}1",
        f"{long}2",
    ]
    assert names(league()[0]) == [f"1. {each}" for each in expected]


def test_unnamed_students_are_told_apart_by_their_folders(hand_in, league):
    files = ["Ana_1_file_/scores.csv", "Ben_2_file_/scores (1).csv", "Cy_3_file_/export.csv"]
    for name in files:
        hand_in(name, HALVING)
    assert names(league()[0]) == [f"1. {each}" for each in files]


@pytest.mark.parametrize(("first", "label"), [("Zoe", "Zoe"), ("Player", "zoe")])
def test_students_who_share_a_computer_get_their_rows_and_no_note(hand_in, league, first, label):
    zoe, ben = hand_in("zoe.csv", HALVING, player=first), hand_in("ben.csv", LUCKY, player="Ben")
    ben.write_bytes(zoe.read_bytes() + ben.read_bytes())
    rows, notes, _ = league()
    assert (names(rows), notes) == ([f"1. {label}", "2. Ben"], [])
    if first != "Player":  # both export only after both have played
        zoe.write_bytes(ben.read_bytes())
        assert league()[:2] == (rows, [])


def test_a_file_handed_in_twice_is_one_row_and_both_are_named(hand_in, league):
    first = hand_in("ana.csv", HALVING)
    second = hand_in("ana (1).csv", LUCKY)
    second.write_bytes(first.read_bytes() + second.read_bytes())
    [row], [note], status = league()
    assert (
        (row[0], row[-1], status) == ("1. ana", "2", 0)
        and "ana (1).csv" in note
        and "ana.csv" in note
    )


def test_a_file_without_the_seed_is_named_with_those_that_it_has(hand_in, league):
    hand_in("ana.csv", HALVING)
    hand_in("ben.csv", LUCKY, seed="period 3")
    hand_in("cy.csv")
    rows, notes, status = league()
    assert (names(rows), status) == (["1. ana"], 0)
    assert notes == [
        "ben.csv: no round with the seed 'period3'; it has 'period 3'",
        "cy.csv: no round with the seed 'period3', or with any other",
    ]


def test_bad_files_are_all_named_under_the_table(hand_in, league, run):
    folder = hand_in("ana.csv", HALVING).parent
    for name, data in {"notes.txt": b"hello", ".DS_Store": b"\0"}.items():
        (folder / name).write_bytes(data)
    assert [len(each) for each in league()[:2]] == [1, 1] and league()[2] == 0
    for name, data in {"b.xlsx": b"PK\3\4", "c.csv": b"", "d.json": b'[{"game"'}.items():
        (folder / name).write_bytes(data)
    rows, notes, status = league()
    assert (names(rows), status) == (["1. ana"], 1)
    assert [re.split("[:,]", note)[0] for note in notes] == [
        "b.xlsx",
        "c.csv",
        "d.json",
        "notes.txt",
    ]
    done = run("scores", "--seed", "period3", "--json", "class")
    assert [row["player"] for row in json.loads(done.stdout)] == ["ana"]
    assert (done.returncode, done.stderr.count("\n")) == (1, 4)


def test_a_league_of_a_date(hand_in, run):
    seed = seeds_of_five(NOON.date())[0]
    hand_in("y.csv", [HiLo(1000).deal(Deal(seed)).secret], seed=seed, game=HiLo(1000))
    assert "1. y " in run("scores", "--date", "2026-12-01", "class").stdout


def test_the_tour_with_most_points_leads(sit, run, score_file):
    for name, fates in [("Ana", "cf"), ("Ben", "cc")]:
        play_stages(sit(f"tour --seed k3x9q --name {name}"), fates).stop()
    title, _, *rows = run("scores", "--seed", "k3x9q").stdout.splitlines()
    assert (title, [row.split()[1] for row in rows]) == ("Tour", ["Ben", "Ana"])
    assert "Nobody" in run("scores", "--seed", "x9q").stdout


@pytest.mark.parametrize("has_ids", [True, False])
@pytest.mark.parametrize("ends", [("11.200", "12.000", "12.640"), ("00.000",) * 3])
def test_students_who_halve_together_keep_their_rows(hand_in, league, run, has_ids, ends):
    for name, end in zip("abc", ends, strict=True):
        hand_in(f"{name}.csv", HALVING, at=f"09:30:{end}", has_ids=has_ids)
    rows, notes, _ = league()
    assert names(rows) == ["1. a", "1. b", "1. c"] and bool(notes) != has_ids
    assert all("looks like a copy" in note for note in notes)
    for _ in "twice":
        done = run("scores", "--seed", "period3", "class", "--output", "class/all.csv")
        assert "Wrote 3 rounds" in done.stdout


def test_a_linked_folder_is_followed_and_a_circle_is_named(hand_in, league, tmp_path):
    folder = hand_in("ana.csv", HALVING).parent
    hand_in("ben/ben.csv", HALVING).parent.rename(tmp_path / "elsewhere")
    (folder / "empty").mkdir()
    try:
        (folder / "ben").symlink_to(tmp_path / "elsewhere")
        (folder / "loop").symlink_to(folder)
    except OSError:
        pytest.skip("this system makes no links")
    if not (folder / "ben").exists():
        pytest.skip("this system makes no links")
    rows, notes, status = league()
    assert (names(rows), status) == (["1. ana", "1. ben"], 0)
    assert notes == ["empty: this folder has no files", "loop: this is the same folder as class"]
    (folder / "cy").symlink_to("gone")
    assert league()[1][0].startswith("cy: ") and league()[2] == 1


@pytest.mark.parametrize("call", ["scores --seed period3", "scores", "check hilo"])
def test_a_folder_that_cannot_be_read_is_named(hand_in, run, monkeypatch, call):
    def listdir(path):
        if path.endswith("ben"):
            raise PermissionError(13, "Permission denied")
        return usual(path)

    hand_in("ben/ben.csv", HALVING)
    saved_as(hand_in("ana.csv", HALVING).parent, programs.HALVING)
    usual = os.listdir
    monkeypatch.setattr(os, "listdir", listdir)
    done = run(*call.split(), "class")
    assert done.returncode == 1 and "cannot be read" in done.stdout + done.stderr


def test_a_league_may_be_for_a_date_that_has_come_only_further_east(run):
    done = run("scores", "--date", "9999-12-31")
    assert done.returncode == 0 and done.stdout.startswith("Nobody has played 9999-12-31.")

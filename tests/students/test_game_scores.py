"""How an author's game is scored, whose bests they are, and a class that plays one."""

import re

import pytest

from arcade.scene import ENTER
from tests.support.authors import ROOT, a_round, released
from tests.support.fakes import NOON
from tests.support.scores import exported, sql

# The first digit that is typed, less three, is the score.
POINTS = a_round("self.score = 0", "self.score = int(event) - 3\nself.done = True")


def play(sit, keys, flags=""):
    game = sit(f"mine.py {flags}").type("x" + keys).wait(1).see("Play again?")
    text = game.text
    game.stop()
    return text


def test_a_score_is_points_and_may_be_nought_or_less(mine, sit, run):
    mine.save(POINTS)
    news = ["New best" in play(sit, key) for key in "121354"]
    assert news == [False, True, False, True, True, False]
    rows = exported(run)
    assert [row["score"] for row in rows] == [-2, -1, -2, 0, 2, 1]
    assert {(row["won"], row["title"], row["more_is_better"]) for row in rows} == {
        (None, "Mine", True)
    }
    assert re.search(r"Mine +2 points +6", run("scores").stdout)


@pytest.mark.parametrize("file", ["out.csv", "out.json"])
def test_its_rounds_go_out_and_come_in_whole_without_the_file(mine, sit, run, score_file, file):
    mine.save(POINTS + "    units = ('fish', 'fishes')")
    play(sit, "1")
    before = exported(run)
    run("scores", "--output", file)
    score_file.unlink()
    mine.path.unlink()
    assert run("scores", "--import", file).returncode == 0
    assert exported(run) == before and before[0]["units"] == ["fish", "fishes"]
    assert re.search(r"Mine +-2 fishes +1", run("scores").stdout)
    sit().press("s").see("Mine", "-2 fishes")


def test_more_is_better_overrules_the_default(mine, sit):
    mine.save(POINTS + "    more_is_better = False")
    assert ["New best" in play(sit, key) for key in "564"] == [False, False, True]


def test_with_no_score_the_presses_that_changed_the_view_count(mine, sit, run):
    update = "if event in 'abc': self.got.append(event)\nself.done = event == 'c'\nreturn self"
    mine.save(a_round("self.got = []", update, "return str(self.got)"))
    assert "3 moves" in play(sit, "azbzc")
    assert "New best" in play(sit, "c")
    assert [(row["moves"], row["won"]) for row in exported(run)] == [
        (["a", "b", "c"], None),
        (["c"], None),
    ]


def test_a_lost_round_sets_no_best_and_a_draw_is_not_lost(mine, sit, run):
    mine.save(a_round(update="self.done = True\nif event != 'd': self.won = event == 'w'"))
    for key in "ldw":
        play(sit, key)
    assert [row["won"] for row in exported(run)] == [False, None, True]
    history = sit().press("s", ENTER).text
    assert history.lower().count("lost") == 1


def test_giving_up_at_once_never_beats_a_win(mine, sit, run):
    update = "self.n += 1\nself.done = event in 'wx'\nif event == 'w': self.won = True"
    mine.save(a_round("self.n = 0", update, "return self.n"))
    news = [re.search("─ (.*?) ─", play(sit, keys))[1] for keys in ("x", "abw", "x", "aw")]
    assert news == [
        "1 move, a first score",
        "You win in 3 moves, a first score",
        "1 move",
        "New best! You win in 2 moves, your best was 3",
    ]
    assert re.search(r"Mine +2 moves +4", run("scores").stdout)


FROZEN = """\
from dataclasses import dataclass, replace
from arcade.kit import *

@dataclass(frozen=True)
class Quiz(Round):
    score: int
    won: bool
    over: bool = False
    done = property(lambda self: self.over)
    def update(self, event, now): return replace(self, score=int(event), over=True)
    def view(self, now): return Frame(words("Here"))
    # outcome

class Mine(Game):
    def deal(self, deal): return Quiz(0, True)
    # direction
"""


@pytest.mark.parametrize(
    ("old", "new", "best"),
    [
        ("", "", "7 points"),
        ("# outcome", "outcome = property(lambda self: Outcome(self.score))", "7 points"),
        ("# direction", "more_is_better = False", "2 points"),
        ("# outcome", "outcome = property(lambda self: Outcome(1, self.over))", "1 move"),
        ("int(event)", "'text'", "1 move"),
    ],
)
def test_a_frozen_rounds_score_is_points_too(mine, sit, run, old, new, best):
    text = FROZEN.replace(old, new)
    mine.save(text.replace("Quiz(0", "Quiz('none'") if new == "'text'" else text)
    for key in "27":
        play(sit, key)
    assert re.search(rf"Mine +{best} +2", run("scores").stdout)


def test_a_best_belongs_to_the_code_that_earned_it(mine, sit, run, tmp_path):
    helper = tmp_path / "helper.py"
    helper.write_text("SIZE = 1\n")
    mine.save("import helper\n" + POINTS)
    play(sit, "9")
    mine.path.write_bytes(b"\xef\xbb\xbf" + mine.text.replace("\n", "\r\n").encode())
    mine.path.rename("other.py")
    sit("other.py").type("x5").wait(1).see("4 short of your best").stop()
    (tmp_path / "other.py").rename("mine.py")
    helper.write_text("SIZE = 22\n")
    assert "a first score" in play(sit, "4")
    assert re.findall(r"Mine +(.*?) +(\d+)", run("scores").stdout) == [("1 point", "3")]
    sit().press("s", ENTER).see("Played: 3", "older code")
    first, second, third = (row["fingerprint"] for row in exported(run))
    assert first == second != third


def test_stored_rounds_keep_their_direction_as_one_earlier_version(
    mine, sit, run, score_file, clock
):
    clock.set(NOON.replace(2027))
    sql(score_file, (ROOT / "tests/data/scores-v4.sql").read_text(encoding="utf-8"))
    listed = run("scores").stdout
    assert re.search(r"Hops +3 hops +2", listed) and re.search(r"Mine +1 move +2", listed)
    mine.save(POINTS)
    assert "a first score" in play(sit, "8", "--name Zoë")
    assert re.search(r"Mine +5 points +3", run("scores").stdout)
    own = [row for row in exported(run) if row["game"] == "mine"]
    assert sorted(row["more_is_better"] for row in own) == [False, False, True]


def test_a_class_can_rank_one_students_game(mine, sit, run, score_file, tmp_path):
    (tmp_path / "class").mkdir()
    other = POINTS.replace("- 3", "+ 100")
    for name, key, text in (("Ana", "2", POINTS), ("Ben", "9", POINTS), ("Cy", "1", other)):
        mine.save(text)
        play(sit, key, f"--seed w1 --name {name}")
        run("scores", "--output", f"class/{name}.csv")
        score_file.unlink()
    mine.path.unlink()
    assert all(name in run("scores", "class").stdout for name in ("Ana", "Ben", "Cy", "Mine"))
    done = run("scores", "--seed", "w1", "class")
    tables = [re.findall(r"(\w+) +(-?\d+) point", each) for each in done.stdout.split("Mine, ")[1:]]
    assert sorted(tables) == [[("Ben", "6"), ("Ana", "-1")], [("Cy", "101")]]
    assert (done.stdout + done.stderr).count("cannot be checked by replay") == 1


def test_hop_is_scored_as_it_always_was(mine, sit, run):
    mine.save(released("hop"))
    play(sit, "hh", "--most 2 --seed b")
    [row] = exported(run)
    assert (row["score"], row["won"], row["more_is_better"]) == (2, True, False)

"""The games that earlier manuals taught, whose rounds are frozen. They must always play."""

import re

import pytest

from arcade import kit
from arcade.scene import ESC, RIGHT, TAB
from tests.support.authors import heard, released
from tests.support.scores import exported, sql

SECRET = 1 + kit.draw("a", "secret", 0, 9)
WRONG = [str(n) for n in range(1, 10) if n != SECRET]


def test_hop_gets_all_that_a_game_gets(mine, sit, run, score_file):
    mine.save(released("hop"))
    assert "--most N" in run("mine.py", "--help").stdout
    assert run("--most", "1", "mine.py").stderr.endswith("from 2 to 9\n")
    sit("mine.py").press(TAB, RIGHT, ESC).see("Most 6").stop()
    sit("mine.py --players A,B").see("A, your turn", "Most 6").stop()
    game = sit("--most 2 mine.py --seed b").type("xh").type("h").wait(1).see("That will do")
    assert game.press("c").clipboard.endswith("pocket-arcade mine.py --most 2 --seed b")
    before = exported(run)
    sql(score_file, "DELETE FROM totals")  # so that every round is checked again
    assert exported(run) == before and before[0]["settings"] == {"most": 2}


def test_the_frozen_starter_plays_and_keeps_its_bests(mine, sit, run):
    mine.save(released("starter-2.0"))
    game = sit("mine.py").see("Find my number").type("x" + WRONG[0]).see("Too low")
    game.type("z" + WRONG[-1]).see("Too high", "Moves: 2")
    game.type(str(SECRET)).wait(1).see("You win", "Play again?").stop()
    sit("mine.py").type(f"x{SECRET}").wait(1).see("New best").stop()
    rows = [(row["score"], row["moves"], row["won"]) for row in exported(run)]
    assert rows == [(3, [WRONG[0], WRONG[-1], str(SECRET)], True), (1, [str(SECRET)], True)]
    assert re.search(r"Mine +1 move +2", run("scores").stdout)


def test_a_frozen_round_has_a_setting_a_drawing_and_a_clock(mine, sit):
    mine.save(released("manual-2.0"))
    game = sit("mine.py --seconds 5").see("Seconds 5").type("x" + WRONG[0])
    game.see("Too low", "1  2  3", "▲", " 5 s ").wait(2).see(" 3 s ")
    mine.change("Too low", "Higher")
    game.wait(1).see("Higher", " 2 s ").wait(3).see(f"It was {SECRET}", "1 move")


def test_a_frozen_round_starts_again_if_a_move_is_a_move_no_longer(mine, sit, run):
    mine.save(released("starter-2.0"))
    game = sit("mine.py").type("x" + WRONG[0])
    mine.change('"123456789"', f'"{SECRET}"')
    game.wait(0.5).see("1 to 9?", "Moves: 0", "Practice").type(str(SECRET)).stop()
    assert [row["abandoned"] for row in exported(run)] == [True, False]


@pytest.mark.parametrize(
    ("new", "code", "said"),
    [
        ("self.guess = 1  #", "self.guess = 1", "a frozen round never changes"),
        ("replace(self, ", "def update", "update returned nothing"),
    ],
)
def test_a_frozen_round_must_return_the_next_one(mine, sit, new, code, said):
    mine.save(released("starter-2.0").replace("return replace(self, ", new))
    shown = heard(sit("mine.py").type("x1"))
    assert f"mine.py, line {mine.line_with(code)}: " in shown and said in shown


ROUND = "@dataclass(frozen=True)\nclass HopRound"
GAME = "@dataclass(frozen=True)\nclass Hop("


@pytest.mark.parametrize(
    ("old", "new", "code", "said"),
    [
        ("return HopRound(", "HopRound(", "def deal", "Hop.deal returned nothing"),
        ("return Outcome(self.hops,", "return (self.hops,)  #", "def outcome", "give Outcome"),
        ("Outcome(self.hops,", "Outcome(0.5,", "def outcome", "a whole number"),
        ('["h"] * self.hops', "[{1}]", "def outcome", "JSON"),
        ("    @property\n    def done", "    def done", "def done", "done needs `@property`"),
        ("    @property\n    def rules", "    def rules", "def rules", "rules needs `@property`"),
        ("def view", "def veiw", "class HopRound", "HopRound must define `view`"),
        ("def deal", "def dael", "class Hop(", "Hop must define `deal`"),
        ('("hop", "hops")', '"hops"', "class Hop(", 'units = ("hop", "hops")'),
        ('"h"),)', '"h"))', "class Hop(", "needs its `controls`"),
        (ROUND, "class HopRound", "return HopRound(", "`@dataclass(frozen=True)` above it"),
        (GAME, "class Hop(", "class Hop(", "so it needs `@dataclass(frozen=True)`"),
        ('name = "hop"', 'name = "Dig"', "class Hop(", "cannot be called 'Dig'"),
        ("most: int", "seed: int", "class Hop(", "cannot have a setting called `seed`"),
        ("import draw", "import darw", "darw", "ImportError"),
    ],
)
def test_at_launch_it_is_the_same_sentence_with_status_2(mine, run, old, new, code, said):
    mine.save(released("hop").replace(old, new))
    done = run("mine.py")
    assert (done.returncode, done.stderr.count("\n")) == (2, 1)
    assert f"mine.py, line {mine.line_with(code)}: " in done.stderr
    assert said in done.stderr and code in done.stderr


def test_a_blank_line_or_a_comment_after_a_decorator_changes_no_advice(mine, run):
    mine.save(released("starter-2.0").replace("def view", "def veiw"))
    mine.change("True)\nclass MineRound(Round):", "True)\n\n# mine\nclass MineRound(Round):")
    assert "must define `view`, in `class MineRound(Round):`" in run("mine.py").stderr

"""A game in a file of its own: playing it, saving it as it runs, and making mistakes in it."""

import ast
import inspect
import os
import re
import sys
from pathlib import Path

import pytest

from arcade import kit
from arcade.scene import ENTER, ESC, RIGHT, TAB
from arcade.terminal import plain
from tests.support.scores import exported, sql

ROOT = Path(__file__).parent.parent.parent
HOP = (ROOT / "tests/data/hop.py.txt").read_text(encoding="utf-8")
PAGE = (ROOT / "docs/write-a-game.md").read_text(encoding="utf-8")
SECRET = 1 + kit.draw("a", "secret", 0, 9)
WRONG = [str(n) for n in range(1, 10) if n != SECRET]


class File:
    def __init__(self, path):
        self.path, self.text = path, path.read_text(encoding="utf-8")

    def save(self, text):
        before = self.path.stat().st_mtime_ns
        self.path.write_text(text, encoding="utf-8")
        os.utime(self.path, ns=(before + 10**9,) * 2)  # a test is quicker than a disk's clock

    def change(self, old, new):
        assert old in self.text
        self.save(self.text.replace(old, new))


@pytest.fixture
def mine(run, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("sys.path", [*sys.path])
    monkeypatch.setattr("arcade.chance.fresh_seed", lambda: "a")
    assert "pocket-arcade mine.py" in run("new", "game", "mine").stdout
    return File(tmp_path / "mine.py")


def test_the_starter_is_small_and_has_one_import_from_the_arcade(mine):
    imports = [n for n in ast.parse(mine.text).body if "arcade" in getattr(n, "module", "")]
    assert len(mine.text.splitlines()) <= 35 and [len(n.names) <= 8 for n in imports] == [True]


def test_the_kit_is_small_and_each_name_is_explained_twice():
    table = PAGE.partition("## The kit")[2]
    assert len(kit.__all__) <= 25
    assert [name for name in kit.__all__ if not inspect.getdoc(getattr(kit, name))] == []
    assert [name for name in kit.__all__ if not re.search(rf"`{name}[`(]", table)] == []


@pytest.mark.parametrize("size", [(40, 10), (80, 24), (200, 55)])
def test_the_starter_plays_and_keeps_its_bests(mine, sit, run, size):
    game = sit("mine.py", size=size).see("Find my number").type("x" + WRONG[0]).see("Too low")
    game.type("z" + WRONG[-1]).see("Too high", "Moves: 2").press(ESC).see("Paused").press(ESC)
    game.type(str(SECRET)).wait(1).see("You win", "Play again?").stop()
    sit("mine.py", size=size).type(f"x{SECRET}").wait(1).see("New best").stop()
    mine.path.unlink()
    rows = [(row["game"], row["moves"], row["won"]) for row in exported(run)]
    assert rows == [
        ("mine", [WRONG[0], WRONG[-1], str(SECRET)], True),
        ("mine", [str(SECRET)], True),
    ]
    assert re.search(r"Mine +1 move +2", run("scores").stdout)
    sit().press("s").see("Mine").press(ENTER).see("Played: 2").press(ENTER).see("no result")


def test_the_manuals_hop_gets_all_that_a_game_gets(mine, sit, run, score_file):
    mine.save(HOP)
    assert "--most N" in run("mine.py", "--help").stdout
    assert run("--most", "1", "mine.py").stderr.endswith("from 2 to 9\n")
    sit("mine.py").press(TAB, RIGHT, ESC).see("Most 6").stop()
    sit("mine.py --players A,B").see("A, your turn", "Most 6").stop()
    game = sit("--most 2 mine.py --seed b").type("xh").type("h").wait(1).see("That will do")
    assert game.press("c").clipboard.endswith("pocket-arcade mine.py --most 2 --seed b")
    before = exported(run)
    sql(score_file, "DELETE FROM totals")  # so that every round is checked again
    assert exported(run) == before and before[0]["settings"] == {"most": 2}


def test_the_pages_steps_make_a_game_with_a_setting_a_drawing_and_a_clock(mine, sit):
    imports, setting, drawing, clock = re.findall(r"```python\n(.*?)```", PAGE, re.DOTALL)
    mine.save(text := mine.text + imports + setting)
    game = sit("mine.py --seconds 5").see("Seconds 5").type("x" + WRONG[0])
    view = re.search(r"`(return Frame\(picture.*?)`", PAGE)[1]
    mine.save(text := re.sub(r"return Frame\(speaking.*", view, text) + drawing)
    game.wait(1).see("Too low", "1  2  3", "▲")
    mine.save((text + clock).replace("0, 9))", "0, 9), seconds=self.seconds)"))
    game.wait(1).see("Too low", " s ").wait(5).see(f"It was {SECRET}", "1 move")


def test_a_save_keeps_the_place_and_makes_the_round_practice(mine, sit, run):
    game = sit("mine.py")
    mine.change("Find my number", "Find a number")
    game.wait(0.5).see("Find a number").type("x" + WRONG[1] + WRONG[0])
    assert "Practice" not in game.text
    mine.change('"Too low"', '"Higher"')
    game.wait(0.5).see("Higher", "Moves: 2", "Practice").type(str(SECRET)).wait(1)
    mine.change('"You win"', '"Bravo"')
    game.wait(1).see("Bravo", "Play again?").stop()
    assert [(row["score"], row["practice"]) for row in exported(run)] == [(3, True)]


def test_a_new_round_starts_if_the_moves_cannot_be_made_again(mine, sit, run):
    game = sit("mine.py").type("x" + WRONG[0])
    mine.change('"123456789"', f'"{SECRET}"')
    game.wait(0.5).see("1 to 9?", "Moves: 0", "Practice").type(str(SECRET)).stop()
    assert [(row["abandoned"], row["practice"]) for row in exported(run)] == [
        (True, True),
        (False, True),
    ]


UPDATE, VIEW = (
    "return replace(self, guess=int(event))",
    "return Frame(speaking(the_bunny(), speech, needed=True))",
)


@pytest.mark.parametrize(
    ("old", "new", "code", "said"),
    [
        ("def view(self, now):", "def view(self, now)", "def view", "SyntaxError"),
        ("self.guess < self", "gess < self", "gess", "'gess' is not defined"),
        ("int(event)", "1 // 0", "1 // 0", "ZeroDivisionError"),
        ("int(event)", "input()", "input()", "gets its keys in `update`"),
        ("int(event)", "__import__('sys').exit()", "exit()", "ends by being `done`"),
        (UPDATE, "self.guess = 1", "self.guess = 1", "a round never changes"),
        (UPDATE, "replace(self)", "def update", "update returned nothing"),
        (VIEW, "return speech", "def view", "but returned a str"),
        (VIEW, "return Frame(speech)", "def view", "gave Frame a str"),
        (VIEW, "return Frame(kit.row(speech))", "kit.row", "holds parts"),
        (VIEW, "return Frame(kit.canvas(print, [], width=1, height=1))", "[]", "a tuple"),
    ],
)
def test_a_mistake_is_one_sentence_and_waits_for_the_next_save(mine, sit, old, new, code, said):
    game = sit("mine.py", size=(200, 55)).type("x" + WRONG[0])
    mine.save(text := mine.text.replace(old, new) + "from arcade import kit\n")
    line = next(n for n, each in enumerate(text.splitlines(), 1) if code in each)
    shown = " ".join(plain.lines(game.wait(0.5).see(f"line {line}:").press("5").frame))
    assert f"mine.py, line {line}: " in shown and said in shown and code in shown
    mine.save(mine.text)
    game.wait(0.5).see("Too low", "Moves: 1")


ROUND, GAME = "@dataclass(frozen=True)\nclass HopRound", "@dataclass(frozen=True)\nclass Hop("


@pytest.mark.parametrize(
    ("old", "new", "code", "said"),
    [
        ("return HopRound(", "HopRound(", "def deal", "Hop.deal returned nothing"),
        ("return Outcome(self.hops,", "return (self.hops,)  #", "def outcome", "return Outcome"),
        ("Outcome(self.hops,", "Outcome(-1,", "def outcome", "not below 0"),
        ('["h"] * self.hops', "[{1}]", "def outcome", "JSON"),
        ("    @property\n    def done", "    def done", "def done", "done needs `@property`"),
        ("    @property\n    def rules", "    def rules", "def rules", "rules needs `@property`"),
        ("def view", "def veiw", "class HopRound", "HopRound must define `view`"),
        ("def deal", "def dael", "class Hop(", "Hop must define `deal`"),
        ('("hop", "hops")', '"hops"', "class Hop(", 'units = ("hop", "hops")'),
        ('"h"),)', '"h"))', "class Hop(", "needs a `controls`"),
        (ROUND, "class HopRound", "class HopRound", "HopRound needs `@dataclass(frozen=True)`"),
        (GAME, "class Hop(", "class Hop(", "so it needs `@dataclass(frozen=True)`"),
        ('name = "hop"', 'name = "Dig"', "class Hop(", "cannot be called 'Dig'"),
        ("most: int", "seed: int", "class Hop(", "cannot have a setting called `seed`"),
        ("import draw", "import darw", "darw", "ImportError"),
    ],
)
def test_at_launch_it_is_the_same_sentence_with_status_2(mine, run, old, new, code, said):
    mine.save(text := HOP.replace(old, new))
    done = run("mine.py")
    line = next(n for n, each in enumerate(text.splitlines(), 1) if code in each)
    assert (done.returncode, done.stderr.count("\n")) == (2, 1)
    assert f"mine.py, line {line}: " in done.stderr and said in done.stderr and code in done.stderr


def test_a_blank_line_or_a_comment_after_a_decorator_changes_no_advice(mine, run):
    mine.change("True)\nclass MineRound(Round):", "True)\n\n# mine\nclass MineRound(Round):")
    mine.save(mine.path.read_text().replace("def view", "def veiw"))
    assert "must define `view`, in `class MineRound(Round):`" in run("mine.py").stderr


def test_a_file_that_is_no_game_is_told_so(mine, run):
    mine.save("def play(guess, top): pass")
    assert "--bot" in run("mine.py").stderr and "There is no file" in run("gone.py").stderr
    assert "did you mean mine.py" in run("mine").stderr


@pytest.mark.parametrize(
    ("file", "title"),
    [
        ("hilo", "My Hilo"),
        ("game", "My Game"),
        ("2 cats", "My2"),
        ("игра", "Игра"),
        ("猫", "猫"),
        ("खेल", "खेल"),
        ("Zoe\u0308", "Zoë"),
        ("🎲", "Game Die"),
    ],
)
def test_a_new_game_never_takes_a_name_that_is_in_use(mine, run, sit, file, title):
    run("new", "game", file)
    sit(f"'{file}.py'").see(title, "Press any key to start")


BAD_CANVAS = "kit.canvas(lambda w, h: 1 / 0, width=1, height=1)"


def test_printing_spoils_no_screen_and_a_real_save_is_noticed(mine, launch):
    mine.change("        reply =", "        print('peek', self.secret)\n        reply =")
    game = launch(str(mine.path), "--seed", "a")
    game.see("Press any key to start")
    game.send("x" + WRONG[0])
    game.see("Too low")
    assert b"peek" not in game.output
    mine.change("Too low", "Higher")
    game.see("Higher", "Moves: 1")
    mine.save(mine.text.replace(VIEW, f"return Frame({BAD_CANVAS})") + "from arcade import kit")
    game.see("line 27: division by zero")
    mine.save(mine.text)
    game.see("Too low", "Moves: 1")
    game.send("\x03")
    assert game.wait() == 130 and f"peek {SECRET}".encode() in game.output

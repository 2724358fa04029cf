"""The manual's example game with one mistake made in it, and the sentence that names it."""

import re
import sys
import types
from pathlib import Path

import pytest

from arcade.game import Deal
from arcade.mistakes import GameMistake, check_declaration, checked_deal
from arcade.modes.round.play import Play
from tests.support.helpers import press, result_of, shown

HOP = (Path(__file__).parent / "data" / "hop-parts.py.txt").read_text(encoding="utf-8")
VIEW = 'Frame(column(bunny, words("Keep hopping")), status=f"Hops: {self.hops}")'
OUTCOME = 'Outcome(self.hops, won=self.done, moves=["h"] * self.hops)'
ROUND, GAME = "@dataclass(frozen=True)\nclass HopRound", "@dataclass(frozen=True)\nclass Hop("


def play(source, folder, monkeypatch):
    (path := folder / "hop.py").write_text(source, encoding="utf-8")
    module = types.ModuleType(f"hop_{folder.name}")
    module.__file__ = str(path)
    monkeypatch.setitem(sys.modules, module.__name__, module)
    exec(compile(source, path, "exec"), vars(module))
    check_declaration(module.Hop)
    game = module.Hop()
    scene = Play(game, checked_deal(game, Deal("a")))
    scene.view(0)
    finished = press(scene, "h" * 9).round
    return shown(result_of(game, finished).view(1))


@pytest.mark.parametrize(
    ("old", "new", "line", "sentence"),
    [
        ("return replace(", "replace(", "def update", "HopRound.update returned nothing"),
        (VIEW, '"Hi"', "def view", "but returned a str"),
        (
            'Frame(column(bunny, words("Keep hopping"))',
            'Frame("Hi"',
            "def view",
            "gave Frame a string",
        ),
        ("return Frame(column(in_l", "return (column(in_l", "def finale", "must return Frame(...)"),
        ("return HopRound(", "HopRound(", "def deal", "Hop.deal returned nothing"),
        (OUTCOME, "self.hops", "def outcome", "return Outcome"),
        ("    @property\n    def done", "    def done", "def done", "done needs `@property`"),
        ("    @property\n    def rules", "    def rules", "def rules", "rules needs `@property`"),
        ("def finale", "def final", "class HopRound", "HopRound must define `finale`"),
        ("def deal", "def dael", "class Hop(", "Hop must define `deal`"),
        (
            '    units = ("hop", "hops")\n',
            "",
            "class Hop(",
            'a line such as `units = ("hop", "hops")`',
        ),
        ('("hop", "hops")', '"hops"', "class Hop(", "two words for `units`"),
        ('"h"),)', '"h"))', "class Hop(", "a comma in `controls`"),
        (ROUND, "class HopRound", "class HopRound", "HopRound needs `@dataclass(frozen=True)`"),
        (GAME, "class Hop(", "class Hop(", "so it needs `@dataclass(frozen=True)`"),
    ],
)
def test_a_mistake_is_named_with_its_file_and_line(old, new, line, sentence, tmp_path, monkeypatch):
    source = HOP.replace(old, new)
    with pytest.raises(GameMistake) as mistake:
        play(source, tmp_path, monkeypatch)
    file, number, said = re.fullmatch(r"(.*), line (\d+): (.*)", str(mistake.value)).groups()
    assert file == str(tmp_path / "hop.py") and sentence in said
    assert line in "".join(source.splitlines()[int(number) - 1 :][:2])  # or its decorator

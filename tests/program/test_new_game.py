import json
import shutil
import subprocess
from pathlib import Path

import pytest

from tests.support.driver import ARCADE, Session, environment

pytest.importorskip("termios", reason="needs a pty, which Windows does not have")
ROOT = Path(__file__).parent.parent.parent


def read(path):
    return (ROOT / path).read_text(encoding="utf-8")


HOP = read("tests/data/hop.py.txt")  # a promise to its readers: never edit it


def add_game(source, folder):
    games = shutil.copytree(ROOT / "arcade", folder / "arcade") / "games"
    (games / "hop.py").write_text(source, encoding="utf-8")
    with open(games / "__init__.py", "a") as registry:
        registry.write("from arcade.games.hop import Hop\nGAMES += (Hop,)\n")


def test_an_example_game_needs_only_its_module_and_the_registry(tmp_path, run):
    add_game(HOP, tmp_path)
    assert b"--most N" in subprocess.check_output([*ARCADE, "hop", "--help"], cwd=tmp_path)

    with Session([*ARCADE, "--most", "2"], environment(tmp_path), cwd=str(tmp_path)) as game:
        game.see("[7] Hop", "Seven small games")
        game.send("7")
        game.see("Press h to hop")
        game.send("\rhxh")
        game.see("Seed: ", "Play again?")
        game.send("n")
        assert game.find(r"Hop +([12] hop)")

    # With the game gone again, its round is still there to export.
    assert [row["game"] for row in json.loads(run("scores", "--json").stdout)] == ["hop"]


ORDINARY_PYTHON = """
from pathlib import Path
from arcade.games.hilo import HiLoRound
class Mine(HiLoRound):
    home = Path.home()
"""


def test_ordinary_python_works_in_a_game_and_a_mistake_gets_one_line(tmp_path):
    add_game(
        HOP.replace("return replace(self, hops=self.hops + 1)", "return") + ORDINARY_PYTHON,
        tmp_path,
    )
    with Session([*ARCADE, "hop"], environment(tmp_path), cwd=str(tmp_path)) as game:
        game.see("Press h to hop")
        game.send("\rh")
        assert game.wait() == 2 and b"Traceback" not in game.output
        assert b"hop.py, line 28: HopRound.update returned nothing" in game.output

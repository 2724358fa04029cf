import json
import re
import shutil
import subprocess
from pathlib import Path

from tools.driver import ARCADE, Session, environment

ROOT = Path(__file__).parent.parent.parent


def test_the_manuals_game_needs_only_its_module_and_the_registry(tmp_path, run):
    games = shutil.copytree(ROOT / "arcade", tmp_path / "arcade") / "games"
    manual = (ROOT / "docs" / "architecture.md").read_text(encoding="utf-8")
    (games / "hop.py").write_text(re.search(r"```python\n(.*?)```", manual, re.DOTALL)[1])
    with open(games / "__init__.py", "a") as registry:
        registry.write("from arcade.games.hop import Hop\nGAMES += (Hop,)\n")
    assert b"--most N" in subprocess.check_output([*ARCADE, "--help"], cwd=tmp_path)

    with Session([*ARCADE, "--most", "2"], environment(tmp_path), cwd=str(tmp_path)) as game:
        game.see("[7] Hop", "Seven small games")
        game.send("7")
        game.see("Press h to hop")
        game.send("\rhxh")
        game.see("Seed: ", "Play again?")
        game.send("n")
        assert game.find(r"Hop until it is enough +([12] hop)")

    # With the game gone again, its round is still there to export.
    assert [row["game"] for row in json.loads(run("scores", "--json").stdout)] == ["hop"]

import sys

import pytest

from tests.support.authors import File


@pytest.fixture
def mine(run, tmp_path, monkeypatch):
    """The starter game, in the folder that we are in. Every round has the seed "a"."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("sys.path", [*sys.path])
    monkeypatch.setattr("arcade.chance.fresh_seed", lambda: "a")
    assert "pocket-arcade mine.py" in run("new", "game", "mine").stdout
    return File(tmp_path / "mine.py")

import json
from dataclasses import dataclass

import pytest

from arcade.cli.help import help_text
from arcade.cli.parser import parse
from arcade.games.ascii import AsciiBopIt
from arcade.games.cracker import Cracker
from arcade.scores.records import game_of
from arcade.settings import number, setting, settings_of
from tests.support.helpers import record
from tests.support.scores import opened


@dataclass(frozen=True)
class NextCracker(Cracker):
    name = "cracker"
    clouds: int = setting(0, "Clouds", "how many hide a sun", number(0, 3), words="{} clouds")


def test_a_flag_and_a_bests_words_follow_from_the_declaration():
    clouds = settings_of(NextCracker)[-1]
    assert (clouds.flag, clouds.values.read("2"), clouds.default) == ("--clouds", 2, 0)
    assert NextCracker.from_flags({"clouds": 2, "poles": 4}).words == "4 poles, 2 clouds"
    assert NextCracker().words == ""


def test_help_gives_each_range_and_each_games_own_default():
    short, cracker, ascii = (
        " ".join(help_text(parse(call)).split()) for call in ([], ["cracker"], ["ascii"])
    )
    assert "(default: 2.5 s)" in short and "--poles" in short and "3 to 8" not in short
    assert "3 to 8 (default: 6)" in cracker and "--decay" not in cracker
    assert "(default: 8 s)" in ascii


def test_an_inherited_setting_keeps_its_declaration():
    assert AsciiBopIt(start_time=2.5, base="hex", missed=True).words == "from 2.5 s, hex"


def test_a_new_setting_loses_no_best(score_file, monkeypatch):
    opened(score_file).save(record(Cracker(4), 3))
    monkeypatch.setattr("arcade.games.GAMES", (NextCracker,))
    game_of.cache_clear()
    book = opened(score_file)
    book.save(record(NextCracker(4), 4))
    book.save(record(NextCracker(4, clouds=1), 1))
    book.refresh()
    game_of.cache_clear()
    standing = book.totals("Ana", NextCracker(4))
    assert (standing.played, standing.best) == (2, 3)


@pytest.mark.parametrize(
    ("name", "settings"),
    [
        ("cracker", {"poles": 9}),
        ("cracker", {"poles": "6"}),
        ("cracker", {"poles": True}),
        ("cracker", {"moons": 1}),
        ("cracker", [6]),
        ("warmer", {}),
        ("warmer", {"level": ["hard"]}),
        ("bopit", {"decay": float("nan")}),
        ("bopit", {"keys": "a\x1b"}),
        ("chess", {}),
    ],
)
def test_settings_that_make_no_sense_make_no_game(name, settings):
    assert game_of(name, json.dumps(settings)) is None

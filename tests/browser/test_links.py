"""A link is a command line that anybody may have written. These need no browser."""

import shlex

import pytest
from hypothesis import given
from hypothesis import strategies as st

from arcade.cli.parser import parse
from arcade.games.ascii import AsciiBopIt
from arcade.games.bopit.game import BopIt
from arcade.games.dig import Dig
from arcade.games.hilo import HiLo
from arcade.games.riddle import Riddle
from arcade.modes.launch import SEED, configured
from arcade.modes.sharing import command_for
from arcade.text import UsageError
from scripts.page.inside.links import as_link, launch_for


@pytest.mark.parametrize(
    ("link", "command"),
    [
        ("", ""),
        ("plain", "--plain"),
        ("game=hilo&max=100&seed=period3", "hilo --max 100 --seed period3"),
        ("seed=Period%203&Game=HILO&blind&plain", "hilo --seed 'period 3' --blind --plain"),
        ("game=daily&pace=relaxed&date=2026-01-02", "daily --pace relaxed --date 2026-01-02"),
        ("game=tour&seed=a.py", "tour --seed a.py"),
        ("game=warmer&twist&", "warmer --twist"),
        ("game=duel&keys=ab,cd", "duel --keys ab,cd"),
    ],
)
def test_a_link_is_its_command_line(link, command):
    assert launch_for(link)[:3] == parse(shlex.split(command))[:3]


@pytest.mark.parametrize(
    ("link", "said"),
    [
        ("game=mine.py", "no game is called 'mine.py'"),
        ("game=scores", "no game is called"),
        ("game=check", "no game is called"),
        ("game=hilo&bot=a.py", "but not 'bot'"),
        ("game=hilo&name=Ana", "but not 'name'"),
        ("game=hilo&players=A,B", "but not 'players'"),
        ("game=hilo&secret=5", "but not 'secret'"),
        ("game=hilo&no-save", "but not 'no-save'"),
        ("game=hilo&poles=6", "may give game, plain, max, blind, twist and seed"),
        ("game=hilo&max=lots", "max: "),
        ("game=hilo&max", "max: needs a value"),
        ("game=hilo&seed&plain", "seed: needs a value"),
        ("game=hilo&blind=no", "blind: takes no value"),
        ("game=hilo&game=dig", "twice"),
        ("game=daily&date=2999-01-01", "has not come yet"),
        ("max=100", "but not 'max'"),
        ("game=hilo&seed=" + "a" * 2000, "over the limit"),
    ],
)
def test_anything_else_gets_a_sentence(link, said):
    with pytest.raises(UsageError, match=said):
        launch_for(link)


GAMES = (
    HiLo(100, blind=True),
    Dig(),
    Riddle(8),
    BopIt(decay=0.5, keys="#&-="),
    AsciiBopIt(base="hex"),
)


@given(st.sampled_from(GAMES), st.text("ab-=&#%+ '\"/é名<", min_size=1))
def test_a_shared_link_plays_the_round_that_was_shared(game, text):
    seed = SEED.read(f"{text}z")
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("sys.platform", "emscripten")  # as in the page, whatever runs this test
        command = command_for(game, seed)
    address, _, link = as_link(command, "https://a.example/p.html").partition("#")
    launch = launch_for(link)
    assert (address, launch.flags["seed"]) == ("https://a.example/p.html", seed)
    assert configured(launch.game, launch.flags)[0] == game and " " not in link

"""History and sharing."""

import base64
import re
import shlex

import pytest

from arcade.cli.parser import parse
from arcade.games.hilo import HiLo
from arcade.modes.sharing import command_for
from arcade.scene import DOWN, ENTER, ESC, LEFT
from arcade.terminal.painter import FullScreen
from tests.support.gallery import GUESSES, with_history
from tests.support.helpers import XTERM, configured_by, record
from tests.support.scores import opened


def test_a_games_history_and_a_past_rounds_review(sit, score_file):
    book = opened(score_file)
    for score, won in [(9, True), (10, True), (12, True), (3, False)]:
        book.save(record(HiLo(1000), score, won, "Player", abandoned=not won, skill=80))
    sit("hilo --secret 797").type("x" + GUESSES)
    game = (
        sit()
        .see("9 guesses (1-1000)")
        .press("s", ENTER)
        .see("Played: 5", "Best: 9 guesses", "Par run: ")
    )
    game.press(ENTER).see("You win", "Skill: 89", "139/149", " 825 ").press(ESC, DOWN, ENTER)
    game.see("has no result to show").press(ESC, ESC).see("q quit")


def test_the_calendar_opens_from_scores(sit, score_file):
    with_history(opened(score_file))
    game = sit().press("s").click_on("Daily").see("December 2026", "Streak: 3", "Longest: 5")
    game.press(LEFT).see("November 2026", "Monday 30: 18 points").press(ESC).see("Trend")


def test_c_copies_spoiler_free_lines_and_exit_prints_them(sit):
    game = sit("hilo --seed 1").type("x500\r700\r634\r").wait(1)
    game.display.ask_to_copy = FullScreen(XTERM, None).ask_to_copy
    game.press("c").wait(0.1).see("Copied", "You win")
    copied = re.search(r"\x1b]52;c;(.*?)\x07", game.written)[1]
    assert game.written.count("]52") == 1
    assert base64.b64decode(copied).decode().splitlines() == game.press("n").said
    assert game.said == [
        "Pocket Arcade Hi-Lo: 3 guesses, 7 under par, Skill 82",
        "🟩🟡🟡",
        "pocket-arcade hilo --max 1000 --seed 1",
    ]


def test_a_secret_is_never_shared(sit):
    said = sit("hilo --secret 797").type("x797\r").wait(1).press("c").stop().said
    assert len(said) == 2 and "797" not in "".join(said)


@pytest.mark.parametrize(
    "flags",
    [
        "warmer --level expert --blind",
        "cracker --poles 8",
        "bopit --pace fast --lives 3 --decay 0.8 --keys home",
        "bopit --start-time 0.25 --keys '/-+ '",
        'bopit --keys "9a-f\'$"',
        "ascii --base hex --no-table --keys ,-.",
    ],
)
@pytest.mark.parametrize("seed", ["k3x9q", "period 3", "-it's $x"])
def test_the_shared_command_plays_the_very_same_round(monkeypatch, flags, seed):
    game, _ = configured_by(shlex.split(flags))
    with monkeypatch.context() as patch:
        patch.setattr("sys.platform", "linux")  # shlex cannot read PowerShell's quotes
        again = shlex.split(command_for(game, seed))[1:]
    assert (configured_by(again)[0].settings, parse(again).flags["seed"]) == (game.settings, seed)


def test_a_history_says_which_rounds_did_not_count(sit):
    sit("hilo --secret 5").type("x5\r").wait(1).press("n")
    sit().press("s", ENTER).see("Played on", "practice")


def test_a_long_imported_name_is_cut_to_fit_the_windows_edge(sit, score_file):
    opened(score_file).save(record(HiLo(100), 3, player="名" * 200))
    sit().press("s", "k", ENTER).see("Played: 1", "名… ╞═╗")

from collections import Counter

import pytest

from arcade.frame import NEVER
from arcade.games.bopit.game import BopIt
from arcade.games.hilo import HiLo
from arcade.games.warmer import Warmer
from arcade.modes import match
from arcade.modes.history import ScoresScreen
from arcade.modes.match import standings
from arcade.modes.menu import Menu, MenuItem, NameEntry, game_item
from arcade.modes.round.play import Play
from arcade.modes.round.start import Start
from arcade.scene import AWAY, DOWN, ENTER, ESC, LEFT, NOISE, RIGHT, TICK, UP
from arcade.scores.table import score_lines
from arcade.scores.totals import Totals
from tests.support.helpers import deal, guess, press, record, result_of, shown


@pytest.mark.parametrize("cause", [ESC, AWAY])
def test_pause_hides_the_board_and_resumes_with_a_countdown_and_a_new_key(cause):
    play = Play(*deal("bopit")).update(TICK, 1.5)
    paused = play.update(cause, 2)
    assert "Paused" in shown(paused.view(2)) and paused.deadline == NEVER
    resumed = paused.update(" ", 100)
    assert resumed.deadline == 101.5
    assert resumed.update(TICK, 101.5).round.wanted != play.round.wanted


def test_only_a_second_skipped_prompt_makes_practice():
    play = press(Play(*deal("bopit --countdown 0")), [ESC, ESC])
    assert "Practice" not in shown(play.view(0))
    assert "Practice" in shown(press(play, [ESC, ESC]).view(0))
    assert not press(Play(*deal("bopit")), [ESC] * 6).round.had_help


def test_a_series_offers_no_new_round():
    assert press(Play(*deal("hilo")), [ESC, "r"]).again
    paused = press(Play(*deal("hilo"), in_series=True), [ESC, "r"])
    assert not paused.done and "new round" not in shown(paused.view(0))


def won(**details):
    game, scene = deal("hilo --secret 5")
    return result_of(game, guess(scene, 3, 5), **details)


def test_a_result_takes_no_key_for_half_a_second():
    assert not won().update("y", 0.49).done and "Play again" not in shown(won().view(0.49))
    assert won().update("Y", 0.5).said_yes and "Play again? (y/n)" in shown(won().view(0.5))


@pytest.mark.parametrize(
    ("key", "leaves", "leaves_bopit"),
    [
        ("n", True, True),
        ("q", True, True),
        (ESC, True, True),
        ("x", True, False),
        (ENTER, False, False),
        (UP, False, False),
        (NOISE, False, False),
    ],
)
def test_which_keys_leave_a_result(key, leaves, leaves_bopit):
    game, scene = deal("bopit --countdown 0")
    assert won().update(key, 1).done == leaves
    assert result_of(game, scene.update("!", 0)).update(key, 1).done == leaves_bopit


@pytest.mark.parametrize(
    ("best", "practice", "words"),
    [
        (None, False, "a first score"),
        (1, False, "1 over your best"),
        (2, False, "equals your best"),
        (3, False, "New best"),
        (3, True, "Practice"),
    ],
)
def test_a_result_compares_with_the_best(best, practice, words):
    text = shown(won(best=best, practice=practice).view(2))
    assert words in text and "2 under par" in text and "Seed: k3x9q" in text
    assert ("New best" in text) == (words == "New best")


def test_noise_starts_nothing():
    assert not press(Start(HiLo(), "Ana"), [NOISE, AWAY]).done


def test_warmer_asks_for_its_level():
    start = press(Start(Warmer(), "Ana"), "zX")
    assert start.done and start.game == Warmer("expert")


@pytest.mark.parametrize("games", [6, 7, 9])
def test_the_menu_shows_whatever_is_selected(games):
    items = [MenuItem(str(n), f"Game {n}", "", "9" * 40, "123") for n in range(1, games + 1)]
    menu = Menu((*items, MenuItem("d", "Daily", ""), MenuItem("s", "Scores", "")), "名" * 10)
    for entry in menu.items:
        assert f"> [{entry.key}] {entry.title}" in shown(menu.view(0))
        assert menu.update(ENTER, 0).ended_by == entry.key
        menu = menu.update("j", 0)
    assert menu.selected == 0


def test_the_menu_prefers_the_best_at_the_settings_in_force():
    bests = [
        Totals("A", HiLo(10), best=2, played_at="1"),
        Totals("A", HiLo(100), best=5, run=3, played_at="2"),
    ]
    assert game_item(1, HiLo(), bests).best == "5 guesses (1-100)"
    assert game_item(1, HiLo(10), bests).best == "2 guesses (1-10)"


def test_left_and_right_cross_the_menu(sit):
    sit().press(DOWN, RIGHT).see("> [t]").press(LEFT).see("> [2]")


def test_in_a_match_only_the_standings_name_a_winner(sit):
    game = sit("hilo --max 2 --players Ana,Ben --seed a")
    for _ in range(2):
        game.type("x1\r2").press(*([] if "Found it" in game.text else [ENTER])).wait(1)
        assert "win" not in game.see("Found it").text
        game.press(" ")
    assert "win" in game.see("Standings").text


def test_name_entry():
    entry = NameEntry("Player")
    assert press(entry, [*" Zoe\u0308 ", ENTER]).chosen == "Zoë"
    assert "Too long" in shown(press(entry, "名" * 11).view(0))
    assert "something visible" in shown(press(entry, [" ", ENTER]).view(0))


def test_the_scores_screen_keeps_its_layout():
    odd = BopIt(1.25, 0.125, 0.875, keys="!#%')+-/13579;=?ACEGIKMOQSUWY[]")
    rows = [Totals(f"{'名' * 9}{n}", odd, 100_000, 100, recent=(1, None, 3) * 4) for n in range(5)]
    screen = ScoresScreen(score_lines(rows), "Ana")
    assert "▁×▇" in shown(screen.view(0))
    assert all(f"名{n}" in shown(screen.view(0)) for n in range(5))


def test_standings_share_ties_and_carry_wins():
    game = HiLo(100)
    names = [f"{'名' * 9}{n}" for n in range(8)]
    records = [
        record(game, score, score > 1, name)
        for name, score in zip(names, [6, 4, 1, 4, 7, 7, 8, 9], strict=True)
    ]
    places = match.placings(game, records, Counter({names[3]: 2, names[0]: 1}))
    assert [(p.place, p.wins) for p in places] == [
        (1, 1),
        (1, 3),
        (3, 1),
        (4, 0),
        (4, 0),
        (6, 0),
        (7, 0),
        (8, 0),
    ]
    assert "2 players share the win" in shown(standings(game.title, places, False).view(2))

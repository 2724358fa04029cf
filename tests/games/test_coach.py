import re
from functools import cache

import pytest

from arcade.games.cracker import Codes
from arcade.games.fib import Cases
from arcade.games.hilo import Interval
from arcade.games.shared.coach import best_move
from arcade.games.warmer import LEVELS, Candidates
from arcade.terminal import plain
from tests.support.helpers import deal, guess, result_of, round_of, shown

advice = cache(best_move)


def moves_needed(known, secret):
    move = advice(known)
    return 1 if move == secret else 1 + moves_needed(known.after(move, secret), secret)


@pytest.mark.parametrize(("top", "par"), [(2, 2), (10, 4), (100, 7), (1000, 10), (1024, 11)])
def test_hilo_par_for_every_secret(top, par):
    assert max(moves_needed(Interval(1, top), n) for n in range(1, top + 1)) == par
    assert deal(f"hilo --max {top}")[0].par == par


@pytest.mark.parametrize(("name", "par"), [("easy", 5), ("medium", 6), ("hard", 6), ("expert", 8)])
def test_warmer_par_for_every_secret(name, par):
    level = LEVELS[name]
    assert (
        max(moves_needed(Candidates.all_of(level), n) for n in range(1, level.top + 1))
        == par
        == level.par
    )


@pytest.mark.parametrize(("poles", "par"), [(3, 3), (4, 4), (5, 4), (6, 5), (7, 6), (8, 6)])
def test_cracker_par_for_every_secret(poles, par):
    assert max(moves_needed(Codes.like(n, poles), n) for n in range(1, 2**poles - 1)) == par
    assert deal(f"cracker --poles {poles}")[0].par == par


def test_the_midpoint_is_what_a_full_search_would_pick():
    class Searched(Interval):
        def moves(self):
            return range(1, 41)

    for low in range(1, 41):
        for high in range(low, 41):
            assert best_move(Interval(low, high)) == best_move(Searched(low, high))


def test_one_game_never_gets_the_advice_worked_out_for_another():
    numbers, cases = Interval(2, 8), Cases(bits=2, replies=8)  # equal, as tuples
    assert (best_move(numbers), best_move(cases)) == (5, 2)


def test_a_review_worked_by_hand():
    game, scene = deal("hilo --secret 9")
    scene = guess(scene, 8, 2, 9)
    review = scene.review()
    assert [(s.size, s.worst, s.coach_move, s.coach_worst) for s in review.steps] == [
        (10, 7, 5, 5),
        (2, 2, 9, 1),
        (2, 1, 9, 1),
    ]
    assert review.skill == round(100 * (3 / 5 + 0 + 1) / 3)
    text = shown(result_of(game, scene).view(2), (120, 30))
    assert re.search(r"8  ▃+ 7/10 +5 +5\b", text)
    assert re.search(r"2  ▃+ 2/2 +9 +1\b", text)
    told = plain.lines(result_of(game, scene).view(2))
    assert "2 could leave 2 numbers, and 9 at most 1." in told


def test_the_costliest_move_has_the_worst_mark_even_if_it_won():
    scene = round_of("hilo --secret 797")
    assert guess(scene, 400, 790, 799, 50, 797).review().costliest.move == 799
    assert guess(scene, 500, 797).review().costliest.move == 797
    assert guess(scene, 500, 750, 875, 812, 781, 796, 804, 800, 798, 797).review().costliest is None

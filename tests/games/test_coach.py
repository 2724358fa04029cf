from functools import cache

import pytest

from arcade.games.cracker.rules import Codes
from arcade.games.hilo.rules import Interval
from arcade.games.shared.coach import best_move
from arcade.games.warmer.rules import LEVELS, Candidates
from arcade.scene import DOWN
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


def test_a_review_worked_by_hand():
    game, scene = deal("hilo --secret 9")
    scene = guess(scene, 8, 2, 9)
    review = scene.review()
    assert [(s.worst, s.left, s.coach_move, s.lucky) for s in review.steps] == [
        (7, 2, 5, True),
        (2, 2, 9, False),
        (1, 0, 9, True),
    ]
    assert review.skill == round(100 * (3 / 5 + 0 + 1) / 3)
    assert "2 could leave 2 numbers; 9, at most 1" in shown(result_of(game, scene).view(2))


def test_a_long_review_scrolls_to_its_end():
    game, scene = deal("hilo --max 1000000 --secret 999999")
    result = result_of(game, guess(scene, *range(900_001, 900_030), 999_999))
    assert "found it" not in shown(result.view(2))
    for _ in range(40):
        result = result.update(DOWN, 2)
    assert "found it" in shown(result.view(2)) and not result.done


def test_secret_code_has_no_coach():
    assert round_of("code --secret udd").update("1", 0).review() is None

import pytest

from arcade.games.warmer import LEVELS, Candidates, warmth
from tests.support.helpers import deal, guess, result_of, round_of, shown

PHRASES = ["Almost there", "Coming closer", "Still away", "Way far"]


@pytest.mark.parametrize("side", [-1, 1])
@pytest.mark.parametrize(
    ("distance", "step"), [(1, 0), (9, 0), (10, 1), (19, 1), (20, 2), (39, 2), (40, 3), (99, 3)]
)
def test_every_warmth_boundary(side, distance, step):
    scene = guess(round_of("warmer --level hard --secret 100"), 200, 100 + side * distance)
    text = shown(scene.view(1))
    assert [phrase for phrase in PHRASES if phrase in text] == [PHRASES[step]]
    assert ("Too low" in text, "Too high" in text) == (side < 0, side > 0)


def test_expert_gives_no_direction_and_shows_each_stretch():
    text = shown(guess(round_of("warmer --level expert --secret 85"), 100).view(1))
    assert "20 left: 81–90 and 110–119" in text
    assert not any(hint in text for hint in ["Too low", "Too high", "<", ">"])


@pytest.mark.parametrize(
    ("level", "allowed"), [("easy", 12), ("medium", 10), ("hard", 8), ("expert", 10)]
)
def test_the_last_guess_can_win_or_lose(level, allowed):
    game, scene = deal(f"warmer --level {level} --secret 37")
    scene = guess(scene, *range(1, allowed))
    assert "1 guess left" in shown(scene.view(1))
    assert guess(scene, 37).outcome.won
    text = shown(result_of(game, guess(scene, 38)).view(1))
    assert "Out of guesses" in text and "The number was 37" in text and "You win" not in text
    assert f"Lost after {allowed} guesses" in text


@pytest.mark.parametrize("level", LEVELS.values())
def test_candidates_are_the_secrets_that_give_the_same_hint(level):
    def hint(move, secret):
        return warmth(move, secret), level.tells_direction and move < secret

    for move, secret in [(1, 45), (25, 3), (50, 41), (30, 31)]:
        stretches = Candidates.all_of(level).after(move, secret).stretches
        alike = [
            n for n in range(1, level.top + 1) if n != move and hint(move, n) == hint(move, secret)
        ]
        assert [n for low, high in stretches for n in range(low, high + 1)] == alike

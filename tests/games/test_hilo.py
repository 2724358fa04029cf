import pytest

from arcade.modes.round.play import Play
from arcade.scene import BACKSPACE, ENTER
from tests.support.helpers import deal, guess, press, result_of, round_of, shown


@pytest.mark.parametrize(
    ("secret", "top", "guesses", "hints"),
    [
        (797, 1000, [500, 750, 875, 812, 781, 796, 804, 800, 798], "llhhllhhh"),
        (86, 100, [50, 75, 88, 82, 85, 87], "llhllh"),
    ],
)
def test_sample_rounds(secret, top, guesses, hints):
    game, scene = deal(f"hilo --secret {secret}")
    assert f"1 to {top} " in shown(scene.view(0))
    for count, (number, hint) in enumerate(zip(guesses, hints, strict=True), 1):
        scene = guess(scene, number)
        text = shown(Play(game, scene).view(1))
        assert ("Too low" in text, "Too high" in text) == (hint == "l", hint == "h")
        assert f"Guesses: {count} " in text
    text = shown(result_of(game, guess(scene, secret)).view(2))
    assert "You win" in text and "Skill: 100" in text
    assert f"{len(guesses) + 1} guesses, on par" in text


def test_the_number_line_says_what_is_left_and_zooms():
    scene = guess(round_of("hilo --secret 797"), 500, 750, 875, 812, 781, 796, 804)
    text = shown(scene.view(1))
    assert "7 left: 797–803" in text
    assert next(row for row in text.splitlines() if "░░░░" in row).count("█") > 30


def test_sixteen_facts_stay_even_for_the_largest_numbers():
    numbers = [*range(999_980, 999_999), 1_000_000]
    text = shown(guess(round_of("hilo --max 1000000 --secret 999999"), *numbers).view(1))
    assert all(f">{number}" in text for number in numbers[-16:-1])
    assert "<1000000" in text


@pytest.mark.parametrize(
    ("typed", "number"),
    [("42", 42), ("042", 42), ("+42", 42), (" 42 ", 42), ("1,000", 1000), ("1 000", 1000)],
)
def test_forms_of_a_number(typed, number):
    assert guess(round_of("hilo --secret 797"), typed).moves == (number,)


@pytest.mark.parametrize(
    ("typed", "complaint"),
    [
        *(
            (t, "Not a whole number")
            for t in ["abc", "5.5", "1,5", "1e3", "²", "ü", "4 2", "1_0", "0,005", "-"]
        ),
        *((t, "Out of range") for t in ["0", "-5", "1001"]),
        ("500", "Already guessed"),
    ],
)
def test_a_bad_guess_is_free(typed, complaint):
    played = guess(round_of("hilo --secret 797"), 500, typed)
    assert complaint in shown(played.view(1)) and played.outcome.score == 1


def test_an_entry_too_long_for_the_field_is_not_read_as_its_beginning():
    scene = guess(round_of("hilo --secret 797"), "0000000000425")
    assert scene.moves == ()


def test_the_field_edits_and_holds_twelve():
    scene = round_of("hilo --secret 797")
    assert press(scene, [ENTER]) == scene
    assert press(scene, ["4", "3", BACKSPACE, "2", ENTER]).moves == (42,)
    assert "123456789012_" in shown(press(scene, "12345678901234").view(0))


@pytest.mark.parametrize(("secret", "top", "par"), [(10, 10, 4), (11, 100, 7), (101, 1000, 10)])
def test_a_secret_takes_the_smallest_range(secret, top, par):
    game, _ = deal(f"hilo --secret {secret}")
    assert (game.max, game.par) == (top, par)

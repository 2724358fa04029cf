"""The four games that `new` writes to start from, each played to its end."""

import random
import re
import runpy

import pytest

from arcade.scene import DOWN, ENTER, LEFT, RIGHT, UP
from tests.support.authors import File, heard
from tests.support.scores import exported

SIZES = pytest.mark.parametrize("size", [(40, 12), (80, 24), (200, 55)], ids=str)


@pytest.fixture
def shelf(mine, run, sit):
    """Write one, and start it. Returns the game, and the names in its file."""

    def start(name, size=(80, 24)):
        assert run("new", name, "own").returncode == 0
        return sit("own.py", size=size).type("x"), runpy.run_path("own.py")

    return start


@pytest.mark.parametrize("name", ["snake", "hangman", "quiz", "tictactoe"])
def test_each_is_short_has_exercises_and_is_not_in_the_menu(mine, run, sit, tmp_path, name):
    run("new", name, "own")
    text = File(tmp_path / "own.py").text
    assert len(text.splitlines()) <= 60 and "Things to try:\n\n- " in text
    assert name not in sit().text.lower() and run("new", name, "own").returncode == 1


@SIZES
def test_snake_can_be_steered_by_ear_to_an_apple_and_ends_at_a_wall(shelf, run, size):
    game, _ = shelf("snake", size)
    game.press(LEFT).wait(0.22 * 8).see("Apples: 1")  # it cannot turn back into itself
    assert re.search(r"Apple: \w+", heard(game)) and "Row" not in heard(game)
    for _ in range(40):
        ways = re.search(r"Apple: (.*)", heard(game))[1].split(" and ")
        game.press(*[way for way in (LEFT, RIGHT, UP, DOWN) if way in ways]).wait(0.05)
        if "Apples: 2" in game.text:
            break
    game.see("Apples: 2").wait(9).see("2 apples", "Play again?").stop()
    assert [(row["score"], row["units"]) for row in exported(run)] == [(2, ["apple", "apples"])]


@SIZES
def test_hangman_is_won_with_the_lives_that_are_left(shelf, size):
    game, names = shelf("hangman", size)
    word = random.Random("a").choice(names["WORDS"])
    game.type("xx1").see("No X", "Lives: 5")
    assert "Wrong: X\nRow 1: empty 6 times" in heard(game)
    game.type("".join(dict.fromkeys(word.lower()))).wait(1).see("You win with 5 lives")


def test_only_the_keys_that_hangmans_result_names_act_on_it(shelf, run):
    game, names = shelf("hangman")
    word = random.Random("a").choice(names["WORDS"])
    game.type("".join([each for each in "xvqjkfbz" if each.upper() not in word][:6])).wait(1)
    assert f"Row 1: {', '.join(word)}" in heard(game)
    for letter in "abdefghijklmopqrstuvwxz":
        game.press(letter).wait(1).see("Play again?")
    assert game.press("n").is_over and exported(run)[0]["won"] is False


@SIZES
def test_the_quiz_gives_a_point_for_each_right_answer(shelf, size):
    game, names = shelf("quiz", size)
    for number in range(1, 7):
        question = re.search(rf"{number} of 6\. (.*)", heard(game))[1]
        game.type("no idea" if number == 2 else names["QUESTIONS"][question].upper()).press(ENTER)
    game.wait(1).see("5 points", "Play again?")


@SIZES
def test_tictactoe_takes_clicks_and_keys_and_the_bunny_blocks(shelf, run, size):
    game, _ = shelf("tictactoe", size)
    game.click_on("[5]")
    assert re.search(r"Row 2: \S+, X, ", heard(game))
    while free := game.frame.in_play and re.findall(r"\[(\d)\]", heard(game)):
        game.press(free[0])
    game.wait(1).see("Play again?").stop()
    [row] = exported(run)
    assert row["won"] is not True and row["score"] == len(row["moves"])

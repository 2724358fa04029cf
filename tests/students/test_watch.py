"""`GAME --bot FILE`, and the students' page."""

import re
import shlex
from pathlib import Path

import pytest

from arcade.scene import ENTER, ESC, LEFT
from arcade.terminal import plain
from tests.support.gallery import watched
from tests.support.programs import AT_PAR, HALVING, changed, first, saved_as

PAGE = Path(__file__).parent.parent.parent / "docs" / "programs.md"


@pytest.fixture
def watch(sit, tmp_path):
    def start(text, game="hilo --secret 83", **size):
        return watched(sit(f"{game} --bot {shlex.quote(saved_as(tmp_path, text))}", **size), 0)

    return start


def test_the_variables_agree_with_the_number_line_at_every_step(watch, score_file):
    game = watch(first("print('hello', top)")).see("Guesses: 0", "low = 1 ", "hello 100")
    for guesses, (low, high) in enumerate([(51, 100), (76, 100), (76, 87)], 1):
        game.press(" ").wait(5).see(f"Guesses: {guesses}", f"low = {low} ", f"high = {high} ")
        assert game.see(f"{low}–{high}").find(r"(\d+)► +reply = guess") == "6"
    assert "Line 6: reply = guess(middle)" in plain.lines(game.frame)
    game.press("p").wait(1.2).see("Guesses: 5").press(ENTER).wait(1)
    game.see("You win", "Skill: 100", "7 guesses, on par", "Play again? (y/n)")
    assert game.press("n").result == 0 and not score_file.exists()


@pytest.mark.parametrize("game", AT_PAR)
def test_each_game_is_watched_to_its_usual_result(watch, game):
    watching = watch(AT_PAR[game], f"{game} --seed k3x9q").press(" ").wait(1).see("ana.py")
    watching.press(ENTER).wait(1).see("You win", "Skill: ", "Seed: k3x9q")


@pytest.mark.parametrize(
    ("game", "moves"),
    [
        ("warmer --secret 2", "move(1), move(1), move(2)"),
        ("warmer --twist --secret b1", "move(1, 1), move(1, 1), move(2, 1)"),
        ("cracker --secret udd", "move('DDD'), move('DDD'), move('UDD')"),
    ],
)
def test_repeats_count_on_the_board_too(watch, game, moves):
    watching = watch(f"def play(move, *rest):\n    {moves}", game).press(ENTER).wait(1)
    assert watching.find(r"(?:Guesses|Checks): (\d+)") == "3" and watching.see("You win")


def test_r_plays_the_same_secret_with_the_file_as_it_now_is(watch, tmp_path):
    game = watch(changed("middle + 1", "middle"), "hilo --secret 100").press(ENTER).wait(1)
    game.see("ana.py, line 5", "10 times", "r reload")
    saved_as(tmp_path, HALVING)
    watched(game.press("r"), 0).press(ENTER).wait(1).see("You win", "It was 100")
    (tmp_path / "ana.py").unlink()
    assert "There is no file" in game.press("r").see("There is no file").press(ESC).said[0]


def test_r_just_after_a_save_runs_the_file_once(watch, tmp_path):
    game, log = watch(HALVING), tmp_path / "log"
    saved_as(tmp_path, f"print(1, file=open({str(log)!r}, 'a'))\n{HALVING}")
    watched(game.send("r"), 1).see("Guesses: 1")
    assert log.read_text() == "1\n"


def test_what_a_program_prints_stays_text(watch):
    watch(first(r"print('\x1b[2Jhi\u202e')")).see("?[2Jhi?")


def test_a_hung_program_leaves_the_real_screen_alive(launch, tmp_path):
    file = saved_as(tmp_path, first("guess(1)", "while True: pass"))
    game = launch("hilo", "--bot", file, "--secret", "9", "--time-limit", "99")
    game.see("Guesses: 1")
    game.send(" ")
    game.see("Paused")
    game.send("\x03")
    assert game.wait() == 130


def test_the_pages_programs_get_the_figures_that_it_prints(run, tmp_path):
    page = PAGE.read_text(encoding="utf-8")
    programs = re.findall(r"```python\n(.*?)```", page, re.DOTALL)
    run("new", "hilo", str(tmp_path / "mine.py"))
    assert programs[0] in (tmp_path / "mine.py").read_text() and programs[1] == HALVING
    for text, figures in zip(programs, re.findall(r"^Found: .*", page, re.M), strict=True):
        assert figures in run("check", "hilo", saved_as(tmp_path, text)).stdout


def test_saving_the_file_plays_the_same_secret_again(watch, tmp_path):
    game = watch(changed("middle + 1", "middle"), "hilo --secret 100").press(ENTER).wait(1)
    saved_as(tmp_path, HALVING)
    watched(game.wait(0.3), 0).press(ENTER).wait(1).see("You win", "It was 100")


def test_left_steps_back_to_the_line_and_variables_of_that_moment(watch):
    game = watch(HALVING).press(" ").wait(1)
    earlier = game.see("Guesses: 1", "low = 51 ").text
    assert game.press(" ", " ").see("Guesses: 3").press(LEFT, LEFT).wait(1).text == earlier
    game.press(LEFT, LEFT).see("Guesses: 0", "low = 1 ").press(ENTER).wait(1).see("You win")
    game.press(LEFT).see("Guesses: 6", "middle = 83")


def test_a_students_own_objects_show_by_their_attributes(watch):
    classes = "class Range:\n    def __init__(self, top): self.least, self.most = 1, top\n"
    watch(classes + first("left = Range(top)")).see("left.least = 1", "left.most = 100")


def test_its_pages_say_each_fact_once(sit, tmp_path):
    file = saved_as(tmp_path, changed("middle + 1", "midle + 1"))
    game = watched(sit(f"hilo --max 100 --secret 32 --bot '{file}'"), 0).press(ENTER).wait(1)
    assert re.findall(r"\b9\b", game.see("low = midle + 1").text) == ["9"]

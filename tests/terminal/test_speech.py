"""Plain lines, as a screen reader would say them."""

import string

import pytest

from arcade.games.bopit.keysets import spoken_name
from arcade.scene import BACKSPACE, DOWN, ENTER, ESC, LEFT, RIGHT, TAB
from arcade.terminal.plain import PlainLines
from tests.support.gallery import EACH_SCREEN, frame_of, hit, pull, trick, with_scores
from tests.support.scores import opened


class Ear:
    """Hears each frame of a sitting, as the plain display would tell it."""

    def __init__(self, game):
        self.game, self.said = game, ""
        display, show = PlainLines(), game.show

        def tell(frame):
            show(frame)
            display.last_key, game.window.last_key = game.window.last_key, ""
            self.said += display.render(frame)

        game.show = tell
        tell(game.frame)

    def after(self, *keys, then=lambda game: None):
        self.said = ""
        then(self.game.press(*keys))
        return [line for line in self.said.strip().split("\r\n") if line.strip()]


@pytest.mark.parametrize(
    ("command", "play"),
    [
        ("bopit", hit),
        ("ascii", hit),
        ("bopit --twist", trick),
        ("duel", lambda game, _: pull(game, "Left", 6)),
    ],
)
def test_while_a_clock_runs_a_prompt_is_three_words_and_two_come_before_it(sit, command, play):
    ear = Ear(sit(f"{command} --seed a"))
    assert ear.after(ENTER) == ["Get ready"]
    said = ear.after(then=lambda game: play(game.wait(1.6), 18))
    assert len(said) >= 7 and max(len(line.split()) for line in said[1:]) <= 3


def test_the_table_and_the_relaxed_pace_are_told_before_the_start(sit):
    for command in ("ascii", "ascii --twist"):
        said = Ear(sit(command)).said
        assert "65 is capital A" in said and "97 is a" in said and "relaxed" in said
    assert "set Pace" not in Ear(sit("bopit --pace relaxed")).said


def test_symbols_have_short_names_of_their_own(sit):
    names = [spoken_name(key) for key in string.printable[:95]]
    assert len({name.lower() for name in names}) == 95
    assert all(name.replace(" ", "").isalnum() and name.count(" ") < 2 for name in names)
    ear = Ear(sit("bopit --keys {} --countdown 0"))
    assert ear.after(ENTER)[0] in ("Press: left brace", "Press: right brace")
    result = " ".join(ear.after(then=lambda game: game.wait(9)))
    assert result.startswith("Time's up. The key was ") and result.count("Time's up") == 1


def test_the_cursor_rests_on_the_chosen_line_and_coming_back_is_brief(sit, score_file):
    with_scores(opened(score_file))
    ear = Ear(sit())
    assert "Up Down or k j choose" in ear.said and "Playing: Player" in ear.said
    assert ear.said.split("\n")[-1].startswith("Chosen: [1] Hi-Lo")
    for key, number in (DOWN, 2), ("j", 3), ("k", 2):
        [line] = ear.after(key)
        assert line.startswith(f"Chosen: [{number}]") and not ear.said.endswith("\n")
    assert ear.after("x") == ["Nothing", line]
    assert ear.after(ENTER) and ear.after(ESC) == ["Pocket Arcade. Ctrl-L tells the rest", line]


def test_letters_work_in_settings_but_type_in_a_text_row(sit):
    ear = Ear(sit("cracker").press(TAB))
    assert ear.after("l") == ["Chosen: Poles: 7"] and ear.after("h") == ["Chosen: Poles: 6"]
    assert ear.after("j")[-1] == "Seed:" and "Up Down or Tab choose" in ear.said
    ear.game.type("k3").press(TAB).see("Seed: k3", "> Players")


def test_a_text_field_answers_every_key(sit):
    ear = Ear(sit("hilo").type("x57"))
    assert ear.after(LEFT) == ["Before 7", "Your guess: 57"] and ear.after(RIGHT)[0] == "End"
    assert ear.after(BACKSPACE, BACKSPACE, BACKSPACE)[-2:] == ["Nothing", "Your guess:"]


@pytest.mark.parametrize("name", EACH_SCREEN)
def test_lines_are_wrapped_at_words_and_make_sense(name):
    display = PlainLines()
    display.resize(50, 24)
    said = display.render(frame_of(name)).split("\r\n")
    assert max(map(len, said)) < 50 and "Player" not in said
    assert not any(each in line for line in said for each in ("Best -", "Best try", "Best S"))

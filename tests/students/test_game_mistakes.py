"""What a beginner gets wrong in a game. It works anyway, or one sentence has the line and cure."""

import subprocess
import sys

import pytest

from arcade.scene import ESC
from tests.support.authors import BURROW, DOTS, ROOT, a_round, heard
from tests.support.driver import environment


@pytest.fixture(autouse=True)
def _short_patience(monkeypatch):
    monkeypatch.setattr("arcade.guard.LIMIT", 0.7)
    monkeypatch.setattr("arcade.guard._WATCH", 0.1)


ASKING = "while True:\n    try:\n        n = int(input('Guess'))\n    except:\n        print('No')"
NESTED = "while self.n > 0:\n    for each in range(3):\n        self.n += 1"


@pytest.mark.parametrize(
    ("body", "code", "said"),
    [
        ("if event == 'a'", "if event == 'a'", "SyntaxError"),
        ("gess += 1", "gess", "gess"),
        ("self.scor += 1", "scor", "check the spelling"),
        ("1 // 0", "1 // 0", "ZeroDivisionError"),
        ("{}[0]", "{}[0]", "the dictionary has no key 0"),
        ("f'Score {grid([[1]])}'", "Score", "write `column(text, drawing)`"),
        ("f'Hello {the_bunny()}'", "Hello", "write `column(text, drawing)`"),
        ("'Score' + grid([[1]])", "Score", "write `column(text, drawing)`"),
        ("input()", "input()", "`on_text(self, text)`"),
        (ASKING, "input(", "`on_text(self, text)`"),
        ("time.sleep(5)", "sleep", "`tick_every`"),
        ("while True:\n    time.sleep(0.1)", "sleep", "`tick_every`"),
        ("raise SystemExit", "SystemExit", "`self.done = True`"),
        ("while True:\n    pass", "while True", "never seems to end"),
        (NESTED, "while self.n", "never seems to end"),
        ("[0 for each in iter(int, 1) if each]", "iter(", "never seems to end"),
        ("self.update(event, now)", "self.update", "RecursionError"),
        ("words('a', 'blue')", "blue", "use one of plain"),
        ("Span(0, 0, 'a', 'blue')", "blue", "use one of plain"),
        ("grid([[('a', 'blue')]])", "blue", "use one of plain"),
        ("grid([1, 2])", "grid(", "a list of rows"),
        ("the_bunny('happy')", "happy", "pleased"),
        ("row(the_bunny)", "row(", "may lack its brackets"),
        ("canvas(print, width=1, height=1)", "canvas", "a list of `Span`s"),
        ("self.score = 0.5", "class Mine", "must be a whole number"),
        ("self.tick_every = '1'", "class Mine", "a number of seconds"),
    ],
)
def test_a_mistake_is_one_sentence_and_waits_for_the_next_save(mine, sit, body, code, said):
    good = a_round("self.n = 1", "self.n += 1", "return f'Count {self.n}'")
    mine.save(good)
    game = sit("mine.py").type("xab").see("Count 3")
    mine.save(a_round("self.n = 1", body))
    shown = heard(game.wait(0.5).press("5"))
    assert f"mine.py, line {mine.line_with(code)}: " in shown and said in shown and code in shown
    mine.save(good)
    game.wait(0.5).see("Count 3")


@pytest.mark.parametrize(
    ("text", "code", "said"),
    [
        (a_round(above="while True: pass"), "while", "never seems to end"),
        (a_round(above=ASKING), "input(", "`on_text(self, text)`"),
        (a_round(start="while True: pass"), "while", "never seems to end"),
        (a_round().replace("*", "grid"), "class", "add it to `from arcade.kit import`"),
        (a_round().replace("(self):", "(self, size):"), "class", "with no arguments"),
        (a_round().replace("event, now", "event"), "def update", "(self, event, now)"),
        (a_round().replace("def update", "def updat"), "class", "must define `update`"),
        (a_round(more="rules = 'Hop.', 'Stop.'"), "class", "`rules` to be like"),
        (a_round(more="idea = ['Hop.']"), "class", "`idea` to be like"),
        (a_round(more="def finale(self): pass"), "def finale", "(self, now)"),
        (DOTS.replace("number(1, 9)", "range(1, 9)"), "class Dots", "`dots` to be like"),
        (DOTS.replace('"how many there are", ', ""), "class Dots", "`dots` to be like"),
        (DOTS.replace("setting(3", "setting(3j"), "class Dots", "`dots` to be like"),
        *(
            (a_round(more=f"par = {par}"), "class", "a `par` that is a whole number")
            for par in ["2.5", "-1", "'10'", "3, 5", "10**30", "float('inf')"]
        ),
    ],
    ids=range(19),
)
def test_at_launch_it_is_the_same_sentence_with_status_2(mine, run, text, code, said):
    mine.save(text)
    done = run("mine.py")
    assert (done.returncode, done.stderr.count("\n")) == (2, 1)
    assert f"mine.py, line {mine.line_with(code)}: " in done.stderr and said in done.stderr


@pytest.mark.parametrize("text", ["", "print('hello')", "class Catch:\n    pass"])
def test_a_file_with_no_round_is_told_how_to_begin(mine, run, text):
    mine.save(text)
    assert "`from arcade.kit import Round`, and then `class Mine(Round):`" in run("mine.py").stderr


def test_a_line_typed_at_a_mistake_does_not_quit(mine, sit):
    mine.save(BURROW)
    game = sit("mine.py").type("x")
    mine.save(BURROW + "oops")
    game.wait(0.5).see("Mend it").type("quince\r").wait(1).see("Mend it")
    assert game.press(ESC).is_over


def test_too_few_underscores_are_pointed_out(mine, sit):
    mine.save(a_round("self.n = 1", view="return self.n").replace("__init__", "_init_"))
    assert "`__init__` sets it and has its four underscores" in heard(sit("mine.py").type("x"))


def test_a_view_that_prints_is_told_to_return(mine, sit):
    mine.save(a_round(view="print('Here')"))
    assert "Mine.view returned nothing; `return` what" in heard(sit("mine.py").type("x"))


def test_the_line_that_went_wrong_is_given_to_the_mended_code(mine, sit):
    more = "def on_text(self, text):\n    return f'You {text}'"
    mine.save(a_round("self.said = 'Well?'", view="return self.said", more=more))
    game = sit("mine.py").type("xjump\r")
    assert "on_text returned text, which nothing shows" in heard(game)
    mine.change("return f'", "self.said = f'")
    game.wait(0.2).see("You jump", "Moves: 1")


def test_a_save_mends_a_view_that_was_too_large(mine, sit):
    mine.save(a_round(view="return 'Tall\\n' * 30"))
    game = sit("mine.py").type("x").see("too small")
    mine.change("30", "3")
    game.wait(0.2).see("Paused").press(ESC).see("Tall")


def test_a_save_during_a_pause_shows_the_board_or_the_mistake_at_once(mine, sit):
    mine.save(a_round("self.n = 0", "self.n += 1", "return f'Count {self.n}'"))
    game = sit("mine.py").type("xab").press(ESC).see("Paused")
    assert "Count" not in game.text
    mine.change("Count", "Total")
    game.wait(0.2).see("Paused", "Total 2")
    mine.change("{self.n}", "{self.m}")
    game.wait(0.2).see("Mend it")
    mine.change("{self.m}", "{self.n}")
    game.wait(0.2).see("Paused", "Total 2").press(ESC).type("c").see("Total 3").press(ESC)
    assert "Total" not in game.see("Paused").text


def test_a_wrong_ink_in_a_grid_is_named_where_it_was_written(mine, sit):
    mine.save(a_round(view="rows = [[('X', 'blue')]]\nrows.append(['O'])\nreturn grid(rows)"))
    said = heard(sit("mine.py").type("x"))
    assert f"line {mine.line_with('blue')}: there is no ink 'blue'" in said.replace("\xa0", " ")


def test_an_endless_loop_in_a_helper_is_found_there(mine, sit, tmp_path):
    (tmp_path / "helper.py").write_text("def spin():\n    while True:\n        pass\n")
    mine.save(a_round(update="helper.spin()", above="import helper"))
    assert "helper.py, line 2: this loop never" in heard(sit("mine.py").type("xa"))


@pytest.mark.parametrize(
    "view",
    [
        "return column(['One', words('Two', 'red')])",
        "return row('One', the_surfer(), 'Two')",
        "return Frame('One Two', status=3)",
        "return described('One Two', 1)",
        "return ['One', 'Two']",
        "return canvas(lambda w, h: [Span(w / 2, h / 2, 'One Two')], width=20, height=3)",
        "return canvas(lambda w, h, s: [Span(0, 0, s)], ['One', 'Two'], width=20, height=1)",
        "time.sleep(0.01)\nreturn 'One \\x1b[31mTwo'",
    ],
)
def test_what_can_mean_only_one_thing_works(mine, sit, view):
    mine.save(a_round(view=view))
    assert sit("mine.py").type("x").see("One", "Two").frame.in_play


@pytest.mark.parametrize("command", ["clear", "cls", "printf '\\033[2J'"])
def test_the_frame_is_whole_after_a_command_clears_the_screen(mine, launch, command):
    update = f"os.system({command!r})\nself.said = 'After'"
    mine.save(a_round("self.said = 'Before'", update, "return self.said"))
    game = launch(str(mine.path))
    game.see("Press any key to start")
    game.send("x")
    game.see("Before")
    game.send("a")
    game.see("After", "╡ Mine ╞", "Esc pause", "╝")


def test_python_itself_says_how_to_play_the_file(mine, tmp_path):
    env = {**environment(tmp_path), "PYTHONPATH": str(ROOT)}
    done = subprocess.run([sys.executable, "mine.py"], env=env, capture_output=True, text=True)
    assert done.stdout == "The arcade runs this file. Play it with: pocket-arcade mine.py\n"


def test_a_file_that_is_no_game_is_told_so(mine, run):
    mine.save("def play(guess, top): pass")
    assert "--bot" in run("mine.py").stderr and "There is no file" in run("gone.py").stderr
    assert "did you mean mine.py" in run("mine").stderr

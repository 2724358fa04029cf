"""Each beginner's mistake gets a sentence about the student's own line."""

import re

import pytest

from tests.support.programs import HALVING, changed, first, saved_as

BARE_EXCEPT = """\
def play(guess, top):
    while True:
        try:
            {}
        except:
            pass
"""
MISTAKES = {
    "no colon": (changed("True:", "True"), 3, "SyntaxError: expected ':'"),
    "indent": (changed("    while", "   while"), 3, "IndentationError"),
    "= for ==": (changed('== "You', '= "You'), 6, "SyntaxError"),
    "curly quotes": (changed('"You win"', "“You win”"), 6, "curly quotes"),
    "misspelt name": (changed("low = middle", "low = midle"), 9, "NameError: name 'midle'"),
    "adds to a reply": (changed("middle + 1", "reply + 1"), 9, "TypeError"),
    "empty": ("", None, "def play(guess, top):"),
    "no play": ("print(50)", None, "def play(guess, top):"),
    "misspelt play": (changed("play", "paly"), 1, "def play(guess, top):"),
    "parameters": (changed("guess, top", "guess"), 1, "def play(guess, top):"),
    "calls play": (HALVING + "play(guess, 100)\n", 12, "do not call play yourself"),
    "hides guess": (first("guess = 5"), 6, "another name"),
    "guess as a number": (changed("middle + 1", "guess + 1"), 9, "a function as a number"),
    "swapped parameters": (changed("guess, top", "top, guess"), 4, "The first parameter of play"),
    "square brackets": (changed("guess(middle)", "guess[middle]"), 5, "round brackets"),
    "no import": (first("guess(random.randint(1, top))"), 2, "Import it first"),
    "prints": ("def play(guess, top):\n    print(50)", 1, "Only a call like guess(50) makes"),
    "returns": ("def play(guess, top):\n    return 50", 1, "returned 50, but made no move"),
    "yields": ("def play(guess, top):\n    yield 50", 1, "`yield` makes no move"),
    "async": ("async " + HALVING, 1, "Take away `async`"),
    "no-break space": (changed("    while", "\xa0   while"), 3, "no-break space"),
    "ends by calling play": (HALVING + "play()\n", 12, "Do not call play yourself"),
    "a person's game": ("n = int(input())", None, "for a person to play", "def play(guess, top):"),
    "input": (changed("(low + high) // 2", 'int(input("? "))'), 4, "waits for a person"),
    "input on top": ("name = input()\n" + HALVING, 1, "waits for a person"),
    "input, caught": (BARE_EXCEPT.format("input()"), 4, "waits for a person"),
    "/ for //": (changed("//", "/"), 5, "guess(4.0) is not a move", "//"),
    "a string": (changed("guess(middle)", "guess(str(middle))"), 5, "guess('4')", "int()"),
    "no argument": (changed("guess(middle)", "guess()"), 5, "one number"),
    "a list": (changed("guess(middle)", "guess([middle])"), 5, "guess([4])"),
    "from 0": (first("guess(0)"), 2, "guess(0)", "starts at 1"),
    "past the top": (first("guess(top + 1)"), 2, "guess(8)", "1 to 7"),
    "huge": (first("guess(10**9999)"), 2, "whole number"),
    "too low": (changed("Too low", "too low"), 8, "'too low'", '"Too low", "Too high"'),
    "higher": (changed("Too low", "higher"), 8, "'higher'", '"Too low", "Too high"'),
    "is": (changed('== "Too', 'is "Too'), 8, "not with `is`"),
    "with a number": (changed('== "Too low"', "== middle"), 8, "never is"),
    "off by one": (changed("middle + 1", "middle"), 5, 'guess(2) -> "Too low"', "low = 2", "+ 1"),
    "stops early": (changed("True", "low < high"), 3, 'last move was guess(2) -> "Too high"'),
    "no loop": (changed("while True", "if True"), 11, 'last move was guess(4) -> "Too high"'),
    "endless": (first("n = 3", "while n: pass"), 3, "0.2 s without a move"),
    "waits": (first("import threading; threading.Event().wait()"), 2, "waited here"),
    "sleeps for ever": (first("import time", "while True: time.sleep(1)"), 3, "without a move"),
    "a note": (first("e = KeyError(7); e.__notes__ = ['hm']; raise e"), 2, "KeyError: 7"),
    "one long step": (first("10**10**8"), None, "without a move"),
    "circles": (first("while True: guess(1), guess(2)"), 2, "140 moves"),
    "caught for ever": (BARE_EXCEPT.format("guess(4)"), 4, "same move 10 times"),
    "exit": (first("exit()"), 2, "ended the program"),
    "os._exit": (first("import os; os._exit(0)"), None, "ended suddenly"),
    "recursion": (first("play(guess, top)"), 2, "RecursionError", "calls itself"),
    "prints for ever": (first("while True: print('\\x1b[2J' * 99)"), 2, "without a move"),
    "in a library": (first("import random; random.choice([])"), 2, "IndexError"),
    "Ctrl-C": (first("raise KeyboardInterrupt"), 2, "KeyboardInterrupt"),
    "no such module": ("import nothing_here\n" + HALVING, 1, "ModuleNotFoundError"),
}


@pytest.mark.parametrize("name", MISTAKES)
def test_a_mistake_is_named_at_its_line(run, tmp_path, name):
    text, line, *phrases = MISTAKES[name]
    is_stuck = name in ("endless", "waits", "sleeps for ever", "one long step", "prints for ever")
    limit = "0.2" if is_stuck else "20"
    done = run("check", "hilo", "--max", "7", "--time-limit", limit, saved_as(tmp_path, text))
    print(done.stdout)
    assert (done.returncode, done.stderr) == (1, "")
    assert (f"\nana.py, line {line}: " if line else "ana.py") in done.stdout
    assert [each for each in phrases if each not in done.stdout] == []
    assert not any(each in done.stdout for each in ("Traceback", "runner", "random.py", "\x1b"))


@pytest.mark.parametrize(
    ("game", "move", "phrase"),
    [
        ("warmer", "reply = move(1)\n    if reply == 'Too low': pass", "A reply is a pair"),
        ("warmer", "for n in range(1, 101): move(n)", "Out of guesses. This game allows 10"),
        ("warmer --twist", "move('F4')", "two numbers"),
        ("warmer --twist", "move(4, 16)", "A row is from 1 to 8"),
        ("cracker", "move('UD')", "has 2 letters, and the code has 6"),
        ("cracker", "move(['U'] * 6)", '"".join'),
        ("cracker", "move('010101')", "a string of U and D"),
        ("hilo --twist", "move(1)", "The secret was 2, and reply 1 was to be the lie"),
    ],
)
def test_each_game_explains_its_own_moves(run, tmp_path, game, move, phrase):
    file = saved_as(tmp_path, f"def play(move, *rest):\n    {move}\n")
    assert phrase in run("check", *game.split(), file).stdout


SWAPPED = changed("Too low", "Too high")
AFRESH = changed(
    "    low, high = 1, top\n    while True:\n", "    while True:\n        low, high = 1, top\n"
)
HARMLESS = changed("middle + 1", "middle").replace(
    '== "You win"', '== "Correct" or reply == "You win"'
)
CAUSES = "swapped", "afresh", "missing + 1", "which it never is", "After .lower()", "too soon"


@pytest.mark.parametrize("top", ["10", "100"])
@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        (SWAPPED, 5, "swapped"),
        (SWAPPED.replace('== "You win"', 'in ("You win", "Yes")'), 5, "swapped"),
        (AFRESH, 3, "afresh"),
        (changed("guess(middle)", "guess(middle).lower()"), 8, "After .lower()"),
        (HARMLESS, 5, "missing + 1"),
        (changed("else:", 'elif reply == "Too High":'), 10, "which it never is"),
        (changed("True", "low < high").replace("You win", "Correct"), 3, "too soon"),
        (changed("high = middle", "hihg = middle"), 5, None),
        (
            "def play(guess, top):\n  for n in range(1, 5):\n    if guess(n) == 'Done': return",
            2,
            None,
        ),
    ],
)
def test_a_cause_is_named_only_if_the_round_shows_it(run, tmp_path, top, text, line, cause):
    said = run("check", "hilo", "--max", top, saved_as(tmp_path, text)).stdout
    assert [each for each in CAUSES if each in said] == ([cause] if cause else []), said
    assert f"ana.py, line {line}: " in said and "Its variables were" in said


def test_a_program_that_goes_on_after_a_win_is_told_so_and_keeps_its_marks(run, tmp_path):
    done = run("check", "hilo", saved_as(tmp_path, changed("You win", "Correct")))
    assert done.returncode == 0 and "line 6: It goes on after it has won" in done.stdout
    assert "'Correct'" in done.stdout and "100 of 100" in done.stdout


def test_a_program_over_par_learns_its_first_wasted_move(run, tmp_path):
    text = changed("(low + high) // 2", "low if low == 52 else (low + high + 1) // 2")
    said = run("check", "hilo", file := saved_as(tmp_path, text)).stdout
    secret = re.search(r"the secret was (\d+)", said)[1]
    assert "Move 2 was guess(52), which could leave 48 numbers. The coach plays guess(76)" in said
    assert said.endswith(f"--secret {secret}\n") and int(secret) > 52
    assert [run("check", "hilo", file, *more).returncode for more in ([], ["--par"])] == [0, 1]

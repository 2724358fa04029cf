"""Students' programs: good ones, and the halving program with one thing wrong."""

from pathlib import Path

HALVING = """\
def play(guess, top):
    low, high = 1, top
    while True:
        middle = (low + high) // 2
        reply = guess(middle)
        if reply == "You win":
            return
        if reply == "Too low":
            low = middle + 1
        else:
            high = middle - 1
"""

# The coach's rule, for any game: `answer(move, case, turn)` is the reply that a case would give.
_CAREFUL = """
from collections import Counter

def search(move, moves, cases, answer, win):
    for turn in range(99):
        def cost(each):
            groups = Counter(answer(each, case, turn) for case in cases)
            can_win = groups.pop(win, 0)
            return max(groups.values(), default=0), not can_win
        choice = min(moves, key=cost) if turn else OPENING
        reply = move(choice)
        cases = [case for case in cases if answer(choice, case, turn) == reply]
"""
AT_PAR = {
    "hilo": HALVING,
    "warmer": _CAREFUL
    + """
OPENING = 50
def answer(n, secret, turn):
    far = abs(n - secret)
    words = ["Almost there", "Coming closer", "Still away", "Way far"]
    way = "Too low" if n < secret else "Too high"
    return (way, words[(far > 9) + (far > 19) + (far > 39)]) if far else ("You win", "")
def play(guess, top):
    search(guess, range(1, top + 1), range(1, top + 1), answer, ("You win", ""))
""",
    "cracker": _CAREFUL
    + """
from itertools import product
OPENING = "DDDUUU"
def play(check, poles, ups):
    codes = ["".join(each) for each in product("DU", repeat=poles)]
    fits = [code for code in codes if code.count("U") == ups]
    search(check, codes, fits, lambda a, b, _: sum(map(str.__eq__, a, b)), poles)
""",
    "warmer --twist": _CAREFUL
    + """
OPENING = 6, 4
def answer(a, b, turn):
    far = abs(a[0] - b[0]) + abs(a[1] - b[1])
    words = ["You win", "Almost there", "Coming closer", "Still away", "Way far"]
    return words[(far > 0) + (far > 2) + (far > 4) + (far > 7)]
def play(dig, columns, rows):
    field = [(x + 1, y + 1) for y in range(rows) for x in range(columns)]
    search(lambda hole: dig(*hole), field, field, answer, "You win")
""",
    "hilo --twist": """
import sys
from bisect import bisect_left, bisect_right

CHOICES = vars(sys).setdefault("choices", {})  # kept between secrets, or the test is slow

def play(guess, top):
    by_lie = [list(range(1, top + 1)) for lie in range(5)]
    for turn in range(99):
        def after(n, says_low):
            return [
                left[bisect_right(left, n):] if says_low != (lie == turn)
                else left[:bisect_left(left, n)]
                for lie, left in enumerate(by_lie)
            ]
        def cost(n):
            sizes = [sum(map(len, after(n, says_low))) for says_low in (True, False)]
            return max(sizes), sum(sizes) == sum(map(len, by_lie))
        if (state := f"{turn} {by_lie}") not in CHOICES:
            CHOICES[state] = min(range(1, top + 1), key=cost)
        n = CHOICES[state]
        by_lie = after(n, guess(n) == "Too low")
""",
}


def changed(old: str, new: str) -> str:
    assert old in HALVING
    return HALVING.replace(old, new)


def first(*lines: str) -> str:
    """With these as line 2 and on."""
    return changed("top):\n", "top):\n" + "".join(f"    {line}\n" for line in lines))


def saved_as(folder: Path, text: str, name: str = "ana.py") -> str:
    (folder / name).write_text(text, encoding="utf-8")
    return (folder / name).as_posix()  # shlex would drop Windows' backslashes

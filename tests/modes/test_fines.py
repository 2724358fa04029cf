"""A daily puzzle's result gives every cost, with a reason that the player can check."""

import datetime
import re
from collections import Counter
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from arcade.contests.daily import rounds_on
from arcade.game import Deal
from arcade.games.cracker import CrackerRound
from arcade.games.fib import FibRound
from arcade.games.riddle import Riddle
from arcade.games.shared.coach import best_move
from arcade.modes.round.result import Result
from arcade.scene import ESC
from arcade.scores.marks import earned
from tests.support.authors import heard
from tests.support.fakes import NOON
from tests.support.helpers import record, shown

WEEK = [datetime.date(2027, 1, 4 + n) for n in range(7)]
PUZZLES = [(date, each) for date in WEEK for each in rounds_on(date, False, {})[::2]]
EACH_PUZZLE = pytest.mark.parametrize(
    ("date", "puzzle"), PUZZLES, ids=[f"{date:%a}-{each.game.title}" for date, each in PUZZLES]
)
# A move by its place among all moves, or None for the coach's.
MOVES = st.lists(st.none() | st.integers(0, 999), max_size=12)


def every_move(played):
    return played.known[0].moves() if isinstance(played, CrackerRound) else secrets_of(played)


def secrets_of(played):
    return range(1, played.secrets + 1)


def won_after(puzzle, choices):
    played = puzzle.game.deal(Deal(puzzle.seed))
    everything = every_move(played)
    for choice in choices[: (played.allowed or 99) - 1]:
        if not played.done:
            coachs = best_move(played.known[-1])
            move = coachs if choice is None else everything[choice % len(everything)]
            played = played.replayed([move])
    return played.replayed([played.secret])


def result(date, puzzle, played):
    score, won, moves = played.outcome
    saved = record(puzzle.game, score, won, seed=puzzle.seed, moves=moves)
    points = earned(saved, date)
    tags = ("Daily 1 of 3",)
    return Result(puzzle.game, played, saved, tags=tags, in_series=True, points=points), points


def most_left(played, turn, move):
    """Of how many, and how many at most. It is counted without the coach, from the replies."""
    secrets = secrets_of(played)
    if isinstance(played, CrackerRound):
        secrets = [each for each in secrets if each.bit_count() == played.secret.bit_count()]
    answers = [replace(played, secret=secret) for secret in secrets]
    if isinstance(played, FibRound):
        answers = [replace(each, lie=lie) for each in answers for lie in range(5)]
    for n, made in enumerate(played.moves[:turn]):
        answers = [each for each in answers if each.reply_to(made, n) == played.reply_to(made, n)]
    replies = Counter(each.reply_to(move, turn) for each in answers if each.secret != move)
    return len(answers), max(replies.values(), default=0)


@EACH_PUZZLE
@settings(max_examples=25)
@given(choices=MOVES)
def test_each_fine_has_a_better_move_and_the_costs_add_up(date, puzzle, choices):
    played = won_after(puzzle, choices)
    screen, points = result(date, puzzle, played)
    text = shown(screen.view(9), (120, 55))
    changes = [int(each) for each in re.findall(r" ([-+]\d+)\b", text)]
    assert 100 + sum(changes) == points and f"{points} points" in text and "Skill" not in text
    assert ("over par" in text) == (len(played.moves) > puzzle.game.par)
    if isinstance(puzzle.game, Riddle):
        assert len(re.findall(r"(broke \w|wrong Ups) -25", text)) == len(played.moves) - 1
        return
    write = played.notation.write
    by_name = {write(move): move for move in every_move(played)}
    rows = re.findall(
        r"(\S+) +(?:[▃▆]+ )?(?:(\d+)/(\d+)|found it)(?: +(\S+) +(\d+) +-(\d+))?", text
    )
    assert [row[0] for row in rows] == [write(move) for move in played.moves]
    for turn, (move, worst, size, better, at_most, fine) in enumerate(rows):
        if fine:
            assert most_left(played, turn, by_name[move]) == (int(size), int(worst))
            assert most_left(played, turn, by_name[better]) == (int(size), int(at_most))
            share = (int(size) - int(worst)) / (int(size) - int(at_most))
            assert share < 0.95 and int(fine) == (25 if share < 0.5 else 10)


@EACH_PUZZLE
@settings(max_examples=25)
@given(choices=MOVES)
def test_a_result_keeps_to_its_words_and_opens_on_the_dearest_fine(date, puzzle, choices):
    played = won_after(puzzle, choices)
    frame = result(date, puzzle, played)[0].view(9)
    if not isinstance(puzzle.game, Riddle):
        assert len(re.findall("[A-Za-z]{2,}", shown(frame))) <= 40
        fines = played.for_result(puzzle.game.par, 1, "").bill.fines
        assert not max(fines) or f"-{max(fines)}" in shown(frame, (40, 12))


def test_pause_has_the_rule_and_a_lost_puzzle_shows_no_skill(sit, clock):
    clock.set(NOON.replace(2027, 1, 5))
    game = sit("daily").type("x").press(ESC)
    assert "under half costs 25" in heard(game)
    game.press(ESC).type("".join(f"{n}\r" for n in range(1, 9))).wait(1).see("Lost", "0 points")
    assert "Skill" not in game.text

"""The five twists: their pars over every case, their rules, and what their screens keep back."""

import itertools
import json
import re
import statistics
from dataclasses import replace
from itertools import pairwise

import pytest

from arcade.cli.parser import parse
from arcade.game import Deal
from arcade.games import tricks
from arcade.games.dig import HOLES, Dig, DigRound, hole_name
from arcade.games.fib import Fib
from arcade.games.message import JOKES, Message, letters_of
from arcade.games.riddle import Riddle
from arcade.games.shared.coach import best_move
from arcade.scene import ENTER, ESC, LEFT, TICK, UP
from arcade.text import UsageError
from tests.support.gallery import trick
from tests.support.helpers import guess, press, round_of, shown
from tests.support.scores import saved


def guesses_needed(played):
    while not played.done:
        move = best_move(played.known[-1])
        played = played.apply(hole_name(move) if isinstance(played, DigRound) else move)
    assert played.won
    return len(played.moves)


def test_fibs_par_over_all_500_cases():
    start = round_of("hilo --twist")
    needed = [
        guesses_needed(replace(start, secret=n, lie=lie)) for n in range(1, 101) for lie in range(5)
    ]
    assert (max(needed), round(statistics.mean(needed), 2)) == (Fib().par, 7.75) == (9, 7.75)


def test_digs_par_over_all_128_places():
    start = round_of("warmer --twist")
    needed = [guesses_needed(replace(start, secret=hole)) for hole in HOLES]
    assert (max(needed), round(statistics.mean(needed), 2)) == (Dig().par, 4.49) == (6, 4.49)
    assert hole_name(best_move(start.known[0])) == "F4"


@pytest.mark.parametrize("lie", range(5))
def test_exactly_one_of_the_first_five_replies_is_a_lie_and_a_repeat_counts(lie):
    played, said = replace(round_of("hilo --twist --secret 86"), lie=lie), []
    for _ in range(7):
        played = guess(played, 50)
        text = shown(played.view(9))
        said.append(("Too low" in text, "Too high" in text))
        assert "left" not in text and "fib" not in text.replace("Would I fib?", "")
    assert said == [(n != lie, n == lie) for n in range(7)]
    assert f"Reply {lie + 1} was the fib" in shown(guess(played, 86).finale(9))


def test_a_right_guess_wins_even_when_the_lie_was_due():
    played = guess(replace(round_of("hilo --twist --secret 86"), lie=1), 50, 86)
    assert played.won and "He never fibbed" in shown(played.finale(9))


def test_the_surfer_gives_nothing_away():
    start = round_of("hilo --twist")
    honest, lying = replace(start, secret=86, lie=3), replace(start, secret=14, lie=0)
    assert shown(guess(honest, 50).view(9)) == shown(guess(lying, 50).view(9))


def test_only_a_hint_shows_what_is_still_possible():
    fib = guess(replace(round_of("hilo --twist --secret 86"), lie=0), 50, 50, 50)
    assert "50 left: 51–100" in shown(fib.hinted().view(9))
    dig = press(round_of("warmer --twist --secret k6"), ["f", "4", ENTER])
    assert [shown(each.view(9)).count(" ? ") > 30 for each in (dig, dig.hinted())] == [False, True]


@pytest.mark.parametrize(
    ("hole", "phrase"),
    [("b1", "Almost there"), ("b2", "Almost there"), ("d1", "Coming closer"),
     ("c3", "Coming closer"), ("a6", "Still away"), ("e4", "Still away"),
     ("i1", "Way far"), ("p8", "Way far")],
)  # fmt: skip
def test_every_warmth_boundary_in_dig(hole, phrase):
    assert phrase in shown(
        press(round_of("warmer --twist --secret a1"), [*hole, ENTER]).view(9), (40, 12)
    )


@pytest.mark.parametrize("size", [(40, 12), (80, 24), (200, 55)], ids=str)
def test_digging_by_arrows_typing_and_clicks(sit, score_file, size):
    game = sit("warmer --twist --secret p8", size=size).press("x", UP, LEFT, ENTER).type("F4\r4f\r")
    game.see("Already guessed", "Guesses: 2").type("z9\r").see("Out of range", "Guesses: 2").wait(2)
    rows = game.text.splitlines()
    y = next(n for n, row in enumerate(rows) if re.match(r"\W+8 .*[·v|]", row))
    game.click(next(row for row in rows if " P" in row and " O " in row).index(" P") + 1, y).see(
        "You win"
    )
    assert saved(score_file, "moves", "settings") == [(["G3", "F4", "P8"], '{"twist": true}')]


def test_ten_digs_are_all():
    played = press(
        round_of("warmer --twist --secret p8"), [k for x in "abcdefghij" for k in (x, "1", ENTER)]
    )
    assert (
        played.done
        and "Out of guesses" in shown(played.finale(9))
        and "P8" in shown(played.finale(9))
    )


def fitting(played, clues):
    codes = (
        code for code in range(2**played.poles) if code.bit_count() == played.secret.bit_count()
    )
    return [
        code for code in codes
        if all((clue ^ code).bit_count() == (clue ^ played.secret).bit_count() for clue in clues)
    ]  # fmt: skip


@pytest.mark.parametrize("poles", [5, 6, 7, 8])
def test_every_riddle_has_one_answer_and_needs_each_clue(poles):
    seeded = (Deal(str(n)) for n in range(150))
    for each in [*seeded, *(Deal("x", secret) for secret in range(1, 2**poles - 1))]:
        played = Riddle(poles).deal(each)
        assert fitting(played, played.clues) == [played.secret] and 3 <= len(played.clues) <= 4
        for fewer in itertools.combinations(played.clues, len(played.clues) - 1):
            assert len(fitting(played, fewer)) > 1
        assert best_move(played.known[0]) == played.secret and played.outcome.score == 0


def test_each_step_of_reasoning_follows_from_the_clues_that_it_names():
    for n in range(60):
        played = Riddle(5 + n % 4).deal(Deal(str(n)))
        for step in played._reasons():
            named = [
                played.clues["ABCD".index(name)] for name in re.findall(r"\b[A-D]\b", step.because)
            ]
            assert named and not any(
                step.is_broken_by(code, played.secret) for code in fitting(played, named)
            )


def test_a_wrong_check_is_shown_a_clue_that_it_breaks():
    start = round_of("cracker --twist")
    for position in set(range(64)) - {start.secret}:
        text = shown(replace(start, position=position).update(ENTER, 0).view(9), (40, 10))
        if named := re.search("It breaks (.)", text):
            clue = start.clues["ABCD".index(named[1])]
            assert (clue ^ position).bit_count() != (clue ^ start.secret).bit_count()
        else:
            assert "Mine has 3 up" in text and position.bit_count() != 3


def at(command, seed="test"):
    """A round of Tricks, on the prompt at which this command joins."""
    played = round_of("bopit --twist --countdown 0", seed=seed)
    while not played.wanted.startswith(command):
        played = obeyed(played)
    return played


def obeyed(played):
    command, letter = tricks.parts_of(played.wanted)
    if command == "Wait":
        return played.update(TICK, played.deadline)
    keys = {"Twice": letter * 2, "Not": "b" if letter == "a" else "a"}.get(command)
    return press(played, keys or tricks.right_key(played.wanted), played.since)


@pytest.mark.parametrize(
    ("command", "hits"), [("Twice", 4), ("Not", 8), ("After", 12), ("Wait", 16)]
)
def test_a_command_joins_every_four_hits_with_a_line_and_double_time(command, hits):
    played = at(command)
    assert played.score == hits and "New! Press" in shown(played.view(played.since), (40, 10))
    later = played.time_for(played.wanted, hits + 1)
    assert played.time_allowed == 1 if command == "Wait" else played.time_allowed >= 2 * later
    assert obeyed(played).score == hits + 1


def test_what_loses_in_tricks():
    def loses(command, keys):
        played = at(command)
        after = press(played, keys.format(played.wanted[-1]), played.since + 0.9)
        return (after if after.done else after.update(TICK, played.deadline)).score == played.score

    assert (
        loses("Twice", "{}") and loses("Not", "{}") and loses("Not", "7") and loses("After", "{}")
    )
    assert loses("Wait", "!") and not loses("Twice", "{0}{0}")


def test_a_long_round_of_tricks_never_asks_after_z_or_looks_unchanged():
    played = round_of("bopit --twist --countdown 0")
    for _ in range(1500):
        played = obeyed(played)
    prompts = [each.wanted for each in played.moves]
    assert played.score == 1500 and "After: z" not in prompts
    assert all(a[-1] != b[-1] or ("Wait" in (a, b) and a != b) for a, b in pairwise(prompts))


def test_holding_a_key_is_not_pressing_it_twice(sit):
    game = trick(sit("bopit --twist --countdown 0").press(ENTER), 4)
    key = game.find(r"Twice: (\w)")
    game.send(key).wait(0.5)
    for _ in range(10):
        game.send(key).wait(0.03)
    game.wait(0.3).see("Score: 4", "Once more").send(key).wait(0.2).see("Score: 5")


def test_the_jokes_fit_and_differ():
    assert len(set(JOKES)) == len(JOKES) >= 60
    for question, answer in JOKES:
        assert len(question) <= 38 and len(answer) <= 19 and re.fullmatch(r"[A-Za-z ,!'-]+", answer)


def test_message_spells_every_answer_once_with_spaces_free():
    played = round_of("ascii --twist --countdown 0")
    for question, answer in played.jokes:
        assert question in shown(played.view(played.since), (40, 10))
        played = press(played, answer, played.since)
        played = played.update(TICK, played.deadline)  # once the joke has been read
    assert played.score == sum(len(letters_of(answer)) for _, answer in JOKES)


def test_a_slip_in_message_shows_the_rest_and_moves_on():
    start = round_of("ascii --twist --lives 2")
    (question, answer), (following, _) = start.jokes[:2]
    slipped = start.update(TICK, 1.5).update(answer[0].swapcase(), 2)
    assert " ".join(answer) in shown(slipped.view(2.1)) and question in shown(slipped.view(2.1))
    assert following in shown(slipped.update(TICK, 3.5).view(3.5))


def test_a_paused_round_of_message_replays_to_the_same_place():
    played = round_of("ascii --twist --countdown 0", seed="a")
    played = played.update(played.wanted, 0).paused(ESC).start(" ", 0)
    played = played.update(played.wanted, 0)
    fresh = Message().deal(Deal("a")).after(played.outcome.moves)
    assert (
        fresh.spot == played.spot
        and fresh.resumed(json.loads(json.dumps(played.bookmark))).spot > played.spot
    )


@pytest.mark.parametrize(
    ("command", "message"),
    [
        ("hilo --twist --max 1000", "always 1 to 100"),
        ("hilo --twist --blind", "keeps every reply"),
        ("hilo --twist --secret 101", "--secret: "),
        ("warmer --twist --level hard", "only one field"),
        ("warmer --twist --secret 37", "from a1 to p8"),
        ("cracker --twist --poles 4", "5 to 8"),
        ("cracker --twist --secret udd", "5 to 8"),
        ("bopit --twist --keys digits", "about letters"),
        ("ascii --twist --missed", "the message decides"),
        ("code --twist", "code does not take it"),
        ("daily --twist", "daily does not take it"),
        ("duel --players A,B,C", "for two"),
    ],
)
def test_a_flag_that_does_not_go_with_a_twist_says_why(command, message):
    with pytest.raises(UsageError, match=message):
        parse(command.split())

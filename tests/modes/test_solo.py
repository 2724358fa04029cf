"""Playing alone, and the menu, on the fakes."""

import pytest

from arcade.games.ascii import AsciiBopIt
from arcade.games.code import SecretCode
from arcade.games.hilo import HiLo
from arcade.scene import AWAY, ENTER, ERASE_WORD, ESC, LEFT, UNFOCUSED, WHEEL_DOWN, Paste
from arcade.terminal.plain import PlainLines
from tests.support.helpers import record
from tests.support.scores import locked, opened, saved

SWITCH = "Switch your keyboard layout"
QUICK = "bopit --countdown 0"


def test_a_seeded_round_is_saved_but_sets_no_best(sit, score_file):
    game = sit("hilo --max 1000 --seed 1").type("x634\r").wait(1).see("You win", "Practice")
    game.press("y").see("Practice", "Guesses: 0").stop()
    assert saved(score_file, "seed", "practice") == [("1", True)]
    assert opened(score_file).totals("Player", HiLo(1000))[2:4] == (1, None)


def test_only_the_first_round_takes_the_secret(sit, score_file):
    game = sit("hilo --max 2 --secret 2").type("x2\r").wait(1).type("y1\r")
    if "You win" not in game.text:
        game.type("2\r")
    assert saved(score_file, "secret", "practice", "skill") == [(2, True, 100), (None, False, 100)]


def test_a_drill_is_dealt_from_the_players_history(sit, score_file):
    opened(score_file).save(record(AsciiBopIt(), 0, None, "Player", moves=[["m", "n", 1.0]]))
    game, asked = sit("ascii --missed --keys a-z --countdown 0 --seed a").press(ENTER), []
    for _ in range(60):
        asked.append(chr(int(game.find(r"Push (\d+)"))))
        game.press(asked[-1])
    assert asked.count("m") >= 10


def with_a_run(score_file, game):
    book = opened(score_file)
    for _ in range(3):
        book.save(record(game, 2, player="Player"))
    return lambda: opened(score_file).totals("Player", game).run


@pytest.mark.parametrize(
    ("keys", "run", "rounds"),
    [
        ([ESC, "r"], 3, []),
        (["s", ESC, "q"], 3, []),
        (["1", ESC, "r"], 0, [(True, False)]),
        (["1", "1", "1", "1", "s", ESC, "r"], 0, [(True, True)]),
        (["s", "1", ESC, "q"], 3, [(True, False)]),
    ],
)
def test_leaving_or_peeking_after_a_move_ends_a_run(
    sit, score_file, monkeypatch, keys, run, rounds
):
    monkeypatch.setattr("arcade.chance.fresh_seed", lambda: "k3x9q")
    current_run = with_a_run(score_file, SecretCode())
    sit("code").press("n", *keys)
    assert current_run() == run and saved(score_file, "abandoned", "helped")[3:] == rounds


def test_a_practice_round_that_is_left_is_saved_too(sit, score_file):
    current_run = with_a_run(score_file, HiLo(1000))
    assert sit("hilo --max 1000 --seed 1").type("x1\r2\r").stop().result == 130
    sit("hilo --max 1000 --seed 1").type("x634\r")
    assert saved(score_file, "score", "abandoned")[3:] == [(2, True), (1, False)]
    assert current_run() == 3


def test_exit_says_what_stayed_unsaved_and_why(sit, full_disk):
    with full_disk():
        game = sit("hilo --secret 5").type("x5\r").wait(1).see("The disk is full").press("n")
    assert game.said == ["The disk is full, so this was not saved: 1 round (Hi-Lo, 1 guess)."]
    assert game.result == 0 and not game.is_taken


def test_a_round_played_while_a_lock_hid_the_name_gets_that_name(sit, score_file):
    opened(score_file).remember("Zed")
    with locked(score_file):
        game = sit("hilo --secret 5").see("locked").type("x5\r").wait(1)
    game.press("n")
    assert saved(score_file, "player") == [("Zed",)]


def test_lost_focus_pauses_only_where_a_clock_is_running(sit):
    sit(QUICK).press(ENTER).send(UNFOCUSED, kind="event").wait(9).see("Paused")
    sit("hilo").press(ENTER).send(UNFOCUSED, kind="event").see("Guesses: 0")
    sit("hilo").send(UNFOCUSED, WHEEL_DOWN, kind="event").see("Press any key")


@pytest.mark.parametrize("is_ours", [True, False])
def test_only_the_players_own_pauses_make_practice(sit, is_ours):
    game = sit(QUICK).press(ENTER)
    for _ in range(3):
        game.stall(0.4) if is_ours else game.send(AWAY, kind="event")
        game.see("Paused").press(" ")
    assert ("Practice" in game.text) != is_ours


@pytest.mark.parametrize("letter", "нνמنแ")
def test_another_alphabet_neither_leaves_nor_loses(sit, letter):
    game = sit("--countdown 0")
    for keys, still in [("", "q quit"), ("2", "Which level"), ([ESC, "3", ENTER], "Press: ")]:
        game.press(*keys, letter).see(SWITCH, still)
    game.press(ESC, letter).see(SWITCH, "Paused").press(" ")
    assert SWITCH not in game.text
    game.press("!").wait(1).press("n", "1", ENTER, letter).see(f"guess: {letter}")
    sit("hilo --secret 5").type("x5\r").wait(1).press(letter).see(SWITCH, "Play again")


def test_unless_the_keys_are_of_that_alphabet(sit):
    game = sit(f"{QUICK} --keys лн").press(ENTER)
    game.press(game.find(r"Press: (\w)")).see("Score: 1").press("ж").see("Wrong key")


@pytest.mark.parametrize("keys", ["(&é", "５１２", "٥١٢", "ř+ě"])
def test_digits_as_other_keyboards_type_them(sit, monkeypatch, keys):
    monkeypatch.setattr("arcade.chance.fresh_seed", lambda: "k3x9q")
    sit().press(keys[0], "n", *keys[1:]).see("Clicks: 2")


def test_a_guess_in_other_digits_and_with_the_usual_editing_keys(sit):
    game = sit("hilo --secret 797").type("x４２\r").see(">42")
    game.press("7", ERASE_WORD, "5", "0", LEFT, "5", ENTER).see(">550")
    game.send(Paste("6\n7\n"), kind="event").see("guess: 6", "Guesses: 2")


def test_a_name_can_be_pasted_and_is_remembered(sit):
    menu = sit().press("n").send(Paste("Zoe\u0308\x1b\r\nq"), kind="event").see("Who is playing")
    menu.press(ENTER).send(Paste("q"), kind="event").press("q")
    sit().see("Zoë")


def test_esc_waits_for_a_tail_only_where_it_would_end_something(sit):
    game, waits = sit(), []
    for keys in ["", "1", "x", [ESC]]:
        waits.append(game.press(*keys).esc_quits)
    assert waits == [True, False, False, False]
    assert sit("hilo").esc_quits and sit("hilo --secret 5").type("x5\r").esc_quits


def test_a_digit_in_bopit_as_other_keyboards_type_it(sit):
    game = sit(f"{QUICK} --keys 12").press(ENTER)
    for _ in range(4):
        game.press({"1": "&", "2": "２"}[game.find(r"Press: (\d)")])
    game.see("Score: 4")


@pytest.mark.parametrize(
    ("command", "steps"),
    [
        (
            "hilo --secret 797",
            {"x5\r": "Too low", "0\r": "0: Out", "2000\r": "2000: Out", "7": "7"},
        ),
        ("code --secret uuu", {"n111": "One carrot", "1": "No carrots left"}),
        ("cracker --secret udd", {"x\r": "Check 1, Down Down Down: 2 of 3", "\r": "Again"}),
    ],
)
def test_plain_lines_answer_every_move_and_retell_no_old_news(sit, command, steps):
    game, plain = sit(command), PlainLines()
    for n, (keys, news) in enumerate(steps.items()):
        told = plain.render(game.type(keys).frame)
        assert news in told and (n == 0 or "Too low" not in told)


def test_a_command_that_an_editor_types_does_nothing_outside_a_round_or_a_field(sit):
    burst = [*"conda activate base", ENTER]
    game = sit()
    for keys in "", "s", "1":
        before = game.wait(1).type(keys).text
        assert game.wait(1).send(*burst).text == before
        game.wait(1).press(ESC) if keys else None
    game.wait(1).press("n").send(*"Ana Smithers", ENTER).see("[1] Hi-Lo", "Ana Smithers")
    sit("hilo --secret 797").press("x").send(*"500", ENTER, *"750", ENTER).see("Guesses: 2")

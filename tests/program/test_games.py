"""Each game, played to each of its endings in the real program."""

import json

import pytest

START, AGAIN = "Press any key to start", "Play again? (y/n)"
CALM = ("--countdown", "0", "--start-time", "60")


def started(launch, *arguments, key="\r", **options):
    game = launch(*arguments, **options)
    game.see("Esc back")
    game.send(key)
    game.see("Esc pause")
    return game


def leave(game):
    game.see(AGAIN)
    game.send("n")
    assert game.wait() == 0


def test_hilo(launch, run):
    game = started(launch, "hilo", "--secret", "42", "--max", "1000", key=" ")
    game.see("1 to 1000", "Guesses: 0")
    game.send("1000\r")
    game.see("Too high", "<1000")
    game.send("²\r")
    game.see("Not a whole number", "Guesses: 1")
    game.send(b"\x81\xff\x1343\x081\n")
    game.see("Too low", ">41")
    game.send("\x1bOt\x1bOr\x1bOM")
    game.see("You win", "Practice", "Skill: ", AGAIN)
    game.send("y")
    game.see("Guesses: 0")
    assert "Practice" not in game.text
    game.send("\x1b")
    game.see("Paused")
    game.send("q")
    assert game.wait() == 0
    assert [row["moves"] for row in json.loads(run("scores", "--json").stdout)] == [[1000, 41, 42]]


@pytest.mark.parametrize(("last", "ending"), [(37, "You win"), (8, "The number was 37")])
def test_warmer(launch, last, ending):
    game = started(launch, "warmer", "--level", "hard", "--secret", "37")
    game.send("".join(f"{n}\r" for n in [*range(1, 8), last]))
    game.see(ending, "Guesses: 8")
    leave(game)


@pytest.mark.parametrize(
    ("name", "prompt", "key"),
    [("bopit", r"Press: (\w)", str.upper), ("ascii", r"Push (\d+)", lambda code: chr(int(code)))],
)
def test_bopits_end_on_a_wrong_key_and_late_keys_leave_the_result(launch, name, prompt, key):
    game = started(launch, name, *CALM)
    for score in range(1, 4):
        game.send(key(game.find(prompt)))
        game.see(f"Score: {score}")
    game.send("1nyq")
    game.see("Wrong key", "Score: 3", AGAIN)
    leave(game)


@pytest.mark.parametrize("name", ["bopit", "ascii"])
def test_bopits_end_on_time(launch, name):
    game = started(launch, name, "--start-time", "0.3", key="a")
    game.send("bcd")
    game.see("Time's up", "Score: 0")
    leave(game)


def test_bopit_shrugs_off_a_held_key_and_extraneous_input(launch):
    game = started(launch, "bopit", *CALM)
    key = game.find(r"Press: (\w)")
    for pause in [0.5, *[0.03] * 25]:
        game.send(key)
        game.idle(pause)
    game.see("Score: 1")
    for score, noise in enumerate(
        ["\x1b[A", "\x1b[15~", "\x1b[[A", "\x1b[99;99X", "\x1b[M 11", "\x1b[200~abc\x1b[201~"], 2
    ):
        game.send(noise)
        game.see("Extraneous key")
        game.send(game.find(r"Press: (\w)"))
        game.see(f"Score: {score}")
        assert "Extraneous key" not in game.text


def test_secret_code_by_mouse_in_a_large_window(launch):
    game = launch("code", "--secret", "udu", size=(160, 48))
    game.see("Instructions? (y/n)")
    game.click_on("First time here?")  # a stray click is no answer
    game.send("y")
    game.see(START)
    assert "Clicks" not in game.text
    game.send("x")
    game.see("Start now", "Clicks: 0")
    game.click_on("[1]", down=-9)
    game.click_on("[3]")
    game.see("You win", "UpDownUp", "Clicks: 2")
    leave(game)


def test_secret_code_lost(launch):
    game = started(launch, "code", "--secret", "udd", key="n")
    game.send("32132")
    game.see("Too many clicks", "UpDownDown")
    leave(game)


def test_cracker_by_keys_and_mouse(launch):
    game = started(launch, "cracker", "--secret", "uddudu")
    game.send("124\r")
    game.see("4 of 6 right", "Checks: 1", "Ups: 3")
    for phrase, down in [("[2]", -9), ("[6]", 0), ("Check │", 0)]:
        game.click_on(phrase, down)
    game.see("You win", "Checks: 2", "Skill: ")
    leave(game)


def test_a_seed_from_a_result_plays_that_round_again(launch):
    def lose(*arguments):
        game = started(launch, "warmer", "--level", "hard", *arguments)
        for number in range(1, 9):
            game.send(f"{number}\r")
            if game.find(rf"Guesses: ({number})") and "You win" in game.text:
                break
        return game.find(r"Seed: (\w+)"), game.find(r"(?:was|You win ) (\d+)")

    seed, secret = lose()
    assert lose("--seed", seed.upper()) == (seed, secret)


def test_the_menu_opens_every_game_and_comes_back(launch):
    menu = launch()
    menu.see("> [1] Hi-Lo")
    for keys, phrase in [
        ("\x1b[Bj\r", "A key appears"),
        ("2", "Which level"),
        ("4", "A code appears"),
        ("s", "No scores yet"),
        ("d", "first try counts"),
    ]:
        menu.send(keys)
        menu.see(phrase)
        menu.send("\x1b")
        menu.see("q quit")
    menu.click_on("[5]")
    menu.see("Instructions? (y/n)")
    menu.send("\x1b")
    menu.see("> [5] Secret Code")
    menu.send("q")
    assert menu.wait() == 0


def test_the_key_that_deals_a_new_round_is_forgiven(launch):
    game = started(launch, "bopit", "--keys", "digits", *CALM)
    game.send("\x1b")
    game.see("Paused")
    game.send("\x1b[114;;114u" * 2 + "\t")
    game.see("Extraneous key")

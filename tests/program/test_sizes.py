"""Every game to an ending in the real program: in a small window, a large one, and plain lines."""

import pytest

from tests.program.test_terminal import assert_restored

CALM = "--countdown 0 --start-time 60 --seed k3x9q"
# The command, and then pairs of keys and what they bring.
ROUNDS = {
    "hilo": ("hilo --secret 797", "x500\r", "Too low", "797\r", "You win"),
    "warmer": ("warmer --level easy --secret 37", "x20\r", "Coming closer", "37\r", "You win"),
    "bopit": (f"bopit {CALM}", "\ry", "Press: o", "1", "Wrong key"),
    "ascii": (f"ascii {CALM}", "\rc", "Push 89", "1", "Wrong key"),
    "code": ("code --secret udu", "n1", "Clicks: 1", "3", "You win"),
    "cracker": ("cracker --secret udd", "x2\r", "1 of 3 right", "21\r", "You win"),
}


@pytest.mark.parametrize("name", ROUNDS)
def test_a_round_in_a_small_window_and_a_large_one(launch, name):
    command, first, reply, last, ending = ROUNDS[name]
    game = launch(*command.split(), size=(40, 12))
    game.see("Esc back")
    game.send(first)
    game.see(reply)
    assert game.text.splitlines()[0][-1] in "═╗" and game.text[-1] in "═╝"
    game.resize(200, 55)
    game.wait_until(lambda: game.text.endswith("╝") and reply in game.text, "the large frame")
    game.send(last)
    game.see(ending, "Seed: ", "Play again? (y/n)")
    game.send("n")
    assert game.wait() == 0


@pytest.mark.parametrize("name", ROUNDS)
def test_a_round_in_plain_lines(launch, name):
    command, first, reply, last, ending = ROUNDS[name]
    game = launch(*command.split(), "--plain", size=(20, 4), TERM="dumb")
    for keys, phrase in [("", "Esc back"), (first, reply), (last, ending), ("", "(y/n)\r\n")]:
        start = len(game.output) if keys else game.output.rfind(b"Seed") + 1
        game.send(keys)
        game.wait_until(lambda: phrase.encode() in game.output[start:], phrase)  # noqa: B023
    game.send("n")
    assert game.wait() == 0 and game.output.isascii() and b"\x1b" not in game.output
    assert_restored(game)


def test_plain_lines_echo_typing_and_tell_only_what_is_new(launch):
    game = launch("hilo", "--secret", "797", "--plain")
    game.see("Press any key")
    game.send("x")
    game.see("Your guess:")
    start = len(game.output)
    for key in "51\x7f00\r":
        game.send(key)
        game.idle(0.05)
    game.see("Guesses: 1")
    assert game.idle(0.5) == b"" and game.output[start:] == (
        b"51\b \b00\r\n500: Too low. 500 left: 501 to 1000. Guesses: 1\r\nYour guess: "
    )


def test_in_plain_lines_the_table_comes_first_and_the_timer_is_silent(launch):
    game = launch("ascii", "--plain", "--start-time", "1", "--countdown", "0")
    game.see("Press any key")
    game.send("\r")
    game.see("Push ")
    assert game.output.index(b"122 is z") < game.output.index(b"Press any key")
    assert game.idle(0.4) == b""
    game.see("Time's up")


def test_a_live_resize_is_one_synchronized_frame(launch):
    game = launch("hilo", "--secret", "797")
    game.see("Press any key")
    game.send("x500\r7")
    game.see(">500", "7_")
    game.idle(0.3)
    start = len(game.output)
    game.resize(150, 40)
    game.wait_until(lambda: game.text.endswith("╝"), "the new frame")
    written = bytes(game.output[start:])
    assert written.startswith(b"\x1b[?2026h") and written.count(b"\x1b[?2026l") == 1
    game.see(">500", "7_")


@pytest.mark.parametrize(("keys", "typed"), [("nZo", "Zo_"), ("1x42", "42_")])
def test_the_cursor_rests_at_the_caret(launch, keys, typed):
    game = launch()
    game.see("q quit")
    game.send(keys)
    game.see(typed)
    cursor = game.screen.cursor
    assert game.text.splitlines()[cursor.y][cursor.x - 2 : cursor.x + 1] == typed

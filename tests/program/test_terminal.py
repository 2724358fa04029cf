"""The terminal's promises, kept by the real program on a pty."""

import os
import re
import shlex
import signal
import sys
import time
from pathlib import Path

import pytest

from tests.support.driver import ARCADE

termios = pytest.importorskip("termios", reason="needs a pty, which Windows does not have")

BOPIT = ("bopit", "--countdown", "0", "--start-time", "1.5")


def modes_left_on(output):
    """What this output leaves changed, on a terminal that began with the usual modes."""
    on = {b"7", b"25"}
    for number, setting in re.findall(rb"\x1b\[\?(\d+)([hl])", output):
        (on.add if setting == b"h" else on.discard)(number)
    pushes = output.count(b"\x1b[>31u") - output.count(b"\x1b[<u")
    return (on ^ {b"7", b"25"}) | ({b"kitty"} if pushes else set())


def assert_restored(game):
    assert termios.tcgetattr(game.slave) == game.original_termios
    assert modes_left_on(game.output) == set()


def is_raw(game):
    return not termios.tcgetattr(game.slave)[3] & (termios.ICANON | termios.ECHO)


def bopit(game):
    game.see("Press any key to start")
    game.send("\r")
    game.see("Press: ")
    return game


@pytest.mark.parametrize(
    ("way", "status"),
    [
        ("q", 0),
        ("\x1b", 0),
        ("\x03", 130),
        ("\x1b[99;5u", 130),
        ("\x1c", 131),
        ("\x1b[200~never ends\x03", 130),
        (signal.SIGINT, 130),
        (signal.SIGTERM, 143),
        (signal.SIGQUIT, 131),
        (signal.SIGHUP, 129),
    ],
)
def test_every_way_out_restores_the_terminal(launch, way, status):
    game = launch()
    game.see("q quit")
    assert is_raw(game) and modes_left_on(game.output) >= {
        b"1049",
        b"25",
        b"1000",
        b"2004",
        b"kitty",
    }
    (game.send if isinstance(way, str) else game.process.send_signal)(way)
    assert game.wait() == status and b"Traceback" not in game.output
    assert_restored(game)


def test_an_exception_is_shown_on_a_restored_terminal(launch):
    fault = "import arcade.modes.menu as m, arcade.__main__ as a; m.NameEntry = None; a.main()"
    game = launch(command=(sys.executable, "-c", fault))
    game.see("q quit")
    game.send("n")
    assert game.wait() == 1
    assert game.output.index(b"Traceback") > game.output.index(b"\x1b[?1049l")
    assert_restored(game)


def test_more_signals_while_restoring_change_nothing(launch):
    game = launch()
    game.see("q quit")
    while game.process.poll() is None:
        for number in (signal.SIGTERM, signal.SIGINT):
            game.process.send_signal(number)
        game.read(0.001)
    assert game.wait() in (130, 143) and b"Traceback" not in game.output
    assert_restored(game)


def test_a_hang_up_ends_the_program(launch):
    game = bopit(launch(*BOPIT))
    game.hang_up()
    assert game.process.wait(10) == 129


def test_early_keys_are_dropped_and_late_ones_do_not_reach_the_shell(launch):
    game = launch(
        command=("sh", "-c", f"{shlex.join(ARCADE)}; echo ready; read line; echo got:$line:")
    )
    game.send("1q\n")
    game.see("q quit")
    game.send("qrm -rf\x1b[113;1:3u")
    game.see("ready")
    game.send("\n")
    game.see("got::")


def test_no_usable_terminal(launch, run):
    piped, dumb = run(), launch(TERM="dumb")
    assert (piped.returncode, piped.stdout, piped.stderr.count("\n")) == (2, "", 1)
    assert dumb.wait() == 2 and dumb.output.count(b"\n") == 1 and b"\x1b" not in dumb.output
    assert b"--plain" in dumb.output


def test_resizing_pauses_and_keeps_the_round(launch):
    game = launch("hilo", "--secret", "797")
    game.see("Press any key")
    game.send("x500\r7")
    game.see(">500", "7_")
    game.resize(10, 3)
    game.see("too small", "40x10")
    game.send("r")
    game.idle(0.1)
    game.resize(200, 60)
    game.see("Paused")
    game.send(" ")
    game.see(">500", "7_")
    assert game.text.startswith("╔") and game.text.endswith("╝")


def test_a_size_of_zero_is_80_by_24(launch):
    game = launch(size=(0, 0))
    game.see("q quit")
    assert game.text.startswith("╔") and game.text.endswith("╝")


@pytest.mark.parametrize("stall", ["stopped", "blocked"])
def test_our_own_stall_never_loses_a_round(launch, stall):
    game = bopit(launch(*BOPIT))
    if stall == "stopped":
        game.process.send_signal(signal.SIGSTOP)
        termios.tcsetattr(game.slave, termios.TCSANOW, game.original_termios)  # as a shell would
    else:
        termios.tcflow(game.slave, termios.TCOOFF)
    game.idle(3)
    game.screen.reset()
    game.process.send_signal(signal.SIGCONT) if stall == "stopped" else termios.tcflow(
        game.slave, termios.TCOON
    )
    game.see("Paused", "╔═╡ Bop-it")
    assert is_raw(game)
    game.send("q")
    assert game.wait() == 0
    assert_restored(game)


def test_blocked_output_does_not_block_a_signal(launch):
    game = bopit(launch(*BOPIT))
    termios.tcflow(game.slave, termios.TCOOFF)
    game.idle(0.1)
    game.process.terminate()
    assert game.wait() == 143 and termios.tcgetattr(game.slave) == game.original_termios


def test_job_control(launch, need):
    need("bash")
    shell = launch(command=("bash", "--norc", "-i"), PS1="ready> ")

    def command(line):
        shell.screen.reset()
        shell.send(line + "\n")

    shell.see("ready>")
    command(f"set -b; before=$(stty -g); {shlex.join([*ARCADE, *BOPIT])} &")
    shell.see("Stopped")
    command("fg")
    bopit(shell)
    for ctrl_z, background in [("\x1a", False), ("\x1b[122;5u", True)]:
        shell.send(ctrl_z)
        shell.see("Stopped", "ready>")
        assert modes_left_on(shell.output) <= {b"2004"}  # bash's own
        if background:
            command("bg")
            shell.see("Stopped")
        shell.idle(1.6)
        command("fg")
        shell.see("Paused", "╔═╡ Bop-it")
    shell.send("q")
    shell.see("ready>")
    command('[ "$before" = "$(stty -g)" ] && echo "same $?"')
    shell.see("same 0")


@pytest.mark.parametrize(
    ("env", "encoding", "colour"),
    [
        ({"TERM": "no-such"}, "utf-8", True),
        ({"TERM": "linux"}, "cp437", True),
        ({"TERM": "vt100"}, "ascii", False),
        ({"TERM": "screen", "LANG": "en_IN"}, "utf-8", True),
        ({"TERM": "vte-256color", "LANG": "", "LC_CTYPE": "UTF-8"}, "utf-8", True),
        ({"LANG": "", "LC_CTYPE": "C.UTF-8", "PYTHONUTF8": "1"}, "utf-8", True),
        ({"LANG": "de_DE.ISO-8859-1"}, "ascii", True),
        ({"LANG": ""}, "ascii", True),
        ({"TERM": "tmux-256color", "LANG": "C"}, "ascii", True),
        ({"LC_ALL": "C"}, "ascii", True),
        ({"NO_COLOR": "1"}, "utf-8", False),
    ],
    ids=str,
)
def test_plainer_terminals(launch, env, encoding, colour):
    game = launch("code", "--secret", "udd", **env)
    game.see("Instructions? (y/n)")
    game.send("n1")
    game.see("You win", "Play again? (y/n)")
    assert game.text.encode(encoding) and ("█" in game.text) == (encoding != "ascii")
    assert bool(re.search(rb"\x1b\[3\dm", game.output)) == colour and b"\x1b[1m" in game.output
    game.send("q")
    assert game.wait() == 0
    assert_restored(game)


def test_no_mouse(launch):
    game = launch("--no-mouse")
    game.see("q quit")
    assert b"\x1b[?1000h" not in game.output


def test_a_large_paste_is_dropped(launch):
    game = launch("hilo", "--secret", "797")
    game.see("Press any key")
    game.send("x\x1b[200~" + "12\r\x1b[A" * 175_000 + "\x1b[201~500\r")
    game.see("Guesses: 1", ">500")


def test_the_menu_sleeps_and_an_arrow_writes_little(launch):
    def wake_ups():
        status = Path(f"/proc/{game.process.pid}/status")
        return (
            re.findall(r"ctxt_switches:\s+(\d+)", status.read_text())
            if os.path.exists(status)
            else None
        )

    game = launch()
    game.see("q quit")
    game.idle(0.3)
    before = wake_ups()
    assert game.idle(5) == b"" and wake_ups() == before
    start = len(game.output)
    game.send("\x1b[B")
    game.see("> [2]")
    assert len(game.output) - start < 130 and b"J" not in game.output[start:]


def test_a_held_key_does_not_keep_the_program_from_ending(launch):
    game = launch()
    game.see("q quit")
    for _ in range(400):
        game.send("q")
        game.idle(0.014)
        if game.process.poll() is not None:
            break
    assert game.process.poll() == 0


@pytest.mark.parametrize(("charset", "lang"), [("ascii", "C.UTF-8"), ("unicode", "C")])
def test_a_charset_chosen_by_hand(launch, charset, lang):
    game = launch("--charset", charset, LANG=lang)
    game.see("q quit")
    assert game.text.isascii() == (charset == "ascii")


def test_ctrl_l_mends_the_screen_at_no_cost(launch):
    game = bopit(launch("bopit", "--countdown", "0", "--start-time", "60"))
    key = game.find(r"Press: (\w)")
    os.write(game.slave, b"\x1b[H\x1b[2Jstray output")
    game.see("stray")
    game.send("\x0c")
    game.see(f"Press: {key}", "Score: 0")
    assert not re.search("stray|Extraneous|Paused", game.text)


def test_an_arrow_cut_after_its_esc_does_not_quit(launch):
    game = launch()
    game.see("q quit")
    game.send("\x1b")
    game.idle(0.08)
    game.send("[B")
    game.see("> [2]")


def test_a_key_release_in_flight_on_a_slow_link_does_not_reach_the_shell(launch):
    ask, answer = b"\x1b[6n", "\x1b[2;5R"
    game = launch(
        command=("sh", "-c", f"{shlex.join(ARCADE)}; echo ready; read line; echo got:$line:")
    )
    game.see("q quit")
    game.send(answer + "\x1b[113;;113u")
    game.wait_until(lambda: game.output.count(ask) == 2, "the question on the way out")
    time.sleep(0.12)
    game.send("\x1b[113;1:3u" + answer)
    game.see("ready")
    game.send("\n")
    game.see("got::")


def test_a_terminal_that_stops_answering_does_not_keep_the_program(launch):
    game = launch()
    game.see("q quit")
    game.send("\x1b[2;5Rq")
    assert game.wait() == 0
    assert_restored(game)

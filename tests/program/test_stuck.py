"""A game that never returns, and a computer that sleeps."""

import signal
import sys
import time

import pytest

from arcade.terminal.clock import Clock
from tests.program.test_terminal import assert_restored

STUCK = """
import sys, time
from arcade.__main__ import main
from arcade.games.shared.guessing import GuessingRound
def update(*_):
    while True:
        {}
GuessingRound.update = update
sys.exit(main())
"""


@pytest.mark.parametrize(
    ("step", "stop", "status"),
    [("pass", "\x03\x03", 130), ("time.sleep(99)", "\x1b[99;5u", 130), ("pass", "", 143)],
)
def test_a_stuck_game_can_be_left(launch, step, stop, status):
    game = launch("hilo", command=(sys.executable, "-c", STUCK.format(step)))
    game.see("Press any key")
    game.send("x")
    game.see("Guesses: 0")
    game.send("5")
    game.idle(0.3)
    if stop:
        game.send(stop)
    else:
        game.process.send_signal(signal.SIGTERM)
    assert game.wait() == status
    assert_restored(game)


@pytest.mark.skipif(sys.platform != "linux", reason="Linux names the clock that counts sleep")
def test_the_clock_counts_sleep_so_that_the_loop_sees_a_stall(monkeypatch):
    before, real = Clock().now(), time.clock_gettime
    asleep = {time.CLOCK_BOOTTIME: 3600}
    monkeypatch.setattr(time, "clock_gettime", lambda clock: real(clock) + asleep.get(clock, 0))
    assert Clock().now() - before >= 3600


def test_the_mouse_is_not_tracked_in_termux(launch):
    game = launch("hilo", TERMUX_VERSION="0.118")
    game.see("Press any key")
    assert b"\x1b[?1000h" not in game.output and b"\x1b[?2004h" in game.output

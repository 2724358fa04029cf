"""The arcade can be driven from outside, one step at a time, as a browser would drive it."""

import _thread
import datetime
import gc
import os
import signal
import subprocess
import threading

import pytest

from arcade.cli.parser import parse
from arcade.loop import Loop
from arcade.modes.arcade import Arcade
from arcade.modes.main import main_mode
from arcade.scores.book import Scorebook
from arcade.scores.keeper import Keeper
from arcade.terminal.input.strokes import Heard, Stroke
from tests.support.fakes import NOON, FakeClock, FakeConsole
from tests.support.gallery import play_day
from tests.support.scores import saved

MONDAY = datetime.date(2027, 1, 4)


class Stepped(FakeConsole):
    """It has no thread, and nobody ever reads from it."""

    def drive(self, arcade):
        self.loop = Loop(main_mode(arcade), self, self.clock, debounce=0.1)
        self.timeout = self.loop.step()
        return self

    def wait(self, seconds):
        end = self.clock.seconds + seconds
        while self.clock.seconds < end:
            self.clock.seconds = min(end, self.clock.seconds + max(0.01, self.timeout))
            self.timeout = self.loop.step(Heard([], self.clock.seconds))
        return self

    def press(self, *keys):
        for key in keys:
            now = self.wait(0.05).clock.seconds
            strokes = [Stroke(key, now, "press"), Stroke(key, now, "release")]
            self.timeout = self.loop.step(Heard(strokes, now))
        return self


@pytest.fixture
def with_nothing_but_python(monkeypatch):
    def unavailable(*_, **__):
        pytest.fail("a browser has no threads, signals or child processes")

    for owner, name in [
        (threading.Thread, "start"),
        (_thread, "start_new_thread"),
        (signal, "signal"),
        (signal, "setitimer"),
        (subprocess, "Popen"),
        (os, "fork"),
        (FakeConsole, "listen"),
    ]:
        monkeypatch.setattr(owner, name, unavailable, raising=False)


def test_a_whole_daily_is_played_by_calling_the_one_step(score_file, with_nothing_but_python):
    clock = FakeClock(NOON.replace(MONDAY.year, MONDAY.month, MONDAY.day))
    arcade = Arcade(parse([]), clock, Scorebook(Keeper(str(score_file))))
    game = Stepped(clock).drive(arcade).see("0 of 3").press("d")
    points = int(play_day(game, MONDAY).see("Streak: 1").find(r"Points: (\d+) of 300"))
    assert game.press("n").see("3 of 3").press("q").timeout is None
    rows = saved(score_file, "game", "daily", "abandoned", "points")
    assert [row[:3] for row in rows] == [
        (name, str(MONDAY), False) for name in ("hilo", "bopit", "cracker")
    ]
    assert sum(row[3] for row in rows) == points > 0


def test_a_mode_that_loses_its_await_fails_the_tests(monkeypatch):
    unraisable = []
    monkeypatch.setattr("sys.unraisablehook", unraisable.append)
    main_mode(None)
    gc.collect()
    assert "never awaited" in str(unraisable[0].exc_value)

"""Keeping a program's time, on a thread beside it.

We go by the processor time that it uses, so that a busy computer costs it nothing. A program that
uses next to none is waiting for something, and for that we count our own ticks.
"""

import sys
import threading
import time
from typing import NoReturn

from arcade.programs import messages
from arcade.programs.child import limits, looking
from arcade.programs.child.channel import Channel
from arcade.programs.child.runner import Runner


class _Spent:
    working = 0.0  # seconds
    idle = 0.0


class Timer:
    def __init__(self, runner: Runner, channel: Channel, limit: float, in_all: float) -> None:
        self._runner = runner
        self._channel = channel
        self._limit = limit
        self._limit_in_all = in_all
        self._in_all = _Spent()
        self._this_move = _Spent()
        self._samples: list[list[tuple[str, int]]] = []  # where it was, late in this move

    def run(self) -> NoReturn:
        tick = min(0.05, self._limit / 8)
        heard = -1
        before = 0.0
        while True:
            limits.die_unless_called_within(self._limit + 0.2)
            time.sleep(tick)
            now = time.process_time() - time.thread_time()
            self._count(used=now - before, tick=tick)
            before = now
            if heard != self._channel.heard or self._channel.is_waiting:  # it has made a move
                heard = self._channel.heard
                self._this_move = _Spent()
                self._samples = []
            self._stop_it_if_late()

    def _count(self, used: float, tick: float) -> None:
        is_idle = used < tick / 50 and not self._channel.is_waiting
        self._this_move.working += used
        self._this_move.idle = self._this_move.idle + tick if is_idle else 0
        if not self._runner.has_won:
            self._in_all.working += used
            self._in_all.idle += tick if is_idle else 0

    def _stop_it_if_late(self) -> None:
        runner = self._runner
        most_idle = messages.LIMITS_OF_SLEEP * self._limit
        if self._in_all.working > self._limit_in_all or self._in_all.idle > most_idle:
            runner.give_up(messages.TOO_SLOW, [])
        move = self._this_move
        spent = max(move.working, move.idle / messages.ON_THE_CLOCK)
        allowed = messages.AFTER_A_WIN if runner.has_won else self._limit
        if spent > allowed / 2:
            frame = sys._current_frames().get(threading.main_thread().ident or 0)
            calls = looking.calls_up_to(frame)
            self._samples.append([(each.f_code.co_filename, line) for each, line in calls])
        if spent > allowed:
            is_idle = move.idle > move.working
            lines = looking.stuck_at(self._samples, runner.move_name, is_idle)
            busy = messages.FULL if limits.is_filling_memory() else messages.HUNG
            runner.give_up(messages.SLEPT if is_idle else busy, lines)

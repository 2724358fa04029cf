"""A console and a clock that a test scripts, so that whole sittings take milliseconds."""

import datetime
import queue
import re
import shlex
import threading
from functools import lru_cache
from types import SimpleNamespace

from arcade.cli import play
from arcade.cli.parser import parse
from arcade.modes.arcade import Arcade
from arcade.scene import ENTER, NOISE
from arcade.scores.book import Scorebook
from arcade.scores.keeper import Keeper
from arcade.terminal.console import Console, Stopped
from arcade.terminal.input.strokes import Heard, Stroke
from arcade.terminal.window import Window
from arcade.text import width
from tests.support.helpers import grid_of

NOON = datetime.datetime(2026, 12, 1, 12, tzinfo=datetime.timezone.utc)


_text_of = lru_cache(maxsize=256)(grid_of)  # tests look at the same screen again and again


class FakeClock:
    def __init__(self, wall=NOON):
        self.seconds = 1000.0
        self.set(wall)

    def set(self, wall):
        self._origin = wall - datetime.timedelta(seconds=self.seconds)

    def now(self):
        return self.seconds

    def wall(self):
        return self._origin + datetime.timedelta(seconds=self.seconds)


class FakeConsole(Console):
    """Runs a program on a thread that takes turns with the test, so nothing is left to timing."""

    def __init__(self, clock, size=(80, 24)):
        self.window = Window(*size)
        self.window.redraw_all = self.redraw_all
        super().__init__(clock, self.window)
        self.clock, self.frame, self.said, self.redraws = clock, None, [], 0
        self.is_taken = self.is_over = self.mouse_is_free = False
        self.clipboard_works, self.written = True, ""
        self._orders, self._idle = queue.Queue(), queue.Queue()
        self._awake_at, self.shortest_sleep = 0.0, 1e-6

    # What the program sees

    def take_over(self):
        self.is_taken = True

    def restore(self):
        self.is_taken = False

    def show(self, frame):
        super().show(frame)
        self.frame, self.layers = frame, self.window.layers(frame)

    def write(self, text):
        self.written += text

    def copy(self, text):
        self.clipboard = text
        return SimpleNamespace(was_taken=self.clipboard_works)  # None is a program that hangs

    def free_the_mouse(self, is_free):
        self.mouse_is_free = is_free

    def redraw_all(self):
        self.redraws += 1

    def listen(self, timeout):
        clock = self.clock
        while clock.seconds >= self._awake_at:
            self._idle.put(None)
            order = self._orders.get()
            if isinstance(order, BaseException):
                raise order
            if isinstance(order, list):
                return Heard(order, clock.seconds)
            self._awake_at = clock.seconds + order
        clock.seconds = min(self._awake_at, clock.seconds + max(timeout, self.shortest_sleep))
        return Heard([], clock.seconds)

    def was_interrupted(self):
        return True

    def say(self, line, is_error=False):
        self.said += line.splitlines()

    def close(self):
        pass

    # What the test does

    def start(self, program):
        def run():
            failure = None
            try:
                self.result = program()
            except BaseException as error:
                failure = error
            self.is_over = True
            self._idle.put(failure)

        threading.Thread(target=run, daemon=True).start()
        return self._until_idle()

    def _until_idle(self):
        if failure := self._idle.get(timeout=60):
            raise failure
        return self

    def _order(self, order):
        assert not self.is_over, "the program has ended"
        self._orders.put(order)
        return self._until_idle()

    def wait(self, seconds):
        return self._order(float(seconds))

    def send(self, *keys, kind="unmarked"):
        """All in one read."""
        return self._order([Stroke(key, self.clock.seconds, kind) for key in keys])

    def press(self, *keys):
        """Clean taps, 50 ms apart."""
        for key in keys:
            now = self.wait(0.05).clock.seconds
            self._order([Stroke(key, now, "press"), Stroke(key, now, "release")])
        return self

    def type(self, text):
        return self.press(*(ENTER if key == "\r" else key for key in text))

    def click(self, x, y):
        return self._order([Stroke(NOISE, self.clock.seconds, "event", cell=(x, y))])

    def click_on(self, phrase, offset=0):
        rows = self.see(phrase).text.splitlines()
        y = max(n for n, row in enumerate(rows) if phrase in row)
        return self.click(width(rows[y][: rows[y].index(phrase)]) + offset, y)

    def resize(self, columns, lines):
        self.window.columns, self.window.lines = columns, lines
        return self.send()

    def stall(self, seconds, *keys):
        """The program stands still, and then finds these keys waiting."""
        self.clock.seconds += seconds
        return self.send(*keys)

    def stop(self, signal=2):
        return self._order(Stopped(signal))

    @property
    def text(self):
        return _text_of(tuple(self.layers), self.window.columns, self.window.lines)

    def see(self, *phrases):
        text = self.text
        assert all(phrase in text for phrase in phrases), f"no {phrases} in\n{text}"
        return self

    def find(self, pattern):
        found = re.search(pattern, self.text)
        assert found, f"no {pattern} in\n{self.text}"
        return found[1]


def sit(command, score_file, clock, size=(80, 24), keeper=Keeper):
    """The whole arcade on a fake console. Its `result` is the exit status."""
    launch, console = parse(shlex.split(command)), FakeConsole(clock, size)
    console.book = Scorebook(keeper(str(score_file), saving="no_save" not in launch.flags))
    console.shortest_sleep = 0.1  # a quarter of the frames of a draining bar
    arcade = Arcade(launch, clock, console.book, play.recorder_for(launch))
    return console.start(lambda: play.run(arcade, console))

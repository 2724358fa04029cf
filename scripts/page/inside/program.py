"""A student's program, run in the worker itself, since a browser has no child processes.

The referee and the runner are the terminal's own. Each of the program's moves calls the referee,
and a check of the time is compiled into its loops, as it is for a game.
"""

import builtins
import contextlib
import json
import os
import sys
import threading
import time
from collections.abc import Callable, Iterator
from typing import Any, NoReturn, cast

from arcade.guard import CHECK, with_checks
from arcade.programs import messages
from arcade.programs.child import looking, steadying
from arcade.programs.child.runner import Runner
from arcade.programs.loader import Loader
from arcade.programs.messages import AFTER_A_WIN, T, Talk
from arcade.programs.process import Child
from arcade.programs.source import Source

_NOW = time.perf_counter  # the real one, which a sleep does not put forward
_SAMPLE_EVERY = 0.013  # seconds
_MEMORY = 2**29  # bytes, which a school laptop can spare
_FILLING = 50_000  # bytes of growth, late in one move
_REFEREES_DEPTH = 100  # calls, on top of the program's own


class _Gone(BaseException):
    """In place of a process's end. If a bare `except:` catches it, the next check raises it."""


class InThisWorker(Child):
    # It is called at each round and each move.
    still_going: Callable[[], None] = staticmethod(lambda: None)

    def __init__(
        self, source: Source, limit: float, in_all: float, cancelled: threading.Event
    ) -> None:
        super().__init__(source, limit, in_all, cancelled)
        self._limit = limit
        self._left_in_all = in_all
        path = os.path.abspath(source.path)
        self._runner = Runner(self, Loader(path, source.text, change_tree=with_checks))
        self._last_words: tuple[object, ...] | None = None

    def __enter__(self) -> "InThisWorker":
        return self

    def start(self) -> None:
        """There is no process to start."""

    def hold(self, talk: Talk[T]) -> T:
        self._talk = talk
        self._last_words = None
        self.still_going()
        _, *details = _as_sent(next(talk))
        with _put_back_afterwards():
            vars(builtins)[CHECK] = self._check
            steadying.skip_sleep()
            self._begin_a_move()
            ending = self._runner.play(*details)
        self._left_in_all -= _NOW() - self._began
        try:
            talk.send(_as_sent(self._last_words or ending))
        except StopIteration as end:
            return cast(T, end.value)
        raise ValueError("the referee has not heard an ending")

    def _begin_a_move(self) -> None:
        self._began = _NOW()
        self._next_look = self._began + AFTER_A_WIN / 2
        self._samples: list[list[tuple[str, int]]] = []
        self._sizes: list[int] = []

    def ask(self, *message: object) -> Any:
        if self._last_words:
            raise _Gone
        self._left_in_all -= _NOW() - self._began
        if self._left_in_all < 0:
            self._runner.give_up(messages.TOO_SLOW, [])
        depth = sys.getrecursionlimit()
        sys.setrecursionlimit(depth + _REFEREES_DEPTH)
        answer = _as_sent(self._talk.send(_as_sent(message)))
        self.still_going()
        with contextlib.suppress(RecursionError):  # the program is at the limit, and about to fail
            sys.setrecursionlimit(depth)
        self._begin_a_move()
        return answer

    def say_last(self, *message: object) -> NoReturn:
        self._last_words = self._last_words or message
        self._next_look = 0
        raise _Gone

    def is_filling_memory(self) -> bool:
        return not self._sizes or self._sizes[-1] - self._sizes[0] > _FILLING

    def _check(self, is_a_loop: bool) -> bool:
        if _NOW() > self._next_look:
            self._look()
        return True

    def _look(self) -> None:
        if self._last_words:
            raise _Gone
        runner = self._runner
        spent = _NOW() - self._began
        allowed = AFTER_A_WIN if runner.has_won else self._limit
        self._next_look = _NOW() + _SAMPLE_EVERY
        is_full = _bytes_in_use() > _MEMORY
        if spent > allowed / 2 or is_full:
            calls = looking.calls_up_to(sys._getframe())
            self._samples.append([(frame.f_code.co_filename, line) for frame, line in calls])
            scopes = [each for frame, _ in calls[-4:] for each in (frame.f_locals, frame.f_globals)]
            sizes = (sys.getsizeof(value) for each in scopes for value in each.values())
            self._sizes.append(sum(sizes))
        if spent > allowed or is_full:
            lines = looking.stuck_at(self._samples, runner.move_name, is_still=False)
            is_full = is_full or self.is_filling_memory()
            runner.give_up(messages.FULL if is_full else messages.HUNG, lines)


def _bytes_in_use() -> int:
    """Roughly. WebAssembly's memory fills from address 0, and `id` gives an object's address."""
    return id(bytes(2**18))


def _as_sent(message: object) -> Any:
    """As it would come out of a pipe."""
    return json.loads(json.dumps(message))


@contextlib.contextmanager
def _put_back_afterwards() -> Iterator[None]:
    """All that the runner changes, as it may in a process of its own."""
    changed = [
        (vars(sys), ("stdin", "stdout", "stderr", "argv")),
        (vars(time), ("sleep", "time", "monotonic", "perf_counter")),
        (vars(builtins), (CHECK,)),
    ]
    usual = [(module, {name: module[name] for name in names}) for module, names in changed]
    folder = os.getcwd()
    depth = sys.getrecursionlimit()
    try:
        yield
    finally:
        for module, values in usual:
            module.update(values)
        os.chdir(folder)
        sys.setrecursionlimit(depth)

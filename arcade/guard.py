"""Stopping somebody's game when it loops for ever, sleeps too long, or waits for `input()`.

Their code runs in our process, so a check of the time is compiled into each of its loops and
functions. That needs no thread or signal, and so works on every system.
"""

import ast
import builtins
import contextlib
import math
import os
import sys
import time
import traceback
from collections.abc import Iterator
from functools import cache
from typing import NoReturn

LIMIT = 2.5  # seconds for one call of the author's code
_WATCH = 0.3  # and then for finding out which loop it is
CHECK = "__arcade_check__"
_SLEEP = time.sleep
_SYSTEM = os.system

Place = tuple[str, int]  # a file and a line


class Stuck(Exception):
    def __init__(self, problem: str, places: list[Place]) -> None:
        super().__init__(problem)
        self.places = places  # the calls that were under way, the innermost last


class _Unwind(BaseException):
    """Gets out of the author's code. If a bare `except:` catches it, the next check raises it."""


class Guard:
    def __init__(self) -> None:
        self.skips_sleep = False
        self.slept = 0.0  # seconds, in the latest call
        self.commands_run = 0  # any of which may have written on the screen
        self._late_at = math.inf
        self._loops: list[tuple[bool, int, Place]] = []  # that were still going when it was late
        self._stuck: Stuck | None = None

    @property
    def is_on(self) -> bool:
        return self._late_at < math.inf

    @contextlib.contextmanager
    def running(self) -> Iterator[None]:
        """Put this around each call of the author's code. It raises Stuck."""
        if self.is_on:
            yield
            return
        self._late_at = time.perf_counter() + LIMIT
        self._loops = []
        self._stuck = None
        self.slept = 0.0
        try:
            yield
        finally:
            self._late_at = math.inf
            if self._stuck:
                raise self._stuck from None

    def check(self, is_a_loop: bool) -> bool:
        if time.perf_counter() > self._late_at:
            self._note_where(is_a_loop)
        return True

    def _note_where(self, is_a_loop: bool) -> None:
        """The endless loop is the outermost of those that still come round."""
        if self._stuck:
            raise _Unwind
        calls = list(traceback.walk_stack(sys._getframe(2)))
        frame, line = calls[0]
        self._loops.append((not is_a_loop, len(calls), (frame.f_code.co_filename, line)))
        if time.perf_counter() > self._late_at + _WATCH:
            is_a_function, _, place = min(self._loops)
            what = "this function" if is_a_function else "this loop"
            self.stop(f"{what} never seems to end, and nothing is drawn until it does", [place])

    def stop(self, problem: str, places: list[Place] | None = None) -> NoReturn:
        calls = [(each.filename, each.lineno or 1) for each in traceback.extract_stack()]
        self._stuck = self._stuck or Stuck(problem, places or calls)
        self._late_at = -math.inf
        raise _Unwind

    def sleep(self, seconds: float, /) -> None:
        """In place of `time.sleep`."""
        if not self.is_on:
            _SLEEP(seconds)
        elif time.perf_counter() + seconds > self._late_at:
            self.stop("nothing is drawn during a sleep; set `tick_every`, and act on each Tick")
        elif not self.skips_sleep:
            _SLEEP(seconds)
            self.slept += seconds

    def system(self, command: str) -> int:
        """In place of `os.system`. Each frame replaces the last, so nothing needs clearing."""
        return 0 if command.strip() in ("clear", "cls") else _SYSTEM(command)

    def hear(self, event: str, _: object) -> None:
        """Python tells an audit hook of each command that is run, however that is done."""
        if event in ("os.system", "subprocess.Popen") and self.is_on:
            self.commands_run += 1


guard = Guard()
vars(builtins)[CHECK] = guard.check  # where all of the author's files can find it


@cache  # once is enough, and a hook cannot be taken away again
def listen_for_commands() -> None:
    sys.addaudithook(guard.hear)


def with_checks(tree: ast.Module) -> ast.Module:
    """A file's syntax tree, with a call of `guard.check` at the top of each loop and function."""

    def call(beside: ast.AST, is_a_loop: bool) -> ast.expr:
        check = ast.Call(ast.Name(CHECK, ast.Load()), [ast.Constant(is_a_loop)], [])
        return ast.copy_location(check, beside)

    for node in list(ast.walk(tree)):
        if isinstance(node, ast.While | ast.For):
            node.body.insert(0, ast.Expr(call(node, is_a_loop=True)))
        elif isinstance(node, ast.comprehension):
            node.ifs.insert(0, call(node.target, is_a_loop=True))
        elif isinstance(node, ast.FunctionDef):
            first = 0 if ast.get_docstring(node) is None else 1
            node.body.insert(first, ast.Expr(call(node, is_a_loop=False)))
    return ast.fix_missing_locations(tree)

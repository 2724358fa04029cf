"""Running a student's file, once for each round, and passing its moves on to the arcade."""

import io
import linecache
import operator
import os
import sys
import threading
import time
import traceback
import warnings
from functools import cached_property
from types import CodeType, ModuleType
from typing import Any, NoReturn

from arcade.programs import messages
from arcade.programs.child import looking, replies
from arcade.programs.child.channel import Channel
from arcade.programs.child.limits import leave, set_limits
from arcade.programs.child.looking import Place, calls_up_to, shown
from arcade.programs.messages import Glimpse

_Ending = tuple[str, str, Glimpse]


class _RoundOver(BaseException):
    """Unwinds the program. Like KeyboardInterrupt, `except Exception` does not catch it."""


class _Runner:
    def __init__(self, channel: Channel, path: str, source: str) -> None:
        self._channel, self._path, self._source = channel, path, source
        self._printed, self._modules = looking.Printed(), set(sys.modules)
        self._places: list[Place] = []  # where the first move was made
        self._ending: _Ending | None = None  # once we have ended the round ourselves
        self._has_won = False
        self._spare = bytes(2**24)  # let go if memory runs out, so that we can still say so
        linecache.cache[path] = len(source), None, source.splitlines(keepends=True), path

    @cached_property
    def _code(self) -> CodeType:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            return compile(self._source, self._path, "exec", dont_inherit=True)

    def glimpse(self, places: list[Place]) -> Glimpse:
        if self._has_won:  # nobody will look, and looking takes longer than the round did
            return Glimpse()
        lines, variables = looking.lines_of(places), looking.variables_of(places)
        return Glimpse(lines, variables, self._printed.lines(), list(replies.doubts.items()))

    def play(self, names: list[str], values: list[int], possible: list[str]) -> _Ending:
        self._places, self._ending, self._printed = [], None, looking.Printed()
        self._has_won = False
        replies.possible = set(possible)
        replies.doubts.clear()
        looking.forget_neighbours(self._modules)
        sys.stdin = _NoKeyboard(self)
        sys.stdout = sys.stderr = self._printed.text
        try:
            ending = self._run(names, values)
        except BaseException as error:
            self._spare = b""
            ending = self._ending or self._after(error)
        return self._ending or ending

    def _run(self, names: list[str], values: list[int]) -> _Ending:
        module = sys.modules["program"] = ModuleType("program")
        module.__file__ = self._path
        exec(self._code, vars(module))
        play = vars(module).get("play")
        if not callable(play):
            return messages.NO_PLAY, "", Glimpse()
        first = getattr(getattr(play, "__code__", None), "co_firstlineno", 1)
        at_the_top = Glimpse([looking.line_at(self._path, first)])
        try:
            returned = play(_named(self, names[0]), *values)
        except TypeError as error:
            if error.__traceback__ and error.__traceback__.tb_next:  # it came from inside play
                raise
            return messages.BAD_PLAY, "", at_the_top
        # A call that has returned still knows its variables, and the line that it left by.
        places = [(frame, frame.f_lineno) for frame, _ in self._places[:1]]
        glimpse = self.glimpse(places)
        glimpse = glimpse._replace(lines=glimpse.lines or at_the_top.lines)
        return messages.RETURNED, "" if returned is None else shown(returned), glimpse

    def _after(self, error: BaseException) -> _Ending:
        glimpse = self.glimpse(looking.students_only(traceback.walk_tb(error.__traceback__)))
        name = type(error).__name__
        if isinstance(error, SystemExit):
            return messages.EXITED, "", glimpse
        if isinstance(error, SyntaxError) and looking.is_students(error.filename or self._path):
            lines = [*glimpse.lines, looking.line_at(error.filename or self._path, error.lineno)]
            return messages.UNREADABLE, f"{name}: {error.msg}"[:300], Glimpse(lines)
        said = traceback.format_exception_only(error)[-1].strip().removeprefix("program.")
        return messages.RAISED, said[:300], glimpse

    def move(self, arguments: list[object]) -> object:
        if self._ending:  # a bare `except:` has caught our _RoundOver
            self.end(messages.STOPPED)
        self._places = self._places or calls_up_to(sys._getframe())
        order = self._channel.ask(messages.MOVE, [_sendable(each) for each in arguments[:5]])
        if order[0] == messages.LOOK:
            order = self._channel.ask(messages.SEEN, self.glimpse(calls_up_to(sys._getframe())))
        if order[0] == messages.STOP:
            self.end(messages.STOPPED)
        self._has_won = order[0] == messages.WINS
        return replies.watchful(order[1])

    def end(self, why: str) -> NoReturn:
        places = calls_up_to(sys._getframe())
        if self._ending:
            self.give_up(messages.IGNORED_STOP, places)
        self._ending = why, "", self.glimpse(places)
        raise _RoundOver

    def give_up(self, why: str, places: list[Place]) -> NoReturn:
        first_reason, _, glimpse = self._ending or ("", "", self.glimpse(places))
        self._channel.say(why, first_reason, glimpse)
        leave()


class _NoKeyboard(io.StringIO):
    """`input()` reads from this."""

    def __init__(self, runner: _Runner) -> None:
        self._runner = runner

    def read(self, size: int | None = -1, /) -> str:
        self._runner.end(messages.WAITS)

    def readline(self, size: int = -1, /) -> str:  # type: ignore[override]
        return self.read()

    def __iter__(self) -> NoReturn:
        self._runner.end(messages.WAITS)


def _named(runner: _Runner, name: str) -> Any:
    """The function that makes a move, under the name that Python's messages should give it."""

    def move(*arguments: object, **by_name: object) -> object:
        return runner.move([*arguments, *by_name.values()])

    move.__name__ = move.__qualname__ = name
    return move


def _sendable(value: Any) -> object:
    """Whole numbers and short texts go as they are, and anything else as a description."""
    if isinstance(value, str) and len(value) < 100:
        return value
    try:
        if not isinstance(value, bool) and abs(number := operator.index(value)) < 10**30:
            return number
    except TypeError:
        pass
    return {"kind": type(value).__name__[:30], "shown": shown(value)}


def _watch_for_a_hang(runner: _Runner, channel: Channel, limit: float) -> None:
    """Time is counted in ticks, so that a computer which slept is not taken for a hang."""
    tick, quiet_for, heard = min(0.05, limit / 4), 0.0, -1
    while quiet_for < limit:
        time.sleep(tick)
        is_quiet = heard == channel.heard and not channel.is_waiting
        quiet_for, heard = quiet_for + tick if is_quiet else 0, channel.heard
    frame = sys._current_frames().get(threading.main_thread().ident or 0)
    runner.give_up(messages.HUNG, calls_up_to(frame))


def main() -> None:
    set_limits()
    channel = Channel()
    _, path, source, limit = channel.ask(messages.READY)
    sys.path[0], sys.argv, sys.dont_write_bytecode = os.path.dirname(path), [path], True
    runner = _Runner(channel, path, source)
    threading.Thread(target=_watch_for_a_hang, args=(runner, channel, limit), daemon=True).start()
    message: tuple[object, ...] = (messages.READY,)
    while True:
        _, names, values, possible = channel.ask(*message)
        message = runner.play(names, values, possible)

"""Running a student's file, once for each round, and passing its moves on to the arcade."""

import io
import operator
import os
import sys
import threading
import time
import traceback
from typing import Any, NoReturn

from arcade.programs import messages
from arcade.programs.child import limits, looking, replies, steadying
from arcade.programs.child.channel import Channel
from arcade.programs.child.looking import Place, calls_up_to, shown
from arcade.programs.loader import MODULE, Loader, is_own
from arcade.programs.messages import CodeLine, Glimpse

_Ending = tuple[str, str, Glimpse]
_AFTER_A_WIN = 0.2  # seconds for the program to finish


class _RoundOver(BaseException):
    """Unwinds the program. Like KeyboardInterrupt, `except Exception` does not catch it."""


class _Runner:
    def __init__(self, channel: Channel, path: str, source: str) -> None:
        self._channel, self._path, self._loader = channel, path, Loader(path, source)
        self._printed = looking.Printed()
        self._places: list[Place] = []  # where the first move was made
        self._ending: _Ending | None = None  # once we have ended the round ourselves
        self.has_won, self.move_name = False, ""
        self._spare = bytes(2**24)  # let go if memory runs out, so that we can still say so

    def glimpse(self, places: list[Place]) -> Glimpse:
        if self.has_won:  # nobody will look, and looking takes longer than the round did
            return Glimpse()
        lines, variables = looking.lines_of(places), looking.variables_of(places)
        doubts = list(replies.doubts.items())
        return Glimpse(lines, variables, self._printed.lines(), doubts, sorted(replies.asked))

    def play(
        self, names: list[str], values: list[int], possible: list[str], seed: int, folder: str
    ) -> _Ending:
        self._places, self._ending, self._printed = [], None, looking.Printed()
        self.has_won, self.move_name = False, names[0]
        replies.possible = {each: each for each in possible}
        replies.doubts, replies.asked = {}, set()
        steadying.fix_chance(seed)
        limits.end_other_processes()
        os.chdir(folder)
        sys.argv = [self._path]
        sys.stdin = _NoKeyboard(self)
        sys.stdout = sys.stderr = self._printed.text
        try:
            ending = self._run(names, values)
        except BaseException as error:
            self._spare = b""
            ending = self._ending or self._after(error)
        return self._ending or ending

    def _run(self, names: list[str], values: list[int]) -> _Ending:
        play = vars(self._loader.run()).get("play")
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
        places = looking.students_only(traceback.walk_tb(error.__traceback__))
        if isinstance(error, MemoryError):  # its variables would be down to luck, so are left out
            calls = [(frame.f_code.co_filename, line) for frame, line in places]
            lines = looking.stuck_at([calls], self.move_name, not limits.is_filling_memory())
            return messages.FULL, "", Glimpse(lines)
        glimpse = self.glimpse(places)
        name = type(error).__name__
        if isinstance(error, SystemExit):
            return messages.EXITED, "", glimpse
        if isinstance(error, SyntaxError) and is_own(error.filename or self._path):
            lines = [*glimpse.lines, looking.line_at(error.filename or self._path, error.lineno)]
            return messages.UNREADABLE, f"{name}: {error.msg}"[:300], Glimpse(lines)
        # A syntax error's place comes before its message, indented, and any notes come after.
        said = next(each for each in traceback.format_exception_only(error) if each[0] != " ")
        said = said.strip().removeprefix(f"{MODULE}.")
        return messages.RAISED, looking.steady(said)[:300], glimpse

    def move(self, arguments: list[object]) -> object:
        if self._ending:  # a bare `except:` has caught our _RoundOver
            self.end(messages.STOPPED)
        self.has_won = False  # a move after a win is worth a look
        self._places = self._places or calls_up_to(sys._getframe())
        order = self._channel.ask(messages.MOVE, [_sendable(each) for each in arguments[:5]])
        if order[0] == messages.LOOK:
            order = self._channel.ask(messages.SEEN, self.glimpse(calls_up_to(sys._getframe())))
        if order[0] == messages.STOP:
            self.end(messages.STOPPED)
        self.has_won = order[0] == messages.WINS
        return replies.watchful(order[1])

    def end(self, why: str) -> NoReturn:
        places = calls_up_to(sys._getframe())
        if self._ending:
            self.give_up(messages.IGNORED_STOP, [])
        self._ending = why, "", self.glimpse(places)
        raise _RoundOver

    def give_up(self, why: str, lines: list[CodeLine]) -> NoReturn:
        first_reason, _, glimpse = self._ending or ("", "", Glimpse(lines))
        self._channel.say(why, first_reason, glimpse)
        limits.leave()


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


def _keep_time(runner: _Runner, channel: Channel, limit: float, in_all: float) -> None:
    """By the processor time that the program uses, so that a busy computer costs it nothing.

    A program that uses next to none is asleep or waiting, and for that we count our own ticks.
    """
    tick, heard, before = min(0.05, limit / 8), -1, 0.0
    working = idle = all_working = all_idle = 0.0
    samples: list[list[tuple[str, int]]] = []
    while True:
        limits.die_unless_called_within(limit + 0.2)
        time.sleep(tick)
        used, before = (now := time.process_time() - time.thread_time()) - before, now
        rest = tick if used < tick / 50 and not channel.is_waiting else 0
        working, idle = working + used, idle + tick if rest else 0
        if heard != channel.heard or channel.is_waiting:
            heard, working, idle, samples = channel.heard, 0, 0, []
        if not runner.has_won:
            all_working, all_idle = all_working + used, all_idle + rest
        if all_working > in_all or all_idle > messages.LIMITS_OF_SLEEP * limit:
            runner.give_up(messages.TOO_SLOW, [])
        spent = max(working, idle / messages.ON_THE_CLOCK) / (
            _AFTER_A_WIN if runner.has_won else limit
        )
        if spent > 0.5:
            frame = sys._current_frames().get(threading.main_thread().ident or 0)
            samples.append([(each.f_code.co_filename, n) for each, n in calls_up_to(frame)])
        if spent > 1:
            is_idle = idle > working
            lines = looking.stuck_at(samples, runner.move_name, is_idle)
            busy = messages.FULL if limits.is_filling_memory() else messages.HUNG
            runner.give_up(messages.SLEPT if is_idle else busy, lines)


def main() -> None:
    limits.set_limits()
    channel = Channel()
    _, path, source, *times = channel.ask(messages.READY)
    sys.dont_write_bytecode = True
    steadying.skip_sleep()
    runner = _Runner(channel, path, source)
    threading.Thread(target=_keep_time, args=(runner, channel, *times), daemon=True).start()
    message: tuple[object, ...] = (messages.READY,)
    while True:
        message = runner.play(*channel.ask(*message)[1:])

"""Running a student's file, once for each round, and passing its moves on to the arcade."""

import io
import itertools
import operator
import os
import random
import sys
import traceback
from typing import Any, NoReturn, Protocol

from arcade.programs import messages
from arcade.programs.child import looking, replies, steadying
from arcade.programs.child.looking import Place, calls_up_to, shown
from arcade.programs.loader import MODULE, Loader, is_own
from arcade.programs.messages import CodeLine, Snapshot

_Ending = tuple[str, str, Snapshot]


class Link(Protocol):
    """The way to the arcade, and what differs from one system to the next."""

    def ask(self, *message: object) -> Any: ...
    def say_last(self, *message: object) -> NoReturn: ...
    def is_filling_memory(self) -> bool: ...


class _RoundOver(BaseException):
    """Unwinds the program. Like KeyboardInterrupt, `except Exception` does not catch it."""


class Runner:
    def __init__(self, channel: Link, loader: Loader) -> None:
        self._channel = channel
        self._path = loader.path
        self._loader = loader
        self._printed = looking.Printed()
        self._places: list[Place] = []  # where the first move was made
        self._ending: _Ending | None = None  # once we have ended the round ourselves
        self.has_won = False
        self.move_name = ""
        self._spare = bytes(2**24)  # let go if memory runs out, so that we can still say so

    def snapshot(self, places: list[Place]) -> Snapshot:
        lines = looking.lines_of(places)
        variables = looking.variables_of(places)
        doubts = list(replies.doubts.items())
        return Snapshot(lines, variables, self._printed.lines(), doubts, sorted(replies.asked))

    def play(
        self, names: list[str], values: list[int], possible: list[str], seed: int, folder: str
    ) -> _Ending:
        self._places = []
        self._ending = None
        self._printed = looking.Printed()
        self.has_won = False
        self.move_name = names[0]
        replies.possible = {each: each for each in possible}
        replies.doubts = {}
        replies.asked = set()
        steadying.fix_chance(itertools.count(seed).__next__)
        random.seed()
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
            return messages.NO_PLAY, "", Snapshot()
        first = getattr(getattr(play, "__code__", None), "co_firstlineno", 1)
        at_the_top = Snapshot([looking.line_at(self._path, first)])
        try:
            returned = play(_named(self, names[0]), *values)
        except TypeError as error:
            if error.__traceback__ and error.__traceback__.tb_next:  # it came from inside play
                raise
            return messages.BAD_PLAY, "", at_the_top
        if self.has_won:  # nobody will look, and looking takes longer than the round did
            return messages.RETURNED, "", Snapshot()
        # A call that has returned still knows its variables, and the line that it left by.
        places = [(frame, frame.f_lineno) for frame, _ in self._places[:1]]
        snapshot = self.snapshot(places)
        snapshot = snapshot._replace(lines=snapshot.lines or at_the_top.lines)
        return messages.RETURNED, "" if returned is None else shown(returned), snapshot

    def _after(self, error: BaseException) -> _Ending:
        places = looking.students_only(traceback.walk_tb(error.__traceback__))
        if isinstance(error, MemoryError):  # its variables would be down to luck, so are left out
            calls = [(frame.f_code.co_filename, line) for frame, line in places]
            lines = looking.stuck_at([calls], self.move_name, not self._channel.is_filling_memory())
            return messages.FULL, "", Snapshot(lines)
        if isinstance(error, RecursionError):
            places = places[:-1] or places  # the last call may have got no further than its `def`
        snapshot = self.snapshot(places)
        name = type(error).__name__
        if isinstance(error, SystemExit):
            return messages.EXITED, "", snapshot
        if isinstance(error, SyntaxError) and is_own(error.filename or self._path):
            lines = [*snapshot.lines, looking.line_at(error.filename or self._path, error.lineno)]
            return messages.UNREADABLE, f"{name}: {error.msg}"[:300], Snapshot(lines)
        # A syntax error's place comes before its message, indented, and any notes come after.
        said = next(each for each in traceback.format_exception_only(error) if each[0] != " ")
        said = said.strip().removeprefix(f"{MODULE}.")
        return messages.RAISED, looking.steady(said)[:300], snapshot

    def move(self, arguments: list[object]) -> object:
        if self._ending:  # a bare `except:` has caught our _RoundOver
            self.end(messages.STOPPED)
        self.has_won = False  # a move after a win is worth a look
        self._places = self._places or calls_up_to(sys._getframe())
        order = self._channel.ask(messages.MOVE, [_sendable(each) for each in arguments[:5]])
        if order[0] == messages.LOOK:
            order = self._channel.ask(messages.SEEN, self.snapshot(calls_up_to(sys._getframe())))
        if order[0] == messages.STOP:
            self.end(messages.STOPPED)
        self.has_won = order[0] == messages.WINS
        return replies.watchful(order[1])

    def end(self, why: str) -> NoReturn:
        places = calls_up_to(sys._getframe())
        if self._ending:
            self.give_up(messages.IGNORED_STOP, [])
        self._ending = why, "", self.snapshot(places)
        raise _RoundOver

    def give_up(self, why: str, lines: list[CodeLine]) -> NoReturn:
        first_reason, _, snapshot = self._ending or ("", "", Snapshot(lines))
        self._channel.say_last(why, first_reason, snapshot)


class _NoKeyboard(io.StringIO):
    """`input()` reads from this."""

    def __init__(self, runner: Runner) -> None:
        self._runner = runner

    def read(self, size: int | None = -1, /) -> str:
        self._runner.end(messages.WAITS)

    def readline(self, size: int = -1, /) -> str:  # type: ignore[override]
        return self.read()

    def __iter__(self) -> NoReturn:
        self._runner.end(messages.WAITS)


def _named(runner: Runner, name: str) -> Any:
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
        number = operator.index(value)
        if not isinstance(value, bool) and abs(number) < 10**30:
            return number
    except TypeError:
        pass
    return {"kind": type(value).__name__[:30], "shown": shown(value)}

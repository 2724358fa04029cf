"""What the arcade and its child say to each other: JSON lists, one to a line.

The child says READY once. Then, for each round:

    arcade: [PLAY, the parameters' names, their values after the first, every possible reply,
             a seed for `random`, an empty folder]
    child:  [MOVE, the arguments]          again and again
    arcade: [REPLY or WINS, the reply], or [STOP]; perhaps first [LOOK], for a [SEEN, a Snapshot]
    child:  [why the round ended, more about that, a Snapshot]
"""

import json
from collections.abc import Generator, Sequence
from typing import Any, NamedTuple, TypeVar

T = TypeVar("T")
# The arcade's side of a round. It yields each thing that it says, and is sent the answer. So it
# also works in a browser, where there is no child and the program must do the calling.
Talk = Generator[tuple[object, ...], list[Any], T]

LOAD, PLAY, REPLY, WINS, STOP, LOOK = "load", "play", "reply", "wins", "stop", "look"
READY, MOVE, SEEN = "ready", "move", "seen"

# Why a round ended.
STOPPED, RETURNED, RAISED, EXITED, WAITS = "stopped", "returned", "raised", "exited", "waits"
UNREADABLE, NO_PLAY, BAD_PLAY = "unreadable", "no play", "bad play"
HUNG, SLEPT, FULL = LIMITS = "hung", "slept", "full"  # of processor time, the clock and memory
TOO_SLOW, IGNORED_STOP, DIED = "too slow", "ignored stop", "died"
FINAL = *LIMITS, TOO_SLOW, IGNORED_STOP, DIED  # after these, the child is gone

# In multiples of the time limit, how long a program may sleep: before one move, and in all.
ON_THE_CLOCK = 1.5
LIMITS_OF_SLEEP = 30
AFTER_A_WIN = 0.2  # seconds for the program to finish

FOLDER_PREFIX = "arcade-round-"  # of the folder that a program runs in
DECODER = json.JSONDecoder()  # its raw_decode takes a third of the time of json.loads


class CodeLine(NamedTuple):
    """A line of the student's code."""

    file: str
    number: int
    text: str


class Snapshot(NamedTuple):
    """What a program was doing at one moment."""

    lines: Sequence[CodeLine] = ()  # from the outermost call to the innermost
    variables: Sequence[str] = ()  # each like `low = 51`
    printed: Sequence[str] = ()  # the last few lines
    doubts: Sequence[tuple[CodeLine, str]] = ()  # where it compared a reply with what cannot match
    asked: Sequence[str] = ()  # the real replies that it compared one with


class Problem(NamedTuple):
    """What the arcade makes of all that, for the student to read."""

    headline: str  # the file, the line, and what is wrong
    code: tuple[str, ...] = ()
    details: tuple[str, ...] = ()
    state: tuple[str, ...] = ()  # the secret, the moves and the variables
    command: str = ""  # which shows that very round
    line: int | None = None

    def lines(self) -> list[str]:
        watch = ["", "Watch that round:", f"  {self.command}"] if self.command else []
        return [
            self.headline,
            *(f"  {line}" for line in self.code),
            *self.details,
            *self.state,
            *watch,
        ]

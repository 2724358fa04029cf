"""What a command prints, and the exit status that comes of it."""

import contextlib
import errno
import signal
import sys
from collections.abc import Iterable, Iterator

from arcade.games.commandlines import program
from arcade.terminal.printing import STDOUT, say, write_text
from arcade.text import showable

_CLOSED_PIPE = 141  # as if by SIGPIPE


def write_out(pieces: Iterable[str]) -> int:
    try:
        write_text(STDOUT, pieces)
    except OSError as error:
        if error.errno in (errno.EPIPE, errno.EINVAL):  # the second is how Windows says it
            return _CLOSED_PIPE
        complain(f"cannot write the output: {error.strerror}")
        return 1
    return 0


@contextlib.contextmanager
def tidying_up_if_ended() -> Iterator[None]:
    """These signals would end Python on the spot, and leave half-written files behind."""
    names = "SIGTERM", "SIGHUP", "SIGQUIT", "SIGBREAK"
    numbers = [getattr(signal, name) for name in names if hasattr(signal, name)]
    numbers = [each for each in numbers if signal.getsignal(each) == signal.SIG_DFL]  # not nohup's
    for number in numbers:
        signal.signal(number, lambda number, _: sys.exit(128 + number))
    try:
        yield
    finally:
        for number in numbers:
            signal.signal(number, signal.SIG_DFL)


def complain(message: str) -> None:
    say(showable(f"{program()}: {message}"), is_error=True)

"""What a command prints, and the exit status that comes of it."""

import errno
from collections.abc import Iterable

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


def complain(message: str) -> None:
    say(showable(f"{program()}: {message}"), is_error=True)

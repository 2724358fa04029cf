"""Printing, to a terminal, a file or a pipe that may close at any moment."""

import contextlib
import os
import sys
from collections.abc import Iterable

from arcade.text import showable

_CLOSED_PIPE = 141  # as if by SIGPIPE


def write_out(pieces: Iterable[str]) -> int:
    """As UTF-8, whatever the locale. Returns the exit status."""
    try:
        for piece in pieces:
            data = memoryview(piece.encode(errors="replace"))
            while data:
                data = data[os.write(1, data) :]
    except BrokenPipeError:
        return _CLOSED_PIPE
    except OSError as error:
        complain(f"cannot write the output: {error.strerror}")
        return 1
    return 0


def complain(message: str) -> None:
    with contextlib.suppress(OSError):
        os.write(2, f"pocket-arcade: {showable(message)}\n".encode(sys.stderr.encoding, "replace"))

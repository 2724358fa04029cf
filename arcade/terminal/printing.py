"""Ordinary output, to a terminal, a file or a pipe that may close at any moment."""

import contextlib
from collections.abc import Iterable

STDIN = 0
STDOUT = 1
STDERR = 2


def write_text(descriptor: int, pieces: Iterable[str]) -> None:
    """As UTF-8, whatever the locale. For a Windows console, `open` goes through WriteConsoleW."""
    with open(descriptor, "wb", closefd=False) as stream:
        for piece in pieces:
            stream.write(piece.encode(errors="replace"))
            stream.flush()


def say(line: str, is_error: bool = False) -> None:
    with contextlib.suppress(OSError):  # the terminal may have gone
        write_text(STDERR if is_error else STDOUT, [f"{line}\n"])

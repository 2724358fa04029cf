"""Reading somebody's Python file, however their editor saved it, and noticing each new save."""

import contextlib
import os
import re
from typing import NamedTuple

from arcade.text import UsageError

_LARGEST = 1_000_000  # bytes


class Source(NamedTuple):
    path: str
    text: str


class HandIn(NamedTuple):
    name: str
    source: Source | str  # or why it cannot be run, and what to ask for


class NoProgram(UsageError):
    """The message names the file, and says why."""


def read_source(path: str) -> Source:
    if os.path.isdir(path):
        raise NoProgram(f"{path} is a folder, with no .py file to run.")
    if not os.path.isfile(path):
        near = [each for each in (f"{path}.py", f"{path}.txt") if os.path.isfile(each)]
        raise NoProgram(f"There is no file {path}." + (f" Did you mean {near[0]}?" if near else ""))
    try:
        with open(path, "rb") as file:
            data = file.read(_LARGEST + 1)
    except OSError as error:
        raise NoProgram(f"{path} cannot be read: {error.strerror}.") from None
    if len(data) > _LARGEST:
        raise NoProgram(f"{path} is over the limit of 1 MB.")
    import ftfy  # it takes as long to import as the rest of the arcade

    with contextlib.suppress(UnicodeError):
        text, _ = ftfy.guess_bytes(data)
        if re.match(r'\W*{\s*"(cells|metadata|nbformat)"', text):
            raise NoProgram(f"{path} is a notebook. Copy its code into a new, plain .py file.")
        if "\0" not in text and not text.startswith("{\\rtf"):
            return Source(path, re.sub("\r\n?", "\n", text.removeprefix("\ufeff")))
    raise NoProgram(f"{path} is not plain text. Save it from a code editor, or from Notepad.")


class Saved(Exception):
    """The file that is being watched has changed."""


class WatchedFile:
    def __init__(self, path: str) -> None:
        self.path, self._seen = path, _stamp(path)

    def look(self) -> None:
        """Raises Saved, once for each save."""
        before, self._seen = self._seen, _stamp(self.path)
        if self._seen != before:
            raise Saved


def _stamp(path: str) -> object:
    with contextlib.suppress(OSError):  # some editors take the file away for a moment
        found = os.stat(path)
        return found.st_mtime_ns, found.st_size, found.st_ino
    return None

"""Reading somebody's Python file, however their editor saved it, and noticing each new save."""

import contextlib
import os
import re
from collections.abc import Iterable
from importlib.util import decode_source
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
    with contextlib.suppress(UnicodeError):
        text = _decoded(data)
        if re.match(r'\W*{\s*"(cells|metadata|nbformat)"', text):
            raise NoProgram(f"{path} is a notebook. Copy its code into a new, plain .py file.")
        if "\0" not in text and not text.startswith("{\\rtf"):
            return Source(path, text)
    raise NoProgram(f"{path} is not plain text. Save it from a code editor, or from Notepad.")


def _decoded(data: bytes) -> str:
    try:
        return decode_source(data)
    except (SyntaxError, UnicodeError, LookupError):  # Python refuses some of Notepad's encodings
        import ftfy  # it takes 20 ms to import, and few files need it

        text, _ = ftfy.guess_bytes(data)
        return re.sub("\r\n?", "\n", text.removeprefix("\ufeff"))


class FileEdited(Exception):
    """One of the files that are being watched has changed."""


class WatchedFiles:
    def __init__(self) -> None:
        self._seen: dict[str, object] = {}

    def add(self, paths: Iterable[str]) -> None:
        """They need not exist yet."""
        for path in map(os.path.abspath, paths):
            if path not in self._seen:
                self._seen[path] = _state_of(path)

    def look(self) -> None:
        """Raises FileEdited, once for each save."""
        before = self._seen
        self._seen = {path: _state_of(path) for path in before}
        if self._seen != before:
            raise FileEdited


def _state_of(path: str) -> object:
    """Its time is not enough, because two saves can come in one tick of the disk's clock."""
    if not os.path.isfile(path):  # some editors take the file away for a moment
        return None
    with contextlib.suppress(OSError), open(path, "rb") as file:
        return os.path.getmtime(path), file.read(_LARGEST)
    return None

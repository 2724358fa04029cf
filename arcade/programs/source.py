"""Reading a student's file, however their editor saved it."""

import contextlib
import os
import re

import ftfy

from arcade.programs.process import Source

_LARGEST = 1_000_000  # bytes


class NoProgram(Exception):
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
        text, _ = ftfy.guess_bytes(data)
        if "\0" not in text:
            return Source(path, re.sub("\r\n?", "\n", text.removeprefix("\ufeff")))
    raise NoProgram(f"{path} is not plain text. Save it from a code editor, or from Notepad.")

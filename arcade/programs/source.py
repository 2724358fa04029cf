"""Reading a student's file, however their editor saved it."""

import os

import charset_normalizer

from arcade.programs.process import Source

_LARGEST = 1_000_000  # bytes
_ENCODINGS = ["utf_8", "utf_16", "cp1252"]
_OTHER_KINDS = b"PK\3\4", b"{\\rtf", b"%PDF", b"\xd0\xcf\x11\xe0"  # by how they begin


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
    # With no threshold, short code that is full of symbols is not taken for noise.
    found = charset_normalizer.from_bytes(data, cp_isolation=_ENCODINGS, threshold=100).best()
    if found is None or data.startswith(_OTHER_KINDS) or "\0" in str(found):
        raise NoProgram(f"{path} is not plain text. Save it from a code editor, or from Notepad.")
    return Source(path, str(found).replace("\r\n", "\n").replace("\r", "\n"))

"""The files that a command is given, and the one that it writes."""

import contextlib
import glob
import os
from collections.abc import Iterable, Sequence
from typing import NamedTuple

_CLUTTER = (".", "~$", "__MACOSX", "__pycache__", "Thumbs.db", "desktop.ini")  # made by the system


class Found(NamedTuple):
    path: str
    name: str  # for messages: inside a folder, from that folder down
    is_in_folder: bool


def find_files(arguments: Sequence[str]) -> list[Found]:
    """Each only once. A folder stands for the files in it and under it."""
    found: dict[str, Found] = {}
    for argument in arguments:
        # cmd.exe and PowerShell leave *.csv for the program to expand.
        matches = [] if os.path.exists(argument) else sorted(glob.glob(argument), key=_in_order)
        is_alone = len(arguments) == 1 and len(matches) <= 1
        for path in matches or [argument]:
            files = _under(path, is_alone) if os.path.isdir(path) else []
            for each in files or [Found(path, path, is_in_folder=False)]:
                found.setdefault(os.path.realpath(each.path), each)
    return list(found.values())


def _under(folder: str, is_alone: bool) -> list[Found]:
    paths = []
    for parent, folders, names in os.walk(folder):
        folders[:] = [name for name in folders if not name.startswith(_CLUTTER)]
        paths += [os.path.join(parent, name) for name in names if not name.startswith(_CLUTTER)]
    return [
        Found(path, os.path.relpath(path, folder) if is_alone else path, is_in_folder=True)
        for path in sorted(paths, key=_in_order)
    ]


def _in_order(path: str) -> tuple[str, str]:
    """So that ana.csv comes before ana (1).csv."""
    return os.path.splitext(path.lower())


def write_whole(path: str, pieces: Iterable[str], encoding: str) -> None:
    """If this fails, any file that was there before is left as it was. Raises OSError."""
    path = os.path.realpath(path)
    draft = os.path.join(os.path.dirname(path), f".arcade-{os.urandom(8).hex()}")
    try:
        with open(draft, "x", encoding=encoding, errors="replace", newline="") as file:
            file.writelines(pieces)
            file.flush()
            os.fsync(file.fileno())
        os.replace(draft, path)
    finally:
        with contextlib.suppress(OSError):
            os.remove(draft)

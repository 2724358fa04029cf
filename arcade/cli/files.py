"""The files that a command is given, and the one that it writes."""

import contextlib
import errno
import glob
import os
import re
import shutil
import stat
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import NamedTuple

from arcade.cli.output import complain
from arcade.settings import Flags

# What the system or a tool has made. Any other hidden file may be somebody's code.
_CLUTTER = re.compile(r"~\$.*|\.[_#~].*|\.[^.]*|.*\.sw[op]|Thumbs\.db|desktop\.ini")
_TOOLS = re.compile(
    r"\..*|__MACOSX|__pycache__|venv|node_modules|(site|dist)-packages|.*\.(egg|dist)-info"
)


class Found(NamedTuple):
    path: str
    name: str  # for messages: inside a folder, from that folder down
    is_in_folder: bool
    remark: str = ""  # why it stands here, though it is no file
    is_fault: bool = False  # something may be in it that we cannot see
    hand_in: str = ""  # the file or folder that it is part of, directly in the one that was given
    is_clutter: bool = False  # made by the system or a tool; if it is a folder, we do not look in


def find_files(arguments: Sequence[str]) -> list[Found]:
    """Each only once. A folder stands for the files in it and under it, links and all."""
    found: dict[str, Found] = {}
    for argument in arguments:
        # cmd.exe and PowerShell leave *.csv for the program to expand.
        matches = [] if os.path.exists(argument) else sorted(glob.glob(argument), key=_in_order)
        is_alone = len(arguments) == 1 and len(matches) <= 1
        for path in matches or [argument]:
            for each in _under(Found(path, path, is_in_folder=False), seen={}, is_alone=is_alone):
                found.setdefault(os.path.abspath(each.path), each)
    return list(found.values())


def _under(top: Found, seen: dict[str, str], is_alone: bool = False) -> Iterator[Found]:
    """`seen` holds the folders so far, by their real paths, since links can go in a circle."""
    if not os.path.isdir(top.path):
        is_odd = top.is_in_folder and os.path.exists(top.path) and not os.path.isfile(top.path)
        yield top._replace(remark="this is not an ordinary file") if is_odd else top
        return
    first = seen.setdefault(os.path.realpath(top.path), top.name)
    if first != top.name:
        yield top._replace(remark=f"this is the same folder as {first}")
        return
    try:
        names = os.listdir(top.path)
    except OSError as error:
        yield top._replace(remark=f"this folder cannot be read: {error.strerror}", is_fault=True)
        return
    clutter = {name for name in names if _is_clutter(top.path, name)}
    if clutter.issuperset(names):
        remark = "this folder has only what a tool made" if names else "this folder has no files"
        yield top._replace(remark=remark, is_fault=not top.is_in_folder)
    for name in sorted(names, key=_in_order):
        shown = name if is_alone else os.path.join(top.name, name)
        inner = Found(os.path.join(top.path, name), shown, True, hand_in=top.hand_in or shown)
        yield from [inner._replace(is_clutter=True)] if name in clutter else _under(inner, seen)


def _is_clutter(folder: str, name: str) -> bool:
    path = os.path.join(folder, name)
    if not os.path.isdir(path):
        return bool(_CLUTTER.fullmatch(name))
    # A student may have made their own folder an environment, with their program at the top of it.
    is_only_an_environment = _is_an_environment(path) and not glob.glob("*.py", root_dir=path)
    return bool(_TOOLS.fullmatch(name)) or is_only_an_environment or _is_an_environment(folder)


def _is_an_environment(folder: str) -> bool:
    return any(os.path.exists(os.path.join(folder, each)) for each in ("pyvenv.cfg", "conda-meta"))


def _in_order(path: str) -> tuple[str, str]:
    """So that ana.csv comes before ana (1).csv."""
    return os.path.splitext(path.lower())


def write_output(flags: Flags, pieces: Iterable[str], loss_in: Callable[[str], str]) -> bool:
    """Write the --output file, unless something in it would be lost. Says why if it did not."""
    path = flags["output"]
    try:
        is_at_risk = os.path.isfile(path) and os.path.getsize(path) and "force" not in flags
        loss = loss_in(path) if is_at_risk else ""
        if loss:
            complain(f"{path} is left as it is: {loss}. Choose another name, or add --force")
            return False
        # Excel needs the byte-order mark of "utf-8-sig", or it garbles accents.
        write_whole(path, pieces, "utf-8" if path.lower().endswith(".json") else "utf-8-sig")
    except OSError as error:
        complain(f"cannot write {path}: {error.strerror}")
        return False
    return True


def write_whole(path: str, pieces: Iterable[str], encoding: str) -> None:
    """If this fails, any file that was there before is left as it was. Raises OSError."""
    path = os.path.realpath(path)
    is_there = os.path.exists(path)
    if is_there and not os.path.isfile(path):
        raise OSError(errno.EINVAL, "it is not an ordinary file")
    if is_there and not (os.access(path, os.W_OK) and os.stat(path).st_mode & stat.S_IWUSR):
        raise PermissionError(errno.EACCES, "it is read-only")
    draft = os.path.join(os.path.dirname(path), f".arcade-{os.urandom(8).hex()}")
    try:
        with open(draft, "x", encoding=encoding, errors="replace", newline="") as file:
            if is_there:
                shutil.copymode(path, draft)
            file.writelines(pieces)
            file.flush()
            os.fsync(file.fileno())
        os.replace(draft, path)
    finally:
        with contextlib.suppress(OSError):
            os.remove(draft)

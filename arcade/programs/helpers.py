"""Which files a file imports, told from its text without running it, and why one may not import."""

import contextlib
import os
import re
from collections.abc import Iterator

from arcade.programs.loader import folder_of, is_a_library
from arcade.programs.source import NoProgram, Source, read_source

# Not by `ast`, because a file with a syntax error has helpers too.
_IMPORT = re.compile(r"(?:^|[;:])[ \t]*(?:from +([\w.]+) +)?import +(\([^)]*\)|[^#;\n]+)", re.M)


def _imports_in(text: str) -> Iterator[str]:
    """`from a import b, c` gives a.b and a.c, since either may be a module."""
    for package, names in _IMPORT.findall(text):
        for name in re.findall(r"(?:^|[,(])\s*([\w.*]+)", re.sub("#.*", "", names)):
            yield f"{package}.{name}" if package else name


def imported_by(source: Source, folder: str) -> Iterator[str]:
    """Each file that one of its imports could mean, if `folder` is that of the program."""
    for dotted in _imports_in(source.text):
        names = re.findall(r"\w+", dotted)
        place = folder
        if dotted.startswith("."):
            dots = len(dotted) - len(dotted.lstrip("."))
            place = os.path.normpath(os.path.join(source.path, *[os.pardir] * dots))
        elif not names or is_a_library(names[0], folder):
            continue
        for name in names:
            place = os.path.join(place, name)
            yield f"{place}.py"
            yield os.path.join(place, "__init__.py")


def helpers_of(source: Source) -> list[str]:
    """Each file that it could import, by itself or through another. Some may not exist."""
    paths: list[str] = []
    waiting = [source]
    while waiting:
        for path in imported_by(waiting.pop(), folder_of(source.path)):
            if path not in paths:
                paths.append(path)
                with contextlib.suppress(NoProgram):
                    waiting.append(read_source(path))
    return paths


def renamed(source: Source) -> dict[str, str]:
    """For each helper that is missing, the neighbour that a course site seems to have made of it.

    Canvas turns Lee's helper.py into lee_103_9004_helper.py, where only 9004 differs from one of
    Lee's files to the next. A second hand-in, or a second download, ends in -1 or (1).
    """
    folder = folder_of(source.path)
    found = {}
    for path in helpers_of(source):
        if os.path.dirname(path) != folder or os.path.exists(path):
            continue
        name = os.path.basename(path).removesuffix(".py")
        for file in sorted(os.listdir(folder)):
            match = re.fullmatch(rf"(.*_|){name}(-\d+| ?\(\d+\))?\.py", file)
            if match and file != os.path.basename(source.path):
                student = re.sub(r"(?<=\d_)\d+_$", "", match[1])
                if os.path.basename(source.path).startswith(student):
                    found[name] = file
    return found


def advice_on_imports(source: Source, error: str) -> str:
    """Nothing, unless this error came of a helper's name."""
    named = re.findall(r"'(\w+)'", error)
    if "No module named" in error and named and named[0] in renamed(source):
        return (
            f"{named[0]}.py seems to have been renamed {renamed(source)[named[0]]}. Put the two "
            f"files in a folder of their own, and call that one {named[0]}.py again."
        )
    folder = folder_of(source.path)
    for module in sorted({each.partition(".")[0] for each in _imports_in(source.text)}):
        path = os.path.join(folder, f"{module}.py")
        if module and is_a_library(module, folder) and _defines_any(path, named):
            return (
                f"Python has a module called {module} already, and finds it before your "
                f"{module}.py. Give your file another name, and import it by that."
            )
    return ""


def _defines_any(path: str, names: list[str]) -> bool:
    """Without this, a classmate's random.py would be blamed for any slip with `random`."""
    try:
        text = read_source(path).text
    except NoProgram:
        return False
    defined = re.findall(r"^(?:def +|class +|(?=\w+ *=))(\w+)", text, re.M)
    return any(name in defined for name in names)

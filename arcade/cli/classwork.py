"""What `check` finds in a class's folder: a program for each hand-in, or why there is none."""

import itertools
import os
import re
import sys
from collections.abc import Sequence
from pathlib import Path

from arcade.cli.files import Found
from arcade.programs.source import HandIn, NoProgram, Source, read_source
from arcade.text import shorten

_PYTHON = ".py", ".pyw", ".py.txt"  # Notepad likes to add .txt
_DEFINES_PLAY = re.compile(r"^(?:(?:async +)?def +play\b|play *=|from .* import .*\bplay\b)", re.M)
_IMPORT = re.compile(r"^[ \t]*(?:from +(\w+)|import +([\w, .]+))", re.M)
_KINDS = {
    (".ipynb",): "is a notebook. Ask for its code as a plain .py file",
    (
        ".zip",
        ".7z",
        ".rar",
        ".tar",
        ".gz",
    ): "is an archive. Unpack it here, or ask for the .py file",
    (".java", ".c", ".cpp", ".cs", ".js"): "is in another language. Ask for Python, in a .py file",
    ("",): "is not a Python file. Ask for the program as a .py file",
}


def hand_ins(found: Sequence[Found], first_line: str) -> list[HandIn]:
    """Every file is read before any is run. `first_line` is what a program must start with."""
    read = {each: HandIn(each.name, _source_of(each, first_line)) for each in found}
    texts = {each: one.source.text for each, one in read.items() if isinstance(one.source, Source)}
    imported = {
        os.path.join(os.path.dirname(each.name), name)
        for each, text in texts.items()
        for line in _IMPORT.findall(text)
        for name in re.findall(r"\w+", " ".join(line))
        if name not in sys.stdlib_module_names and name != Path(each.name).stem
    }

    def is_extra(name: str) -> bool:
        """A helper that a program imports, or a README."""
        return name.removesuffix(".py") in imported or Path(name).name.lower().startswith("readme")

    rows = []
    for name, group in itertools.groupby(found, lambda each: each.hand_in or each.name):
        files = list(group)
        programs = [each for each in files if _DEFINES_PLAY.search(texts.get(each, ""))]
        others = [each for each in files if not (each.is_in_folder and is_extra(each.name))]
        if programs:
            rows += [read[each] for each in files if each in programs or each.is_fault]
        elif files[0].is_in_folder and is_extra(name):
            continue
        elif len(others) == 1:
            rows.append(read[others[0]])
        else:
            has = shorten(", ".join(Path(each.name).name for each in files), 60)
            why = f"{name} has no program, only {has}. Ask for a .py file with {first_line}"
            rows.append(HandIn(name, why))
    return rows


def _source_of(file: Found, first_line: str) -> Source | str:
    if file.remark:
        return f"{file.name}: {file.remark}. Ask for the .py file again."
    kind = next(said for endings, said in _KINDS.items() if file.name.lower().endswith(endings))
    is_named_as_python = file.name.lower().endswith(_PYTHON)
    if not is_named_as_python and (file.is_in_folder or kind != _KINDS["",]):
        return f"{file.name} {kind}."
    try:
        source = read_source(file.path)
    except NoProgram as why:
        return str(why).replace(file.path, file.name, 1)
    if re.search(r"^[^#\n]*\binput\(", source.text, re.M) and not _DEFINES_PLAY.search(source.text):
        return (
            f"{file.name} calls input(), so it is a game for a person to play. "
            f"A program that plays starts with {first_line}"
        )
    return source

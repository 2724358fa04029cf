"""What `check` finds in a class's folder. Every file gets a row, or is named with the reason."""

import itertools
import os
import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from arcade.cli.files import Found
from arcade.programs.helpers import helpers_of, renamed
from arcade.programs.loader import folder_of
from arcade.programs.source import HandIn, NoProgram, Source, read_source
from arcade.text import listed, shorten

_PYTHON = r"\.(pyw?|py\.txt)$"  # Notepad likes to add .txt
# Code that we cannot run, by how its file's name ends.
_OTHER_CODE = {
    r"\.ipynb$": "is a notebook. Ask for its code as a plain .py file",
    r"\.(zip|7z|rar|tar|t?gz|bz2|xz)$": (
        "is an archive. Unpack it into a folder of its own, or ask for the .py file"
    ),
    r"\.pyc$": "is compiled. Ask for the .py file",
    r"\.(java|jar|class|c|cc|cpp|h|cs|js|ts|go|rs|rb|kt|swift|php|lua|pl|r|m|jl|hs|vb|pas|sb3)$": (
        "is in another language. Ask for Python, in a .py file"
    ),
}
_PAGES = r"\.(md|rst|html?)$"  # which may quote `def play` without being a program
_DEFINES_PLAY = re.compile(r"^(?:(?:async +)?def +play\b|play *=|from .* import .*\bplay\b)", re.M)
_TAKES_PLAY = re.compile(r"^(?:play *=|from .* import +(?:\*|\([^)]*\bplay\b|.*\bplay\b))", re.M)
_RECEIPT = r"(.*_attempt_\d{4}(?:-\d\d){5})\.txt"  # Blackboard adds one to each hand-in
_MOST_IN_A_FOLDER = 20


class Classwork(NamedTuple):
    rows: list[HandIn]
    unmarked: dict[str, list[str]]  # the names of the other files, by why they have no row


def classwork_in(found: Sequence[Found], first_line: str) -> Classwork:
    """Every file is read before any is run. `first_line` is what a program must start with."""
    sources = {each: _source_of(each) for each in found if not each.is_clutter}
    readable = {each: source for each, source in sources.items() if isinstance(source, Source)}
    importers = _importers(readable)
    work = Classwork([], defaultdict(list))
    for name, group in itertools.groupby(found, lambda each: each.hand_in or each.name):
        files = list(group)
        with_rows = [each for each in files if _is_code(each, sources) and each not in importers]
        if not with_rows and _needs_a_row(files, found, importers):
            others = [each for each in files if each in sources and not _is_an_extra(each)]
            if len(others) == 1:
                with_rows = others
            else:
                has = shorten(", ".join(os.path.basename(each.name) for each in files), 60)
                why = f"{name} has no program, only {has}. Ask for a .py file with {first_line}"
                work.rows.append(HandIn(name, why))
        for file in files:
            if file in with_rows:
                work.rows.append(_hand_in(file, sources[file], first_line))
            elif file in importers:
                work.unmarked[f"a helper of {listed(importers[file])}"].append(file.name)
            else:
                work.unmarked[_why_unmarked(file)].append(file.name)
    return work


def about_the_unmarked(unmarked: Mapping[str, list[str]]) -> list[str]:
    """Lines that name each file. Only a crowded folder, such as one of pictures, is summed up."""
    lines = []
    for reason, names in unmarked.items():
        lines.append(f"Not marked ({reason}):")
        for folder, group in itertools.groupby(names, os.path.dirname):
            files = list(group)
            if folder and len(files) > _MOST_IN_A_FOLDER:
                files = [f"{len(files)} files in {folder}"]
            lines += [f"  {file}" for file in files]
    return lines


def _has_ending(file: Found, pattern: str) -> bool:
    return bool(re.search(pattern, file.name.lower()))


def _is_an_extra(file: Found) -> bool:
    """A README or a hidden file, unless it is code, is not what a student meant to hand in."""
    return os.path.basename(file.name).lower().startswith(("readme", "."))


def _is_code(file: Found, sources: Mapping[Found, Source | str]) -> bool:
    """Whether it may be somebody's program. So may whatever is in a folder that we cannot read."""
    if file.is_clutter:
        return False
    has_such_a_name = any(_has_ending(file, each) for each in [_PYTHON, *_OTHER_CODE])
    is_asked_for = not file.is_in_folder
    return has_such_a_name or is_asked_for or file.is_fault or isinstance(sources[file], Source)


def _needs_a_row(
    files: Sequence[Found], found: Sequence[Found], importers: Mapping[Found, list[str]]
) -> bool:
    """A file or folder with no code may be all that a student handed in."""
    first = files[0]
    if any(each in importers for each in files):
        return False
    if first.name != first.hand_in:
        return True
    receipt = re.fullmatch(_RECEIPT, first.name)
    if receipt and any(each.name.startswith(f"{receipt[1]}_") for each in found):
        return False
    return not (first.is_clutter or _is_an_extra(first))


def _why_unmarked(file: Found) -> str:
    if file.is_clutter:
        return "made by the system or a tool"
    if re.fullmatch(_RECEIPT, file.name):
        return "a receipt from Blackboard"
    return file.remark or "not code"


def _importers(sources: Mapping[Found, Source]) -> dict[Found, list[str]]:
    """Each helper, with the names of the files that import it and have rows."""
    by_path = {os.path.realpath(each.path): each for each in sources if each.is_in_folder}
    helpers = {file: list(_helpers(file, sources, by_path)) for file in sources}
    imported = {helper for each in helpers.values() for helper in each}
    importers: dict[Found, list[str]] = defaultdict(list)
    # Files that only import each other are reached from no row, so each keeps its own.
    for file in sources:
        for helper in [] if file in imported else helpers[file]:
            importers[helper].append(file.name)
    return dict(importers)


def _helpers(
    file: Found, sources: Mapping[Found, Source], by_path: Mapping[str, Found]
) -> Iterator[Found]:
    """One with a `play` of its own is a program, unless this file only passes that `play` on."""
    source = sources[file]
    text = source.text.partition("__main__")[0]
    passes_play_on = _TAKES_PLAY.search(text) and "play(" not in text
    others = [os.path.join(folder_of(file.path), each) for each in renamed(source).values()]
    for path in dict.fromkeys(map(os.path.realpath, [*helpers_of(source), *others])):
        helper = by_path.get(path, file)
        if helper != file and (passes_play_on or not _DEFINES_PLAY.search(sources[helper].text)):
            yield helper


def _source_of(file: Found) -> Source | str:
    """Or else why it cannot be run, and what to ask for."""
    if file.remark:
        return f"{file.name}: {file.remark}. Ask for the .py file again."
    for endings, said in _OTHER_CODE.items():
        if _has_ending(file, endings):
            return f"{file.name} {said}."
    not_python = f"{file.name} is not a Python file. Ask for the program as a .py file."
    is_meant = _has_ending(file, _PYTHON) or not file.is_in_folder
    try:
        source = read_source(file.path)
    except NoProgram as why:
        return str(why).replace(file.path, file.name, 1) if is_meant else not_python
    is_a_program = _DEFINES_PLAY.search(source.text) and not _has_ending(file, _PAGES)
    return source if is_meant or is_a_program else not_python


def _hand_in(file: Found, source: Source | str, first_line: str) -> HandIn:
    if isinstance(source, str) or _DEFINES_PLAY.search(source.text):
        return HandIn(file.name, source)
    if re.search(r"^[^#\n]*\binput\(", source.text, re.M) and not _TAKES_PLAY.search(source.text):
        why = f"{file.name} calls input(), so it is a game for a person to play."
        return HandIn(file.name, f"{why} A program that plays starts with {first_line}")
    return HandIn(file.name, source)

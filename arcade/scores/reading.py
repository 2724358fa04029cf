"""Reading an export, from any release, as people and their programs save it again."""

import contextlib
import csv
import itertools
import json
import os
import re
from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

import ftfy

from arcade.scores.checking import LONGEST_ROW, checked
from arcade.scores.export import unguarded
from arcade.scores.fields import REQUIRED, date_order, record_from
from arcade.scores.marks import fault_in_contest
from arcade.scores.progress import with_progress
from arcade.scores.records import EXPORTED, Record
from arcade.text import showable

LARGEST = 500_000_000  # bytes
_NO_EXPORT = (
    "it is not an export, the CSV or JSON that `scores --output NAME.csv` or Save my scores writes"
)
_GUESSES = {"sloppy-windows-1252": "Windows-1252", "macroman": "MacRoman"}

_Rows = Iterator[tuple[str, Mapping[str, Any]]]  # each with its place in the file


class BadFile(Exception):
    def __init__(self, problem: object, place: str = "") -> None:
        self.problem = problem
        self.place = place

    def about(self, name: str) -> str:
        return f"{name}, {self.place}: {self.problem}" if self.place else f"{name}: {self.problem}"


class Export(NamedTuple):
    records: list[Record]
    guessed: str  # the encoding that it was read in, if its bytes could not tell
    added: list[str]  # what it has besides rounds, such as a teacher's own column


def read_export(path: str, replays: bool = True) -> Export:
    """Every round in it, or else BadFile. Unless it `replays`, they are taken on trust."""
    try:
        text, encoding = text_of(path)
        export = Export([], _GUESSES.get(encoding, ""), [])
        is_json = re.match(r'\s*(\[\s*[]{]|\{\s*")', text)
        rows = list(_json_rows(text) if is_json else _csv_rows(text, export.added))
        del text  # this, and each row once it is read, to keep the memory down
        day_first = date_order(fields for _, fields in rows)
        others = {name for _, fields in rows for name in fields}.difference(EXPORTED)
        export.added.extend(f"the column {name}" for name in sorted(others))
        rows.reverse()
        for _ in with_progress(range(len(rows)), len(rows), f"Reading {showable(path)}", "rounds"):
            place, fields = rows.pop()
            try:
                record = record_from(fields, day_first)
                if replays:
                    record = _verified(record)
            except ValueError as problem:
                raise BadFile(problem, place) from None
            export.records.append(record)
    except OSError as error:
        raise BadFile(error.strerror) from error
    except MemoryError:
        raise BadFile("there is not enough memory to read it") from None
    return export


def _verified(record: Record) -> Record:
    record = checked(record)
    if fault := fault_in_contest(record):
        raise ValueError(fault)
    return record


def text_of(path: str) -> tuple[str, str]:
    """And its encoding."""
    size = os.path.getsize(path)  # which is 0 for a pipe
    with open(path, "rb") as file:
        data = file.read(size or LARGEST + 1) if size <= LARGEST else b""
    if max(size, len(data)) > LARGEST:
        raise BadFile("it is over the limit of 500 MB")
    if not data.strip():
        raise BadFile("it is empty")
    try:
        text, encoding = ftfy.guess_bytes(data)
    except UnicodeError:
        raise BadFile(_NO_EXPORT) from None
    return text.removeprefix("\ufeff"), encoding


def _json_rows(text: str) -> _Rows:
    """A list of rounds, or one after another as jq prints them."""
    found = []
    at = 0
    decoder = json.JSONDecoder()
    try:
        while start := re.compile(r"\S").search(text, at):
            value, at = decoder.raw_decode(text, start.start())
            if isinstance(value, dict):  # PowerShell's ConvertTo-Json wraps a list in this way
                value = value.get("value", value)
            found += value if isinstance(value, list) else [value]
    except json.JSONDecodeError as error:
        raise BadFile("this is not whole JSON", f"line {error.lineno}") from None
    except (ValueError, RecursionError):
        raise BadFile("it holds a number that is too long, or lists nested too deep") from None
    for number, fields in enumerate(found, 1):
        if not isinstance(fields, dict):
            raise BadFile("this is not a round", f"row {number}")
        is_tidy = all(name.islower() for name in fields)
        yield f"row {number}", fields if is_tidy else {_column(k): v for k, v in fields.items()}


def _lines(text: str) -> Iterator[str]:
    for number, line in enumerate(re.finditer(r"[^\r\n]+(?:\r\n?|\n)?|\r\n?|\n", text), 1):
        if line.end() - line.start() > LONGEST_ROW:
            raise BadFile(f"it is over the limit of {LONGEST_ROW:,} characters", f"row {number}")
        yield line[0]


def _unwrapped(line: str) -> str:
    """Where the list separator is `;`, Excel takes a row of ours for one cell, and quotes it."""
    with contextlib.suppress(csv.Error):
        if line.startswith('"'):
            return ";".join(next(csv.reader([line], delimiter=";", strict=True))).rstrip(";")
    return line


def _csv_rows(text: str, added: list[str]) -> _Rows:
    csv.field_size_limit(LONGEST_ROW)
    lines = _lines(text)
    top = enumerate(itertools.islice(lines, 50), 1)  # a title may stand above the header
    above, header = next(((n, line) for n, line in top if _is_header(line)), (0, ""))
    if not header:
        raise BadFile(_NO_EXPORT)
    added += ["the lines above its header"] if above > 1 else []
    delimiter = max(",;\t|", key=header.count)
    names = [_column(name) for name in header.split(delimiter)]
    for name in REQUIRED:
        if names.count(name) != 1:
            raise BadFile(f"the header needs exactly one column called {name}", f"row {above}")
    while not names[-1]:
        names.pop()
    lines = map(_unwrapped, lines) if delimiter == "," else lines
    reader = csv.DictReader(lines, names, delimiter=delimiter, skipinitialspace=True, strict=True)
    try:
        for row in reader:
            place = f"row {above + reader.line_num}"
            extra = "".join(row.pop(None, [])).strip()
            cells = {name: unguarded(cell) for name, cell in row.items() if cell and cell.strip()}
            if _column(cells.get("game", "")) == "game":  # a second export starts here
                continue
            if extra or ("moves" in cells and None in row.values()):
                raise BadFile("it does not have one cell for each column of the header", place)
            if cells:
                yield place, cells
    except csv.Error as problem:
        raise BadFile(problem, f"row {above + reader.reader.line_num}") from None


def _is_header(line: str) -> bool:
    known = sum(name in _column(line) for name in REQUIRED)
    return known > len(REQUIRED) // 2 and "{" not in line and "\0" not in line


def _column(heading: str) -> str:
    """The last things stripped are a byte-order mark, and one that was read as Windows-1252."""
    return re.sub(r"[ -]", "_", heading.strip(' \t\r\n\xa0";\ufeffï»¿').lower())

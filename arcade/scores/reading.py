"""Reading an export, from any release, as people and their programs save it again."""

import csv
import itertools
import json
import os
import re
from collections.abc import Callable, Iterator, Mapping
from typing import Any

import charset_normalizer

from arcade.scores.checking import LONGEST_ROW, completed, fault_in
from arcade.scores.dates import date_order
from arcade.scores.export import unguarded
from arcade.scores.fields import REQUIRED, record_from
from arcade.scores.progress import with_progress
from arcade.scores.records import Record
from arcade.text import showable

LARGEST = 500_000_000  # bytes
_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "cp1252"]
_AS_CSV = "open it and save it as CSV"
_OTHER_KINDS = {  # by how they begin
    b"PK\3\4": f"it is a workbook or a zip; {_AS_CSV}, or unpack it",
    b"\xd0\xcf\x11\xe0": f"it is an Excel workbook; {_AS_CSV}",
    b"SQLite format": "it is a score file; where it was made, run `scores --output NAME.csv`",
    b"%PDF": "it is a PDF; ask for the file that `scores --output NAME.csv` writes",
}
_NO_EXPORT = "it is not an export; ask for the file that `scores --output NAME.csv` writes"

_Rows = Iterator[tuple[str, Mapping[str, Any]]]  # each with its place in the file


class BadFile(Exception):
    def __init__(self, problem: object, place: str = "") -> None:
        self.problem, self.place = problem, place

    def about(self, name: str) -> str:
        return f"{name}, {self.place}: {self.problem}" if self.place else f"{name}: {self.problem}"


def read_export(path: str, fault_in_series: Callable[[Record], str] = lambda _: "") -> list[Record]:
    """Every round in it, or else BadFile. The daily and the tour check their own rounds."""
    try:
        text, records = _text(path), []
        is_json = re.match(r'\s*(\[\s*[]{]|\{\s*")', text)
        rows = list(_json_rows(text) if is_json else _csv_rows(text))
        day_first = date_order(fields for _, fields in rows)
        for place, fields in with_progress(rows, len(rows), f"Reading {showable(path)}"):
            try:
                record = record_from(fields, day_first)
            except ValueError as problem:
                raise BadFile(problem, place) from None
            if fault := fault_in(record) or fault_in_series(record):
                raise BadFile(fault, place)
            records.append(completed(record))
    except OSError as error:
        raise BadFile(error.strerror) from None
    except MemoryError:
        raise BadFile("there is not enough memory to read it") from None
    return records


def _text(path: str) -> str:
    size = os.path.getsize(path)  # which is 0 for a pipe
    with open(path, "rb") as file:
        data = file.read(size or LARGEST + 1) if size <= LARGEST else b""
    if max(size, len(data)) > LARGEST:
        raise BadFile("it is over the limit of 500 MB")
    for beginning, kind in _OTHER_KINDS.items():
        if data.startswith(beginning):
            raise BadFile(kind)
    text = str(charset_normalizer.from_bytes(data, cp_isolation=_ENCODINGS).best() or "")
    if not text.strip():
        raise BadFile(
            "it is not text in UTF-8, UTF-16 or Windows-1252" if data.strip() else "it is empty"
        )
    return text


def _json_rows(text: str) -> _Rows:
    if text.lstrip().startswith("{"):  # one round, or one after another as jq prints them
        text = "[" + re.sub(r"}(?=[ \t\r]*\n\s*{)", "},", text) + "]"
    text = re.sub(r",(?=\s*]\s*\Z)", "", text)  # left by deleting the last round in an editor
    try:
        found = json.loads(text)
    except json.JSONDecodeError as error:
        raise BadFile("this is not whole JSON", f"line {error.lineno}") from None
    except (ValueError, RecursionError):
        raise BadFile("it holds a number that is too long, or lists nested too deep") from None
    if len(found) == 1 and isinstance(found[0].get("value"), list):
        found = found[0]["value"]  # as PowerShell's ConvertTo-Json wraps a list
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


def _csv_rows(text: str) -> _Rows:
    lines = _lines(text)
    # A title may stand above the header.
    top = enumerate(itertools.islice(lines, 50), 1)
    above, header = next(((n, line) for n, line in top if _is_header(line)), (0, ""))
    try:
        delimiter = csv.Sniffer().sniff(header[:1000], delimiters=",;\t|").delimiter
    except csv.Error:
        raise BadFile(_NO_EXPORT) from None
    names = [_column(name) for name in header.split(delimiter)]
    for name in REQUIRED:
        if names.count(name) != 1:
            raise BadFile(f"the header needs exactly one column called {name}", f"row {above}")
    while not names[-1]:
        names.pop()
    csv.field_size_limit(LONGEST_ROW)
    reader = csv.DictReader(lines, names, delimiter=delimiter, skipinitialspace=True, strict=True)
    try:
        for row in reader:
            place, extra = f"row {above + reader.line_num}", "".join(row.pop(None, [])).strip()
            cells = {name: unguarded(cell) for name, cell in row.items() if cell and cell.strip()}
            if extra or (cells and None in row.values()):
                raise BadFile("it does not have one cell for each column of the header", place)
            if cells and _column(cells.get("game", "")) != "game":  # or a second export starts here
                yield place, cells
    except csv.Error as problem:
        raise BadFile(problem, f"row {above + reader.reader.line_num}") from None


def _is_header(line: str) -> bool:
    known = sum(name in _column(line) for name in REQUIRED)
    return known > len(REQUIRED) // 2 and "{" not in line


def _column(heading: str) -> str:
    """The last things stripped are a byte-order mark, and one that was read as Windows-1252."""
    return re.sub(r"[ -]", "_", heading.strip(' \t\r\n\xa0"\ufeffï»¿').lower())

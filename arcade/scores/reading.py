"""Reading an export, from any release, as people and their programs save it again."""

import codecs
import csv
import json
import os
import re
from collections.abc import Iterator, Mapping
from typing import IO, Any

from arcade.scores.fields import REQUIRED, BadField, record_from
from arcade.scores.records import Record

LARGEST = 500_000_000  # bytes
_TITLE_ROWS = 50  # how far down the header may be
_BETWEEN = re.compile(r"[\s,]*")
_WRAPPED = re.compile(r'\s*\{\s*"value"\s*:\s*(?=\[)')  # by PowerShell's ConvertTo-Json


class BadFile(Exception):
    """The message names the file and, where there is one, the line."""


class _BadLine(Exception):
    def __init__(self, line: int, problem: object) -> None:
        super().__init__(f"line {line}: {problem}")


def read_export(path: str) -> Iterator[Record]:
    try:
        if os.path.getsize(path) > LARGEST:
            raise BadFile(f"{path}: it is over the limit of 500 MB")
        with open(path, encoding=_encoding(path), newline="") as file:
            is_json = re.match(r'\s*(\[\s*[]{]|\{\s*")', file.read(4096))
            file.seek(0)
            yield from _json_records(file.read()) if is_json else _csv_records(file)
    except OSError as error:
        raise BadFile(f"{path}: {error.strerror}") from None
    except UnicodeError:
        raise BadFile(f"{path}: it is not text in UTF-8, UTF-16 or Windows-1252") from None
    except _BadLine as problem:
        raise BadFile(f"{path}, {problem}") from None


def _encoding(path: str) -> str:
    with open(path, "rb") as file:
        start = file.read(4)
        if start.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
            return "utf-16"
        if b"\0" in start:
            return "utf-16-be" if start[0] == 0 else "utf-16-le"
        file.seek(0)
        try:
            for _ in codecs.iterdecode(iter(lambda: file.read(1 << 20), b""), "utf-8"):
                pass
        except UnicodeDecodeError:
            return "cp1252"
    return "utf-8-sig"


def _json_records(text: str) -> Iterator[Record]:
    """An object at a time, so that a fault has a line and a long list is never built."""
    decoder, wrapped = json.JSONDecoder(), _WRAPPED.match(text)
    at = _skip(text, wrapped.end() if wrapped else 0)
    in_list = text.startswith("[", at)
    at = _skip(text, at + in_list)
    try:
        while not (text.startswith("]", at) if in_list else at == len(text)):
            fields, end = decoder.raw_decode(text, at)
            if not isinstance(fields, dict):
                raise BadField("this is not a round")
            yield record_from({name.lower(): value for name, value in fields.items()})
            at = _skip(text, end)
        if in_list and not wrapped and (at := _skip(text, at + 1)) < len(text):
            raise BadField("there is more after the end of the list")
    except json.JSONDecodeError as error:
        raise _BadLine(error.lineno, f"this is not whole JSON ({error.msg.lower()})") from None
    except (BadField, ValueError, RecursionError) as problem:
        raise _BadLine(text.count("\n", 0, at) + 1, problem) from None


def _skip(text: str, at: int) -> int:
    found = _BETWEEN.match(text, at)
    return found.end() if found else at


def _csv_records(file: IO[str]) -> Iterator[Record]:
    csv.field_size_limit(1 << 26)
    above, delimiter, names = _header(file)
    reader = csv.reader(file, delimiter=delimiter, strict=True, skipinitialspace=delimiter != "\t")
    try:
        for cells in reader:
            if not "".join(cells).strip() or _names(cells) == names:
                continue  # an empty row, or the header of a second export pasted below the first
            if len(cells) < len(names) or "".join(cells[len(names) :]).strip():
                raise BadField(f"it has {len(cells)} cells, and the header has {len(names)}")
            row: Mapping[str, Any] = dict(zip(names, cells, strict=False))
            yield record_from(row, is_csv=True)
    except (BadField, csv.Error) as problem:
        raise _BadLine(above + reader.line_num, problem) from None


def _names(cells: list[str]) -> list[str]:
    names = [re.sub(r"[ -]", "_", cell.strip(' \t\xa0"\ufeff').lower()) for cell in cells]
    while names and not names[-1]:
        names.pop()
    return names


def _header(file: IO[str]) -> tuple[int, str, list[str]]:
    """Its line, the delimiter that it uses, and its columns."""
    for number in range(1, _TITLE_ROWS):
        line = file.readline().rstrip("\r\n")
        for delimiter in ",;\t|":
            names = _names(line.split(delimiter))
            missing = [name for name in REQUIRED if name not in names]
            if twice := [name for name in REQUIRED if names.count(name) > 1]:
                raise _BadLine(number, f"the header has {twice[0]} twice")
            if not missing:
                return number, delimiter, names
            if len(missing) < len(REQUIRED) // 2:
                raise _BadLine(number, f"the header has no column {missing[0]}")
    raise _BadLine(1, "this is not an export from `scores --json` or `scores --csv`")

"""Reading an export, from any release, as people and their programs save it again."""

import csv
import io
import itertools
import json
import os
import re
from collections.abc import Iterator, Mapping
from typing import Any

import charset_normalizer

from arcade.scores.export import unguarded
from arcade.scores.fields import REQUIRED, record_from
from arcade.scores.records import Record

LARGEST = 500_000_000  # bytes
_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "cp1252"]


class BadFile(Exception):
    """The message names the file and, where there is one, the row."""


class _BadRow(Exception):
    def __init__(self, place: str, problem: object) -> None:
        super().__init__(f"{place}: {problem}")


def read_export(path: str) -> Iterator[Record]:
    try:
        text = _text(path)
        is_json = re.match(r'\s*(\[\s*[]{]|\{\s*")', text)
        for place, fields in _json_rows(text) if is_json else _csv_rows(text):
            try:
                yield record_from(fields)
            except ValueError as problem:
                raise _BadRow(place, problem) from None
    except _BadRow as problem:
        raise BadFile(f"{path}, {problem}") from None
    except json.JSONDecodeError as error:
        raise BadFile(f"{path}, line {error.lineno}: this is not whole JSON") from None
    except OSError as error:
        raise BadFile(f"{path}: {error.strerror}") from None
    except (ValueError, csv.Error, RecursionError) as problem:
        raise BadFile(f"{path}: {problem}") from None


def _text(path: str) -> str:
    if os.path.getsize(path) > LARGEST:
        raise ValueError("it is over the limit of 500 MB")
    best = charset_normalizer.from_path(path, cp_isolation=_ENCODINGS).best()
    if best is None:
        raise ValueError("it is not text in UTF-8, UTF-16 or Windows-1252")
    return str(best)


def _json_rows(text: str) -> Iterator[tuple[str, Mapping[str, Any]]]:
    if text.lstrip().startswith("{"):  # one round, or one after another as jq prints them
        text = "[" + re.sub(r"}(?=\s*\n\s*{)", "},", text) + "]"
    found = json.loads(text)
    if len(found) == 1 and isinstance(found[0].get("value"), list):
        found = found[0]["value"]  # as PowerShell's ConvertTo-Json wraps a list
    for number, fields in enumerate(found, 1):
        named = fields.items() if isinstance(fields, dict) else ()
        yield f"round {number}", {name.lower(): value for name, value in named}


def _csv_rows(text: str) -> Iterator[tuple[str, Mapping[str, Any]]]:
    lines = io.StringIO(text, newline="")
    # A title may stand above the header.
    for above, line in enumerate(itertools.islice(lines, 50), 1):  # noqa: B007
        if sum(name in _column(line) for name in REQUIRED) > len(REQUIRED) // 2:
            break
    else:
        raise ValueError("this is not an export from `scores --json` or `scores --csv`")
    delimiter = csv.Sniffer().sniff(line, delimiters=",;\t|").delimiter
    names = [_column(name) for name in line.split(delimiter)]
    for name in REQUIRED:
        if names.count(name) != 1:
            raise _BadRow(f"row {above}", f"the header needs exactly one column called {name}")
    reader = csv.DictReader(lines, names, restkey="", delimiter=delimiter, skipinitialspace=True)
    for row in reader:
        place, extra = f"row {above + reader.line_num}", "".join(row.pop("", None) or "").strip()
        if extra or (None in row.values() and "".join(filter(None, row.values())).strip()):
            raise _BadRow(place, "it does not have one cell for each column of the header")
        cells = {name: unguarded(cell) for name, cell in row.items() if cell and cell.strip()}
        if cells and _column(cells.get("game", "")) != "game":  # or a second export starts here
            yield place, cells


def _column(heading: str) -> str:
    return re.sub(r"[ -]", "_", heading.strip(' \t\r\n\xa0"\ufeff').lower())

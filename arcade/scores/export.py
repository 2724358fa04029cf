"""Rounds as JSON and as CSV, a piece at a time."""

import csv
import io
import itertools
import json
from collections.abc import Iterable, Iterator
from typing import Any

from arcade.scores.records import EXPORTED, Record

_FORMULA_STARTS = tuple("=+-@\t\r\n＝＋－＠")
_BATCH = 1000


def as_json(records: Iterable[Record]) -> Iterator[str]:
    before = "[\n"
    for batch in _batches(records):
        yield before + ",\n".join(map(_object, batch))
        before = ",\n"
    yield "[]\n" if before == "[\n" else "\n]\n"


def as_csv(records: Iterable[Record]) -> Iterator[str]:
    yield csv_text([EXPORTED])
    for batch in _batches(records):
        yield csv_text(each[: len(EXPORTED)] for each in batch)


def csv_text(rows: Iterable[Iterable[object]]) -> str:
    text = io.StringIO()
    csv.writer(text).writerows(map(_cell, row) for row in rows)
    return text.getvalue()


def _batches(records: Iterable[Record]) -> Iterator[list[Record]]:
    rest = iter(records)
    while batch := list(itertools.islice(rest, _BATCH)):
        yield batch


def _object(record: Record) -> str:
    fields = dict(zip(EXPORTED, record, strict=False))
    return json.dumps(fields | {"settings": json.loads(record.settings)})


def _cell(value: Any) -> str:
    if not isinstance(value, str):
        return "" if value is None else json.dumps(value)
    # A spreadsheet would run these as formulas; after an apostrophe they are text.
    return "'" + value if value.lstrip("' ").startswith(_FORMULA_STARTS) else value


def unguarded(cell: str) -> str:
    """Without the apostrophe that `_cell` puts before a formula."""
    return cell.removeprefix("'") if cell.lstrip("' ").startswith(_FORMULA_STARTS) else cell

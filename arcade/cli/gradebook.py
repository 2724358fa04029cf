"""The marks of a check, as rows for a spreadsheet or an autograder."""

import contextlib
import csv
import io
import json
import re
from collections.abc import Mapping, Sequence
from typing import Any

from arcade.programs.checking import Report
from arcade.programs.tasks import Task
from arcade.scores.export import csv_text, unguarded
from arcade.text import clip, composed, listed, showable, whole_number

_COLUMNS = "file", "found", "total", "average", "worst", "par", "problem"

Row = Mapping[str, Any]


def rows_of(task: Task, reports: Sequence[Report]) -> list[Row]:
    rows: list[Row] = []
    for each in sorted(reports, key=lambda each: each.rank):
        found = len(each.scores) if each.is_marked else None
        average = each.average and round(each.average, 2)
        lines = [line for said in (each.varies, each.problem) if said for line in said.lines()]
        figures = found, each.total, average, each.worst, task.game.par
        cells = showable(each.file), *figures, "\n".join(lines) or None
        rows.append(dict(zip(_COLUMNS, cells, strict=True)))
    return rows


def as_json(rows: Sequence[Row]) -> str:
    return json.dumps(rows, indent=2) + "\n"


def as_csv(rows: Sequence[Row]) -> str:
    return csv_text([_COLUMNS, *(row.values() for row in rows)])


def loss_in(path: str, rows: Sequence[Row]) -> str:
    """What would be lost if these rows took the place of this file, or nothing."""
    earlier = _rows_in(path)
    if earlier is None:
        return "it is not a file of marks with only our columns, so what it holds would be lost"
    lost = [old for old in earlier if not any(_is_same(old, new) for new in rows)]
    names = [_text(old["file"]) or "a row with no file" for old in lost]
    return f"the marks of {clip(listed(names), 500)} would be lost or changed" if lost else ""


def _rows_in(path: str) -> list[Row] | None:
    """None if it holds anything but rows with our columns. Empty rows and columns are nothing."""
    from arcade.scores.reading import BadFile, text_of  # only now, which saves most checks 60 ms

    try:
        text, _ = text_of(path)
        if path.lower().endswith(".json"):
            rows = json.loads(text)
        else:
            text = re.sub(r"^sep=.\r?\n", "", text)  # a line that only tells Excel the delimiter
            delimiter = max(",;\t", key=text.partition("\n")[0].count)
            header, *table = csv.reader(io.StringIO(text, newline=""), delimiter=delimiter)
            rows = [_named(header, cells) for cells in table if "".join(cells).strip()]
        return list(rows) if all(set(row.keys()) == set(_COLUMNS) for row in rows) else None
    except (BadFile, ValueError, TypeError, AttributeError, csv.Error):
        return None


def _named(header: list[str], cells: list[str]) -> Row:
    """Raises ValueError if anything is typed to the right of our columns, or among them."""
    size = len(_COLUMNS)
    if "".join(header[size:] + cells[size:]).strip():
        raise ValueError
    names = [name.strip().lower() for name in header[:size]]
    return dict(zip(names, [*cells, *[""] * size], strict=False))


def _is_same(old: Row, new: Row) -> bool:
    return all(_is_same_cell(_text(old[name]), new[name]) for name in _COLUMNS)


def _is_same_cell(text: str, value: object) -> bool:
    """A spreadsheet may write 5.8 as 5,80 or 5.8E+00, and 1000 as 1,000 or 1.000."""
    if not isinstance(value, int | float):
        return text == _text(value)
    with contextlib.suppress(ValueError):
        if float(text.replace(",", ".")) == value:
            return True
    return whole_number(text.replace(".", ",")) == value


def _text(cell: object) -> str:
    """In one spelling, however it was saved."""
    return "" if cell is None else " ".join(composed(unguarded(str(cell))).split())

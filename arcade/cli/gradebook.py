"""The marks of a check, as rows for a spreadsheet or an autograder."""

import csv
import io
import json
from collections.abc import Iterator, Sequence

from arcade.programs.checking import Report
from arcade.programs.tasks import Task
from arcade.scores.export import csv_text, unguarded
from arcade.scores.reading import BadFile, text_of
from arcade.text import listed, shorten, showable

_COLUMNS = "file", "found", "total", "average", "worst", "par", "problem"


def _rows(task: Task, reports: Sequence[Report]) -> Iterator[tuple[object, ...]]:
    for each in sorted(reports, key=lambda each: each.rank):
        figures = len(each.scores), each.total, each.average and round(each.average, 2), each.worst
        problem = each.problem and "\n".join(each.problem.lines())
        yield showable(each.file), *figures, task.game.par, problem


def as_json(task: Task, reports: Sequence[Report]) -> str:
    rows = [dict(zip(_COLUMNS, row, strict=True)) for row in _rows(task, reports)]
    return json.dumps(rows, indent=2) + "\n"


def as_csv(task: Task, reports: Sequence[Report]) -> str:
    return csv_text([_COLUMNS, *_rows(task, reports)])


def loss_in(path: str, reports: Sequence[Report]) -> str:
    """What would be lost if these marks took the place of this file, or nothing."""
    try:
        text = text_of(path)[0]
        delimiter = max(",;\t", key=text.partition("\n")[0].count)
        table = csv.DictReader(io.StringIO(text), delimiter=delimiter)
        rows = json.loads(text) if path.lower().endswith(".json") else list(table)
        is_ours = rows and all(set(row) == set(_COLUMNS) for row in rows)
        earlier = {unguarded(row["file"]) for row in rows if is_ours and row["file"]}
    except (BadFile, ValueError, TypeError, AttributeError, csv.Error):
        is_ours = False
    if not is_ours:
        return "it is not a file of marks with only our columns, so what it holds would be lost"
    gone = sorted(earlier - {showable(each.file) for each in reports})
    return f"the marks of {shorten(listed(gone), 60)} would be lost" if gone else ""

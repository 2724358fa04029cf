"""The `scores` command: a table, JSON or CSV on standard output."""

import csv
import io
import json
import sys
from collections.abc import Sequence
from typing import Any

from arcade.app.launch import Launch
from arcade.cli.output import write_out
from arcade.scores import file, table
from arcade.scores.queries import Queries
from arcade.scores.records import Record, Standing
from arcade.terminal.charset import simplifier
from arcade.text import cells, counted, pad

_WAIT = 2.0


def run(launch: Launch) -> int:
    """Returns the exit status."""
    form = next((name for name in ("json", "csv") if name in launch.flags), "table")
    player = launch.flags.get("name")
    path = file.default_path()
    try:
        with file.transaction(path, _WAIT) as db:
            queries = Queries(db)
            standings = list(queries.standings().values()) if form == "table" else []
            records = [] if form == "table" else queries.all_rounds()
    except file.Unusable as trouble:
        print(f"pocket-arcade: {trouble}: {path}", file=sys.stderr)
        return 1
    if queries.unreadable:
        print(
            f"pocket-arcade: left out {counted(queries.unreadable, 'unreadable row')}",
            file=sys.stderr,
        )

    if form == "table":
        text = _table([each for each in standings if player in (None, each.player)])
    else:
        chosen = [each for each in records if player in (None, each.player)]
        text = _json(chosen) if form == "json" else _csv(chosen)
    return write_out([text])


def _table(standings: Sequence[Standing]) -> str:
    if not standings:
        return "No scores yet. Play a round!\n"
    simplify = simplifier()
    rows = [table.HEADING]
    for line in table.lines(standings):
        rows.append(
            (pad(line.text, table.TREND_X) + "".join(map(simplify, cells(line.trend)))).rstrip()
        )
    return "\n".join(rows) + "\n"


def _json(records: Sequence[Record]) -> str:
    objects = [json.dumps({**r._asdict(), "settings": json.loads(r.settings)}) for r in records]
    return "[\n" + ",\n".join(objects) + "\n]\n" if objects else "[]\n"


def _csv(records: Sequence[Record]) -> str:
    text = io.StringIO()
    writer = csv.writer(text)
    writer.writerow(Record._fields)
    writer.writerows([_cell(value) for value in record] for record in records)
    return text.getvalue()


def _cell(value: Any) -> str:
    if not isinstance(value, str):
        return "" if value is None else json.dumps(value)
    # A spreadsheet would run these as formulas; after an apostrophe they are text.
    return "'" + value if value.lstrip(" ").startswith(tuple("=+-@\t\r\n＝＋－＠")) else value

"""The `scores` command: a table, a league, an export or an import."""

import contextlib
import glob
import os
import sqlite3
from collections.abc import Iterator

from arcade.cli.output import complain, write_out
from arcade.modes.daily import rules as daily
from arcade.scores import export, league, preferences, rounds, totals
from arcade.scores.file import ScoreFile, scratch
from arcade.scores.merging import all_rows, merge
from arcade.scores.place import default_path
from arcade.scores.players import DEFAULT_NAME
from arcade.scores.reading import BadFile, read_export
from arcade.scores.records import Record
from arcade.scores.table import score_lines
from arcade.scores.trouble import Unusable
from arcade.settings import Flags
from arcade.terminal.charset import simplifier
from arcade.text import counted, pad, showable, wrap

_WAIT = 2.0


def run_scores(flags: Flags) -> int:
    """Returns the exit status."""
    file = ScoreFile(default_path(), may_write="import" in flags)
    try:
        if "files" in flags:
            with _from_files(flags) as db:
                return _import(db, file) if "import" in flags else _print(db, flags)
        with contextlib.closing(file.copy(_WAIT)) as db:
            return _print(db, flags)
    except BadFile as problem:
        complain(str(problem))
    except Unusable as trouble:
        complain(f"{trouble}: {file.path}")
    except sqlite3.Error as error:
        complain(f"cannot hold these files in the temporary folder: {error}")
    return 1


def _is_league(flags: Flags) -> bool:
    return "seed" in flags or "date" in flags


def _from_files(flags: Flags) -> contextlib.closing[sqlite3.Connection]:
    """Every file is read whole before anything is printed or imported."""

    def records(path: str) -> Iterator[Record]:
        owner = showable(os.path.splitext(os.path.basename(path))[0])
        for record in read_export(path):
            if _is_league(flags) and record.player == DEFAULT_NAME:
                record = record._replace(player=owner)
            if "import" not in flags or flags.get("name") in (None, record.player):
                yield record

    # cmd.exe and PowerShell leave *.csv for the program to expand.
    paths = [
        p
        for each in flags["files"]
        for p in ([] if os.path.exists(each) else sorted(glob.glob(each))) or [each]
    ]
    db = scratch()
    db.execute("BEGIN")
    merge(db, (map(rounds.row_of, records(path)) for path in paths))
    if "import" not in flags:
        totals.count_all(db)
    db.execute("COMMIT")
    return contextlib.closing(db)


def _import(source: sqlite3.Connection, file: ScoreFile) -> int:
    def add(db: sqlite3.Connection) -> int:
        if added := merge(db, [all_rows(source)]):
            totals.count_all(db)
        return added

    [(offered,)], added = source.execute("SELECT count(*) FROM rounds"), file.write(add, _WAIT)
    known = f"; {offered - added} already there" if offered > added else ""
    return write_out([f"Added {counted(added, 'round')}{known}.\n"])


def _print(db: sqlite3.Connection, flags: Flags) -> int:
    if unreadable := int(preferences.recall(db, totals.UNREADABLE) or 0):
        complain(f"left out {counted(unreadable, 'unreadable row')}")
    seeds = [flags["seed"]] if "seed" in flags else []
    if "date" in flags:
        seeds = [daily.seed(flags["date"], n) for n in range(daily.ROUNDS)]
    records = rounds.exported(db, flags.get("name"), seeds)
    if "json" in flags or "csv" in flags:
        return write_out(export.as_json(records) if "json" in flags else export.as_csv(records))
    if not seeds:
        return write_out([_table(db, flags)])
    found = list(records)
    tables = [
        *league.tables(each for each in found if not each.tour),
        *league.tables((each for each in found if each.tour), are_tours=True),
    ]
    nobody = f"Nobody has played {flags.get('seed') or flags['date']}.\n"
    return write_out(["\n".join(tables) or nobody])


def _table(db: sqlite3.Connection, flags: Flags) -> str:
    every = [each for each in totals.every(db) if flags.get("name") in (None, each.player)]
    if not every:
        return "No scores yet. Play a round!\n"
    simplify, rows = simplifier(flags.get("charset")), list[str]()
    heading = ("Game", "Best", "Par run", "Longest", "Played", "Trend"), False
    for cells, is_player in heading, *((line.cells, line.is_player) for line in score_lines(every)):
        label, best, run, longest, played, trend = cells
        first, *more = [label] if is_player else wrap(label, 26)
        figures = f"{best:>11}{run:>9}{longest:>8}{played:>7} {''.join(map(simplify, trend))}"
        if is_player and len(rows) > 1:
            rows.append("")
        rows += [(pad(first, 26) + figures).rstrip(), *(f"   {line}" for line in more)]
    return "\n".join(rows) + "\n"

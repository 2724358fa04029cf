"""The `scores` command: a table, a league, an export or an import."""

import contextlib
import glob
import os
import sqlite3
from collections.abc import Iterator, Mapping

from arcade.app.launch import Launch
from arcade.cli.output import complain, write_out
from arcade.games import daily
from arcade.scores import export, league, preferences, rounds, table, totals
from arcade.scores.file import ScoreFile, default_path, scratch
from arcade.scores.merging import all_rows, merge
from arcade.scores.players import DEFAULT_NAME
from arcade.scores.reading import BadFile, read_export
from arcade.scores.records import Record
from arcade.scores.trouble import Unusable
from arcade.settings import Flags
from arcade.terminal.charset import simplifier
from arcade.text import counted, pad, showable, wrap

_WAIT = 2.0


def run(launch: Launch) -> int:
    """Returns the exit status."""
    flags = launch.flags
    file = ScoreFile(default_path(), may_write="import" in flags)
    try:
        if "files" in flags:
            with _from_files(flags) as db:
                return _import(db, file) if "import" in flags else _print(db, flags)
        if not {"json", "csv", "seed", "date"} & set(flags):
            return write_out([file.read(lambda db: _table(db, flags), _WAIT)])
        with file.copy(_WAIT) as db:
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
    rounds_of_it, its_tours = "1", "0"
    seeds = (
        [daily.seed(flags["date"], n) for n in range(4)]
        if "date" in flags
        else [flags.get("seed")] * 4
    )
    if _is_league(flags):
        rounds_of_it = "tour IS NULL AND secret IS NULL AND seed IN (:s0, :s1, :s2, :s3)"
        its_tours = "tour LIKE '%/%/%' AND substr(tour, -length(:s0) - 1) = '/' || :s0"
    values = {"player": flags.get("name"), **{f"s{n}": seed for n, seed in enumerate(seeds)}}
    if "json" in flags or "csv" in flags:
        write = export.as_json if "json" in flags else export.as_csv
        return write_out(write(_history(db, f"({rounds_of_it} OR {its_tours})", values)))
    if not _is_league(flags):
        return write_out([_table(db, flags)])
    tables = [
        *league.tables(_history(db, rounds_of_it, values)),
        *league.tables(_history(db, its_tours, values), are_tours=True),
    ]
    return write_out(
        ["\n".join(tables) or f"Nobody has played {flags.get('seed') or flags['date']}.\n"]
    )


def _left_out(rows: int) -> None:
    if rows:
        complain(f"left out {counted(rows, 'unreadable row')}")


def _history(db: sqlite3.Connection, which: str, values: Mapping[str, object]) -> Iterator[Record]:
    where = f"coalesce(player = :player, 1) AND {which}"
    [(unread,)] = db.execute(f"SELECT count(*) FROM rounds WHERE {where}", values)
    for record in rounds.select(db, f"{where} ORDER BY finished_at, id", **values):
        unread -= 1
        yield record
    _left_out(unread)


def _table(db: sqlite3.Connection, flags: Flags) -> str:
    _left_out(int(preferences.recall(db, totals.UNREADABLE) or 0))
    standings = [s for s in totals.standings(db).values() if flags.get("name") in (None, s.player)]
    if not standings:
        return "No scores yet. Play a round!\n"
    simplify = simplifier(flags.get("charset"))
    heading = table.Line(("Game", "Best", "Par run", "Longest", "Played", "Trend"))
    rows: list[str] = []
    for (label, best, run, longest, played, trend), is_player, _ in (
        heading,
        *table.lines(standings),
    ):
        first, *more = [label] if is_player else wrap(label, 26)
        figures = f"{best:>11}{run:>9}{longest:>8}{played:>7} {''.join(map(simplify, trend))}"
        rows += [""] * (is_player and len(rows) > 1)
        rows += [(pad(first, 26) + figures).rstrip(), *(f"   {line}" for line in more)]
    return "\n".join(rows) + "\n"

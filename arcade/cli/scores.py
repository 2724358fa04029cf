"""The `scores` command: a table, a league, an export or an import."""

import contextlib
import itertools
import os
import sqlite3
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import partial

from wcwidth import ljust

from arcade.cli import league
from arcade.cli.files import write_output
from arcade.cli.output import complain, tidying_up_if_ended, write_out
from arcade.games import stored_as
from arcade.modes.launch import Launch
from arcade.scores import export, preferences, rounds, totals
from arcade.scores.checking import UNREADABLE
from arcade.scores.file import ScoreFile, default_path, in_transaction, new_in_memory
from arcade.scores.merging import Merger
from arcade.scores.preferences import DEFAULT_NAME
from arcade.scores.progress import with_progress
from arcade.scores.records import LONGEST_TEXT, Record
from arcade.scores.table import score_lines
from arcade.scores.trouble import Damaged, Unusable, diagnosis
from arcade.settings import Flags
from arcade.terminal.charset import simplifier
from arcade.terminal.printing import say
from arcade.text import counted, showable, wrap

_WAIT = 2.0


@tidying_up_if_ended()
def run_scores(launch: Launch) -> int:
    """Returns the exit status."""
    flags = launch.flags
    file = ScoreFile(default_path(), may_write="import" in flags)
    try:
        if launch.files:
            return _from_files(file, launch.files, flags)
        with contextlib.closing(file.copy(_WAIT)) as db:
            if unreadable := int(preferences.recall(db, UNREADABLE) or 0):
                complain(f"left out {counted(unreadable, 'unreadable row')}")
            if _is_league(flags):
                return _league({"": rounds.oldest_first(db, flags.get("name"))}, [], flags)
            return _print(db, flags, kept_in=file.path)
    except Unusable as trouble:
        _tell_of(trouble, file.path)
    except sqlite3.Error as error:  # damage may show only when our copy of that page is read
        _tell_of(diagnosis(error, file.path, writing=False), file.path)
    return 1


def _tell_of(trouble: Unusable, path: str) -> None:
    cure = ". Open the arcade, which will set it aside and carry over what can be read."
    complain(f"{trouble}: {path}{cure if isinstance(trouble, Damaged) else ''}")


def _is_league(flags: Flags) -> bool:
    return "seed" in flags or "date" in flags


def _is_export(flags: Flags) -> bool:
    return bool({"json", "csv", "output"} & set(flags))


def _from_files(file: ScoreFile, paths: Sequence[str], flags: Flags) -> int:
    from arcade.cli.handins import read_files  # its libraries take 38 ms to import

    files, faults, notes = read_files(paths, flags, _is_league(flags))
    if any(not stored_as(each.game) for records in files.values() for each in records):
        notes.append(
            "Rounds of somebody's own game are taken on trust: they cannot be checked by replay."
        )
    if _is_league(flags) and files:
        return _league(files, faults + notes, flags) or (1 if faults else 0)
    for line in faults + notes:
        complain(line)
    if faults:
        return 1
    if "import" in flags:
        return _import(list(files.values()), file)
    with contextlib.closing(new_in_memory()) as db:
        in_transaction(db, partial(_add, files=files.values()))
        return _print(db, flags)


def _add(db: sqlite3.Connection, files: Iterable[Sequence[Record]]) -> tuple[list[Record], int]:
    """The rounds that were new, and how many others were brought up to date."""
    merger = Merger(db)
    added = []
    updated = 0
    for records in files:
        for now, before in merger.add(with_progress(records, len(records), "Adding", "rounds")):
            added += [] if before else [now]
            updated += before not in (None, now)
    if added or updated:
        totals.count_all(db)
    return added, updated


def _import(files: list[list[Record]], file: ScoreFile) -> int:
    added, updated = file.write(partial(_add, files=files), _WAIT)
    said = [f"Added {counted(len(added), 'round')}"]
    if unknown := sum(1 for each in added if not stored_as(each.game)):
        said[0] += f", {unknown} of them from a game that this arcade does not have"
    if updated:
        said.append(f"{updated} brought up to date")
    if known := sum(map(len, files)) - len(added) - updated:
        said.append(f"{known} already there")
    new = {id(each) for each in added if each.player == DEFAULT_NAME}
    unnamed = sum(1 for records in files if not new.isdisjoint(map(id, records)))
    if unnamed > 1:
        complain(
            f"{unnamed} files have rounds under the name {DEFAULT_NAME}, which now count as one "
            "player's. To rank a class, use a league: scores --seed SEED FOLDER"
        )
    return write_out(["; ".join(said) + ".\n"])


def _league(files: Mapping[str, Iterable[Record]], notes: list[str], flags: Flags) -> int:
    entrants, more_notes = league.entrants_of(files, flags)
    notes = notes + more_notes
    if _is_export(flags):
        for line in notes:
            complain(line)
        named = zip(league.labels(entrants), entrants, strict=True)
        records = [
            r._replace(player=label[:LONGEST_TEXT]) for label, each in named for r in each.records
        ]
        return _export(lambda: sorted(records, key=lambda each: each.finished_at), flags)
    nobody = f"Nobody has played {flags.get('seed') or flags['date']}.\n"
    tables = league.tables(entrants, flags.get("date")) or [nobody]
    under = ["".join(f"{showable(line)}\n" for line in notes)] if notes else []
    return write_out(["\n".join(tables + under)])


def _print(db: sqlite3.Connection, flags: Flags, kept_in: str = "") -> int:
    if _is_export(flags):
        return _export(lambda: rounds.oldest_first(db, flags.get("name")), flags)
    status = write_out([_table(db, flags)])
    if os.path.exists(kept_in):
        # The real path, since the Microsoft Store's Python keeps its files in a place of its own.
        say(showable(f"Kept in {os.path.realpath(kept_in)}"), is_error=True)
    return status


def _export(records: Callable[[], Iterable[Record]], flags: Flags) -> int:
    path = flags.get("output", "")
    counter = itertools.count()
    is_json = "json" in flags or path.lower().endswith(".json")
    tallied = (record for record, _ in zip(records(), counter, strict=False))
    pieces = export.as_json(tallied) if is_json else export.as_csv(tallied)
    if not path:
        return write_out(pieces)
    from arcade.cli.handins import loss_in

    if not write_output(flags, pieces, lambda path: loss_in(path, records())):
        return 1
    return write_out([f"Wrote {counted(next(counter), 'round')} to {showable(path)}.\n"])


def _table(db: sqlite3.Connection, flags: Flags) -> str:
    every = [each for each in totals.every(db) if flags.get("name") in (None, each.player)]
    if not every:
        whose = f" for {flags['name']}" if "name" in flags else ""
        return f"No scores yet{whose}. Play a round!\n"
    simplify = simplifier(flags.get("charset"))

    def row(label: str, best: str, run: str, longest: str, played: str, trend: str) -> list[str]:
        first, *more = wrap(label, 26)
        figures = f"{best:>11}{run:>9}{longest:>8}{played:>7} {''.join(map(simplify, trend))}"
        return [(ljust(first, 26) + figures).rstrip(), *(f"   {line}" for line in more)]

    rows = row("Game", "Best", "Par run", "Longest", "Played", "Trend")
    for n, line in enumerate(score_lines(every)):
        if line.player is not None:
            rows += ["", line.player] if n else [line.player]
        rows += row(*line.cells)
    return "\n".join(rows) + "\n"

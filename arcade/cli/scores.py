"""The `scores` command: a table, JSON or CSV on standard output."""

import sqlite3
from collections.abc import Iterator

from arcade.app.launch import Launch
from arcade.cli.output import complain, write_out
from arcade.scores import export, preferences, rounds, table, totals
from arcade.scores.file import ScoreFile, default_path
from arcade.scores.records import Record
from arcade.scores.trouble import Unusable
from arcade.settings import Flags
from arcade.terminal.charset import simplifier
from arcade.text import counted, pad, wrap

_WAIT = 2.0


def run(launch: Launch) -> int:
    """Returns the exit status."""
    file, flags = ScoreFile(default_path(), may_write=False), launch.flags
    try:
        if "json" not in flags and "csv" not in flags:
            return write_out([file.read(lambda db: _table(db, flags), _WAIT)])
        write = export.as_json if "json" in flags else export.as_csv
        with file.copy(_WAIT) as db:
            return write_out(write(_history(db, flags.get("name"))))
    except Unusable as trouble:
        complain(f"{trouble}: {file.path}")
        return 1


def _left_out(rows: int) -> None:
    if rows:
        complain(f"left out {counted(rows, 'unreadable row')}")


def _history(db: sqlite3.Connection, player: str | None) -> Iterator[Record]:
    whose = "coalesce(player = ?, 1)"
    [(unread,)] = db.execute(f"SELECT count(*) FROM rounds WHERE {whose}", [player])
    for record in rounds.select(db, f"{whose} ORDER BY finished_at, id", player):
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
    for (label, best, run, longest, played, trend), is_player in (heading, *table.lines(standings)):
        first, *more = [label] if is_player else wrap(label, 26)
        figures = f"{best:>11}{run:>9}{longest:>8}{played:>7} {''.join(map(simplify, trend))}"
        rows += [""] * (is_player and len(rows) > 1)
        rows += [(pad(first, 26) + figures).rstrip(), *(f"   {line}" for line in more)]
    return "\n".join(rows) + "\n"

"""The changes that play makes to rounds in the file."""

import sqlite3

from arcade.scores import rounds, totals, tours
from arcade.scores.records import Record, TourName
from arcade.scores.replay import replayed


def save_round(
    db: sqlite3.Connection, record: Record, round_id: str | None, resumed: Record | None
) -> None:
    """Save a round in place of its earlier self.

    Each window saves under an id of its own, so none can erase another's moves. A window that
    resumed a round takes that row over, unless another window has moved in it since.
    """
    replaced = round_id
    if resumed and resumed in rounds.select(db, "token = ?", resumed.unfinished_id):
        replaced = resumed.unfinished_id
    was_there = db.execute("DELETE FROM rounds WHERE token = ?", [replaced]).rowcount
    if _was_tried(db, record):
        record = record._replace(daily=None, tour=None, stage=None, points=None, practice=True)
        # A stage stops at its target. Any other round that stops there was left unfinished.
        record = record._replace(abandoned=record.abandoned or not replayed(record))
    totals.add(db, record, replaced if was_there else None)


def _was_tried(db: sqlite3.Connection, record: Record) -> bool:
    """Whether the file has another try at this round of a daily, or at this stage of a tour."""
    if record.tour:
        played = tours.stages_played(db, record.player, TourName.read(record.tour))
        return record.stage in [each.stage for each in played]
    return bool(record.daily and record.slot in rounds.of_day(db, record.player, record.daily))


def hand_over(db: sqlite3.Connection, old: str, new: str) -> None:
    """Give all of one player's rounds and settings to another."""
    db.execute("UPDATE rounds SET player = ? WHERE player = ?", [new, old])
    db.execute("UPDATE OR IGNORE settings SET player = ? WHERE player = ?", [new, old])
    totals.count_all(db)

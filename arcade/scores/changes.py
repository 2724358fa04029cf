"""The changes that play makes to rounds in the file."""

import sqlite3

from arcade.scores import days, rounds, totals
from arcade.scores.records import Record, TourName
from arcade.scores.replay import replayed


def save_round(
    db: sqlite3.Connection, record: Record, token: str | None, resumed: Record | None
) -> None:
    """Save a round in place of its earlier self.

    Each window saves under a token of its own, so none can erase another's moves. A window that
    resumed a round takes that row over, unless another window has moved in it since.
    """
    earlier = next(rounds.select(db, "token = ?", token), None)
    for row in rounds.select(db, "token = ?", resumed.token) if resumed else ():
        if resumed and row == resumed._replace(player=row.player):
            earlier = row
    if earlier:
        record = record._replace(player=earlier.player)  # another window may have renamed them
        db.execute("DELETE FROM rounds WHERE token = ?", [earlier.token])
    if _was_tried(db, record):
        # Both windows may have resumed one round, so this try needs an id of its own.
        record = record._replace(
            id=token, daily=None, tour=None, stage=None, points=None, practice=True
        )
        # A stage stops at its target. Any other round that stops there was left unfinished.
        record = record._replace(abandoned=record.abandoned or not replayed(record))
    totals.add(db, record, replaced=earlier.token if earlier else None)


def _was_tried(db: sqlite3.Connection, record: Record) -> bool:
    """Whether the file has another try at this round of a daily, or at this stage of a tour."""
    if record.tour:
        played = rounds.stages_played(db, record.player, TourName.read(record.tour))
        return record.stage in [each.stage for each in played]
    day = record.date and days.on(db, record.player, record.date)
    # An older release, or an import, may have begun the other kind of day meanwhile.
    return bool(day and day.tries and (record.game_name in day.tries or not day.takes(record)))


def hand_over(db: sqlite3.Connection, old: str, new: str) -> None:
    """Give all of one player's rounds and settings to another."""
    db.execute("UPDATE rounds SET player = ? WHERE player = ?", [new, old])
    db.execute("UPDATE OR IGNORE settings SET player = ? WHERE player = ?", [new, old])
    totals.count_all(db)

"""Skill and points. They follow from a round's moves, so those in a file are never believed."""

from arcade.contests import tour
from arcade.game import Round
from arcade.scores.records import Record, TourName


def marked(record: Record, played: Round | None) -> Record:
    """`played` is the round after the record's moves, or None if its answer is not known."""
    review = played and played.review()
    skill, points = review.skill if review else None, None
    if stage := stage_of(record):
        points = stage.points(played.outcome, skill) if played and not record.helped else 0
    return record._replace(skill=skill, points=points)


def stage_of(record: Record) -> tour.Stage | None:
    pace = TourName.read(record.tour or "").pace
    return tour.stage_at(record.stage, pace) if record.stage and pace in tour.PACES else None


def daily_points(record: Record) -> int:
    """Out of 100: a won puzzle's Skill, or 3 for each hit."""
    had_help = record.hints or record.helped or (record.practice and record.daily)
    if record.lost or had_help:
        return 0
    return min(100, 3 * record.score) if record.won is None else record.skill or 0

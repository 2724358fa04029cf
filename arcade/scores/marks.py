"""Skill and points. They follow from a round's moves, so those in a file are never believed."""

import datetime

from arcade.contests import daily, tour
from arcade.contests.dates import FIRST_OF_THREE, is_of_five
from arcade.games.bopit.game import PACES
from arcade.games.shared.fullround import FullRound
from arcade.games.shared.points import bill_for
from arcade.games.shared.puzzle import Puzzle
from arcade.scores.days import Day
from arcade.scores.records import Record, TourName, game_of
from arcade.scores.replay import replayed


def with_skill_and_points(record: Record, played: FullRound | None) -> Record:
    """`played` is the round after the record's moves, or None if its answer is not known."""
    review = played.review() if played else None
    record = record._replace(skill=review.skill if review else None, points=None)
    points = None
    if stage := _stage_of(record):
        points = stage.points(played.outcome, record.skill) if played and not record.helped else 0
    elif record.date and not is_of_five(record.date, record.seed):
        points = earned(record, record.date, played)
    return record._replace(points=points)


def earned(record: Record, date: datetime.date, played: FullRound | None = None) -> int:
    """Out of 100, as a round of that date's daily, even if it was practice."""
    if record.points is not None:
        return record.points
    if record.lost or record.hints or record.helped or (record.practice and record.daily):
        return 0
    if is_of_five(date, record.seed):
        return min(100, 3 * record.score) if record.won is None else record.skill or 0
    game = game_of(record.game, record.settings)
    played = played or replayed(record)
    if game and isinstance(played, Puzzle):
        return bill_for(played.grades(), game.par or 0).points
    place = game and daily.place_of(game, date, has_five=False)
    return min(100, 100 * record.score // place.goal) if place and place.goal else 0


def points_of(day: Day) -> int:
    return sum(earned(record, day.date) for record in day.tries.values())


def slower(day: Day) -> list[str]:
    """In words, each round that was given longer than usual."""
    usual = [each.game.settings for each in daily.rounds_on(day.date, day.has_five, {})]
    games = filter(None, (game_of(each.game, each.settings) for each in day.tries.values()))
    return [f"Slower {g.title}: {g.words or 'normal'}" for g in games if g.settings not in usual]


def place_in_daily(record: Record, date: datetime.date) -> daily.DailyRound | None:
    game = game_of(record.game, record.settings)
    return daily.place_of(game, date, is_of_five(date, record.seed)) if game else None


def fault_in_contest(record: Record) -> str:
    """Why a round cannot be the stage, or the round of a daily, that it says it is."""
    game = game_of(record.game, record.settings)
    stage = _stage_of(record)
    if record.tour and not (stage and game == stage.game and record.score <= stage.target):
        return f"stage {record.stage} of the tour is not this game with these settings and score"
    if not record.date:
        return ""
    place = place_in_daily(record, record.date)
    if not place:
        return "no daily has this game with these settings on that day"
    if record.date >= FIRST_OF_THREE and place.seed != record.seed:
        return "no daily has this seed on that day"
    return ""


def _stage_of(record: Record) -> tour.Stage | None:
    pace = TourName.read(record.tour or "").pace
    return tour.stage_at(record.stage, pace) if record.stage and pace in PACES else None

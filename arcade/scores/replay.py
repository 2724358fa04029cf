"""A saved round, played again from its moves. Its Skill and points follow from that."""

import contextlib
import itertools
from collections.abc import Iterator

from arcade.contests import tour
from arcade.game import Deal, Game
from arcade.games.bopit.game import PACES
from arcade.games.shared.hosting import FullRound, dealt
from arcade.games.shared.puzzle import Puzzle, SecretGame, SecretRound
from arcade.scores.records import Record, TourName, game_of
from arcade.text import UsageError


def replayed(record: Record) -> FullRound | None:
    """None if the record does not tell enough, or its moves do not lead to its result."""
    if game := game_of(record.game, record.settings):
        for deal in _likely_deals(game, record):
            played = dealt(game, deal).after(record.moves)
            score, won, moves = played.outcome
            is_same = (score, won, len(moves)) == (record.score, record.won, len(record.moves))
            stopped_at_target = record.tour and not played.done
            if is_same and (played.done != record.abandoned or stopped_at_target):
                return played
    return None


def could_be_played(game: Game, record: Record) -> bool:
    """Whether a round that cannot be replayed would make sense with some other answer.

    Version 1 did not save a --secret, and a spreadsheet may have respelled a --seed.
    """
    if not record.practice or record.secret is not None:
        return False
    tried = {_read_secret(game, str(move)) for move in record.moves}
    untried = next(n for n in itertools.count(1) if n not in tried)
    return replayed(record._replace(secret=untried)) is not None


def _likely_deals(game: Game, record: Record) -> Iterator[Deal]:
    if record.secret is not None:
        deal = Deal(record.seed, record.secret)
        first = dealt(game, deal)
        if isinstance(first, SecretRound) and _read_secret(game, first.answer) == record.secret:
            yield deal
        return
    # Version 1 did not save a --secret, so the answer to a practice round that it lost is unknown.
    is_lost_practice = record.practice and record.won is False and not record.abandoned
    if record.skill is not None or not is_lost_practice:
        yield Deal(record.seed)
    if record.moves and (found := _read_secret(game, str(record.moves[-1]))):
        yield Deal(record.seed, found)


def _read_secret(game: Game, text: str) -> int | None:
    with contextlib.suppress(UsageError):
        if isinstance(game, SecretGame):
            fitted, secret = game.with_secret(text)
            return secret if fitted == game else None
    return None


def marked(record: Record, played: FullRound | None) -> Record:
    """`played` is the round after the record's moves, or None if its answer is not known."""
    review = played.review() if isinstance(played, Puzzle) else None
    skill, points = review.skill if review else None, None
    if stage := stage_of(record):
        points = stage.points(played.outcome, skill) if played and not record.helped else 0
    return record._replace(skill=skill, points=points)


def stage_of(record: Record) -> tour.Stage | None:
    pace = TourName.read(record.tour or "").pace
    return tour.stage_at(record.stage, pace) if record.stage and pace in PACES else None


def daily_points(record: Record) -> int:
    """Out of 100: a won puzzle's Skill, or 3 for each hit."""
    had_help = record.hints or record.helped or (record.practice and record.daily)
    if record.lost or had_help:
        return 0
    return min(100, 3 * record.score) if record.won is None else record.skill or 0

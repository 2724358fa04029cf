"""A saved round, played again from its moves."""

import contextlib
from collections.abc import Iterator

from arcade.game import Deal, Game, Round
from arcade.options import UsageError
from arcade.scores.records import Record, game_of


def replayed(record: Record) -> Round | None:
    """None if the record does not tell enough, or its moves do not lead to its result."""
    game = game_of(record.game, record.settings)
    deals = _likely_deals(game, record) if game else []
    return next(filter(None, (_leads_to(record, deal) for deal in deals)), None)


def promises_replay(game: Game) -> bool:
    """A game with no `apply` of its own may have moves that depend on the clock."""
    return type(game.deal(Deal("any"))).apply is not Round.apply


def could_be_played(game: Game, record: Record) -> bool:
    """Whether there is any answer for which these moves lead to this result."""
    if replayed(record):
        return True
    # Version 1 did not save a --secret, and a spreadsheet may have respelled a --seed.
    is_in_doubt = record.practice and record.secret is None and game.secret_example
    return any(_leads_to(record, Deal(str(n))) for n in range(100 if is_in_doubt else 0))


def skill_of(record: Record) -> int | None:
    played = replayed(record)
    review = played and played.review()
    return review.skill if review else None


def _likely_deals(game: Game, record: Record) -> Iterator[Deal]:
    if record.secret is not None:
        deal = Deal(record.seed, record.secret)
        # With no `answer` to read back, a game's secret is taken on trust.
        answer = game.deal(deal).answer
        if game.secret_example and (not answer or _read_secret(game, answer) == record.secret):
            yield deal
        return
    # Version 1 did not save a --secret, so the answer to a practice round that it lost is unknown.
    if (
        record.skill is not None
        or not record.practice
        or record.won is not False
        or record.abandoned
    ):
        yield Deal(record.seed)
    if record.moves and (found := _read_secret(game, str(record.moves[-1]))):
        yield Deal(record.seed, found)


def _leads_to(record: Record, deal: Deal) -> Round | None:
    game = game_of(record.game, record.settings)
    assert game
    played = game.deal(deal).after(record.moves)
    score, won, moves = played.outcome
    is_same = (score, won, len(moves)) == (record.score, record.won, len(record.moves))
    stopped_at_target = record.tour and not played.done
    return played if is_same and (played.done != record.abandoned or stopped_at_target) else None


def _read_secret(game: Game, text: str) -> int | None:
    with contextlib.suppress(UsageError):
        if game.secret_example:
            fitted, secret = game.with_secret(text)
            return secret if fitted == game else None
    return None

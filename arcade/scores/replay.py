"""A saved round, played again from its moves."""

import contextlib
import itertools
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

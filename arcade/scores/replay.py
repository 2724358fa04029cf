"""A saved round, played again from its moves."""

import contextlib
from collections.abc import Iterator

from arcade.game import Deal, Game, Round
from arcade.options import UsageError
from arcade.scores.records import Record, game_of


def replayed(record: Record) -> Round | None:
    """None if the record does not tell enough, or its moves do not lead to its result."""
    if game := game_of(record.game, record.settings):
        for secret in _secrets(game, record):
            played = game.deal(Deal(record.seed, secret)).after(record.moves)
            ending = *played.outcome[:2], played.done
            is_done = played.done if record.tour else not record.abandoned  # a stage can end early
            if ending == (record.score, record.won, is_done):
                return played
    return None


def skill_of(record: Record) -> int | None:
    played = replayed(record) if record.moves and record.won is not None else None
    review = played and played.review()
    return review.skill if review else None


def _secrets(game: Game, record: Record) -> Iterator[int | None]:
    """What the answer may have been. None is the seed's own."""
    # Version 1 did not save a --secret, so the answer to a practice round that it lost is unknown.
    in_doubt = record.practice and record.won is False and not record.abandoned
    if record.secret or not in_doubt or record.skill is not None:
        yield record.secret
    if record.moves and (found := _read(game, str(record.moves[-1]))):
        yield found


def _read(game: Game, text: str) -> int | None:
    with contextlib.suppress(UsageError):
        if game.secret_example:
            fitted, secret = game.with_secret(text)
            return secret if fitted == game else None
    return None

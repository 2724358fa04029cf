"""A saved round, played again from its moves."""

import contextlib
import itertools
from collections.abc import Iterator

from arcade.game import Deal, Game
from arcade.games.shared.fullround import FullRound
from arcade.games.shared.hosting import first_round
from arcade.games.shared.secret import SecretGame
from arcade.scores.records import Record, game_of
from arcade.text import UsageError


def replayed(record: Record) -> FullRound | None:
    """None if the record does not tell enough, or its moves do not lead to its result."""
    if game := game_of(record.game, record.settings):
        for deal in _likely_deals(game, record):
            played = first_round(game, deal).after(record.moves)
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
        answer = getattr(first_round(game, deal), "answer", "")
        if _read_secret(game, answer) == record.secret:
            yield deal
        return
    # Version 1 did not save a --secret, so the answer to a practice round that it lost is unknown.
    is_lost_practice = record.practice and record.won is False and not record.abandoned
    if record.skill is not None or not is_lost_practice:
        yield Deal(record.seed)
    found = _read_secret(game, str(record.moves[-1])) if record.moves else None
    if found:
        yield Deal(record.seed, found)


def _read_secret(game: Game, text: str) -> int | None:
    with contextlib.suppress(UsageError):
        if isinstance(game, SecretGame):
            fitted, secret = game.with_secret(text)
            return secret if fitted == game else None
    return None

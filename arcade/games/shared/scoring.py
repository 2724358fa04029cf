"""How an author's round is scored, from as little as it says."""

import contextlib
import inspect
import re

from arcade.game import Outcome, Round
from arcade.games.mistakes import GameMistake, checked, is_frozen


def has_a_score(played: Round) -> bool:
    """Even one that is not set until the round's end."""
    if is_frozen(played):
        return type(getattr(played, "score", None)) is int
    with contextlib.suppress(OSError, TypeError):  # Python cannot always find a class's text
        if re.search(r"^\s*self\.score *=", inspect.getsource(type(played)), re.M):
            return True
    return hasattr(played, "score")


def is_for_points(played: Round) -> bool:
    """Then more is better, unless the author says otherwise."""
    outcome = checked(played, "outcome", played.outcome)
    return outcome.won is None if outcome else has_a_score(played)


def outcome_of(played: Round, moves: list[str], is_scored: bool) -> Outcome:
    """`moves` are the presses that counted, and `is_scored` is whether it `has_a_score`."""
    if outcome := checked(played, "outcome", played.outcome):
        return outcome._replace(moves=outcome.moves or moves)
    score = getattr(played, "score", 0) if is_scored else len(moves)
    if is_frozen(played) and not (is_scored and type(score) is int):
        return Outcome(len(moves), bool(played.done), moves)
    if not (isinstance(score, int | float) and abs(score) < 10**9 and score % 1 == 0):
        shown = "a method" if callable(score) else repr(score)[:40]
        problem = f"has a `score` of {shown}, but that must be a whole number of under ten digits"
        raise GameMistake(type(played), problem)
    won = getattr(played, "won", None)
    return Outcome(int(score), None if won is None or callable(won) else bool(won), moves)

"""A program's round, written down so that it can be shown at a person's pace."""

from collections.abc import Callable
from contextlib import AbstractContextManager
from dataclasses import dataclass, field
from typing import NamedTuple

from arcade.game import Deal, Game
from arcade.programs.messages import Problem, Snapshot
from arcade.programs.source import Source


class RecordedMove(NamedTuple):
    move: int
    snapshot: Snapshot  # of the program, as it made that move


@dataclass
class Recording:
    """It may be filled in while it is on show. `steps` only grows, and `is_whole` is set last."""

    game: Game
    source: Source
    deal: Deal
    limit: float  # seconds for a move
    steps: list[RecordedMove] = field(default_factory=list)
    problem: Problem | None = None
    is_whole: bool = False


# Inside its `with`, the recording is being made. Leaving that stops the program.
Recorder = Callable[[Recording], AbstractContextManager[None]]

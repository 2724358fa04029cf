"""A program's round, recorded on a thread, so that the screen never waits for the program."""

import threading
from typing import NamedTuple

from arcade.game import Deal
from arcade.programs import referee
from arcade.programs.advice import Problem, explain
from arcade.programs.messages import Glimpse
from arcade.programs.process import Child
from arcade.programs.referee import Referee
from arcade.programs.source import Source
from arcade.programs.tasks import Task

_MOST_MOVES = 2000  # as many as a result can list


class TapedMove(NamedTuple):
    move: int
    glimpse: Glimpse  # of the program, as it made that move


class Tape:
    """Use it in a `with`. `steps` only grows, and `is_whole` is set last of all."""

    def __init__(self, task: Task, source: Source, deal: Deal, limit: float) -> None:
        self.task, self.source, self.deal = task, source, deal
        self.steps: list[TapedMove] = []
        self.problem: Problem | None = None
        self.is_whole = False
        self._cancelled = threading.Event()
        self._thread = threading.Thread(target=self._record, args=(deal, limit), name="tape")

    def __enter__(self) -> "Tape":
        self._thread.start()
        return self

    def __exit__(self, *_: object) -> None:
        self._cancelled.set()
        self._thread.join()

    def wait(self) -> None:
        self._thread.join()

    def _record(self, deal: Deal, limit: float) -> None:
        most_moves = min(_MOST_MOVES, referee.MOVES_A_SECRET * self.task.secrets)
        try:
            with Child(self.source, limit, self.task.time_in_all(limit), self._cancelled) as child:
                verdict = Referee(self.task, child, most_moves).play(deal, self._keep)
            if verdict.ending != referee.WON:
                self.problem = explain(self.task, self.source, verdict, limit)
        except OSError as error:
            self.problem = Problem(f"The program was not run: {error.strerror}.")
        finally:
            self.is_whole = True

    def _keep(self, move: int, glimpse: Glimpse) -> None:
        self.steps.append(TapedMove(move, glimpse))

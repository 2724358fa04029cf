"""Recording a program's round on a thread, so that the screen never waits for the program."""

import contextlib
import threading
from collections.abc import Iterator

from arcade.programs import referee
from arcade.programs.advice import explain
from arcade.programs.messages import Problem, Snapshot
from arcade.programs.process import Child
from arcade.programs.recording import RecordedMove, Recording
from arcade.programs.referee import Referee
from arcade.programs.tasks import Task

_MOST_MOVES = 2000  # as many as a result can list


@contextlib.contextmanager
def recording_on_a_thread(recording: Recording) -> Iterator[None]:
    cancelled = threading.Event()
    thread = threading.Thread(target=record, args=(recording, cancelled), name="recording")
    thread.start()
    try:
        yield
    finally:
        cancelled.set()
        thread.join()


def record(recording: Recording, cancelled: threading.Event, kind: type[Child] = Child) -> None:
    def keep(move: int, snapshot: Snapshot) -> None:
        recording.steps.append(RecordedMove(move, snapshot))

    task = Task(recording.game)
    most_moves = min(_MOST_MOVES, referee.MOVES_A_SECRET * task.secrets)
    in_all = task.time_in_all(recording.limit)
    try:
        with kind(recording.source, recording.limit, in_all, cancelled) as child:
            verdict = Referee(task, child, most_moves).play(recording.deal, keep)
        if verdict.ending != referee.WON:
            recording.problem = explain(task, recording.source, verdict, recording.limit)
    except OSError as error:
        recording.problem = Problem(f"The program was not run: {error.strerror}.")
    finally:
        recording.is_whole = True

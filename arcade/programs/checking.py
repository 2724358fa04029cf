"""Judging a program on every secret."""

import random
import threading
from typing import NamedTuple

from arcade.programs import messages, referee
from arcade.programs.advice import Problem, explain, is_about_the_file
from arcade.programs.process import Child
from arcade.programs.referee import Referee, Verdict
from arcade.programs.source import NoProgram, read_source
from arcade.programs.tasks import Task
from arcade.text import showable

_STOPS_THE_CHECK = messages.HUNG, referee.TOO_MANY_MOVES, referee.TOO_SLOW


class Report(NamedTuple):
    file: str
    total: int
    scores: list[int]  # how many moves each secret took, of those that it found
    problem: Problem | None = None
    untried: int = 0
    is_out_of_time: bool = False

    @property
    def average(self) -> float | None:
        return sum(self.scores) / len(self.scores) if self.scores else None

    @property
    def worst(self) -> int | None:
        return max(self.scores, default=None)

    @property
    def rank(self) -> tuple[int, int, float]:
        return -len(self.scores), self.worst or 0, self.average or 0


def check(task: Task, path: str, limit: float, cancelled: threading.Event) -> Report:
    cases = list(enumerate(task.cases()))
    random.SystemRandom().shuffle(cases)
    total, scores = len(cases), list[int]()
    missed: tuple[int, Verdict] | None = None  # the one that comes first, unshuffled
    try:
        source = read_source(path)
        with Child(source, limit, cancelled) as child:
            judge = Referee(task, child)
            while cases and not cancelled.is_set():
                number, deal = cases.pop()
                verdict = judge.play(deal)
                if verdict.ending == referee.WON:
                    scores.append(len(verdict.moves))
                elif verdict.ending in _STOPS_THE_CHECK or is_about_the_file(verdict):
                    missed = number, verdict
                    break
                elif missed is None or number < missed[0]:
                    missed = number, verdict
                if cases and judge.is_out_of_time:
                    missed = missed or (number, Verdict(cases[-1][1], [], referee.TOO_SLOW))
                    break
    except NoProgram as why:
        return Report(path, total, [], Problem(showable(str(why))))
    except OSError as error:
        return Report(path, total, [], Problem(showable(f"{path} was not run: {error.strerror}.")))
    if missed is None:
        return Report(path, total, scores)
    problem = explain(task, source, missed[1], limit)
    is_late = judge.is_out_of_time
    untried = 0 if is_about_the_file(missed[1]) else len(cases)
    return Report(path, total, scores, problem, untried=untried, is_out_of_time=is_late)

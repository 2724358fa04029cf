"""Judging a program on every secret, so that the same file gets the same report each time."""

import threading
from collections.abc import Iterator
from typing import NamedTuple

from arcade.chance import draw
from arcade.game import Deal
from arcade.programs import messages, referee
from arcade.programs.advice import explain, going_on, is_about_the_file, over_par, varying
from arcade.programs.messages import Problem
from arcade.programs.process import Child
from arcade.programs.referee import Referee, Verdict
from arcade.programs.source import HandIn
from arcade.programs.tasks import Task
from arcade.text import showable

_STRIKES = 3  # rounds that reach a limit of time or memory, after which the check stops
_MOVES_IN_VAIN = 250_000  # in rounds that were not won, after which it stops too
_SECOND_GOES = 20  # rounds that are played again, to see whether the result varies


class Report(NamedTuple):
    file: str
    total: int
    scores: list[int]  # how many moves each secret took, of those that it found
    problem: Problem | None = None
    untried: int = 0
    over_par: Problem | None = None  # these two are only for a program with no problem
    goes_on: Problem | None = None
    varies: Problem | None = None
    is_marked: bool = True  # if not, nobody knows how many secrets it would find

    @property
    def average(self) -> float | None:
        return sum(self.scores) / len(self.scores) if self.scores else None

    @property
    def worst(self) -> int | None:
        return max(self.scores, default=None)

    @property
    def rank(self) -> tuple[bool, int, int, float]:
        return not self.is_marked, -len(self.scores), self.worst or 0, self.average or 0


def check(
    task: Task, hand_in: HandIn, limit: float, cancelled: threading.Event, kind: type[Child] = Child
) -> Report:
    cases = task.cases()
    name, source = hand_in
    if isinstance(source, str):
        return Report(name, len(cases), [], Problem(showable(source)))
    try:
        with kind(source, limit, task.time_in_all(limit), cancelled) as child:
            verdicts = dict(_verdicts(Referee(task, child), cases, cancelled))
            child.end()  # the second go gets a new Python, as a second check would
            is_over = cancelled.is_set() or any(map(is_about_the_file, verdicts.values()))
            varies = not is_over and _varies(Referee(task, child), list(verdicts.values()))
    except OSError as error:
        problem = Problem(showable(f"{name} was not run: {error.strerror}."))
        return Report(name, len(cases), [], problem, is_marked=False)
    played = [verdicts[number] for number in sorted(verdicts)]
    if whole := next(filter(is_about_the_file, played), None):
        # How far a slow program gets depends on the computer, so none of that counts.
        problem = explain(task, source, whole, limit)
        return Report(name, len(cases), [], problem, is_marked=whole.ending != messages.TOO_SLOW)
    won = [each for each in played if each.ending == referee.WON]
    scores = [len(each.moves) for each in won]
    report = Report(name, len(cases), scores, untried=len(cases) - len(played))
    if varies:
        report = report._replace(varies=varying(source))
    if missed := [each for each in played if each.ending != referee.WON]:
        stuck = [each for each in missed if each.ending in messages.LIMITS and report.untried]
        return report._replace(problem=explain(task, source, (stuck or missed)[0], limit))
    if (report.worst or 0) > (task.game.par or 0):
        worst = max(won, key=lambda each: len(each.moves))
        report = report._replace(over_par=over_par(task, source, worst))
    went_on = next((each for each in won if each.detail == referee.WENT_ON), None)
    return report._replace(goes_on=went_on and going_on(task, source, went_on))


def _varies(judge: Referee, verdicts: list[Verdict]) -> bool:
    """Whether a second go at some of these rounds plays otherwise."""
    ended = [each for each in verdicts if each.ending not in messages.FINAL]
    for first in ended[-_SECOND_GOES:]:
        second = judge.play(first.deal)
        if second.ending in messages.FINAL:  # reaching a limit proves nothing, and takes long
            return False
        if second.moves != first.moves:
            return True
    return False


def _verdicts(
    judge: Referee, cases: list[Deal], cancelled: threading.Event
) -> Iterator[tuple[int, Verdict]]:
    """In an order that is shuffled, but always in the same way."""
    strikes = in_vain = 0
    for number in sorted(range(len(cases)), key=lambda n: draw("check", "order", n, 2**32)):
        verdict = judge.play(cases[number])
        yield number, verdict
        strikes += verdict.ending in messages.LIMITS
        in_vain += 0 if verdict.ending == referee.WON else len(verdict.moves)
        is_hopeless = strikes == _STRIKES or in_vain > _MOVES_IN_VAIN or is_about_the_file(verdict)
        if is_hopeless or cancelled.is_set():
            return

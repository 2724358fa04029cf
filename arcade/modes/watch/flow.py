"""Watching a program: a round, then its result or its mistake, and again after an edit."""

import os
from dataclasses import dataclass

from arcade.art.creatures import the_bunny
from arcade.art.poster import poster
from arcade.chance import round_seeds
from arcade.frame import Frame, control
from arcade.game import Deal, Game, Round
from arcade.layout import prose, scrolling, unbroken
from arcade.modes.arcade import Arcade
from arcade.modes.launch import TIME_LIMIT, configured
from arcade.modes.round.result import Result
from arcade.modes.shared.page import Page
from arcade.modes.shared.screens import Screen
from arcade.modes.watch.screen import RELOAD, Watch
from arcade.modes.watch.tape import Tape
from arcade.programs.advice import Problem
from arcade.programs.source import NoProgram, read_source
from arcade.programs.tasks import Task, task_for
from arcade.scene import ESC, TICK
from arcade.scores.records import Record, settings_text
from arcade.text import showable


def watch_program(arcade: Arcade, kind: type[Game]) -> None:
    game, secret = configured(kind, arcade.launch.flags)
    seeds = round_seeds(arcade.launch.flags.get("seed"))
    deal = Deal(next(seeds), secret)
    while True:
        last = _watch_round(arcade, task_for(game), deal)
        if last.said_yes:
            deal = Deal(next(seeds))
        elif last.ended_by.lower() != RELOAD:
            return


def _watch_round(arcade: Arcade, task: Task, deal: Deal) -> Screen:
    """Returns the last screen that it showed."""
    flags = arcade.launch.flags
    arcade.to_share.pop(Problem, None)
    try:
        source = read_source(flags["bot"])
    except NoProgram as problem:
        return _show_problem(arcade, task, Problem(showable(str(problem))))
    with Tape(task, source, deal, flags.get(TIME_LIMIT.name, TIME_LIMIT.default)) as tape:
        watch = Watch(tape=tape, round=task.dealt(deal), esc_quits=True)
        # A step takes longer to hear than to see, so plain lines wait for Space.
        watched = arcade.show(watch.paused() if "plain" in flags else watch)
        if watched.ended_by != TICK:
            return watched
        if not watched.round.outcome.won:
            tape.wait()  # it may be out of guesses, and still working out what to say
    if tape.problem and not watched.round.outcome.won:
        return _show_problem(arcade, task, tape.problem)
    record = _record(task.game, watched.round, deal.seed)
    name = showable(os.path.basename(source.path))
    return arcade.show(
        _ProgramsResult(task.game, watched.round, record, tags=(name,), esc_quits=True)
    )


def _record(game: Game, played: Round, seed: str) -> Record:
    """For the result to read. It is never saved."""
    score, won, _ = played.outcome
    return Record(game.name, settings_text(game), "", "", seed, score, won, True, par=game.par)


@dataclass(frozen=True)
class _ProgramsResult(Result):
    def view(self, now: float) -> Frame:
        return super().view(now)._replace(tags=self.tags, controls=(control("reload", RELOAD),))


def _show_problem(arcade: Arcade, task: Task, problem: Problem) -> Screen:
    """It is also printed on the way out, to be at hand beside the editor."""
    arcade.to_share[Problem] = problem._replace(command="").lines()
    rest = "".join(
        "\n\n" + "\n".join(each) for each in (problem.code, problem.details, problem.state) if each
    )
    words = prose(f"{rest}\n".replace(" = ", unbroken(" = ")), lead=problem.headline)
    body = poster(
        f"Line {problem.line}" if problem.line else "Oops",
        the_bunny("worried").alone,
        scrolling(words),
    )
    controls = control("reload", RELOAD), control("quit", ESC)
    return arcade.show(Page(Frame(body, task.game.title, controls=controls), esc_quits=True))

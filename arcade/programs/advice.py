"""What went wrong in a round, in words for a beginner, about their own lines."""

import difflib
import os
import re
from typing import Any

from arcade.games.commandlines import command_line, flag_with
from arcade.games.shared.puzzle import Puzzle
from arcade.programs import messages, referee
from arcade.programs.causes import cause_of, never_equal
from arcade.programs.helpers import advice_on_imports
from arcade.programs.messages import CodeLine, Problem
from arcade.programs.referee import Verdict
from arcade.programs.source import Source
from arcade.programs.tasks import Task
from arcade.text import counted, showable

_MOVES_SHOWN = 10
# Advice for the errors that beginners meet most, by how Python's message goes.
_AFTER_ERRORS = {
    "^RecursionError": "A function calls itself without end. What should make it stop?",
    r"\bplay\(\) missing": "Do not call play yourself: the arcade calls it. Delete that call.",
    r"U\+00A0": "That is a no-break space, as web pages have. Delete it, and type a plain one.",
    "'(int|float|str|tuple)' object is not callable": (
        "A name that was a function now holds a value. Give that variable another name."
    ),
    "name '(guess|check|dig)' is not defined": (
        "Only play is given that function. Pass it on to any other that needs it, and do not "
        "call play yourself."
    ),
    "'function' and 'int'|'int' and 'function'|'function' object cannot be": (
        "This uses a function as a number. The first parameter of play is the function that "
        "makes a move, so keep your number under another name."
    ),
    "'function' object is not subscriptable": "Call a function with round brackets, not [ and ].",
    "name '(random|math|itertools)' is not defined": "Import it first, at the top of your file.",
    "^TabError": "Some lines are indented with tabs, and some with spaces. Use only spaces.",
    "invalid character '[“”‘’]'": "Those are curly quotes. Type plain ones, in a code editor.",
}


def is_about_the_file(verdict: Verdict) -> bool:
    """Whether it has nothing to do with one secret."""
    kinds = messages.UNREADABLE, messages.NO_PLAY, messages.BAD_PLAY
    return verdict.ending == messages.TOO_SLOW or (verdict.ending in kinds and not verdict.moves)


def explain(task: Task, source: Source, verdict: Verdict, limit: float) -> Problem:
    lines = list(verdict.snapshot.lines)
    if verdict.ending == messages.NO_PLAY:
        lines = _likely_play(source)
    what, *details = _what_happened(task, verdict, limit, lines)
    advice = advice_on_imports(source, what) if verdict.ending == messages.RAISED else ""
    if advice:
        return _problem(source, lines, what, [advice])
    if is_about_the_file(verdict):
        return _problem(source, lines, what, details)
    if cause := cause_of(task, source, verdict):  # the rest only follows from this
        line = cause.line
        details = [f"Then: {what}"]
        what = cause.words
        lines = [_line_of(source, line) if isinstance(line, int) else line] if line else lines
    problem = _problem(source, lines, what, details)
    state = tuple(map(showable, _state_of_play(task, verdict)))
    return problem._replace(state=state, command=_command(task, source, verdict))


def over_par(task: Task, source: Source, worst: Verdict) -> Problem:
    """The first move of its worst round that the coach would not have made."""
    played = task.first_round(worst.deal)
    review = played.replayed(worst.moves).review()
    assert review
    steps = list(enumerate(review.steps, 1))
    n, step = min(steps, key=lambda each: (each[1].skill == 1, each[1].move == each[1].coach_move))
    own, better = (_call(task, played, move) for move in (step.move, step.coach_move))
    left = f"{step.coach_worst} at most" if step.coach_worst else "none"
    wasted = (
        f"Move {n} was {own}, which could leave {counted(step.worst, *review.notation.answer)}. "
        f"The coach plays {better}, which leaves {left}"
        + (", and might win." if step.skill == 1 else ".")
    )
    what = f"It finds every secret, but needs up to {len(steps)} moves, and par is {task.game.par}."
    problem = _problem(
        source, [], what, [f"In its worst round, t{played.about_secret[1:]}", wasted]
    )
    return problem._replace(command=_command(task, source, worst))


def going_on(task: Task, source: Source, verdict: Verdict) -> Problem:
    """It costs the program nothing here, but would anywhere else."""
    doubts = [(line, value) for line, value in verdict.snapshot.doubts if value != "None"][:1]
    won = task.first_round(verdict.deal).reply_to(verdict.moves[-1], 0)
    what = f"It goes on after it has won. Return when the reply is {_written(won)}."
    lines = [line for line, _ in doubts] or list(verdict.snapshot.lines)
    return _problem(source, lines, what, [never_equal(task, value) for _, value in doubts])


def varying(source: Source) -> Problem:
    what = "Its result varies: a second go at the same secret was played otherwise."
    why = (
        "It may go by the clock, by `secrets`, or by the order of a set of its own objects. "
        "Use `random`, or keep the objects in a list."
    )
    return _problem(source, [], what, [why])


def _problem(source: Source, lines: list[CodeLine], what: str, details: list[str]) -> Problem:
    name = os.path.basename(source.path)
    where = f"{lines[-1].file}, line {lines[-1].number}" if lines else name
    code = [
        f"{each.number:>3} | {each.text}" + ("" if each.file == name else f"  (in {each.file})")
        for each in lines
    ]
    return Problem(
        showable(f"{where}: {what}"),
        code=tuple(map(showable, code)),
        details=tuple(map(showable, details)),
        line=lines[-1].number if lines else None,
    )


def _line_of(source: Source, number: int) -> CodeLine:
    text = source.text.split("\n")[number - 1]
    return CodeLine(os.path.basename(source.path), number, text.strip()[:100])


def _what_happened(task: Task, verdict: Verdict, limit: float, lines: list[CodeLine]) -> list[str]:
    detail = verdict.detail
    count = len(verdict.moves)
    played = task.first_round(verdict.deal)
    last = ""
    for move in verdict.moves[-1:]:
        last = f"{_call(task, played, move)} -> {_written(played.reply_to(move, count - 1))}"
    match verdict.ending:
        case messages.RAISED | messages.UNREADABLE:
            return [
                detail,
                *(said for how, said in _AFTER_ERRORS.items() if re.search(how, detail)),
            ]
        case messages.NO_PLAY:
            start = "There is no function called play. Its first line, not indented, should be"
            return [f"{start} {task.first_line}"]
        case messages.BAD_PLAY:
            return [
                f"play has the wrong parameters. This line should be {task.first_line}",
                f"If it is not meant for {task.game.title}, look at the game's name in "
                "your command.",
            ]
        case messages.RETURNED if detail.startswith(("<coroutine", "<async_gen")):
            return [f"An async function is never run. Take away `async`: {task.first_line}"]
        case messages.RETURNED if detail.startswith("<generator"):
            return ["`yield` makes no move, and keeps play from running at all."]
        case messages.RETURNED if not count:
            did = f"returned {detail}" if detail and "<" not in detail else "ended"
            did = "printed something" if verdict.snapshot.printed and not detail else did
            return [
                f"play {did}, but made no move. Only a call like {task.script.example} makes one."
            ]
        case messages.RETURNED:
            said = [f"play ended before it had won. Its last move was {last}."]
            if detail:
                said.append(f"Returning {detail} makes no move; only {task.names[0]}() does.")
            elif played.replayed(verdict.moves).known[-1].size == 1:
                said.append("Only one answer was left, so it stops a turn too soon.")
            return said
        case messages.WAITS:
            return ["This line waits for a person to type. The program must choose for itself."]
        case messages.EXITED:
            return ["This line ended the program before it had won."]
        case messages.HUNG:
            where = "stuck here" if lines else "in one long step, so its line is unknown"
            return [
                f"The program went {limit:g} s without a move, {where}.",
                f"Can this ever end? If it only needs longer, add {_longer(limit)}.",
            ]
        case messages.SLEPT:
            seconds = messages.ON_THE_CLOCK * limit
            return [f"The program waited here for {seconds:g} s, without a move."]
        case messages.FULL:
            return [
                "The program used too much memory here.",
                "Does a list grow without end?",
            ]
        case messages.TOO_SLOW:
            working = task.time_in_all(limit)
            asleep = messages.LIMITS_OF_SLEEP * limit
            return [
                f"The program is too slow to mark. In all, it may work for {working:g} s and "
                f"wait for {asleep:g} s.",
                f"Speed it up, or add {_longer(limit)}.",
            ]
        case referee.BAD_MOVE:
            return [detail]
        case referee.REPEATS:
            return [f"It made the same move {referee.MOST_REPEATS} times running: {last}."]
        case referee.OUT_OF_MOVES:
            return [f"Out of guesses. This game allows {count}, so each reply has to be used."]
        case referee.TOO_MANY_MOVES:
            return [f"It was stopped after {count:,} moves in one round. Is it going in circles?"]
    return ["The program ended suddenly, as os._exit() or a crash of Python would make it."]


def _longer(limit: float) -> str:
    return f"--time-limit {min(120, 5 * limit):g}"


def _likely_play(source: Source) -> list[CodeLine]:
    """The function whose name is nearest to play."""
    likeness = {}
    for number, text in enumerate(source.text.split("\n"), 1):
        if name := re.match(r"\s*def (\w{1,99})", text):
            likeness[number] = difflib.SequenceMatcher(None, name[1].lower(), "play").ratio()
    return [_line_of(source, max(likeness, key=likeness.__getitem__))] if likeness else []


def _written(value: object) -> str:
    return repr(value).replace("'", '"')


def _call(task: Task, played: Puzzle[Any], move: int) -> str:
    return f"{task.names[0]}({', '.join(map(_written, played.call_for(move)))})"


def _state_of_play(task: Task, verdict: Verdict) -> list[str]:
    played = task.first_round(verdict.deal)
    count = len(verdict.moves)
    snapshot = verdict.snapshot
    said = [played.about_secret]
    if count:
        moves = [played.call_for(move) for move in verdict.moves[-_MOVES_SHOWN:]]
        shown = [str(each[0] if len(each) == 1 else tuple(each)) for each in moves]
        left_out = ["..."] if count > _MOVES_SHOWN else []
        said[0] += f" It made {counted(count, 'move')}: {', '.join(left_out + shown)}."
    if snapshot.variables:
        said.append(f"Its variables were {', '.join(snapshot.variables)}.")
    if snapshot.printed:
        said.append(f"It last printed: {snapshot.printed[-1]}")
    return said


def _command(task: Task, source: Source, verdict: Verdict) -> str:
    played = task.first_round(verdict.deal)
    seed = ["--seed", verdict.deal.seed] if hasattr(played, "lie") else []
    flags = [*flag_with("--bot", source.path), "--secret", played.answer, *seed]
    return showable(command_line([*task.flags, *flags]))

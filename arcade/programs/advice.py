"""What went wrong in a round, in words for a beginner, about their own lines."""

import difflib
import os
import re
from typing import NamedTuple

from arcade.games.commandlines import command_line, flag_with
from arcade.games.shared.scripted import quoted_list
from arcade.programs import messages, referee
from arcade.programs.messages import CodeLine
from arcade.programs.referee import Verdict
from arcade.programs.source import Source
from arcade.programs.tasks import Task
from arcade.text import counted, showable

_MOVES_SHOWN = 10
# Advice for the errors that beginners meet most, by how Python's message goes.
_AFTER_ERRORS = {
    "^RecursionError": "A function calls itself without end. What should make it stop?",
    "^MemoryError": "The program used too much memory. Does a list grow in an endless loop?",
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
    "module '.*' has no attribute": "If a file of yours has that module's name, rename it.",
    "values to unpack|cannot unpack": "Was this written for another game, with other replies?",
    "^TabError": "Some lines are indented with tabs, and some with spaces. Use only spaces.",
    "invalid character '[“”‘’]'": "Those are curly quotes. Type plain ones, in a code editor.",
}


class Problem(NamedTuple):
    headline: str  # the file, the line, and what is wrong
    code: tuple[str, ...] = ()
    details: tuple[str, ...] = ()
    state: tuple[str, ...] = ()  # the secret, the moves and the variables
    command: str = ""  # which shows that very round
    line: int | None = None

    def lines(self) -> list[str]:
        watch = ["", "Watch that round:", f"  {self.command}"] if self.command else []
        return [
            self.headline,
            *(f"  {line}" for line in self.code),
            *self.details,
            *self.state,
            *watch,
        ]


def is_about_the_file(verdict: Verdict) -> bool:
    """Whether it would go the same way for every secret."""
    kinds = messages.UNREADABLE, messages.NO_PLAY, messages.BAD_PLAY
    return verdict.ending in kinds and not verdict.moves


def explain(task: Task, source: Source, verdict: Verdict, limit: float) -> Problem:
    glimpse, name = verdict.glimpse, os.path.basename(source.path)
    if verdict.ending == referee.TOO_SLOW:  # which is no fault of this round, or of any one line
        seconds = referee.LIMITS_IN_ALL * limit
        said = f"{name}: The program is slow, and was stopped after {seconds:g} s in all."
        return Problem(showable(said), details=(f"Speed it up, or add {_longer(limit)}.",))
    lines = list(glimpse.lines)
    if verdict.ending == messages.NO_PLAY:
        lines = _likely_play(source)
    what, *details = _what_happened(task, verdict, limit, lines)
    state = []
    if not is_about_the_file(verdict):
        if doubt := _doubt(task, source, verdict):  # this is the cause, and the rest only follows
            lines, what, details = [doubt[0]], doubt[1], [f"Then: {what}"]
        state = _state_of_play(task, verdict)
    where = f"{lines[-1].file}, line {lines[-1].number}" if lines else name
    code = [
        f"{each.number:>3} | {each.text}" + ("" if each.file == name else f"  (in {each.file})")
        for each in lines
    ]
    return Problem(
        showable(f"{where}: {what}"),
        code=tuple(map(showable, code)),
        details=tuple(map(showable, details)),
        state=tuple(map(showable, state)),
        command="" if is_about_the_file(verdict) else showable(_command(task, source, verdict)),
        line=lines[-1].number if lines else None,
    )


def _what_happened(task: Task, verdict: Verdict, limit: float, lines: list[CodeLine]) -> list[str]:
    detail, count = verdict.detail, len(verdict.moves)
    last = _exchanges(task, verdict)[-1] if count else ""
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
                f"If it is not meant for {task.game.title}, look at the game and --twist in "
                "your command.",
            ]
        case messages.RETURNED if not count:
            did = f"returned {detail}" if detail and "<" not in detail else "ended"
            did = "printed something" if verdict.glimpse.printed and not detail else did
            return [
                f"play {did}, but made no move. Only a call like {task.script.example} makes one."
            ]
        case messages.RETURNED:
            more = [f"Returning {detail} makes no move; only {task.names[0]}() does."]
            return [
                f"play ended before it had won. Its last move was {last}.",
                *(more if detail else ["Does the loop stop one turn too soon?"]),
            ]
        case messages.WAITS:
            return ["This line waits for a person to type. The program must choose for itself."]
        case messages.EXITED:
            return ["This line ended the program before it had won."]
        case messages.HUNG:
            where = "and was on this line" if lines else "in one long step, so its line is unknown"
            return [
                f"The program went {limit:g} s without a move, {where}.",
                f"Is it in a loop that cannot end? If it only needs longer, add {_longer(limit)}.",
                *([] if count else [f"Only a call like {task.script.example} makes a move."]),
            ]
        case referee.BAD_MOVE:
            return [detail]
        case referee.REPEATS:
            return [
                f"It made the same move {referee.MOST_REPEATS} times running: {last}.",
                task.script.about_repeats,
            ]
        case referee.OUT_OF_MOVES:
            return [f"Out of guesses. This game allows {count}, so each reply has to be used."]
        case referee.TOO_MANY_MOVES:
            return [f"It was stopped after {count:,} moves in one round. Is it going in circles?"]
    return ["The program ended suddenly, as os._exit() or a crash of Python would make it."]


def _longer(limit: float) -> str:
    return f"--time-limit {min(120, 5 * limit):g}"


def _likely_play(source: Source) -> list[CodeLine]:
    """The function whose name is nearest to play."""
    found = [
        (difflib.SequenceMatcher(None, name[1].lower(), "play").ratio(), -number, text.strip())
        for number, text in enumerate(source.text.split("\n"), 1)
        if (name := re.match(r"\s*def (\w{1,99})", text))
    ]
    best = sorted(found)[-1:]
    return [CodeLine(os.path.basename(source.path), -minus, text[:100]) for _, minus, text in best]


def _doubt(task: Task, source: Source, verdict: Verdict) -> tuple[CodeLine, str] | None:
    """A comparison that can never be true, unless the program failed in some plainer way."""
    if verdict.ending in (messages.RAISED, messages.WAITS) or not verdict.moves:
        return None
    for line, value in verdict.glimpse.doubts:
        if value != "None":
            told = (
                task.script.about_replies or f"A reply is one of {quoted_list(task.script.words)}."
            )
            return line, f"This compares a reply with {value}, which it never is. {told}"
    for number, text in enumerate(source.text.split("\n"), 1):
        if re.match(r"\s*(if|elif|while) [^#\"']* is (not )?[\"']", text):
            line = CodeLine(os.path.basename(source.path), number, text.strip()[:100])
            return line, "Compare a reply with == or !=, and not with `is`."
    return None


def _exchanges(task: Task, verdict: Verdict) -> list[str]:
    """The latest moves, each with its reply."""
    played = task.dealt(verdict.deal)
    return [
        f"{task.names[0]}({', '.join(map(repr, played.call_for(move)))}) "
        f"-> {played.reply_to(move, earlier)!r}".replace("'", '"')
        for earlier, move in list(enumerate(verdict.moves))[-_MOVES_SHOWN:]
    ]


def _state_of_play(task: Task, verdict: Verdict) -> list[str]:
    played, count, glimpse = task.dealt(verdict.deal), len(verdict.moves), verdict.glimpse
    said = [played.about_secret]
    if count:
        moves = [played.call_for(move) for move in verdict.moves[-_MOVES_SHOWN:]]
        shown = [str(each[0] if len(each) == 1 else tuple(each)) for each in moves]
        left_out = ["..."] if count > _MOVES_SHOWN else []
        said[0] += f" It made {counted(count, 'move')}: {', '.join(left_out + shown)}."
    if glimpse.variables:
        said.append(f"Its variables were {', '.join(glimpse.variables)}.")
    if glimpse.printed:
        said.append(f"It last printed: {glimpse.printed[-1]}")
    return said


def _command(task: Task, source: Source, verdict: Verdict) -> str:
    played = task.dealt(verdict.deal)
    seed = ["--seed", verdict.deal.seed] if hasattr(played, "lie") else []
    flags = [*flag_with("--bot", source.path), "--secret", played.answer, *seed]
    return command_line([*task.flags, *flags])

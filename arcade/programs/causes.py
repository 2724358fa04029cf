"""Why a round went wrong. Wrong advice is worse than none, so the round must show each cause."""

import ast
import difflib
import re
from typing import NamedTuple

from arcade.games.fib import Fib
from arcade.games.shared.scripted import HIGH, LOW, WIN, quoted_list
from arcade.programs import messages, referee
from arcade.programs.messages import CodeLine
from arcade.programs.referee import Verdict
from arcade.programs.source import Source
from arcade.programs.tasks import Task
from arcade.text import listed


class Cause(NamedTuple):
    line: int | CodeLine | None  # None for where the program was stopped
    words: str


def cause_of(task: Task, source: Source, verdict: Verdict) -> Cause | None:
    """Nothing if it failed in some plainer way, or if the round does not show why."""
    if verdict.ending in (messages.RAISED, messages.WAITS) or not verdict.moves:
        return None
    played = task.first_round(verdict.deal)
    moves = verdict.moves
    replies = [played.reply_to(move, n) for n, move in enumerate(moves)]
    heard = [each if isinstance(each, tuple) else (each,) for each in replies]
    # After each reply that told the way: 1 if the next move went that way, and -1 if the other.
    ways = [] if isinstance(task.game, Fib) else [each[0] for each in heard]  # where one is a lie
    turns = [
        ((after > before) - (after < before)) * (1 if way == LOW else -1)
        for way, before, after in zip(ways, moves, moves[1:], strict=False)
        if way in (LOW, HIGH)
    ]
    is_stuck = verdict.ending == referee.REPEATS
    is_close = (
        is_stuck and 1 in turns and -1 not in turns and played.replayed(moves).known[-1].size == 1
    )
    is_astray = verdict.ending == referee.BAD_MOVE or -1 in turns or (is_stuck and not is_close)
    if doubt := _doubt(task, source, verdict, {word for each in heard for word in each}, is_astray):
        return doubt
    if -1 in turns and 1 not in turns and {LOW, HIGH} & set(verdict.snapshot.asked):
        n = turns.index(-1)
        went = f'After guess({moves[n]}) was "{ways[n]}", it went the wrong way, to {moves[n + 1]}.'
        return Cause(None, f"{went} Are the two branches swapped?")
    if is_close:
        fix = "+ 1" if ways[-1] == LOW else "- 1"
        left = f"Only {played.secret} was left, but it never got past {moves[-1]}."
        return Cause(None, f"{left} Look for a missing {fix}.")
    return _set_afresh(source) if is_stuck and len(set(moves)) == 1 else None


def _doubt(
    task: Task, source: Source, verdict: Verdict, heard: set[object], is_astray: bool
) -> Cause | None:
    """A comparison that can never be true, if a reply went unnoticed because of it."""
    asked = set(verdict.snapshot.asked)
    unnoticed = [word.lower() for word in heard if isinstance(word, str) and word not in asked]
    doubts = [each for each in verdict.snapshot.doubts if each[1] != "None"]
    meant = [each for each in doubts if _is_like(each[1], unnoticed)]
    if not meant and is_astray and not asked - {WIN}:  # it never asks about a real reply
        meant = [each for each in doubts if not _is_like(each[1], [WIN.lower(), "correct"])]
    if meant:
        return Cause(meant[0][0], never_equal(task, meant[0][1]))
    for number, text in enumerate(source.text.split("\n"), 1):
        found = re.match(r"\s*(?:if|elif|while) [^#\"']* is (?:not )?([\"'].*?[\"'])", text)
        if found and _is_like(found[1], unnoticed):
            return Cause(number, "Compare a reply with == or !=, and not with `is`.")
    return None


def never_equal(task: Task, value: str) -> str:
    value, _, how = value.partition(", after .")
    if how:
        return f"After .{how} a reply is never {value}. Take that call away, or match its case."
    told = task.script.about_replies or f"A reply is one of {quoted_list(task.script.words)}."
    return f"This compares a reply with {value}, which it never is. {told}"


def _is_like(shown: str, words: list[str]) -> bool:
    text = shown.partition(", after .")[0].strip("\"'").lower()
    return bool(difflib.get_close_matches(text, words, cutoff=0.75))


def _set_afresh(source: Source) -> Cause | None:
    """A line in a loop that gives a fixed value to a name which the rest of the loop changes."""

    def names(node: ast.AST, use: type) -> set[str]:
        return {n.id for n in ast.walk(node) if isinstance(n, ast.Name) and isinstance(n.ctx, use)}

    for loop in ast.walk(ast.parse(source.text)):
        body = loop.body if isinstance(loop, ast.While | ast.For) else []
        for n, line in enumerate(body):
            later = set[str]().union(*(names(each, ast.Store) for each in body[n + 1 :]))
            has_a_call = any(isinstance(each, ast.Call) for each in ast.walk(line))
            varies = has_a_call or names(line, ast.Load) & names(loop, ast.Store)
            reset = sorted(names(line, ast.Store) & later)
            if isinstance(line, ast.Assign) and reset and not varies:
                said = (
                    f"This sets {listed(reset)} afresh each time round, so each reply is forgotten."
                )
                return Cause(line.lineno, f"{said} Move it above the loop.")
    return None

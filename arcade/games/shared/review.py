"""The coach's review, as it stands on a result."""

from collections.abc import Callable
from typing import NamedTuple

from arcade.coach import Review, Step
from arcade.drawing import Drawing, Inked, Span, flush_right, in_line
from arcade.game import Round
from arcade.layout import (
    DETAIL,
    TRIM,
    Part,
    blank,
    canvas,
    column,
    described,
    either,
    in_focus,
    optional,
    prose,
    row,
    scrolling,
    tight_column,
    unbroken,
    wide_if_short,
)
from arcade.text import counted

_WIDTHS = 36, 70


class _Columns(NamedTuple):
    move_width: int
    answers: int  # how many fill a bar


def _lesson(review: Review, write: Callable[[int], str]) -> str:
    step = review.costliest
    if step is None:
        if all(each.skill == 1 for each in review.steps):
            return "Flawless. No move could do better."
        return "A bold finish, and it paid off."
    worst = counted(step.worst, review.notation.answer)
    better = f"left {step.coach_worst} at most" if step.coach_worst else "been sure to win"
    return (
        f"{review.notation.verb} {write(step.move)} could have left {worst}. "
        f"{unbroken(f'{write(step.coach_move)} would have')} {better}."
    )


def _draw_heading(width: int, height: int, move_width: int, answer: str) -> Drawing:
    return [
        flush_right(move_width, 0, "You", "magenta"),
        Span(move_width + 2, 0, f"{answer.title()}s left", "magenta"),
        flush_right(width, 0, "Coach", "magenta"),
    ]


class _Line(NamedTuple):
    step: Step
    move: str
    coach_move: str
    is_costliest: bool


def _draw_line(width: int, height: int, line: _Line, columns: _Columns) -> Drawing:
    step, (move_width, answers) = line.step, columns
    is_as_good = step.worst == step.coach_worst
    remark = "lucky" if step.lucky else "" if is_as_good else "risky"
    cells = width - 2 * move_width - len(f"  {answers}  lucky  ")
    bar = ("▆" if is_as_good else "▃") * max(1, round(cells * step.left / answers))
    left: list[Inked] = [("found it", "bold")]
    if step.left:
        left = [(bar, "green" if is_as_good else "red"), (f" {step.left}", "plain")]
    return [
        flush_right(move_width, 0, line.move, "reverse" if line.is_costliest else "plain"),
        *in_line(move_width + 2, 0, *left, (f"  {remark}", "magenta")),
        flush_right(width, 0, line.coach_move, "plain" if is_as_good else "bold"),
    ]


def _in_words(step: Step, speak: Callable[[int], str]) -> str:
    outcome = f"{step.left} left" if step.left else "found it"
    luck = ", lucky" if step.lucky else ""
    advice = "" if step.worst == step.coach_worst else f". Coach: {speak(step.coach_move)}"
    return f"{speak(step.move)}: {outcome}{luck}{advice}"


def _rows(review: Review) -> list[Part]:
    (write, speak, answer, *_), costliest = review.notation, review.costliest
    lines = [
        _Line(step, write(step.move), write(step.coach_move), is_costliest=step is costliest)
        for step in review.steps
    ]
    move_width = max(5, *(max(len(line.move), len(line.coach_move)) for line in lines))
    rows = [canvas(_draw_heading, move_width, answer, width=_WIDTHS, height=1)]
    for line in lines:
        part = canvas(
            _draw_line, line, _Columns(move_width, review.answers), width=_WIDTHS, height=1
        )
        part = described(part, _in_words(line.step, speak))
        rows.append(in_focus(part) if line.is_costliest else part)
    return rows


def coaching(played: Round, *, heading: Part, outcome: Part, about_par: str) -> Part:
    review = played.review()
    assert review, "a puzzle cannot end before a move"
    rows, costliest = _rows(review), review.costliest
    skill = prose("of 100 for narrowing down.", lead=unbroken(f"Skill: {review.skill}"), least=36)
    lesson = prose(_lesson(review, review.notation.write), least=36)
    lesson = described(lesson, _lesson(review, review.notation.speak))
    moves_made = scrolling(tight_column(*rows, prose(about_par), gap=(0, 1)))
    story = tight_column(outcome, skill, lesson)
    # In a small window the lesson scrolls too, under the move that it is about.
    at = review.steps.index(costliest) + 2 if costliest else 0
    all_scrolled = scrolling(tight_column(*rows[:at], lesson, *rows[at:], prose(about_par)))
    usual = either(
        tight_column(outcome, skill, all_scrolled),
        tight_column(story, moves_made, gap=(0, 2)),
        priority=DETAIL,
    )
    lowered = tight_column(optional(blank(), TRIM), heading)  # clear of the top edge
    return wide_if_short(column(lowered, usual), row(column(heading, story), moves_made))

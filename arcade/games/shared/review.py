"""The coach's review, as it stands on a result."""

from collections.abc import Callable
from typing import NamedTuple

from arcade.coach import Review, Step
from arcade.drawing import Drawing, Inked, Span, flush_right, in_line
from arcade.game import Round
from arcade.layout import (
    LUXURY,
    TRIM,
    Part,
    blank,
    canvas,
    column,
    described,
    in_focus,
    left_column,
    optional,
    prose,
    row,
    scrolling,
    tight_column,
    wide_if_short,
    words,
)
from arcade.text import counted

_WIDTHS = 36, 50
_BETTER = " was better"


class _Columns(NamedTuple):
    move_width: int
    answers: int  # how many fill a bar


def _lesson(review: Review, write: Callable[[int], str]) -> list[str]:
    step = review.costliest
    if step is None:
        if any(each.cost_something for each in review.steps):
            return ["The last move was a gamble."]
        return ["As good as the coach."]
    worst = counted(step.worst, review.notation.answer)
    better = f"left {step.coach_worst} at most" if step.coach_worst else "been sure to win"
    return [
        f"{review.notation.verb} {write(step.move)} could have left {worst}.",
        f"{write(step.coach_move)} would have {better}.",
    ]


def _draw_heading(width: int, height: int, skill: str, answer: str) -> Drawing:
    return [Span(0, 0, skill, "bold"), flush_right(width, 0, f"{answer}s left", "magenta")]


class _Line(NamedTuple):
    step: Step
    move: str
    better: str  # the coach's move, if it is worth naming
    is_costliest: bool


def _draw_line(width: int, height: int, line: _Line, columns: _Columns) -> Drawing:
    step, (move_width, answers) = line.step, columns
    cells = max(1, width - 2 * move_width - len(f"   {answers}  {_BETTER}"))
    bar = ("▃" if step.cost_something else "▆") * max(1, round(cells * step.left / answers))
    left: list[Inked] = [("found it", "bold"), (", with luck" if step.lucky else "", "plain")]
    advice = f"{line.better}{_BETTER}" if line.better else ""
    if step.left:
        left = [(bar, "red" if step.cost_something else "green"), (f" {step.left}", "plain")]
    return [
        flush_right(move_width, 0, line.move, "reverse" if line.is_costliest else "plain"),
        *in_line(move_width + 2, 0, *left),
        flush_right(width, 0, advice),
    ]


def _in_words(step: Step, speak: Callable[[int], str]) -> str:
    if not step.left:
        return f"{speak(step.move)}: found it{', with luck' if step.lucky else ''}"
    advice = f". {speak(step.coach_move)}{_BETTER}" if step.cost_something else ""
    return f"{speak(step.move)}: {step.left} left{advice}"


def _rows(review: Review) -> list[Part]:
    (write, speak, answer, *_), costliest = review.notation, review.costliest
    lines, named = [], None
    for step in review.steps:
        # The same advice is given once, however many moves in a row ignore it.
        is_news = step.coach_move != named or step is costliest
        named = step.coach_move if step.left and step.cost_something else None
        better = write(named) if named is not None and is_news else ""
        lines.append(_Line(step, write(step.move), better, is_costliest=step is costliest))
    move_width = max(2, *(len(text) for line in lines for text in (line.move, line.better)))
    skill = f"Skill: {review.skill}"
    rows = [described(canvas(_draw_heading, skill, answer, width=_WIDTHS, height=1), skill)]
    for line in lines:
        part = canvas(
            _draw_line, line, _Columns(move_width, review.answers), width=_WIDTHS, height=1
        )
        part = described(part, _in_words(line.step, speak))
        rows.append(in_focus(part) if line.is_costliest else part)
    return rows


def coaching(played: Round, *, heading: Part, outcome: Part, about_par: str = "") -> Part:
    review = played.review()
    assert review, "a puzzle cannot end before a move"
    (skill, *rows), lesson = _rows(review), _lesson(review, review.notation.write)
    # The rows already show the costly move, so its lesson is spelled out only in a wide window.
    told = described(
        optional(left_column(*map(words, lesson), blank(64, 0)), LUXURY),
        " ".join(_lesson(review, review.notation.speak)),
    )
    listed = left_column(
        left_column(*rows), prose(about_par, left=True, most=_WIDTHS[1]), gap=(0, 1)
    )
    moves_made = left_column(skill, scrolling(listed))
    story = left_column(outcome, told)
    usual = left_column(story, moves_made, gap=(0, 2))
    lowered = tight_column(optional(blank(), TRIM), heading)  # clear of the top edge
    return wide_if_short(column(lowered, usual), row(column(heading, story), moves_made))

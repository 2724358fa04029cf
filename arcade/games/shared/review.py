"""The coach's review, as it stands on a result."""

from collections.abc import Callable
from typing import Any

from arcade.art import ui
from arcade.games.shared.coach import Review, Step
from arcade.games.shared.puzzle import Puzzle
from arcade.layout.drawing import Drawing, Inked, Span, flush_right, in_line
from arcade.text import counted

_WIDTHS = 36, 50
_BETTER = " was better"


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


def _draw_line(
    width: int, height: int, step: Step, move: Inked, better: str, move_width: int, answers: int
) -> Drawing:
    """`better` is the coach's move, if it is worth naming. All the `answers` would fill a bar."""
    cells = max(1, width - 2 * move_width - len(f"   {answers}  {_BETTER}"))
    bar = ("▃" if step.cost_something else "▆") * max(1, round(cells * step.left / answers))
    left: list[Inked] = [("found it", "bold"), (", with luck" if step.lucky else "", "plain")]
    advice = f"{better}{_BETTER}" if better else ""
    if step.left:
        left = [(bar, "red" if step.cost_something else "green"), (f" {step.left}", "plain")]
    found = in_line(move_width + 2, 0, *left)
    return [flush_right(move_width, 0, *move), *found, flush_right(width, 0, advice)]


def _in_words(step: Step, speak: Callable[[int], str]) -> str:
    if not step.left:
        return f"{speak(step.move)}: found it{', with luck' if step.lucky else ''}"
    advice = f". {speak(step.coach_move)}{_BETTER}" if step.cost_something else ""
    return f"{speak(step.move)}: {step.left} left{advice}"


def _rows(review: Review) -> list[ui.Part]:
    (write, speak, *_), costliest = review.notation, review.costliest
    lines, named = [], None
    for step in review.steps:
        # The same advice is given once, however many moves in a row ignore it.
        is_news = step.coach_move != named or step is costliest
        named = step.coach_move if step.left and step.cost_something else None
        better = write(named) if named is not None and is_news else ""
        lines.append((step, write(step.move), better))
    move_width = max(2, *(max(len(move), len(better)) for _, move, better in lines))
    rows = []
    for step, move, better in lines:
        inked = move, "reverse" if step is costliest else "plain"
        line = step, inked, better, move_width, review.answers
        part = ui.canvas(_draw_line, *line, width=_WIDTHS, height=1)
        part = ui.described(part, _in_words(step, speak))
        rows.append(ui.in_focus(part) if step is costliest else part)
    return rows


def coaching(
    played: Puzzle[Any], *, heading: ui.Part, outcome: ui.Part, about_par: str = ""
) -> ui.Part:
    review = played.review()
    assert review, "a puzzle cannot end before a move"
    skill, lesson = f"Skill: {review.skill}", _lesson(review, review.notation.write)
    top = ui.canvas(_draw_heading, skill, review.notation.answer, width=_WIDTHS, height=1)
    # The rows already show the costly move, so its lesson is spelled out only in a wide window.
    told = ui.described(
        ui.optional(ui.left_column(*map(ui.words, lesson), ui.blank(64, 0)), ui.LUXURY),
        " ".join(_lesson(review, review.notation.speak)),
    )
    par = ui.prose(about_par, left=True, most=_WIDTHS[1])
    listed = ui.left_column(ui.left_column(*_rows(review)), par, gap=(0, 1))
    moves_made = ui.left_column(ui.described(top, skill), ui.scrolling(listed))
    story = ui.left_column(outcome, told)
    usual = ui.left_column(story, moves_made, gap=(0, 2))
    lowered = ui.tight_column(ui.optional(ui.blank(), ui.TRIM), heading)  # clear of the top edge
    return ui.wide_if_short(
        ui.column(lowered, usual), ui.row(ui.column(heading, story), moves_made)
    )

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
    if review.notation.answer[0] != review.notation.secret:  # its counts would need explaining
        return [f"{write(step.coach_move)} would have told you more than {write(step.move)}."]
    worst = counted(step.worst, *review.notation.answer)
    better = f"left {step.coach_worst} at most" if step.coach_worst else "been sure to win"
    return [
        f"{review.notation.verb} {write(step.move)} could have left {worst}.",
        f"{write(step.coach_move)} would have {better}.",
    ]


def _why_they_differ(played: Puzzle[Any], skill: int) -> str:
    """Whenever the score says one thing, and Skill another."""
    if played.won and len(played.moves) <= played.par:
        return "That was luck, which Skill ignores." if skill < 80 else ""
    return "One slip can cost a move, but little Skill." if played.par and skill >= 90 else ""


def _draw_heading(width: int, height: int, skill: str, secret: str, move_width: int) -> Drawing:
    return [
        Span(move_width + 2, 0, f"{secret}s left", "magenta"),
        flush_right(width, 0, skill, "bold"),
    ]


def _draw_line(
    width: int,
    height: int,
    step: Step,
    move: Inked,
    better: str,
    move_width: int,
    answers: int,
    cost: str,
) -> Drawing:
    """`better` is the coach's move, if it is worth naming. All the `answers` would fill a bar."""
    width -= len(cost)
    cells = max(1, width - 2 * move_width - len(f"   {answers}  {_BETTER}"))
    bar = ("▃" if step.cost_something else "▆") * max(1, round(cells * step.left / answers))
    left: list[Inked] = [("found it", "bold"), (", with luck" if step.lucky else "", "plain")]
    advice = f"{better}{_BETTER}" if better else ""
    if step.left:
        left = [(bar, "red" if step.cost_something else "green"), (f" {step.left}", "plain")]
    found = in_line(move_width + 2, 0, *left)
    return [
        flush_right(move_width, 0, *move),
        *found,
        flush_right(width, 0, advice),
        Span(width, 0, cost, "bold"),
    ]


def _in_words(step: Step, speak: Callable[[int], str]) -> str:
    if not step.left:
        return f"{speak(step.move)}: found it{', with luck' if step.lucky else ''}"
    advice = f". {speak(step.coach_move)}{_BETTER}" if step.cost_something else ""
    return f"{speak(step.move)}: {step.left} left{advice}"


def _rows(review: Review, costs: list[str]) -> list[ui.Part]:
    """A heading, and then a row for each move."""
    write, speak, *_ = review.notation
    costliest = review.costliest
    lines = []
    named = None
    for step in review.steps:
        # The same advice is given once, however many moves in a row ignore it.
        is_news = step.coach_move != named or step is costliest
        named = step.coach_move if step.left and step.cost_something else None
        better = write(named) if named is not None and is_news else ""
        lines.append((step, write(step.move), better))
    move_width = max(2, *(max(len(move), len(better)) for _, move, better in lines))
    skill = f"Skill: {review.skill}"
    heading = ui.canvas(
        _draw_heading, skill, review.notation.secret, move_width, width=_WIDTHS, height=1
    )
    rows = [ui.described(heading, skill)]
    for (step, move, better), cost in zip(lines, costs, strict=True):
        inked = move, "reverse" if step is costliest else "plain"
        line = step, inked, better, move_width, review.answers
        shown_cost = cost.rjust(4) if any(costs) else ""
        part = ui.canvas(_draw_line, *line, shown_cost, width=_WIDTHS, height=1)
        part = ui.described(part, _in_words(step, speak) + (cost and f". It cost {cost[1:]}"))
        rows.append(ui.in_focus(part) if step is costliest else part)
    return rows


def coaching(
    played: Puzzle[Any], *, heading: ui.Part, outcome: ui.Part, about_par: str = ""
) -> ui.Part:
    review = played.review()
    assert review, "a puzzle cannot end before a move"
    top, *rows = _rows(review, played.shown_costs)
    lesson = _lesson(review, review.notation.write)
    # The rows already show the costly move, so its lesson is spelled out only in a wide window.
    told = ui.described(
        ui.optional(ui.left_column(*map(ui.words, lesson), ui.blank(64, 0)), ui.LUXURY),
        " ".join(_lesson(review, review.notation.speak)),
    )
    par = ui.prose(_why_they_differ(played, review.skill) or about_par, left=True, most=_WIDTHS[1])
    listed = ui.left_column(ui.left_column(*rows), par, gap=(0, 1))
    moves_made = ui.left_column(top, ui.scrolling(listed))
    story = ui.left_column(outcome, told)
    usual = ui.left_column(story, moves_made, gap=(0, 2))
    lowered = ui.tight_column(ui.optional(ui.blank(), ui.TRIM), heading)  # clear of the top edge
    return ui.wide_if_short(
        ui.column(lowered, usual), ui.row(ui.column(heading, story), moves_made)
    )

"""The coach's review, as it stands on a result."""

from functools import lru_cache

from arcade.drawing import Drawing, Run, Span, flush_right, in_line
from arcade.game import Review, Step
from arcade.layout import (
    DETAIL,
    ORNAMENT,
    Part,
    blank,
    canvas,
    column,
    either,
    in_focus,
    optional,
    prose,
    row,
    scrolling,
    stack,
    told,
    unbroken,
    unless_in_a_panel,
)
from arcade.text import counted

_WIDTHS = 36, 70
_FOUND: tuple[Run, ...] = (("found it", "bold"),)


def _sentence(review: Review, in_words: bool = False) -> str:
    step, write = review.costliest, review.speak if in_words else review.write
    if step is None:
        is_flawless = all(each.skill == 1 for each in review.steps)
        return (
            "Flawless. No move could do better."
            if is_flawless
            else "A bold finish, and it paid off."
        )
    better = f"left {step.coach_worst} at most" if step.coach_worst else "been sure to win"
    return (
        f"{review.verb} {write(step.move)} could have left {counted(step.worst, *review.units)}. "
        f"{unbroken(f'{write(step.coach_move)} would have')} {better}."
    )


def _draw_heading(width: int, height: int, move_width: int, units: str) -> Drawing:
    return [
        flush_right(move_width, 0, "You", "magenta"),
        Span(move_width + 2, 0, f"{units.title()} left", "magenta"),
        flush_right(width, 0, "Coach", "magenta"),
    ]


def _draw_step(
    width: int, height: int, step: Step, moves: tuple[str, str], move_width: int, scale: int,
    is_costliest: bool,
) -> Drawing:  # fmt: skip
    is_as_good = step.worst == step.coach_worst
    remark = "lucky" if step.lucky else "" if is_as_good else "risky"
    cells = width - 2 * move_width - len(f"  {scale}  lucky  ")
    bar = ("▆" if is_as_good else "▃") * max(1, round(cells * step.left / scale))
    left: tuple[Run, ...] = (bar, "green" if is_as_good else "red"), (f" {step.left}", "plain")
    return [
        flush_right(move_width, 0, moves[0], "reverse" if is_costliest else "plain"),
        *in_line(move_width + 2, 0, *(left if step.left else _FOUND), (f"  {remark}", "magenta")),
        flush_right(width, 0, moves[1], "plain" if is_as_good else "bold"),
    ]


def _in_words(review: Review, step: Step) -> str:
    outcome = f"{step.left} left" if step.left else "found it"
    advice = "" if step.worst == step.coach_worst else f". Coach: {review.speak(step.coach_move)}"
    return f"{review.speak(step.move)}: {outcome}{', lucky' * step.lucky}{advice}"


@lru_cache(maxsize=2)
def _rows(review: Review) -> tuple[Part, ...]:
    """Kept apart, since making very many parts pushes the others out of their caches."""
    moves = [(review.write(step.move), review.write(step.coach_move)) for step in review.steps]
    move_width = max(5, *(len(each) for pair in moves for each in pair))
    costliest = review.costliest
    rows = [canvas(_draw_heading, move_width, review.units[1], width=_WIDTHS, height=1)]
    for step, pair in zip(review.steps, moves, strict=True):
        facts = step, pair, move_width, review.scale, step is costliest
        move = told(canvas(_draw_step, *facts, width=_WIDTHS, height=1), _in_words(review, step))
        rows.append(in_focus(move) if step is costliest else move)
    return tuple(rows)


@lru_cache(maxsize=2)
def coaching(heading: Part, outcome: Part, review: Review, about_par: str) -> Part:
    rows, costliest = _rows(review), review.costliest
    skill = prose("of 100 for narrowing down.", lead=unbroken(f"Skill: {review.skill}"), least=36)
    lesson = told(prose(_sentence(review), least=36), _sentence(review, in_words=True))
    moves_made = scrolling(stack(*rows, prose(about_par), gap=(0, 1)))
    story = stack(outcome, skill, lesson)
    # In a small window the lesson scrolls too, under the move that it is about.
    at = review.steps.index(costliest) + 2 if costliest else 0
    pinched = scrolling(stack(*rows[:at], lesson, *rows[at:], prose(about_par)))
    usual = either(
        stack(outcome, skill, pinched), stack(story, moves_made, gap=(0, 2)), adds=DETAIL
    )
    lowered = stack(optional(blank(), ORNAMENT, delay=2), heading)  # clear of the top edge
    return unless_in_a_panel(column(lowered, usual), row(column(heading, story), moves_made))

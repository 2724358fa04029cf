"""The coach's review, on a result. It shows the very figures that each move is marked by."""

from collections.abc import Callable
from typing import Any, NamedTuple

from arcade.art import ui
from arcade.games.shared.coach import Review, Step
from arcade.games.shared.points import RATES, Bill
from arcade.games.shared.puzzle import Puzzle
from arcade.layout.drawing import Drawing, Inked, Span, flush_right, in_line
from arcade.text import counted

_WIDTHS = 36, 50


class Line(NamedTuple):
    """A row of the table, or its heading."""

    move: Inked
    worst: str
    better: str = ""
    better_worst: str = ""
    cost: str = ""
    share: float = 0  # of a whole bar


class Sizes(NamedTuple):
    """The widths of its columns."""

    move: int
    worst: int
    better: int
    better_worst: int
    cost: int


def _lesson(review: Review, write: Callable[[int], str]) -> str:
    step = review.costliest
    if step is None:
        return "As good as the coach." if review.skill == 100 else "No weak moves."
    return _comparison(step, write, review.notation.answer)


def _comparison(step: Step, write: Callable[[int], str], answer: tuple[str, str]) -> str:
    worst = counted(step.worst, *answer)
    better = f"at most {step.coach_worst}" if step.coach_worst else "was certain"
    return f"{write(step.move)} could leave {worst}, and {write(step.coach_move)} {better}."


def _why_they_differ(played: Puzzle[Any], skill: int) -> str:
    """Whenever the score says one thing, and Skill another."""
    if played.won and len(played.moves) <= played.par:
        return "That was luck, which Skill ignores." if skill < 80 else ""
    return "One slip can cost a move, but little Skill." if played.par and skill >= 90 else ""


def _draw_heading(width: int, height: int, sizes: Sizes) -> Drawing:
    right = width - sizes.cost
    advice = "better  at most" if sizes.better else ""
    x = min(sizes.move + 2, right - len(f"could leave  {advice}"))
    return [Span(x, 0, "could leave", "magenta"), flush_right(right, 0, advice, "magenta")]


def _draw_line(width: int, height: int, line: Line, sizes: Sizes) -> Drawing:
    """The bar takes whatever room is left."""
    under_its_heading = sizes._replace(better_worst=len("at most"))
    if sizes.better and sum(under_its_heading) + 3 <= width:
        sizes = under_its_heading
    room = width - sum(sizes) - 3
    gap = 2 if room >= 3 else 1
    cells = room - 3 * gap
    bar = "▃" if line.better else "▆"
    bar = f"{bar * max(1, round(cells * line.share))} " if cells > 0 and line.share else ""
    right = width - sizes.cost
    worst: list[Inked] = [(bar, "red" if line.better else "green"), (line.worst, "plain")]
    return [
        flush_right(sizes.move, 0, *line.move),
        *in_line(sizes.move + gap, 0, *worst),
        flush_right(right - sizes.better_worst - gap, 0, line.better, "bold"),
        flush_right(right, 0, line.better_worst),
        flush_right(width, 0, line.cost, "bold"),
    ]


def _line(review: Review, step: Step, fine: int) -> Line:
    write = review.notation.write
    move: Inked = write(step.move), "reverse" if step is review.costliest else "plain"
    worst = f"{step.worst}/{step.size}" if step.worst else "found it"
    line = Line(move, worst, share=step.worst / review.steps[0].size)
    if not step.cost_something:
        return line
    cost = f"-{fine}" if fine else ""
    return line._replace(
        better=write(step.coach_move), better_worst=str(step.coach_worst), cost=cost
    )


def _in_words(review: Review, number: int, fine: int) -> str:
    step = review.steps[number - 1]
    speak = review.notation.speak
    if not step.worst:
        return f"{speak(step.move)}: found it"
    said = f"Move {number}: {speak(step.move)} could leave {step.worst} of {step.size}"
    if step.cost_something:
        said += f", and {speak(step.coach_move)} at most {step.coach_worst}"
    return f"{said}. It cost {fine}" if fine else said


def _draw_extra(width: int, height: int, reason: str, change: int) -> Drawing:
    return [flush_right(width - 6, 0, reason), flush_right(width, 0, f"{change:+}", "bold")]


def extras(bill: Bill | None, widths: tuple[int, int]) -> list[ui.Part]:
    """A row for each cost that is not one move's."""
    return [
        ui.described(
            ui.canvas(_draw_extra, reason, change, width=widths, height=1),
            f"{reason.capitalize()}: {'plus' if change > 0 else 'it cost'} {abs(change)}",
        )
        for reason, change in (bill.extras if bill else [])
    ]


def _rows(review: Review, bill: Bill | None) -> list[ui.Part]:
    """A heading, and then a row for each move."""
    fines = bill.fines if bill else [0] * len(review.steps)
    lines = [_line(review, step, fine) for step, fine in zip(review.steps, fines, strict=True)]
    sizes = Sizes(
        move=max(len(each.move[0]) for each in lines),
        worst=max(len(each.worst) for each in lines),
        better=max(len(each.better) for each in lines),
        better_worst=max(len(each.better_worst) for each in lines),
        cost=5 if any(fines) else 0,
    )
    rows = [ui.canvas(_draw_heading, sizes, width=_WIDTHS, height=1)]
    for number, (line, fine) in enumerate(zip(lines, fines, strict=True), 1):
        part = ui.canvas(_draw_line, line, sizes, width=_WIDTHS, height=1)
        part = ui.described(part, _in_words(review, number, fine))
        rows.append(ui.in_focus(part) if line.move[1] == "reverse" else part)
    return rows + extras(bill, _WIDTHS)


def with_skill(played: Puzzle[Any], outcome: ui.Part, skill: int) -> ui.Part:
    """The daily goes by points, and a second figure would only seem to disagree."""
    if played.points is not None:
        return outcome
    shown = ui.words(f"Skill: {skill}", "bold")
    beside = ui.tight_row(outcome, shown, gap=(2, 4))
    return ui.either(ui.left_column(outcome, shown), beside, priority=ui.CLUES)


def coaching(
    played: Puzzle[Any], *, heading: ui.Part, outcome: ui.Part, about_par: str = ""
) -> ui.Part:
    review = played.review()
    assert review, "a puzzle cannot end before a move"
    top, *rows = _rows(review, played.bill)
    notation = review.notation
    lesson = _lesson(review, notation.write)
    # There is room for one remark, so it is the one that the player most needs.
    remark = lesson if review.costliest else about_par or lesson
    if played.points is None:
        remark = _why_they_differ(played, review.skill) or remark
    elif played.points and review.costliest:
        remark = RATES
    under = ui.prose(remark, left=True, least=_WIDTHS[0], most=_WIDTHS[1])
    if remark == lesson:  # plain lines always say that, in words of their own
        under = ui.undescribed(under)
    told = ui.described(ui.NOTHING, _lesson(review, notation.speak))
    is_long = played.bill and played.bill.extras  # then there are words enough already
    note = ui.words(notation.note) if notation.note and not is_long else ui.NOTHING
    listed = ui.left_column(ui.left_column(*rows), ui.left_column(note, under), gap=(0, 1))
    moves_made = ui.left_column(top, ui.scrolling(listed))
    story = ui.left_column(with_skill(played, outcome, review.skill), told)
    usual = ui.left_column(story, moves_made, gap=(0, 2))
    lowered = ui.tight_column(ui.optional(ui.blank(), ui.TRIM), heading)  # clear of the top edge
    return ui.wide_if_short(
        ui.column(lowered, usual), ui.row(ui.column(heading, story), moves_made)
    )

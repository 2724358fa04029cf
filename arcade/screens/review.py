"""The coach's review, drawn on a result."""

from arcade.frame import Drawing, Span, flush_right, in_line, stacked
from arcade.game import Review, Step
from arcade.text import counted

Area = tuple[int, int, int, int]  # x, y, columns, rows


def _sentence(review: Review) -> str:
    step = review.costliest
    if step is None:
        return "Flawless: no move could do better"
    could_leave = counted(step.worst, *review.units)
    better = f", at most {step.coach_worst}" if step.coach_worst else " was sure to win"
    move, coach_move = review.write(step.move), review.write(step.coach_move)
    return f"{move} could leave {could_leave}; {coach_move}{better}"


def _opening(review: Review, area: Area) -> Drawing:
    x, y, columns, _ = area
    skill, sentence = f"Skill: {review.skill}", _sentence(review)
    if review.costliest is None:
        return in_line(x, y, (skill, "bold"), (f"  {sentence}", "plain"))
    lines = [sentence] if len(sentence) <= columns else sentence.replace("; ", ";\n").splitlines()
    return [Span(x, y, skill, "bold"), *stacked(x, y + 1, lines)]


def _table_y(review: Review, area: Area) -> int:
    return max(span.y for span in _opening(review, area)) + 1


def scroll_limit(review: Review, area: Area) -> int:
    _, y, _, rows = area
    return max(0, len(review.steps) - (y + rows - _table_y(review, area) - 1))


def draw_review(review: Review, area: Area, scroll: int) -> Drawing:
    x, _, columns, _ = area
    y, limit, costliest = _table_y(review, area), scroll_limit(review, area), review.costliest
    moves = [review.write(move) for step in review.steps for move in (step.move, step.coach_move)]
    move_width = max(5, *map(len, moves))
    bar_x, end = x + move_width + 2, x + columns - 2
    count_end = end - move_width - len(" lucky ")
    cells = count_end - len(str(review.scale)) - 1 - bar_x

    def row(y: int, step: Step) -> Drawing:
        bar = "▆" * max(1, round(cells * step.left / review.scale))
        is_as_good = step.worst == step.coach_worst
        return [
            flush_right(
                x + move_width,
                y,
                review.write(step.move),
                "reverse" if step is costliest else "plain",
            ),
            Span(bar_x, y, bar, "green" if is_as_good else "red")
            if step.left
            else Span(bar_x, y, "found it", "bold"),
            flush_right(count_end, y, str(step.left or "")),
            flush_right(end, y, review.write(step.coach_move), "plain" if is_as_good else "bold"),
            Span(count_end + 1, y, "lucky" if step.lucky else "", "magenta"),
        ]

    shown = review.steps[scroll : len(review.steps) - limit + scroll]
    return [
        *_opening(review, area),
        flush_right(x + move_width, y, "You", "magenta"),
        Span(bar_x, y, f"{review.units[1].title()} left", "magenta"),
        flush_right(end, y, "Coach", "magenta"),
        *(span for n, step in enumerate(shown, 1) for span in row(y + n, step)),
        Span(end + 1, y + 1, "▲" if scroll else "", "magenta"),
        Span(end + 1, y + len(shown), "▼" if scroll < limit else "", "magenta"),
    ]

"""The student's code, variables and printing, as they stand beside the board."""

import os
import re

from arcade.art.boxes import boxed
from arcade.drawing import Drawing, Span, in_line
from arcade.layout import (
    CLUES,
    NOTHING,
    Part,
    at_least,
    canvas,
    column,
    described,
    either,
    row,
    tight_column,
)
from arcade.programs.messages import Glimpse
from arcade.programs.process import Source
from arcade.text import clip, pad, showable
from arcade.text import width as width_of

_WIDTHS = 30, 70
_DULL = "top =", "poles =", "columns =", "rows ="  # they never change, so they go last


def _draw_code(width: int, height: int, text: str, marked: int) -> Drawing:
    """As much as fits around the marked line. A narrow panel indents by two spaces, not four."""
    numbered = list(enumerate(text.expandtabs(4).rstrip().split("\n"), 1))
    if len(numbered) > height:
        numbered = [each for each in numbered if each[1].strip()[:1] not in ("", "#")] or numbered
    at = next((n for n, (number, _) in enumerate(numbered) if number == marked), 0)
    first = max(0, min(at - height // 2, len(numbered) - height))
    shown = numbered[first : first + height]
    digits, spans = len(str(shown[-1][0])), []
    is_narrow = max(len(line) for _, line in shown) + digits + 2 > width
    for y, (number, line) in enumerate(shown):
        line = re.sub(r"^ +", lambda found: found[0][::2], line) if is_narrow else line
        line = clip(showable(line[:200]), width - digits - 2)
        spans.append(Span(0, y, f"{number:>{digits}}", "magenta"))
        if number == marked:
            spans += in_line(digits, y, ("► ", "bold"), (pad(line, width - digits - 2), "reverse"))
        else:
            spans.append(Span(digits + 2, y, line))
    return spans


def _draw_variables(width: int, height: int, variables: tuple[str, ...]) -> Drawing:
    """One to a line if there is room, and otherwise as many on each as fit."""
    spans, x, y = [], 0, 0
    for each in variables:
        each = clip(showable(each), width)
        if x and (len(variables) <= height or x + width_of(each) > width):
            x, y = 0, y + 1
        if y < height:
            name, equals, value = each.partition(" = ")
            spans += in_line(x, y, (name + equals, "plain"), (value, "bold"))
        x += width_of(each) + 2
    return spans


def _draw_printed(width: int, height: int, lines: tuple[str, ...]) -> Drawing:
    return [Span(0, y, clip(showable(line), width)) for y, line in enumerate(lines[-height:])]


def with_program(board: Part, source: Source, glimpse: Glimpse) -> Part:
    name = os.path.basename(source.path)
    line = next((each for each in reversed(glimpse.lines) if each.file == name), None)
    lines = source.text.rstrip().split("\n")
    values = tuple(sorted(glimpse.variables, key=lambda each: each.startswith(_DULL)))

    def variables(rows: int | tuple[int, int]) -> Part:
        return canvas(_draw_variables, values, width=_WIDTHS, height=rows)

    def code(rows: tuple[int, int]) -> Part:
        marked = line.number if line else 0
        return canvas(_draw_code, source.text, marked, width=_WIDTHS, height=rows)

    def titled(part: Part, title: str) -> Part:
        return boxed(part, top=((clip(showable(title), 26), "bold"),))

    boxes = [
        titled(code((7, max(7, min(30, len(lines))))), name),
        titled(variables((4, max(6, len(values)))), "Variables"),
    ]
    if glimpse.printed:
        printed = canvas(_draw_printed, tuple(glimpse.printed), width=_WIDTHS, height=(2, 5))
        boxes.append(titled(printed, "Printed"))
    code_width = min(_WIDTHS[1], max(map(len, lines)) + 8)
    forms = either(
        board,
        column(board, variables(1)),
        column(board, tight_column(code((3, 7)), variables(2))),
        row(board, tight_column(code((5, 12)), variables(3)), gap=1),
        row(board, tight_column(*boxes), gap=1),
        # In a large window the code gets the room that it needs, before the board's art grows.
        row(at_least(board, width=80), at_least(tight_column(*boxes), width=code_width)),
        priority=CLUES,
        at_once=True,
    )
    said = [f"Line {line.number}: {line.text}"] if line else []
    said += [
        f"Variables: {', '.join(values)}" if values else "",
        *(f"Printed: {each}" for each in glimpse.printed[-1:]),
    ]
    return column(forms, described(NOTHING, *map(showable, said)))

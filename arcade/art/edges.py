"""What is drawn along the window's edges: the lines and their labels, the prompt, a scrollbar."""

from collections.abc import Sequence

from arcade.frame import Control, Prompt, key_name
from arcade.layout.drawing import Drawing, Inked, Span, in_line, length, moved, stacked
from arcade.scene import DOWN, ENTER, LEFT, RIGHT, UP
from arcade.text import width as width_of

_ARROWS = {UP: "▲", DOWN: "▼", LEFT: "◄", RIGHT: "►"}


def _rule(width: int, corners: str, has_sides: bool) -> Span:
    return Span(0, 0, ("═" * (width - 2)).join(corners) if has_sides else "═" * width, "cyan")


def _plate(label: Inked, has_sides: bool) -> list[Inked]:
    """Text set into an edge."""
    left, right = ("╡ ", " ╞") if has_sides else (" ", " ")
    return [(left, "cyan"), label, (right, "cyan")] if label[0] else []


def status_text(width: int, height: int, status: str) -> Drawing:
    return [Span(0, 0, status, "bold")]


def top(
    width: int, height: int, title: Inked, tags: tuple[str, ...], gap: int, has_sides: bool
) -> Drawing:
    """A gap for the status, and as much as fits of the tags and the title.

    A title in reverse is a headline, which is never left out.
    """
    corner = 2 if has_sides else 1
    is_headline = title[1] == "reverse"
    right = _plate((" " * gap, "plain"), has_sides)
    left = _plate(title, has_sides)
    room = width - 2 * corner - length(right)
    if is_headline:
        room -= length(left) + 1
    tag = ""
    for each in tags:
        longer = f"{tag}  {each}".strip()
        tag = longer if length(_plate((longer, "plain"), has_sides)) < room else tag
    middle = _plate((tag, "magenta"), has_sides)
    if not is_headline and length(left) + length(middle) + (1 if middle else 0) >= room:
        left = []
    end = width - corner - length(right)
    x = max(corner + length(left) + (1 if left else 0), (width - length(middle)) // 2)
    rule = _rule(width, "╔╗", has_sides)
    return [
        rule._replace(text=rule.text[:end]),
        Span(width - corner, 0, rule.text[-corner:], "cyan"),
        *in_line(corner, 0, *left),
        *in_line(min(x, end - 1 - length(middle)), 0, *middle),
        *in_line(end, 0, *right)[::2],
    ]


def bottom(width: int, height: int, controls: tuple[Control, ...], has_sides: bool) -> Drawing:
    """As many of the last controls as fit."""
    rule = _rule(width, "╚╝", has_sides)
    ends = _plate(("|", "plain"), has_sides)
    for first in range(len(controls)):
        for gap in (3, 2):
            spans, size = _legend(controls[first:], gap)
            if size + 2 * len(ends[0][0]) + 2 <= width:
                x = (width - size) // 2
                plate = _plate((" " * size, "plain"), has_sides)
                return [rule, *in_line(x - len(ends[0][0]), 0, *plate), *moved(spans, x, 0)]
    return [rule]


def _legend(controls: Sequence[Control], gap: int) -> tuple[Drawing, int]:
    x = 0
    spans = []
    for meaning, keys, _ in controls:
        for key in keys:
            spans.append(Span(x, 0, f"{_ARROWS.get(key, key_name(key))} ", "bold", key))
            x += len(spans[-1].text)
        spans.append(Span(x, 0, meaning, "plain", keys[0] if len(keys) == 1 else ""))
        x += width_of(meaning) + gap
    return spans, x - gap


def prompt_line(width: int, height: int, prompt: Prompt) -> Drawing:
    """Each answer can be clicked, with the mark after it. A prompt without any is one button."""
    if not prompt.question:
        return []
    text = f" {prompt.text} "
    x = (width - width_of(prompt.text)) // 2 - 1
    if not prompt.answers:
        return [Span(x, 0, text, "reverse", ENTER)]
    first = len(prompt.question) + 2
    starts = [first, *range(first + 3, len(text) - 1, 2)][: len(prompt.answers)]
    pieces = zip(prompt.answers, starts, [*starts[1:], len(text)], strict=True)
    return [
        Span(x, 0, text[:first], "reverse"),
        *(Span(x + start, 0, text[start:end], "reverse", key) for key, start, end in pieces),
    ]


def scrollbar(width: int, height: int, scroll: int, limit: int) -> Drawing:
    return [
        *stacked(0, 0, "│" * height, "cyan"),
        Span(0, 0, "▲" if scroll else "", "magenta", UP),
        Span(0, height - 1, "▼" if scroll < limit else "", "magenta", DOWN),
    ]

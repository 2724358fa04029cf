"""The cabinet, which is the window's own edge, and a frame fitted inside it."""

from collections.abc import Callable, Hashable, Sequence
from functools import lru_cache
from typing import NamedTuple

from arcade.art.confetti import confetti
from arcade.drawing import Drawing, Ink, Run, Span, in_line, length, moved, stacked
from arcade.frame import Control, Frame, Prompt, control
from arcade.layout import Part, column, prose, reused
from arcade.layout.page import Layer, Page, lay_out, least_size
from arcade.layout.parts import Picture, window
from arcade.layout.shapes import Rect
from arcade.scene import DOWN, ENTER, LEFT, RIGHT, UP
from arcade.text import width as width_of

SMALLEST, _LARGEST = (40, 10), (200, 60)
_SIDES_FROM = 80, 20
_KEY_CAPS = {UP: "▲", DOWN: "▼", LEFT: "◄", RIGHT: "►", " ": "Space"}
_SCROLL = control("scroll", UP, DOWN)


class Cabinet(NamedTuple):
    page: Page
    edges: list[Layer]
    confetti: float

    def layers(self, scroll: int) -> list[Layer]:
        layers, plan = self.page.layers(scroll), self.page.plan
        if plan.window and plan.hidden_rows:
            x, y, width, height = plan.window
            bar = Rect(x + width - 1, y, 1, height)
            layers.append(_layer(bar, _scrollbar, scroll, plan.hidden_rows))
        return self.edges + layers + confetti(self.confetti, plan.places[0].rect, around=layers)

    def key_at(self, x: int, y: int, scroll: int) -> str:
        for layer in self.layers(scroll):
            across, down = x - layer.rect.x, y - layer.rect.y
            for span in layer.spans() if layer.rect.holds(x, y) else ():
                if span.key and span.y == down and 0 <= across - span.x < width_of(span.text):
                    return span.key
        return self.page.key_at(x, y, scroll)


def cabinet(frame: Frame, columns: int, lines: int) -> Cabinet | None:
    """None if the window is too small for this frame."""
    if columns < SMALLEST[0] or lines < SMALLEST[1]:
        return None
    has_sides = columns >= _SIDES_FROM[0] and lines >= _SIDES_FROM[1]
    rooms = _rooms(columns, lines - bool(frame.prompt), has_sides)
    title: Run = frame.title, "bold"
    controls = frame.controls
    edges = [_layer(Rect(0, 1, columns, lines - 2), _sides)] if has_sides else []
    foot = Rect(0, lines - 1, columns, 1)

    page = _first_fit(_bodies(frame), rooms)
    if page is None and frame.cramped and (page := _first_fit([frame.cramped.board], rooms)):
        title, controls = (frame.cramped.headline, "reverse"), controls[-1:]
        split = columns - 14
        gauge = lay_out(frame.cramped.gauge, Rect(1, foot.y, split - 2, 1))
        if gauge and not frame.notice:
            edges, foot = edges + gauge.layers(0), Rect(split, foot.y, columns - split, 1)
    if page is None:
        return None

    if page.plan.hidden_rows and not frame.takes_arrows:
        controls = (_SCROLL, *controls)
    if frame.in_play and frame.notice:
        controls = (control(frame.notice),)  # so that the board stays where it is
    if frame.prompt:
        edges.append(_layer(Rect(1, lines - 2, columns - 2, 1), _prompt, frame.prompt))
    edges += _head(columns, title, frame.tags, frame.status, has_sides)
    return Cabinet(page, [*edges, _layer(foot, _foot, controls, has_sides)], frame.confetti)


def size_needed(frame: Frame, columns: int) -> tuple[int, int]:
    """The smallest window for this frame that is no narrower than this one need be."""
    body = frame.cramped.board if frame.cramped else _bodies(frame)[-1]
    width, height = least_size(body, max(columns, SMALLEST[0]) - 2)
    return width + 2, max(SMALLEST[1], height + 2 + bool(frame.prompt))


def _bodies(frame: Frame) -> list[Part]:
    if frame.in_play:
        return [frame.part]
    body = column(prose(f"! {frame.notice}", "bold"), frame.part) if frame.notice else frame.part
    return [body, window(body, follows_focus=frame.takes_arrows)]


@lru_cache(maxsize=8)
def _rooms(columns: int, lines: int, has_sides: bool) -> list[Rect]:
    """With the margins that look best, and then with the least."""
    sides = 1 + has_sides + max(0, min(columns, _LARGEST[0]) - 80) // 24
    ends = 1 + (lines >= 28)
    width, height = min(columns, _LARGEST[0]) - 2 * sides, min(lines, _LARGEST[1]) - 2 * ends
    roomy = Rect((columns - width) // 2, (lines - height) // 2, width, height)
    return [roomy, Rect(1, 1, columns - 2, lines - 2)]


def _first_fit(bodies: Sequence[Part], rooms: Sequence[Rect]) -> Page | None:
    for body in bodies:
        for room in rooms:
            if page := lay_out(body, room):
                return page
    return None


@reused
def _layer(rect: Rect, draw: Callable[..., Drawing], *arguments: Hashable) -> Layer:
    return Layer(Picture(draw, arguments), rect, rect)


def _sides(width: int, height: int) -> Drawing:
    return [Span(x, y, "║", "cyan") for y in range(height) for x in (0, width - 1)]


def _rule(width: int, corners: str, has_sides: bool) -> Span:
    return Span(0, 0, ("═" * (width - 2)).join(corners) if has_sides else "═" * width, "cyan")


def _plate(run: Run, has_sides: bool) -> list[Run]:
    left, right = ("╡ ", " ╞") if has_sides else (" ", " ")
    return [(left, "cyan"), run, (right, "cyan")] if run[0] else []


@reused
def _head(
    width: int, title: Run, tags: tuple[str, ...], status: str, has_sides: bool
) -> list[Layer]:
    """The status is a layer of its own, since it changes with every move."""
    size = width_of(status)
    place = Rect(width - 2 - 2 * has_sides - size, 0, size, 1)
    rest = _layer(Rect(0, 0, width, 1), _top_edge, title, tags, size, has_sides)
    return [rest, _layer(place, _status, status)]


def _status(width: int, height: int, status: str) -> Drawing:
    return [Span(0, 0, status, "bold")]


def _top_edge(
    width: int, height: int, title: Run, tags: tuple[str, ...], gap: int, has_sides: bool
) -> Drawing:
    """A gap for the status, and as much as fits of a headline, the tags and the title."""
    corner, is_headline = 1 + has_sides, title[1] == "reverse"
    right, left = _plate((" " * gap, "plain"), has_sides), _plate(title, has_sides)
    room = width - 2 * corner - length(right) - (length(left) + 1) * is_headline
    tag = ""
    for each in tags:
        longer = f"{tag}  {each}".strip()
        tag = longer if length(_plate((longer, "plain"), has_sides)) < room else tag
    middle = _plate((tag, "magenta"), has_sides)
    if not is_headline and length(left) + length(middle) + bool(middle) >= room:
        left = []
    end = width - corner - length(right)
    x = max(corner + length(left) + bool(left), (width - length(middle)) // 2)
    rule = _rule(width, "╔╗", has_sides)
    return [
        rule._replace(text=rule.text[:end]),
        Span(width - corner, 0, rule.text[-corner:], "cyan"),
        *in_line(corner, 0, *left),
        *in_line(min(x, end - 1 - length(middle)), 0, *middle),
        *in_line(end, 0, *right)[::2],
    ]


def _foot(width: int, height: int, controls: tuple[Control, ...], has_sides: bool) -> Drawing:
    """As many of the last controls as fit."""
    rule, ends = _rule(width, "╚╝", has_sides), _plate(("|", "plain"), has_sides)
    for first in range(len(controls)):
        for gap in (3, 2):
            spans, size = _legend(controls[first:], gap)
            if size + 2 * len(ends[0][0]) + 2 <= width:
                x = (width - size) // 2
                plate = _plate((" " * size, "plain"), has_sides)
                return [rule, *in_line(x - len(ends[0][0]), 0, *plate), *moved(spans, x, 0)]
    return [rule]


def _legend(controls: Sequence[Control], gap: int) -> tuple[Drawing, int]:
    x, spans = 0, []
    for meaning, keys in controls:
        for key in keys:
            spans.append(Span(x, 0, f"{_KEY_CAPS.get(key, key)} ", "bold", key))
            x += len(spans[-1].text)
        spans.append(Span(x, 0, meaning, "plain", keys[0] if len(keys) == 1 else ""))
        x += width_of(meaning) + gap
    return spans, x - gap


def _prompt(width: int, height: int, prompt: Prompt) -> Drawing:
    """Each answer can be clicked, with the mark after it. A prompt without any is one button."""
    if not prompt.question:
        return []
    text, x = f" {prompt.text} ", (width - width_of(prompt.text)) // 2 - 1
    if not prompt.answers:
        return [Span(x, 0, text, "reverse", ENTER)]
    ink: Ink = "reverse"
    first = len(prompt.question) + 2
    starts = [first, *range(first + 3, len(text) - 1, 2)][: len(prompt.answers)]
    pieces = zip(prompt.answers, starts, [*starts[1:], len(text)], strict=True)
    return [
        Span(x, 0, text[:first], ink),
        *(Span(x + start, 0, text[start:end], ink, key) for key, start, end in pieces),
    ]


def _scrollbar(width: int, height: int, scroll: int, limit: int) -> Drawing:
    return [
        *stacked(0, 0, "│" * height, "cyan"),
        Span(0, 0, "▲" if scroll else "", "magenta", UP),
        Span(0, height - 1, "▼" if scroll < limit else "", "magenta", DOWN),
    ]

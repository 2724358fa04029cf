"""The cabinet, which is the window's own edge, and a frame fitted inside it."""

from collections.abc import Callable, Hashable, Sequence
from functools import lru_cache
from typing import NamedTuple

from arcade.art import edges
from arcade.art.confetti import confetti
from arcade.art.shapes import draw_sides
from arcade.drawing import Drawing, Run
from arcade.frame import Frame, control
from arcade.layout import Part, column, prose, reused
from arcade.layout.page import Layer, Page, lay_out, least_size
from arcade.layout.parts import Picture, window
from arcade.layout.shapes import Rect
from arcade.scene import DOWN, UP
from arcade.text import width as width_of

SMALLEST, _LARGEST = (40, 10), (200, 60)
_SIDES_FROM = 80, 20
_SCROLL = control("scroll", UP, DOWN)


class Cabinet(NamedTuple):
    page: Page
    trim: list[Layer]
    confetti: float

    def layers(self, scroll: int) -> list[Layer]:
        layers, plan = [*self.page.layers(scroll)], self.page.plan
        if plan.window and plan.hidden_rows:
            x, y, width, height = plan.window
            bar = Rect(x + width - 1, y, 1, height)
            layers.append(_layer(bar, edges.scrollbar, scroll, plan.hidden_rows))
        return self.trim + layers + confetti(self.confetti, plan.places[0].rect, around=layers)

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
    trim = [_layer(Rect(0, 1, columns, lines - 2), draw_sides, "║", "cyan")] if has_sides else []
    foot = Rect(0, lines - 1, columns, 1)

    page = _first_fit(_bodies(frame), rooms)
    if page is None and frame.cramped and (page := _first_fit([frame.cramped.board], rooms)):
        title, controls = (frame.cramped.headline, "reverse"), controls[-1:]
        split = columns - 14
        gauge = lay_out(frame.cramped.gauge, Rect(1, foot.y, split - 2, 1))
        if gauge and not frame.notice:
            trim, foot = [*trim, *gauge.layers(0)], Rect(split, foot.y, columns - split, 1)
    if page is None:
        return None

    if page.plan.hidden_rows and not frame.takes_arrows:
        controls = (_SCROLL, *controls)
    if frame.in_play and frame.notice:
        controls = (control(frame.notice),)  # so that the board stays where it is
    if frame.prompt:
        trim.append(_layer(Rect(1, lines - 2, columns - 2, 1), edges.prompt_line, frame.prompt))
    trim += _head(columns, title, frame.tags, frame.status, has_sides)
    return Cabinet(page, [*trim, _layer(foot, edges.bottom, controls, has_sides)], frame.confetti)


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


@reused
def _head(
    width: int, title: Run, tags: tuple[str, ...], status: str, has_sides: bool
) -> list[Layer]:
    """The status is a layer of its own, since it changes with every move."""
    size = width_of(status)
    place = Rect(width - 2 - 2 * has_sides - size, 0, size, 1)
    rest = _layer(Rect(0, 0, width, 1), edges.top, title, tags, size, has_sides)
    return [rest, _layer(place, edges.status_text, status)]

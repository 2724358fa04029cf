"""A frame fitted to the window: its body in the middle, and its title and keys along the edges."""

from collections.abc import Sequence

from arcade.art import edges
from arcade.art.boxes import draw_sides
from arcade.frame import Frame, control
from arcade.layout import Part, column, prose, scroller
from arcade.layout.drawing import Inked
from arcade.layout.fitting import Layer, Layout, lay_out, least_size
from arcade.layout.shapes import Rect
from arcade.scene import DOWN, UP
from arcade.text import clip
from arcade.text import width as width_of

SMALLEST, _LARGEST = (40, 10), (200, 60)
_SIDES_FROM = 80, 20
_SCROLL = control("scroll", UP, DOWN)


def framed(frame: Frame, columns: int, lines: int) -> tuple[Layout, list[Layer]] | None:
    """The body's layout, and the layers around it. None if the window is too small."""
    if columns < SMALLEST[0] or lines < SMALLEST[1]:
        return None
    has_sides = columns >= _SIDES_FROM[0] and lines >= _SIDES_FROM[1] and not frame.is_for_selecting
    rooms = _rooms(columns, lines - 1 if frame.prompt else lines, has_sides)
    title: Inked = frame.title, "bold"
    controls, foot = frame.controls, Rect(0, lines - 1, columns, 1)
    trim = [Layer(Rect(0, 1, columns, lines - 2), draw_sides, ("║", "cyan"))] if has_sides else []

    layout = _first_fit(_bodies(frame), rooms)
    if layout is None and frame.cramped and (layout := _first_fit([frame.cramped.board], rooms)):
        title, controls = (frame.cramped.headline, "reverse"), controls[-1:]
        split = columns - 14
        gauge = lay_out(frame.cramped.gauge, Rect(1, foot.y, split - 2, 1))
        if gauge and not frame.notice:
            trim, foot = [*trim, *gauge.layers(0)], Rect(split, foot.y, columns - split, 1)
    if layout is None:
        return None

    if layout.hidden_rows and not frame.takes_arrows:
        controls = (_SCROLL, *controls)
    if frame.in_play and frame.notice:
        controls = (control(frame.notice),)  # so that the board stays where it is
    if frame.prompt:
        trim.append(Layer(Rect(1, lines - 2, columns - 2, 1), edges.prompt_line, (frame.prompt,)))
    # The status is a layer of its own, since it changes with every move.
    said = clip(frame.status or frame.player, columns // 2)  # an imported name can be long
    size = width_of(said)
    status = Rect(columns - size - (4 if has_sides else 2), 0, size, 1)
    heading = edges.Heading(title, frame.tags, status_width=size)
    return layout, [
        *trim,
        Layer(Rect(0, 0, columns, 1), edges.top, (heading, has_sides)),
        Layer(status, edges.status_text, (said,)),
        Layer(foot, edges.bottom, (controls, has_sides)),
    ]


def size_needed(frame: Frame, columns: int) -> tuple[int, int]:
    """The smallest window that fits this frame, keeping to this many columns if that is enough."""
    body = frame.cramped.board if frame.cramped else _bodies(frame)[-1]
    width, height = least_size(body, max(columns, SMALLEST[0]) - 2)
    return width + 2, max(SMALLEST[1], height + (3 if frame.prompt else 2))


def _bodies(frame: Frame) -> list[Part]:
    if frame.in_play:
        return [frame.body]
    body = column(prose(f"! {frame.notice}", "bold"), frame.body) if frame.notice else frame.body
    return [body, scroller(body, follows_focus=frame.takes_arrows)]


def _rooms(columns: int, lines: int, has_sides: bool) -> list[Rect]:
    """With the margins that look best, and then with the least."""
    sides = (2 if has_sides else 1) + max(0, min(columns, _LARGEST[0]) - 80) // 24
    ends = 2 if lines >= 28 else 1
    width, height = min(columns, _LARGEST[0]) - 2 * sides, min(lines, _LARGEST[1]) - 2 * ends
    best = Rect((columns - width) // 2, (lines - height) // 2, width, height)
    return [best, Rect(1, 1, columns - 2, lines - 2)]


def _first_fit(bodies: Sequence[Part], rooms: Sequence[Rect]) -> Layout | None:
    layouts = (lay_out(body, room) for body in bodies for room in rooms)
    return next(filter(None, layouts), None)

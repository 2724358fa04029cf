"""The window: it fits a frame inside its edges, and knows its size and how far it is scrolled."""

from collections.abc import Sequence

from arcade.art import edges
from arcade.art.boxes import draw_sides
from arcade.art.confetti import confetti
from arcade.frame import Frame, control
from arcade.layout.drawing import Drawing, Inked, centred
from arcade.layout.fitting import Layer, Layout, lay_out
from arcade.layout.parts import NOTHING, Part, column, scroller
from arcade.layout.shapes import Rect
from arcade.layout.words import prose
from arcade.scene import DOWN, SCROLL_STEPS, UP, RightClick
from arcade.terminal.console import Display, PlayerQuit
from arcade.terminal.input.strokes import Stroke
from arcade.text import clip, wrap
from arcade.text import width as width_of

_SMALLEST = (40, 10)
_LARGEST = (200, 60)
_SIDES_FROM = 80, 20
_SCROLL = control("scroll", UP, DOWN)


class Window(Display):
    def __init__(self, columns: int = 80, lines: int = 24) -> None:
        self.columns = columns
        self.lines = lines
        self._frame = Frame(NOTHING)
        self._layout: Layout | None = None
        self._layers: list[Layer] = []
        self._unfit: Frame | None = None  # the frame that the window is too small for
        self._scroll = 0
        self._scrolled: object = None  # what `_scroll` is a place in
        self._focus: Rect | None = None

    def resize(self, columns: int, lines: int) -> None:
        self.columns = columns or 80
        self.lines = lines or 24
        self.redraw_all()

    def begin_scene(self) -> None:
        self._unfit = None  # an author may have just made their game smaller

    def layers(self, frame: Frame) -> list[Layer]:
        # The pause screen may fit where the round did not, but it would only lead back there.
        if self._unfit and _framed(self._unfit, self.columns, self.lines):
            self._unfit = None
        fitted = None if self._unfit else _framed(frame, self.columns, self.lines)
        if fitted is None:
            if not self._unfit:
                self._unfit = frame
                self.became_too_small = True
            everything = Rect(0, 0, self.columns, self.lines)
            return [Layer(everything, _too_small_message, size_needed(self._unfit, self.columns))]
        layout, trim = fitted
        self._frame = frame
        self._layout = layout
        self._keep_focus_in_view(layout)
        body = layout.layers(self._scroll)
        if layout.view and layout.hidden_rows:
            x, y, width, height = layout.view
            bar = Rect(x + width - 1, y, 1, height)
            body.append(Layer(bar, edges.scrollbar, (self._scroll, layout.hidden_rows)))
        self._layers = trim + body
        return self._layers + confetti(frame.confetti, layout.room, around=body)

    def interpret(self, stroke: Stroke) -> Stroke | None:
        if self._unfit:
            return self._while_too_small(stroke)
        if self._layout is None:
            return stroke
        if stroke.cell and isinstance(stroke.key, RightClick):
            stroke.key.on = self._key_at(self._layout, *stroke.cell)
        elif stroke.cell:
            stroke = stroke._replace(key=self._key_at(self._layout, *stroke.cell) or stroke.key)
        limit = self._layout.hidden_rows
        if stroke.key not in SCROLL_STEPS or not limit or self._frame.takes_arrows:
            return stroke
        if stroke.kind != "release":
            self._scroll = max(0, min(limit, self._scroll + SCROLL_STEPS[stroke.key]))
        return None

    def _key_at(self, layout: Layout, x: int, y: int) -> str:
        for layer in self._layers:
            across = x - layer.rect.x
            down = y - layer.rect.y
            for span in layer.spans() if layer.rect.holds(x, y) else ():
                if span.key and span.y == down and 0 <= across - span.x < width_of(span.text):
                    return span.key
        return layout.key_at(x, y, self._scroll)

    def _while_too_small(self, stroke: Stroke) -> Stroke | None:
        """Only q works. It leaves the round if other screens fit, and else the program."""
        if stroke.key not in ("q", "Q") or stroke.kind in ("repeat", "release"):
            return stroke if stroke.kind == "release" else None
        if self.columns < _SMALLEST[0] or self.lines < _SMALLEST[1]:
            raise PlayerQuit
        self._unfit = None
        return stroke

    def _keep_focus_in_view(self, layout: Layout) -> None:
        view = layout.view
        limit = layout.hidden_rows
        if not (view and limit):
            self._scroll = 0
            self._scrolled = None
            return
        scrolled = (self._frame.title, layout.part.shape)
        focus = layout.focus
        if scrolled != self._scrolled:
            self._scroll = 0
            self._focus = None
        if focus and focus != self._focus:
            # With rows to spare, so that a heading or what comes next shows too.
            before = 1 if view.height > 2 else 0
            after = min(3, max(0, view.height - 2))
            below = focus.y + focus.height - view.y - view.height
            above = focus.y - view.y
            self._scroll = max(below + after, min(above - before, self._scroll))
        self._scroll = max(0, min(limit, self._scroll))
        self._scrolled = scrolled
        self._focus = focus


def _too_small_message(width: int, height: int, columns: int, lines: int) -> Drawing:
    advice = "Enlarge the window,\nor use plain lines\n(--plain)"
    text = f"too small\nneed {columns}x{lines}\nq leaves\n{advice}"
    found = wrap(text, width) if width >= 7 else ["too small"]
    top = max(0, (height - len(found)) // 2)
    return [
        centred(width // 2, top + row, line, "plain" if row else "bold")
        for row, line in enumerate(found)
    ]


def _framed(frame: Frame, columns: int, lines: int) -> tuple[Layout, list[Layer]] | None:
    """The body's layout, and the layers around it. None if the window is too small."""
    if columns < _SMALLEST[0] or lines < _SMALLEST[1]:
        return None
    has_sides = columns >= _SIDES_FROM[0] and lines >= _SIDES_FROM[1] and not frame.is_for_selecting
    rooms = _rooms(columns, lines - 1 if frame.prompt else lines, has_sides)
    title: Inked = frame.title, "bold"
    controls = frame.controls
    foot = Rect(0, lines - 1, columns, 1)
    trim = [Layer(Rect(0, 1, columns, lines - 2), draw_sides, ("║", "cyan"))] if has_sides else []

    layout = _first_fit(_bodies(frame), rooms)
    if layout is None and frame.cramped:
        layout = _first_fit([frame.cramped.board], rooms)
        title = (frame.cramped.headline, "reverse")
        controls = controls[-1:]
        split = columns - 14
        gauge = lay_out(frame.cramped.gauge, Rect(1, foot.y, split - 2, 1))
        if gauge and not frame.notice:
            trim = [*trim, *gauge.layers(0)]
            foot = Rect(split, foot.y, columns - split, 1)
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
    return layout, [
        *trim,
        Layer(Rect(0, 0, columns, 1), edges.top, (title, frame.tags, size, has_sides)),
        Layer(status, edges.status_text, (said,)),
        Layer(foot, edges.bottom, (controls, has_sides)),
    ]


def size_needed(frame: Frame, columns: int) -> tuple[int, int]:
    """The smallest window that fits this frame, keeping to this many columns if that is enough."""
    body = frame.cramped.board if frame.cramped else _bodies(frame)[-1]
    width = max(columns - 2, _SMALLEST[0] - 2, body.shape.widths[0])
    height, _ = body.shape.heights(width, is_tall=False)
    return width + 2, max(_SMALLEST[1], height + (3 if frame.prompt else 2))


def _bodies(frame: Frame) -> list[Part]:
    if frame.in_play:
        return [frame.body]
    body = column(prose(f"! {frame.notice}", "bold"), frame.body) if frame.notice else frame.body
    return [body, scroller(body, follows_focus=frame.takes_arrows)]


def _rooms(columns: int, lines: int, has_sides: bool) -> list[Rect]:
    """With the margins that look best, and then with the least."""
    sides = (2 if has_sides else 1) + max(0, min(columns, _LARGEST[0]) - 80) // 24
    ends = 2 if lines >= 28 else 1
    width = min(columns, _LARGEST[0]) - 2 * sides
    height = min(lines, _LARGEST[1]) - 2 * ends
    best = Rect((columns - width) // 2, (lines - height) // 2, width, height)
    return [best, Rect(1, 1, columns - 2, lines - 2)]


def _first_fit(bodies: Sequence[Part], rooms: Sequence[Rect]) -> Layout | None:
    layouts = (lay_out(body, room) for body in bodies for room in rooms)
    return next(filter(None, layouts), None)

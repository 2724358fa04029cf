"""What belongs to the window and not to any scene: its size, and how far it is scrolled."""

from arcade.art.confetti import confetti
from arcade.art.edges import scrollbar
from arcade.frame import Frame
from arcade.layout import NOTHING
from arcade.layout.drawing import Drawing, centred
from arcade.layout.fitting import Layer, Layout
from arcade.layout.shapes import Rect
from arcade.scene import SCROLL_STEPS
from arcade.terminal.console import Display, PlayerQuit
from arcade.terminal.framing import SMALLEST, framed, size_needed
from arcade.terminal.input.strokes import Stroke
from arcade.text import width as width_of
from arcade.text import wrap


class Window(Display):
    def __init__(self, columns: int = 80, lines: int = 24) -> None:
        self.columns, self.lines = columns, lines
        self._frame = Frame(NOTHING)
        self._layout: Layout | None = None
        self._layers: list[Layer] = []
        self._unfit: Frame | None = None  # the frame that the window is too small for
        self._scroll = 0
        self._scrolled: object = None  # what `_scroll` is a place in
        self._focus: Rect | None = None

    def resize(self, columns: int, lines: int) -> None:
        self.columns, self.lines = columns or 80, lines or 24
        self.redraw_all()

    def layers(self, frame: Frame) -> list[Layer]:
        # The pause screen may fit where the round did not, but it would only lead back there.
        if self._unfit and framed(self._unfit, self.columns, self.lines):
            self._unfit = None
        fitted = None if self._unfit else framed(frame, self.columns, self.lines)
        if fitted is None:
            if not self._unfit:
                self._unfit, self.became_too_small = frame, True
            everything = Rect(0, 0, self.columns, self.lines)
            return [Layer(everything, _too_small_message, size_needed(self._unfit, self.columns))]
        layout, trim = fitted
        self._frame, self._layout = frame, layout
        self._keep_focus_in_view(layout)
        body = layout.layers(self._scroll)
        if layout.view and layout.hidden_rows:
            x, y, width, height = layout.view
            bar = Rect(x + width - 1, y, 1, height)
            body.append(Layer(bar, scrollbar, (self._scroll, layout.hidden_rows)))
        self._layers = trim + body
        return self._layers + confetti(frame.confetti, layout.room, around=body)

    def interpret(self, stroke: Stroke) -> Stroke | None:
        if self._unfit:
            return self._while_too_small(stroke)
        if self._layout is None:
            return stroke
        if stroke.cell:
            stroke = stroke._replace(key=self._key_at(self._layout, *stroke.cell) or stroke.key)
        limit = self._layout.hidden_rows
        if stroke.key not in SCROLL_STEPS or not limit or self._frame.takes_arrows:
            return stroke
        if stroke.kind != "release":
            self._scroll = max(0, min(limit, self._scroll + SCROLL_STEPS[stroke.key]))
        return None

    def _key_at(self, layout: Layout, x: int, y: int) -> str:
        for layer in self._layers:
            across, down = x - layer.rect.x, y - layer.rect.y
            for span in layer.spans() if layer.rect.holds(x, y) else ():
                if span.key and span.y == down and 0 <= across - span.x < width_of(span.text):
                    return span.key
        return layout.key_at(x, y, self._scroll)

    def _while_too_small(self, stroke: Stroke) -> Stroke | None:
        """Only q works. It leaves the round if other screens fit, and else the program."""
        if stroke.key not in ("q", "Q") or stroke.kind in ("repeat", "release"):
            return stroke if stroke.kind == "release" else None
        if self.columns < SMALLEST[0] or self.lines < SMALLEST[1]:
            raise PlayerQuit
        self._unfit = None
        return stroke

    def _keep_focus_in_view(self, layout: Layout) -> None:
        view, limit = layout.view, layout.hidden_rows
        if not (view and limit):
            self._scroll, self._scrolled = 0, None
            return
        scrolled, focus = (self._frame.title, layout.part.shape), layout.focus
        if scrolled != self._scrolled:
            self._scroll, self._focus = 0, None
        if focus and focus != self._focus:
            # With rows to spare, so that a heading or what comes next shows too.
            before, after = 1 if view.height > 2 else 0, min(3, max(0, view.height - 2))
            below, above = focus.y + focus.height - view.y - view.height, focus.y - view.y
            self._scroll = max(below + after, min(above - before, self._scroll))
        self._scroll = max(0, min(limit, self._scroll))
        self._scrolled, self._focus = scrolled, focus


def _too_small_message(width: int, height: int, columns: int, lines: int) -> Drawing:
    text = f"too small\nneed {columns}x{lines}\nq leaves\nEnlarge the window,\nor play with --plain"
    found = wrap(text, width) if width >= 7 else ["too small"]
    top = max(0, (height - len(found)) // 2)
    return [
        centred(width // 2, top + row, line, "plain" if row else "bold")
        for row, line in enumerate(found)
    ]

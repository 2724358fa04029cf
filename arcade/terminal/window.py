"""What belongs to the window and not to any scene: its size, and how far it is scrolled."""

from arcade.art.cabinet import SMALLEST, Cabinet, cabinet, size_needed
from arcade.drawing import Drawing, centred
from arcade.frame import Frame
from arcade.layout.page import Layer
from arcade.layout.parts import Picture
from arcade.layout.shapes import Rect
from arcade.scene import SCROLL_STEPS
from arcade.terminal.console import Left
from arcade.terminal.input.strokes import Stroke
from arcade.text import wrap


class Window:
    def __init__(self, columns: int = 80, lines: int = 24) -> None:
        self.columns, self.lines = columns, lines
        self.lost_sight = False  # the window has become too small, and the scene is yet to hear
        self._frame = Frame([])
        self._cabinet: Cabinet | None = None
        self._unfit: Frame | None = None
        self._scroll = 0
        self._scrolled: object = None  # what `_scroll` is a place in
        self._focus: Rect | None = None

    def layers(self, frame: Frame) -> list[Layer]:
        # The pause screen may fit where the round did not, but it would only lead back there.
        if self._unfit and cabinet(self._unfit, self.columns, self.lines):
            self._unfit = None
        self._frame = frame
        self._cabinet = None if self._unfit else cabinet(frame, self.columns, self.lines)
        if self._cabinet:
            self._keep_focus_in_view(self._cabinet)
            return self._cabinet.layers(self._scroll)
        if not self._unfit:
            self._unfit, self.lost_sight = frame, True
        everything = Rect(0, 0, self.columns, self.lines)
        plea = Picture(_plea_for_room, size_needed(self._unfit, self.columns))
        return [Layer(plea, everything, everything)]

    def interpret(self, stroke: Stroke) -> Stroke | None:
        """What a stroke means on the screen that the player was looking at, if anything."""
        if self._unfit:
            return self._pressed_blind(stroke)
        if self._cabinet is None:
            return stroke
        if stroke.cell:
            stroke = stroke._replace(
                key=self._cabinet.key_at(*stroke.cell, self._scroll) or stroke.key
            )
        limit = self._cabinet.page.plan.hidden_rows
        if stroke.key not in SCROLL_STEPS or not limit or self._frame.takes_arrows:
            return stroke
        if stroke.kind != "release":
            self._scroll = max(0, min(limit, self._scroll + SCROLL_STEPS[stroke.key]))
        return None

    def _pressed_blind(self, stroke: Stroke) -> Stroke | None:
        """Only q works. It leaves the round if other screens fit, and else the program."""
        if stroke.key not in ("q", "Q") or stroke.kind in ("repeat", "release"):
            return stroke if stroke.kind == "release" else None
        if self.columns < SMALLEST[0] or self.lines < SMALLEST[1]:
            raise Left
        self._unfit = None
        return stroke

    def _keep_focus_in_view(self, fitted: Cabinet) -> None:
        window, limit = fitted.page.plan.window, fitted.page.plan.hidden_rows
        if not (window and limit):
            self._scroll, self._scrolled = 0, None
            return
        scrolled, focus = (self._frame.title, fitted.page.part.shape), fitted.page.focus
        if scrolled != self._scrolled:
            self._scroll, self._focus = 0, None
        if focus and focus != self._focus:
            # With rows to spare, so that a heading or what comes next shows too.
            before, after = window.height > 2, min(3, max(0, window.height - 2))
            below, above = focus.y + focus.height - window.y - window.height, focus.y - window.y
            self._scroll = max(below + after, min(above - before, self._scroll))
        self._scroll = max(0, min(limit, self._scroll))
        self._scrolled, self._focus = scrolled, focus


def _plea_for_room(width: int, height: int, columns: int, lines: int) -> Drawing:
    text = f"too small\nneed {columns}x{lines}\nq leaves\nEnlarge the window,\nor play with --plain"
    found = wrap(text, width) if width >= 7 else ["too small"]
    top = max(0, (height - len(found)) // 2)
    return [
        centred(width // 2, top + row, line, "plain" if row else "bold")
        for row, line in enumerate(found)
    ]

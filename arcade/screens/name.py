"""Typing the player's name."""

from dataclasses import dataclass, replace

from arcade.art.cabinet import MIDDLE
from arcade.art.shapes import box, caption
from arcade.frame import Drawing, Frame, centred, in_line
from arcade.options import BadCall
from arcade.players import NAME_CELLS, fits, read_name
from arcade.scene import BACKSPACE, ENTER, ESC, Event, Scene, is_character, is_typing


@dataclass(frozen=True)
class NameEntry(Scene):
    backdrop: Drawing
    player: str
    text: str = ""
    complaint: str = ""
    chosen: str | None = None  # empty if the player went back

    @property
    def done(self) -> bool:
        return self.chosen is not None

    def repeats(self, key: Event) -> bool:
        return is_typing(key)

    def update(self, event: Event, now: float) -> "NameEntry":
        if event == ESC or (event == ENTER and not self.text):
            return replace(self, chosen="")
        if event == ENTER:
            try:
                return replace(self, chosen=read_name(self.text))
            except BadCall as problem:
                return replace(self, complaint=str(problem).capitalize())
        if event == BACKSPACE:
            return replace(self, text=self.text[:-1], complaint="")
        if not is_character(event):
            return self
        if not fits(self.text + event):
            return replace(self, complaint=f"Too long: a name has room for {NAME_CELLS} cells")
        return replace(self, text=self.text + event, complaint="")

    def view(self, now: float) -> Frame:
        body = [
            *self.backdrop,
            *box(MIDDLE - 14, 14, 28, 5),
            *caption(MIDDLE, 14, "Who is playing?", "magenta"),
            *in_line(MIDDLE - 11, 16, (self.text, "bold"), ("_", "magenta")),
            centred(
                MIDDLE,
                20,
                self.complaint or "Each name keeps its own scores.",
                "bold" if self.complaint else "plain",
            ),
        ]
        return Frame(body, "Pocket Arcade", status=self.player, hints="Enter keep   Esc cancel")

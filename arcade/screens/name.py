"""Typing the player's name."""

from dataclasses import dataclass, replace

from arcade.art.cabinet import MIDDLE
from arcade.art.shapes import box, caption
from arcade.field import Field, is_typing
from arcade.frame import Drawing, Frame, centred, in_line
from arcade.options import UsageError
from arcade.scene import ENTER, ESC, Event, Scene
from arcade.scores.players import NAME_CELLS, fits, read_name


@dataclass(frozen=True)
class NameEntry(Scene):
    backdrop: Drawing
    player: str
    field: Field = Field()
    complaint: str = ""
    chosen: str | None = None  # empty if the player went back

    @property
    def done(self) -> bool:
        return self.chosen is not None

    @property
    def esc_is_final(self) -> bool:
        return bool(self.field.text)

    def repeats(self, key: Event) -> bool:
        return is_typing(key)

    def update(self, event: Event, now: float) -> "NameEntry":
        if event == ESC or (event == ENTER and not self.field.text):
            return replace(self, chosen="")
        if event == ENTER:
            try:
                return replace(self, chosen=read_name(self.field.text))
            except UsageError as problem:
                return replace(self, complaint=str(problem).capitalize())
        field = self.field.edited(event)
        if not fits(field.text):
            return replace(self, complaint=f"Too long: a name has room for {NAME_CELLS} cells")
        return replace(self, field=field, complaint="")

    def view(self, now: float) -> Frame:
        body = [
            *self.backdrop,
            *box(MIDDLE - 14, 14, 28, 5),
            *caption(MIDDLE, 14, "Who is playing?", "magenta"),
            *in_line(
                MIDDLE - 11,
                16,
                (self.field.before, "bold"),
                ("_", "magenta"),
                (self.field.after, "bold"),
            ),
            centred(
                MIDDLE,
                20,
                self.complaint or "Each name keeps its own scores.",
                "bold" if self.complaint else "plain",
            ),
        ]
        return Frame(body, "Pocket Arcade", status=self.player, hints="Enter keep   Esc cancel")

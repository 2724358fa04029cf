"""Typing the player's name."""

from dataclasses import dataclass, replace

from arcade.art import ui
from arcade.frame import Frame, Prompt, control
from arcade.layout.field import Field, is_typing
from arcade.modes.arcade import Arcade
from arcade.modes.menu import with_banner
from arcade.modes.screens import Page, Screen
from arcade.scene import ENTER, ESC, Event
from arcade.scores import rounds
from arcade.scores.players import DEFAULT_NAME, NAME_CELLS, fits, read_name
from arcade.text import UsageError, counted


@dataclass(frozen=True)
class NameEntry(Screen):
    player: str
    field: Field = Field()
    complaint: str = ""
    chosen: str = ""

    needs_latin = False

    def may_repeat(self, key: Event) -> bool:
        return is_typing(key)

    def update(self, event: Event, now: float) -> "NameEntry":
        if event == ESC or (event == ENTER and not self.field.text):
            return replace(self, ended_by=ESC)
        if event == ENTER:
            try:
                return replace(self, ended_by=ENTER, chosen=read_name(self.field.text))
            except UsageError as problem:
                return replace(self, complaint=str(problem).capitalize())
        field = self.field.edited(event)
        if not fits(field.text):
            return replace(self, complaint=f"Too long: there is room for {NAME_CELLS}")
        return replace(self, field=field, complaint="", esc_quits=bool(field.text))

    def view(self, now: float) -> Frame:
        question = "Who is playing?"
        name = ui.inked_words(*ui.with_caret("", *self.field), room=NAME_CELLS + 1, left=True)
        box = ui.boxed(name, top=((question, "magenta"),), padding=(2, 1))
        advice = ui.prose(
            self.complaint or "Each name keeps its own scores.",
            "bold" if self.complaint else "plain",
        )
        entry = ui.tight_column(
            ui.text_field(ui.described(box, question), "Name: ", *self.field),
            ui.at_least(advice, width=36),
            gap=(0, 1),
        )
        large = self.field.text if self.field.text.strip() else "?"
        large = large if ui.can_letter(large) else "Hi!"
        lettered = ui.either(
            ui.NOTHING, *ui.figures(large, "magenta", "W" * 7, tail=True), priority=ui.ORNAMENT
        )
        controls = control("keep", ENTER), control("cancel", ESC)
        return Frame(
            with_banner(ui.tight_column(lettered, entry, gap=(0, 2))),
            "Pocket Arcade",
            player=self.player,
            controls=controls,
        )


def choose_name(arcade: Arcade) -> None:
    old, new = arcade.player, arcade.show(NameEntry(arcade.player)).chosen
    if not new:
        return
    played = arcade.book.ask(rounds.count, old) if old == DEFAULT_NAME != new else 0
    if played:
        story = ui.tight_column(
            ui.prose(f"Hello, {new}!", "bold"),
            ui.prose(f"{counted(played, 'round')} so far went under the name {old}."),
            gap=(0, 1),
        )
        prompt = Prompt("Are those scores yours?", "yn")
        frame = Frame(with_banner(story), "Pocket Arcade", status=new, prompt=prompt)
        answer = arcade.show(Page(frame, is_strict=True))
        if answer.ended_by == ESC:
            return
        if answer.said_yes:
            arcade.book.hand_over(old, new)
    arcade.rename(new)

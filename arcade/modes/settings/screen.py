"""The Settings screen: a row for each setting, made from the same declarations as the flags."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any

from arcade.art.creatures import the_bunny
from arcade.art.poster import poster
from arcade.drawing import Inked
from arcade.field import Field, is_typing
from arcade.frame import Control, Frame, control
from arcade.layout import (
    CHOSEN,
    Part,
    at_least,
    blank,
    clickable,
    described,
    in_focus,
    inked_words,
    left_column,
    prose,
    scrolling,
    text_field,
    tight_column,
    with_caret,
)
from arcade.modes.shared.prompts import BACK, CHOOSE
from arcade.modes.shared.screens import Screen
from arcade.options import UsageError
from arcade.scene import (
    ARROW_FOR,
    DOWN,
    ENTER,
    ESC,
    LEFT,
    RIGHT,
    SCROLL_STEPS,
    TAB,
    Event,
    click_event,
    clicked_number,
)
from arcade.settings import Flags, Setting
from arcade.text import cells, clip, shorten, width

_ROW = 36  # cells
_LONGEST = 200  # characters in a row's text


@dataclass(frozen=True)
class SettingsScreen(Screen):
    title: str
    rows: tuple[Setting, ...]
    flags: Flags
    check: Callable[[Flags], object]  # raises UsageError if these flags do not go together
    selected: int = 0
    typing: Field | None = None
    complaint: str = ""

    needs_latin = False

    @property
    def _row(self) -> Setting:
        return self.rows[self.selected]

    def _value(self, row: Setting) -> Any:
        return self.flags.get(row.name, row.default)

    def may_repeat(self, key: Event) -> bool:
        return key in SCROLL_STEPS or is_typing(key)

    @property
    def takes_typing(self) -> bool:
        return self._row.values.is_typed

    def update(self, event: Event, now: float) -> "SettingsScreen":
        row, clicked = self._row, clicked_number(event)
        if event == TAB:
            event = DOWN
        elif row.values.steps and self.typing is None:  # elsewhere a letter is typing
            event = ARROW_FOR.get(event, event)
        if event in (LEFT, RIGHT) and self.typing is None and row.values.steps:
            return self._stepped(1 if event == RIGHT else -1)
        if is_typing(event) and row.values.is_typed:
            text = (self.typing or Field("" if row.values.steps else self._text(row))).edited(event)
            return replace(self, typing=text, complaint="") if len(text.text) <= _LONGEST else self
        if event not in (ENTER, ESC, *SCROLL_STEPS) and clicked is None:
            return self

        screen = self._with_typing_read()
        if screen.complaint and event != ESC:  # the text stays, to be corrected
            return screen
        if clicked is not None:
            screen = replace(screen, selected=clicked)
            return screen._stepped(1) if screen._row.values.steps else screen
        if event in SCROLL_STEPS:
            return replace(screen, selected=(self.selected + SCROLL_STEPS[event]) % len(self.rows))
        return replace(screen, ended_by=event)

    def _with_value(self, value: Any) -> "SettingsScreen":
        """Raises UsageError."""
        row = self._row
        flags = {name: v for name, v in self.flags.items() if name not in (row.name, *row.replaces)}
        flags |= {} if value is None else {row.name: value}
        self.check(flags)
        return replace(self, flags=flags, typing=None, complaint="")

    def _stepped(self, direction: int) -> "SettingsScreen":
        """To the next value that goes with the other settings."""
        steps, value, refused = self._row.values.steps, self._value(self._row), self
        at = steps.index(value) if value in steps else -1 if direction > 0 else 0
        others = len(steps) - 1 if value in steps else len(steps)
        for distance in range(1, others + 1):
            try:
                return self._with_value(steps[(at + direction * distance) % len(steps)])
            except UsageError as problem:
                refused = replace(self, complaint=str(problem))
        return refused

    def _with_typing_read(self) -> "SettingsScreen":
        if self.typing is None:
            return replace(self, complaint="")
        try:
            return self._with_value(self._row.read(self.typing.text) if self.typing.text else None)
        except UsageError as problem:
            return replace(self, complaint=str(problem))

    def _text(self, row: Setting) -> str:
        if any(name in self.flags for name in row.replaces):
            return "as given"
        return "" if self._value(row) is None else row.show(self._value(row))

    def view(self, now: float) -> Frame:
        row = self._row
        about = f"{row.meaning[0].upper()}{row.meaning[1:]} ({row.flag})"
        advice = described(
            prose(
                self.complaint or about, "bold" if self.complaint else "plain", left=True, most=48
            ),
            f"{CHOSEN}{row.label}: {self._text(row) or 'none'}",
            self.complaint or about,
        )
        rows = tight_column(*map(self._part, range(len(self.rows))), gap=(0, 1))
        # The advice keeps the same room for every row, so that nothing shifts.
        below = at_least(left_column(advice, blank((_ROW, 48), 0)), height=3)
        text = left_column(scrolling(rows), below, gap=(0, 2))
        keys = CHOOSE._replace(also="Tab"), control("Type it in")
        if row.values.steps:
            keys = CHOOSE, Control("change", (LEFT, RIGHT), also="h l")
        return Frame(
            poster(self.title, the_bunny("watching").alone, text),
            "Settings",
            status=self.title,
            controls=(*keys, BACK),
            takes_arrows=True,
        )

    def _part(self, number: int) -> Part:
        row, is_selected = self.rows[number], number == self.selected
        label, text = f"{row.label}: ", self._text(self.rows[number]) or "none"
        room = _ROW - 3 - width(label)
        lead: list[Inked] = [("> " if is_selected else "  ", "magenta")]
        if is_selected and (self.typing is not None or not row.values.steps):
            before, after = field = self.typing or Field(self._text(row))
            before = "".join(cells(before)[-room + 1 :])
            part = inked_words(
                *lead,
                *with_caret(label, before, clip(after, max(1, room - width(before)))),
                room=_ROW,
                left=True,
            )
            part = text_field(part, label, *field)
        else:
            value: Inked = shorten(text, room), "reverse" if is_selected else "bold"
            part = inked_words(*lead, (label, "plain"), value, room=_ROW, left=True)
        part = clickable(described(part, label + text), click_event(number))
        return in_focus(part) if is_selected else part

"""The settings in force for one game or mode, and the screen that changes them."""

import contextlib
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import Any

from arcade import scene
from arcade.art import ui
from arcade.frame import Control, Frame, control
from arcade.game import Game
from arcade.games import stored_form
from arcade.layout.drawing import Inked
from arcade.layout.field import Field, is_typing
from arcade.modes.arcade import Arcade
from arcade.modes.launch import PLAYERS, SEED, configured
from arcade.modes.screens import BACK, CHOOSE, Screen
from arcade.scene import ENTER, ESC, LEFT, RIGHT, SCROLL_STEPS, Event
from arcade.scores import preferences
from arcade.settings import Flags, Setting, settings_of
from arcade.text import UsageError, cells, clip, shorten, width

Check = Callable[[Flags], object]  # raises UsageError if these flags do not go together
_SAME_FOR_ALL = {"seed", "secret"}  # these promise the same round to everyone
_NOT_REMEMBERED = {"seed", "secret", "players", "date"}


class SettingsInForce:
    def __init__(self, arcade: Arcade, name: str, settings: Sequence[Setting], check: Check):
        self._arcade = arcade
        self._name = name
        self._settings = settings
        self._check = check
        self._rows = tuple(each for each in settings if each.has_row)
        self._rememberable = [each for each in self._rows if each.name not in _NOT_REMEMBERED]
        names = {each.name for each in settings} | _SAME_FOR_ALL
        self._this_time = self._given(names & _NOT_REMEMBERED)

    @property
    def flags(self) -> Flags:
        """As the player last changed them, or else the command line's, or else those remembered."""
        player = self._arcade.player
        lasting = self._arcade.changed_settings.get((player, self._name))
        if lasting is None:
            lasting = self._given({each.name for each in self._settings} - _NOT_REMEMBERED)
            if not (lasting or self._given(_SAME_FOR_ALL)):
                lasting = self._remembered(player)
        return {**lasting, **self._this_time}

    def words(self, flags: Flags) -> str:
        """For a start screen: only those that differ from their defaults."""
        phrases = [
            f"{each.label} {each.show(flags[each.name])}"
            for each in self._settings
            if flags.get(each.name, each.default) != each.default
        ]
        return ", ".join([*phrases[:1], *(each[0].lower() + each[1:] for each in phrases[1:])])

    async def offer(self, title: str) -> None:
        """Open the Settings screen."""
        screen = SettingsScreen(title, self._rows, flags=self.flags, check=self._check)
        screen = await self._arcade.show(screen)
        self.change(screen.flags)

    def change(self, flags: Flags) -> None:
        arcade = self._arcade
        before = self.flags
        self._this_time = {name: value for name, value in flags.items() if name in _NOT_REMEMBERED}
        lasting = {name: value for name, value in flags.items() if name not in _NOT_REMEMBERED}
        arcade.changed_settings[arcade.player, self._name] = lasting
        # Only what the player changed is remembered, not what a command line gave.
        changed = {
            each.name: flags.get(each.name, each.default)
            for each in self._rememberable
            if flags.get(each.name) != before.get(each.name)
        }
        if changed:
            remembered = {**self._remembered(arcade.player), **changed}
            arcade.book.remember_settings(arcade.player, self._name, remembered)

    def _given(self, names: set[str]) -> Flags:
        """A flag given to the menu may have a value that only other games take, as fast is."""
        given = {n: v for n, v in self._arcade.launch.flags.items() if n in names}
        for each in self._settings:
            is_a_list = each.values.steps and not each.values.is_typed
            allows = each.values.steps.__contains__ if is_a_list else each.values.allows
            if each.name in given and not allows(given[each.name]):
                del given[each.name]
        return given

    def _remembered(self, player: str) -> Flags:
        saved = self._arcade.book.ask(preferences.settings, player, self._name)
        flags = {
            each.name: saved[each.name]
            for each in self._rememberable
            if each.name in saved and each.allows(saved[each.name])
        }
        with contextlib.suppress(UsageError):
            self._check(flags)
            return flags
        return {}


def in_force_for(arcade: Arcade, kind: type[Game]) -> SettingsInForce:
    settings = (*settings_of(kind), SEED, PLAYERS)
    name, is_twist = stored_form(kind)
    name = f"{name} twist" if is_twist else name
    return SettingsInForce(arcade, name, settings, check=lambda flags: configured(kind, flags))


_ROW = 36  # cells
_LONGEST = 200  # characters in a row's text


@dataclass(frozen=True)
class SettingsScreen(Screen):
    title: str
    rows: tuple[Setting, ...]
    flags: Flags
    check: Check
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
        row = self._row
        clicked = scene.clicked_number(event)
        if event == scene.TAB:
            event = scene.DOWN
        elif row.values.steps and self.typing is None:  # elsewhere a letter is typing
            event = scene.ARROW_FOR.get(event, event)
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
        steps = self._row.values.steps
        value = self._value(self._row)
        refused = self
        outside = -1 if direction > 0 else 0  # so that a typed value steps to one end
        at = steps.index(value) if value in steps else outside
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
        about = self.complaint or f"{row.meaning[0].upper()}{row.meaning[1:]} ({row.flag})"
        prose = ui.prose(about, "bold" if self.complaint else "plain", left=True, most=48)
        advice = ui.described(prose, f"{ui.CHOSEN}{row.label}: {self._text(row) or 'none'}", about)
        rows = ui.tight_column(*map(self._part, range(len(self.rows))), gap=(0, 1))
        # The advice keeps the same room for every row, so that nothing shifts.
        below = ui.at_least(ui.left_column(advice, ui.blank((_ROW, 48), 0)), height=3)
        text = ui.left_column(ui.scrolling(rows), below, gap=(0, 2))
        keys = CHOOSE._replace(also="Tab"), control("Type it in")
        if row.values.steps:
            keys = CHOOSE, Control("change", (LEFT, RIGHT), also="h l")
        body = ui.poster(self.title, ui.the_bunny("watching").alone, text)
        return Frame(body, "Settings", status=self.title, controls=(*keys, BACK), takes_arrows=True)

    def _part(self, number: int) -> ui.Part:
        row = self.rows[number]
        is_selected = number == self.selected
        label = f"{row.label}: "
        text = self._text(self.rows[number]) or "none"
        room = _ROW - 3 - width(label)
        lead: list[Inked] = [("> " if is_selected else "  ", "magenta")]
        if is_selected and (self.typing is not None or not row.values.steps):
            before, after = field = self.typing or Field(self._text(row))
            before = "".join(cells(before)[-room + 1 :])
            typed = ui.with_caret(label, before, clip(after, max(1, room - width(before))))
            part = ui.text_field(ui.inked_words(*lead, *typed, room=_ROW, left=True), label, *field)
        else:
            value: Inked = shorten(text, room), "reverse" if is_selected else "bold"
            part = ui.inked_words(*lead, (label, "plain"), value, room=_ROW, left=True)
        part = ui.clickable(ui.described(part, label + text), scene.click_event(number))
        return ui.in_focus(part) if is_selected else part

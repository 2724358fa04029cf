"""The settings in force: the command line's, or else those remembered, and any changes."""

import contextlib
from collections.abc import Callable, Sequence

from arcade.app.arcade import Arcade
from arcade.options import UsageError
from arcade.screens.settings import Settings
from arcade.settings import Flags, Setting

_FIXING = {"seed", "secret"}  # these promise the same round to everyone
_FOR_ONCE = {"seed", "secret", "players", "date"}


class Choices:
    """Those of one game, or of the daily."""

    def __init__(
        self,
        arcade: Arcade,
        name: str,
        settings: Sequence[Setting],
        check: Callable[[Flags], object],
    ) -> None:
        self._arcade, self._name, self._settings, self._check = arcade, name, settings, check
        names, given = {each.name for each in settings}, arcade.launch.flags
        self.flags: Flags = {name: given[name] for name in names | _FIXING if name in given}
        if not (names - _FOR_ONCE | _FIXING) & set(given):
            self.flags = {**self._remembered(), **self.flags}
        if (earlier := arcade.in_force.get((arcade.player, name))) is not None:
            self.flags = {**earlier, **{n: v for n, v in self.flags.items() if n in _FOR_ONCE}}

    def words(self, implied: Flags | None = None) -> str:
        """For a start screen. A secret can imply a setting."""
        flags = {**self.flags, **(implied or {})}
        phrases = [
            f"{each.label} {each.show(value)}"
            for each in self._settings
            if (value := flags.get(each.name, each.default)) is not None
            and (each.name in flags or (each.has_row and value != ""))
        ]
        return ", ".join([*phrases[:1], *(each[0].lower() + each[1:] for each in phrases[1:])])

    def offer(self, title: str) -> None:
        """Open the Settings screen."""
        rows = tuple(each for each in self._settings if each.has_row)
        self.change(self._arcade.show(Settings(title, rows, self.flags, self._check)).flags)

    def change(self, flags: Flags) -> None:
        arcade, before, self.flags = self._arcade, self.flags, flags
        lasting = {name: value for name, value in flags.items() if name not in _FOR_ONCE}
        arcade.in_force[arcade.player, self._name] = lasting
        # Only what the player changed is remembered, not what a command line gave.
        changed = {
            each.name: flags.get(each.name, each.default)
            for each in self._settings
            if each.has_row
            and each.name not in _FOR_ONCE
            and flags.get(each.name) != before.get(each.name)
        }
        if changed:
            arcade.book.remember_settings(
                arcade.player, self._name, {**self._remembered(), **changed}
            )

    def _remembered(self) -> Flags:
        saved = self._arcade.book.settings(self._arcade.player, self._name)
        lasting = [each for each in self._settings if each.has_row and each.name not in _FOR_ONCE]
        flags = {
            s.name: saved[s.name] for s in lasting if s.name in saved and s.allows(saved[s.name])
        }
        with contextlib.suppress(UsageError):
            self._check(flags)
            return flags
        return {}

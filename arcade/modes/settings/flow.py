"""The settings in force for one game or mode, and changing them."""

import contextlib
from collections.abc import Callable, Sequence

from arcade.game import Game
from arcade.modes.arcade import Arcade
from arcade.modes.launch import PLAYERS, SEED, configured
from arcade.options import UsageError
from arcade.scores import preferences
from arcade.settings import Flags, Setting, settings_of

_SAME_FOR_ALL = {"seed", "secret"}  # these promise the same round to everyone
_NOT_REMEMBERED = {"seed", "secret", "players", "date"}


class SettingsInForce:
    """`check` raises UsageError if some flags do not go together."""

    def __init__(
        self,
        arcade: Arcade,
        name: str,
        settings: Sequence[Setting],
        check: Callable[[Flags], object],
    ) -> None:
        self._arcade, self._name, self._settings, self._check = arcade, name, settings, check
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
            f"{each.label} {each.show(value)}"
            for each in self._settings
            if (value := flags.get(each.name, each.default)) != each.default
        ]
        return ", ".join([*phrases[:1], *(each[0].lower() + each[1:] for each in phrases[1:])])

    def offer(self, title: str) -> None:
        """Open the Settings screen."""
        from arcade.modes.settings.screen import SettingsScreen

        rows = tuple(each for each in self._settings if each.has_row)
        screen = SettingsScreen(title, rows, flags=self.flags, check=self._check)
        self.change(self._arcade.show(screen).flags)

    def change(self, flags: Flags) -> None:
        arcade, before = self._arcade, self.flags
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
            arcade.book.remember_settings(
                arcade.player, self._name, {**self._remembered(arcade.player), **changed}
            )

    @property
    def _rememberable(self) -> list[Setting]:
        return [
            each for each in self._settings if each.has_row and each.name not in _NOT_REMEMBERED
        ]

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
    return SettingsInForce(
        arcade,
        f"{kind.name} twist" if kind.is_twist else kind.name,
        settings,
        check=lambda flags: configured(kind, flags),
    )

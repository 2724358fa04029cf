"""What every mode is given: the loop, the clock, the scores and who is playing."""

import datetime
from collections.abc import Iterator, Sequence
from typing import TypeVar

from arcade.loop import Loop
from arcade.modes.launch import Launch
from arcade.modes.shared.notices import WithNotice
from arcade.scene import Scene
from arcade.scores.book import Scorebook
from arcade.scores.players import DEFAULT_NAME
from arcade.settings import Flags
from arcade.terminal.charset import locale_is_utf8
from arcade.terminal.clock import Clock

S = TypeVar("S", bound=Scene)


class Arcade:
    def __init__(self, launch: Launch, loop: Loop, clock: Clock, book: Scorebook) -> None:
        self.launch, self.clock, self.book = launch, clock, book
        self._loop = loop
        self._given_name: str = launch.flags.get("name", "")
        self.changed_settings: dict[tuple[str, str], Flags] = {}  # once changed, by player and mode
        self.to_share: dict[object, list[str]] = {}  # printed on exit, by what they are about

    @property
    def player(self) -> str:
        return self._given_name or self.book.name or DEFAULT_NAME

    @property
    def is_unnamed(self) -> bool:
        """Another window may yet set a name, or a lock may be hiding one."""
        return not (self._given_name or self.book.name)

    def rename(self, name: str) -> None:
        self._given_name = name
        self.book.remember(name)

    def today(self) -> datetime.date:
        return self.clock.wall().date()

    def shown(self, lines: Sequence[str]) -> list[str]:
        """Lines to share, with letters for their squares if those cannot be shown or said."""
        from arcade.modes.shared.sharing import in_plain_letters

        has_squares = locale_is_utf8() and "plain" not in self.launch.flags
        return [line if has_squares else in_plain_letters(line) for line in lines]

    def show(self, scene: S, share: Sequence[str] = (), about: object = None) -> S:
        """Play a scene, with any news from the score file on it, and return it as it ended.

        c copies the lines to `share`. That may not work, so they are printed on exit too.
        """
        text, notice = "\n".join(share), self.book.take_notice()
        for shown in self._loop.watch(WithNotice(scene, notice, text, as_shown=self.shown(share))):
            scene = shown.scene
            if shown.copies:
                self.to_share[about or shown.share] = list(share)
        return scene

    def watch(self, scene: S, notice: str = "") -> Iterator[S]:
        """Play a scene, yielding it each time that it has been drawn, and at its end."""
        return (each.scene for each in self._loop.watch(WithNotice(scene, notice)))

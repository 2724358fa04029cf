"""What every mode is given: a way to show a scene, the clock, the scores and who is playing."""

import contextlib
import datetime
import os
import re
from collections.abc import Awaitable, Callable, Sequence
from typing import TypeVar

from arcade.art import ui
from arcade.frame import NEVER
from arcade.game import Game
from arcade.loop import Showing
from arcade.modes.launch import Launch
from arcade.modes.notices import WithNotice
from arcade.modes.screens import Page, problem_page
from arcade.modes.sharing import in_plain_letters
from arcade.programs.recording import Recorder
from arcade.programs.source import FileEdited, WatchedFiles
from arcade.scene import Scene
from arcade.scores.book import Scorebook
from arcade.scores.preferences import DEFAULT_NAME
from arcade.settings import Flags
from arcade.terminal.charset import locale_is_utf8
from arcade.terminal.clock import Clock
from arcade.terminal.console import PlayerQuit

S = TypeVar("S", bound=Scene)
T = TypeVar("T")


class Arcade:
    glance = 0.1  # seconds between looks at a file that is watched
    how_to_save = "save"
    is_for_practice = False  # then so is every round

    def __init__(
        self, launch: Launch, clock: Clock, book: Scorebook, recorder: Recorder | None = None
    ) -> None:
        """Whatever needs a thread or a child process is inside `book` and `recorder`."""
        self.launch = launch
        self.clock = clock
        self.book = book
        self.recorder = recorder  # runs a student's program
        self.watched: WatchedFiles | None = launch.own.watched if launch.own else None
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

    def latest(self, game: Game) -> Game:
        return self.launch.own.latest(game) if self.launch.own else game

    def today(self) -> datetime.date:
        return self.clock.wall().date()

    def shown(self, lines: Sequence[str]) -> list[str]:
        """Lines to share, with letters for their squares if those cannot be shown or said."""
        has_squares = locale_is_utf8() and "plain" not in self.launch.flags
        return [line if has_squares else in_plain_letters(line) for line in lines]

    async def show(self, scene: S, share: Sequence[str] = (), about: object = None) -> S:
        """Play a scene, with any news from the score file on it, and return it as it ended.

        c copies the lines to `share`. That may not work, so they are printed on exit too.
        """
        notice = self.book.take_notice()
        showing = self.showing(WithNotice(scene, notice, "\n".join(share), self.shown(share)))
        try:
            return (await showing).scene
        finally:
            if showing.scene.copies:
                self.to_share[about or showing.scene.share] = list(share)

    def showing(
        self, scene: WithNotice[S], when_drawn: Callable[[S], None] | None = None
    ) -> Showing[WithNotice[S]]:
        """To be awaited. That raises FileEdited if a file that is being watched is saved."""

        def after_each_frame(shown: WithNotice[S]) -> None:
            if when_drawn:
                when_drawn(shown.scene)
            if self.watched:
                self.watched.look()

        return Showing(scene, after_each_frame, self.glance if self.watched else NEVER)

    async def retrying_on_edits(self, attempt: Callable[[bool], Awaitable[T]]) -> T:
        """Attempt it again whenever the game's own file is saved, or a mistake in it is mended.

        `attempt` is told whether the file has changed.
        """
        own = self.launch.own
        if not own:
            return await attempt(False)
        has_changed = False
        while True:
            try:
                if has_changed:
                    own.load()
                return await attempt(has_changed)
            except FileEdited:
                pass
            except (Exception, SystemExit) as error:
                await self.wait_for_a_save(own.path, own.explain(error))
            has_changed = True

    async def wait_for_a_save(self, path: str, mistake: str) -> None:
        with contextlib.suppress(FileEdited):
            await self.show(self.mistake_page(path, mistake))
            self.to_share[path] = [mistake]
            raise PlayerQuit

    def mistake_page(self, path: str, mistake: str) -> Page:
        line = re.search(r", (line \d+): ", mistake)
        text = ui.prose(
            f"\n\nMend it and {self.how_to_save}, and the game goes on.\n", lead=mistake
        )
        return problem_page(os.path.basename(path), line[1] if line else "Oops", text)

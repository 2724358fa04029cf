"""Driving the arcade's loop from a worker. Each message from the page is one step of it."""

from abc import ABC, abstractmethod
from collections.abc import Coroutine
from typing import Any

from arcade.frame import NEVER
from arcade.loop import Loop, Showing
from arcade.modes.arcade import Arcade
from arcade.modes.notices import WithNotice
from arcade.scene import NOISE, Paste, RightClick
from arcade.terminal.console import Stopped
from arcade.terminal.input.strokes import Kind, Stroke
from scripts.page.inside.console import PageConsole, Post
from scripts.page.inside.keypad import keys_for


class PageArcade(Arcade):
    glance = NEVER  # the page tells us of each save
    on_show: Showing[Any] | None = None

    def showing(self, scene: WithNotice[Any], when_drawn: Any = None) -> Showing[WithNotice[Any]]:
        self.on_show = super().showing(scene, when_drawn)
        return self.on_show


class Session(ABC):
    def __init__(self, post: Post) -> None:
        self._post = post
        self._console = PageConsole(post)
        self._is_plain = False
        self._arcade: PageArcade | None = None
        self._loop: Loop | None = None
        self._has_begun = False  # the loop has taken its first step
        self._keys: object = None  # as the page last heard of them

    def hear(self, message: dict[str, Any]) -> float | None:
        """Returns the seconds until it wants a "wake", if it does."""
        kind = message.pop("type")
        if kind != "wake":
            getattr(self, f"_on_{kind}")(**message)
        while self._loop:
            try:
                wait = self._loop.step(self._console.read(0) if self._has_begun else None)
            except Stopped:
                wait = None
            self._has_begun = True
            if wait is None:
                self._start_again()
            elif not self._console.display.became_too_small:
                self._after_a_step()
                return wait if wait < NEVER else None
        return None

    def _start(self, arcade: PageArcade, mode: Coroutine[Any, Any, None]) -> None:
        self._stop()
        self._arcade = arcade
        self._note_if_plain()
        self._loop = Loop(mode, self._console, arcade.clock, debounce=0)
        self._has_begun = False

    def _stop(self) -> None:
        if self._loop:
            self._loop.close()
        self._loop = None

    @abstractmethod
    def _start_again(self) -> None:
        """A page has nowhere to quit to."""

    def _after_a_step(self) -> None:
        assert self._arcade and self._arcade.on_show
        keys = keys_for(self._arcade.on_show.scene.scene, self._console.frame)
        if keys != self._keys:
            self._keys = keys
            self._post(keys)

    def _note_if_plain(self) -> None:
        if self._arcade:
            flags = {name: v for name, v in self._arcade.launch.flags.items() if name != "plain"}
            flags |= {"plain": True} if self._is_plain else {}
            self._arcade.launch = self._arcade.launch._replace(flags=flags)

    def _on_screen(self, columns: int, rows: int, plain: bool) -> None:
        self._console.set_up(columns, rows, plain)
        self._is_plain = plain
        self._keys = None
        self._note_if_plain()

    def _on_key(self, key: str, kind: Kind, place: int = 0) -> None:
        self._console.strokes.append(Stroke(key, self._console.clock.now(), kind, place))

    def _on_paste(self, text: str) -> None:
        self._on_key(Paste(text), "event")

    def _on_click(self, x: int, y: int, right: bool) -> None:
        key = RightClick(NOISE) if right else NOISE
        self._console.strokes.append(Stroke(key, self._console.clock.now(), "event", cell=(x, y)))

    def _on_copied(self, taken: bool) -> None:
        self._console.latest_copy.was_taken = taken

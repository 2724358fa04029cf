"""A screen with a list to choose from, by arrows and Enter or by a click."""

from __future__ import annotations

from abc import abstractmethod
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING

from arcade.modes.shared.prompts import LEAVING
from arcade.scene import ENTER, LIST_STEPS, Event, Scene, pick_of

if TYPE_CHECKING:
    from typing_extensions import Self


@dataclass(frozen=True, kw_only=True)
class ListScreen(Scene):
    selected: int = 0
    opened: bool = False  # the selected line has been chosen
    went_back: bool = False

    @property
    @abstractmethod
    def count(self) -> int:
        """How many lines can be chosen. A click on line n must be `picked(n)`."""

    @property
    def done(self) -> bool:
        return self.opened or self.went_back

    def repeats(self, key: Event) -> bool:
        return key in LIST_STEPS

    def needs_latin(self, key: Event) -> bool:
        return True

    def update(self, event: Event, now: float) -> Self:
        if event in LEAVING or (event == ENTER and not self.count):
            return replace(self, went_back=True)
        if (chosen := self.selected if event == ENTER else pick_of(event)) is not None:
            return replace(self, selected=chosen, opened=True)
        selected = self.selected + LIST_STEPS.get(event, 0)
        return replace(self, selected=selected % max(1, self.count))

"""A screen on which the player chooses one line of a list."""

from abc import abstractmethod
from dataclasses import dataclass, replace

from arcade.modes.shared.prompts import LEAVING
from arcade.modes.shared.screens import Screen
from arcade.scene import ENTER, ESC, LIST_STEPS, Event, Self, clicked_number


@dataclass(frozen=True, kw_only=True)
class ListScreen(Screen):
    """Ends on Enter when a line is chosen, by the arrows or by a click that is `click_event(n)`."""

    selected: int = 0

    @property
    @abstractmethod
    def count(self) -> int: ...

    def may_repeat(self, key: Event) -> bool:
        return key in LIST_STEPS

    def update(self, event: Event, now: float) -> Self:
        if event in LEAVING or (event == ENTER and not self.count):
            return replace(self, ended_by=ESC)
        if (chosen := self.selected if event == ENTER else clicked_number(event)) is not None:
            return replace(self, selected=chosen, ended_by=ENTER)
        selected = self.selected + LIST_STEPS.get(event, 0)
        return replace(self, selected=selected % max(1, self.count))

"""A line of news laid over any scene: trouble with the score file, or the wrong keyboard layout."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Generic, TypeVar

from arcade.frame import Frame
from arcade.scene import Event, Scene, is_key, is_non_latin

S = TypeVar("S", bound=Scene)

WRONG_LAYOUT = "Switch your keyboard layout to a-z"


@dataclass(frozen=True)
class Noticed(Scene, Generic[S]):
    scene: S
    notice: str = ""
    wrong_layout: bool = False

    @property
    def done(self) -> bool:
        return self.scene.done

    @property
    def deadline(self) -> float:
        return self.scene.deadline

    @property
    def esc_is_final(self) -> bool:
        return self.scene.esc_is_final

    def repeats(self, key: Event) -> bool:
        return self.scene.repeats(key)

    def update(self, event: Event, now: float) -> Noticed[S]:
        if is_non_latin(event) and self.scene.needs_latin(event):
            return Noticed(self.scene, self.notice, wrong_layout=True)
        still_wrong = self.wrong_layout and not is_key(event)
        return Noticed(self.scene.update(event, now), self.notice, still_wrong)

    def view(self, now: float) -> Frame:
        frame = self.scene.view(now)
        notice = WRONG_LAYOUT if self.wrong_layout else self.notice
        return frame._replace(notice=notice) if notice else frame

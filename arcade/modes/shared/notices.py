"""Any scene, with a notice about the score file or the keyboard layout, and c to copy."""

from dataclasses import dataclass, replace
from typing import Generic, TypeVar

from arcade.frame import Frame, control
from arcade.modes.shared.prompts import KEYS_IGNORED_FOR
from arcade.scene import Event, Scene, Self, is_key, is_non_latin

S = TypeVar("S", bound=Scene)

WRONG_LAYOUT = "Switch your keyboard layout to a-z"


@dataclass(frozen=True)
class WithNotice(Scene, Generic[S]):
    scene: S
    notice: str = ""
    share: str = ""  # what c copies
    wrong_layout: bool = False
    copies: int = 0

    @property
    def done(self) -> bool:
        return self.scene.done

    @property
    def deadline(self) -> float:
        return self.scene.deadline

    @property
    def esc_quits(self) -> bool:
        return self.scene.esc_quits

    def may_repeat(self, key: Event) -> bool:
        return self.scene.may_repeat(key)

    def update(self, event: Event, now: float) -> Self:
        if is_non_latin(event) and self.scene.needs_latin:
            return replace(self, wrong_layout=True)
        if self.share and event in ("c", "C"):
            copies = self.copies if now < KEYS_IGNORED_FOR else self.copies + 1
            return replace(self, copies=copies, wrong_layout=False)
        still_wrong = self.wrong_layout and not is_key(event)
        return replace(self, scene=self.scene.update(event, now), wrong_layout=still_wrong)

    def view(self, now: float) -> Frame:
        frame = self.scene.view(now)
        if self.share:
            copy = control("Copied") if self.copies else control("copy", "c")
            clipboard = (self.copies, self.share) if self.copies else None
            frame = frame._replace(controls=(copy, *frame.controls), clipboard=clipboard)
        notice = WRONG_LAYOUT if self.wrong_layout else self.notice
        return frame._replace(notice=notice) if notice else frame

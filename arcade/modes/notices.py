"""Any scene, with a notice about the score file or the keyboard layout, and c to copy."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Generic, TypeVar

from arcade.art import ui
from arcade.frame import NEVER, Frame, control
from arcade.modes.screens import CONTINUE, Screen
from arcade.scene import COPIED, NOT_COPIED, Event, Scene, Self, is_key, is_non_latin

S = TypeVar("S", bound=Scene)

WRONG_LAYOUT = "Switch your keyboard layout to a-z"
_ASKED = "Copying"


def _to_select(title: str, lines: Sequence[str]) -> Frame:
    """The terminal may have copied them when it was asked, but it never says so."""
    text = ui.left_column(*(ui.prose(line, left=True, most=ui.ANY) for line in lines))
    body = ui.left_column(ui.words("Select to copy", "bold"), text, gap=1)
    return Frame(body, title, prompt=CONTINUE, is_for_selecting=True)


@dataclass(frozen=True)
class WithNotice(Scene, Generic[S]):
    """It passes every event that is not its own on to `scene`."""

    scene: S
    notice: str = ""
    share: str = ""  # what c copies
    as_shown: Sequence[str] = ()  # the same, in characters that this terminal has
    wrong_layout: bool = False
    copies: int = 0
    copying: str = ""  # how the latest copy stands: _ASKED, COPIED or NOT_COPIED

    @property
    def done(self) -> bool:
        return self.scene.done

    @property
    def deadline(self) -> float:
        return NEVER if self.copying == NOT_COPIED else self.scene.deadline

    @property
    def esc_quits(self) -> bool:
        return self.scene.esc_quits

    @property
    def takes_typing(self) -> bool:
        return self.scene.takes_typing

    @property
    def likely_keys(self) -> tuple[Event, ...]:
        return self.scene.likely_keys

    def may_repeat(self, key: Event) -> bool:
        return self.scene.may_repeat(key)

    def update(self, event: Event, now: float) -> Self:
        if event in (COPIED, NOT_COPIED):
            return replace(self, copying=event) if self.copying == _ASKED else self
        if self.copying == NOT_COPIED:
            return replace(self, copying="") if is_key(event) else self
        if is_non_latin(event) and self.scene.needs_latin:
            return replace(self, wrong_layout=True)
        is_waiting = isinstance(self.scene, Screen) and self.scene.is_waiting(now)
        if self.share and event in ("c", "C") and not is_waiting:
            return replace(self, copies=self.copies + 1, copying=_ASKED, wrong_layout=False)
        still_wrong = self.wrong_layout and not is_key(event)
        return replace(self, scene=self.scene.update(event, now), wrong_layout=still_wrong)

    def view(self, now: float) -> Frame:
        frame = self.scene.view(now)
        clipboard = (self.copies, self.share) if self.copies else None
        if self.copying == NOT_COPIED:
            return _to_select(frame.title, self.as_shown)._replace(clipboard=clipboard)
        if self.share:
            copy = control(self.copying) if self.copying else control("copy", "c")
            frame = frame._replace(controls=(copy, *frame.controls), clipboard=clipboard)
        notice = WRONG_LAYOUT if self.wrong_layout else self.notice
        return frame._replace(notice=notice) if notice else frame

"""A still screen, and what any screen does just after play."""

from dataclasses import dataclass, replace

from arcade.art.confetti import CONFETTI_TIME
from arcade.frame import NEVER, Frame, moving_until, next_of
from arcade.modes.shared.prompts import ANY_KEY, KEYS_IGNORED_FOR, NOT_YET, answers
from arcade.modes.shared.screens import Screen
from arcade.scene import ESC, Event, Self, is_character


@dataclass(frozen=True)
class Page(Screen):
    """A still frame. A key in its footer ends it, and so does an answer to its prompt."""

    frame: Frame
    follows_play: bool = False
    is_joyful: bool = False
    is_strict: bool = False  # only y, n and Esc answer it

    @property
    def needs_latin(self) -> bool:
        return self.frame.prompt != ANY_KEY

    def update(self, event: Event, now: float) -> Self:
        is_late = self.follows_play and now < KEYS_IGNORED_FOR
        if self.is_strict and event not in (ESC, *"yYnN"):
            return self
        # A letter may be left over from the round, but Esc and Tab are meant.
        is_meant = not (is_late and is_character(event))
        in_footer = is_meant and any(event in each.keys for each in self.frame.controls)
        ends = in_footer or (not is_late and answers(self.frame.prompt, event))
        return replace(self, ended_by=event) if ends else self

    def view(self, now: float) -> Frame:
        return after_play(self.frame, now, self.is_joyful) if self.follows_play else self.frame


def after_play(frame: Frame, now: float, is_joyful: bool) -> Frame:
    """With its prompt held back for as long as keys are ignored, and perhaps confetti."""
    falling_until = moving_until(CONFETTI_TIME, now) if is_joyful else NEVER
    return frame._replace(
        prompt=NOT_YET if now < KEYS_IGNORED_FOR else frame.prompt,
        confetti=now if is_joyful else 0,
        until=min(frame.until, next_of([KEYS_IGNORED_FOR], now), falling_until),
    )

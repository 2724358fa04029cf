"""The three kinds of screen that the modes are made from."""

from abc import abstractmethod
from dataclasses import dataclass, replace

from arcade.art.confetti import CONFETTI_TIME
from arcade.frame import NEVER, Frame, moving_until, next_of
from arcade.modes.shared.prompts import ANY_KEY, KEYS_IGNORED_FOR, LEAVING, NOT_YET, answers
from arcade.scene import ENTER, ESC, LIST_STEPS, Event, Scene, Self, clicked_number, is_character


@dataclass(frozen=True, kw_only=True)
class Screen(Scene):
    """A scene that a key ends. The flow that showed it then looks at which key that was."""

    ended_by: Event = ""
    esc_quits: bool = False

    @property
    def done(self) -> bool:
        return bool(self.ended_by)

    @property
    def needs_latin(self) -> bool:
        return True

    @property
    def said_yes(self) -> bool:
        return self.ended_by in ("y", "Y")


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

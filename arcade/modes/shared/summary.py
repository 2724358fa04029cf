"""The screen that the daily, a match and the tour end on."""

from dataclasses import dataclass, replace

from arcade.art.confetti import CONFETTI_TIME
from arcade.frame import Frame, moving_until, next_of
from arcade.modes.shared.prompts import KEYS_IGNORED_FOR, NOT_YET, plays_again
from arcade.scene import ENTER, ESC, Event, Scene, is_key


@dataclass(frozen=True)
class Summary(Scene):
    frame: Frame  # a key in its footer also ends the screen
    is_joyful: bool = True
    key: Event = ""  # the key that ended it
    again: bool = False

    @property
    def done(self) -> bool:
        return bool(self.key)

    @property
    def esc_is_final(self) -> bool:
        return True

    def needs_latin(self, key: Event) -> bool:
        return True

    def update(self, event: Event, now: float) -> "Summary":
        if any(event in each.keys for each in self.frame.controls):
            return replace(self, key=event)
        again = plays_again(event) if now >= KEYS_IGNORED_FOR and is_key(event) else None
        return self if again is None else replace(self, key=ENTER if again else ESC, again=again)

    def view(self, now: float) -> Frame:
        return self.frame._replace(
            prompt=self.frame.prompt if now >= KEYS_IGNORED_FOR else NOT_YET,
            confetti=now if self.is_joyful else 0,
            until=min(moving_until(CONFETTI_TIME, now), next_of([KEYS_IGNORED_FOR], now)),
        )

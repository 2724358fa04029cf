"""Strokes to presses: one press is one move, however long the key is held.

Some terminals mark each stroke as a press, a repeat or a release, and `Marks` checks their word.
The rest send a held key as the same byte again, first after a delay and then at an interval, and
`Timing` has to work it out.
"""

from enum import Enum, auto

from arcade.frame import NEVER
from arcade.terminal.input.strokes import Stroke

TOGETHER = 0.002  # copies this close travelled in one bunch
BOUNCE = 0.03  # no finger is this fast
DOUBLE_TAP = 0.2  # no default repeat delay is this short
FORGOTTEN = 1.2  # and none is this long


class State(Enum):
    IDLE = auto()
    PRESSED = auto()
    TAPPED_TWICE = auto()
    WAITING = auto()  # a copy came that is a new press or a first repeat: the next will tell
    HELD = auto()


class Timing:
    """Follows the latest key, which is the only one that a keyboard repeats."""

    def __init__(self, gap: float) -> None:
        self._gap = gap  # a held key's copies are never further apart
        self._state = State.IDLE
        self._press = Stroke("", -NEVER)  # the latest press, or the copy that may prove one
        self._copied_at = -NEVER
        self._bunch = self._largest_bunch = 1

    @property
    def waiting_since(self) -> float:
        return self._press.at if self._state is State.WAITING else NEVER

    @property
    def due(self) -> float:
        """When silence would prove the waiting copy a press."""
        return self.waiting_since + self._gap

    def stop_waiting(self) -> list[Stroke]:
        """No repeat followed the waiting copy, if there is one, so it was a press."""
        return self.count(self._press) if self._state is State.WAITING else []

    def forget(self) -> None:
        self._state = State.IDLE

    def count(self, press: Stroke) -> list[Stroke]:
        self._state, self._press = State.PRESSED, press
        self._copied_at, self._bunch, self._largest_bunch = max(self._copied_at, press.at), 1, 1
        return [press]

    def is_new_key(self, copy: Stroke) -> bool:
        return (
            self._state is State.IDLE
            or copy.key.lower() != self._press.key.lower()
            or copy.at - self._copied_at > FORGOTTEN
            or not self._gap
        )

    def same_key_again(self, copy: Stroke) -> list[Stroke]:
        quiet, since_press = copy.at - self._copied_at, copy.at - self._press.at
        self._copied_at = copy.at
        self._bunch = self._bunch + 1 if quiet < TOGETHER else 1
        self._largest_bunch = max(self._largest_bunch, self._bunch)

        match self._state:
            case _ if self._bunch >= (2 if self._state is State.WAITING else 3):
                self._state = State.HELD
            case _ if since_press < BOUNCE:
                pass
            case State.WAITING | State.TAPPED_TWICE if quiet <= self._gap:
                self._state = State.HELD
            case State.HELD if quiet <= self._gap * self._largest_bunch:
                pass  # a slow link that saves up five copies is five times as long between them
            case _ if since_press <= DOUBLE_TAP:
                self.count(copy)
                self._state = State.TAPPED_TWICE
                return [copy]
            case _:
                self._state, self._press = State.WAITING, copy
        return []


class Marks:
    """Knows which keys are down, since terminals get their marks wrong in both directions."""

    def __init__(self) -> None:
        self._down_until: dict[int | str, float] = {}  # releases get lost, so a key's hold expires
        self._latest: int | str | None = None

    def release(self, stroke: Stroke) -> None:
        key = stroke.place or stroke.key
        self._down_until[key] = stroke.at + BOUNCE  # Konsole sends a release before each repeat
        self._latest = "" if self._latest in (key, None) else self._latest

    def is_press(self, stroke: Stroke) -> bool:
        key = stroke.place or stroke.key
        is_down = stroke.at <= self._down_until.get(key, -NEVER)
        if stroke.kind == "repeat":
            # kitty says "repeat" of a key that was down when focus left. But if that is the first
            # thing heard, the key has been down since before the program began.
            is_press = not is_down and self._latest is not None
        else:
            is_press = not (is_down and key == self._latest)  # VS Code says "press" of a repeat
        self._down_until[key], self._latest = stroke.at + FORGOTTEN, key
        return is_press

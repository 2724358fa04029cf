"""Strokes to presses: one press is one move, however long the key is held.

Some terminals mark each stroke as a press, a repeat or a release, which `KeysDown` checks.
The rest send a held key as the same byte again, first after a delay and then at an interval, and
`HoldTimer` has to work it out.
"""

from enum import Enum, auto

from arcade.frame import NEVER
from arcade.terminal.input.strokes import Stroke

TOGETHER = 0.002  # strokes this close were bunched up by a slow connection
BOUNCE = 0.03  # no finger is this fast, so the key's contacts bounced
DOUBLE_TAP = 0.2  # a held key does not start repeating this soon, with default settings
FORGOTTEN = 1.2  # and it never takes this long


class State(Enum):
    IDLE = auto()
    PRESSED = auto()
    TAPPED_TWICE = auto()
    WAITING = auto()  # the key came again: a new press, or the first repeat? What follows will tell
    HELD = auto()


class HoldTimer:
    """Follows the latest key, which is the only one that a keyboard repeats."""

    def __init__(self, gap: float) -> None:
        self._gap = gap  # a held key's repeats are never further apart
        self._state = State.IDLE
        self._press = Stroke("", -NEVER)  # the latest press, or the stroke that is in doubt
        self._heard_at = -NEVER
        self._bunch = self._largest_bunch = 1

    @property
    def waiting_since(self) -> float:
        return self._press.at if self._state is State.WAITING else NEVER

    @property
    def due(self) -> float:
        """If the key has not come again by then, the waiting stroke was a press."""
        return self.waiting_since + self._gap

    def stop_waiting(self) -> list[Stroke]:
        """No repeat followed the waiting stroke, if there is one, so it was a press."""
        return self.count(self._press) if self._state is State.WAITING else []

    def forget(self) -> None:
        self._state = State.IDLE

    def count(self, press: Stroke) -> list[Stroke]:
        self._state, self._press = State.PRESSED, press
        self._heard_at, self._bunch, self._largest_bunch = max(self._heard_at, press.at), 1, 1
        return [press]

    def is_new_key(self, stroke: Stroke) -> bool:
        return (
            self._state is State.IDLE
            or stroke.key.lower() != self._press.key.lower()
            or stroke.at - self._heard_at > FORGOTTEN
            or not self._gap
        )

    def same_key_again(self, stroke: Stroke) -> list[Stroke]:
        quiet, since_press = stroke.at - self._heard_at, stroke.at - self._press.at
        self._heard_at = stroke.at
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
                pass  # repeats that arrive five at a time have five times the gap
            case _ if since_press <= DOUBLE_TAP:
                self.count(stroke)
                self._state = State.TAPPED_TWICE
                return [stroke]
            case _:
                self._state, self._press = State.WAITING, stroke
        return []


class KeysDown:
    """Knows which keys are down, since terminals get their marks wrong in both directions."""

    def __init__(self) -> None:
        self._down_until: dict[int | str, float] = {}  # a release can get lost, so holds expire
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

"""Strokes to presses: one press is one move, however long the key is held.

Some terminals mark each stroke as a press, a repeat or a release, which `KeysDown` checks.
The rest send a held key as the same byte again, first after a delay and then at an interval, and
`HoldTimer` has to work it out.
"""

from collections import deque
from collections.abc import Callable
from typing import Literal

from arcade.frame import NEVER
from arcade.scene import INTERRUPTIONS, NOISE, Event
from arcade.terminal.input.strokes import Bursts, Heard, Stroke

TOGETHER = 0.002  # strokes this close were bunched up by a slow connection
BOUNCE = 0.03  # no finger is this fast, so the key's contacts bounced
DOUBLE_TAP = 0.2  # a held key does not start repeating this soon, with default settings
FORGOTTEN = 1.2  # and it never takes this long

# "waiting": the key came again. A new press, or the first repeat? What follows will tell.
State = Literal["idle", "pressed", "tapped twice", "waiting", "held"]


class Keyboard:
    """Gives presses one at a time, since each may change the scene for the next."""

    def __init__(self, debounce: float) -> None:
        self._timer = HoldTimer(debounce)
        self._down = KeysDown()
        self._bursts = Bursts()
        self._strokes: deque[Stroke] = deque()
        self._presses: deque[Stroke] = deque()
        self._heard_until = -NEVER
        self._is_typing = False  # the latest key went down where it may repeat

    @property
    def due(self) -> float:
        """When a stroke that is in doubt will count as a press, if nothing else comes."""
        return self._timer.due

    @property
    def known_until(self) -> float:
        """Every press made before this moment has been found."""
        return min(self._heard_until, self._timer.waiting_since)

    def hear(self, heard: Heard, takes_typing: bool = True) -> None:
        self._strokes.extend(heard.strokes if takes_typing else self._bursts.joined(heard.strokes))
        self._heard_until = heard.until

    def take(self, before: float, may_repeat: Callable[[Event], bool]) -> Stroke | None:
        """The next press, if it was made before that moment."""
        while self._strokes and not self._presses:
            stroke = self._strokes.popleft()
            self._presses.extend(self._judge(stroke, may_repeat))
        if not self._presses and self.due <= self._heard_until:
            self._stop_waiting(may_repeat)
        return self._presses.popleft() if self._presses and self._presses[0].at < before else None

    def interrupt(self, interruption: Stroke) -> None:
        """Drop the keys pressed while the screen stood still, but note which are being held."""
        kept = []
        while press := self.take(NEVER, lambda _: False):
            kept += [press] if press.key in INTERRUPTIONS else []
        self._timer.stop_waiting()
        self._presses.extend([*kept, interruption])

    def _judge(self, stroke: Stroke, may_repeat: Callable[[Event], bool]) -> list[Stroke]:
        timer = self._timer
        # The waiting stroke was a press if its time is up, or if some other key has come.
        is_same_key = stroke.kind == "unmarked" and not timer.is_new_key(stroke)
        if timer.due <= stroke.at or not (is_same_key or stroke.key == NOISE):
            self._stop_waiting(may_repeat)
        if stroke.kind == "event":
            return [stroke]
        if stroke.kind == "release":
            self._down.release(stroke)
            timer.forget()
            return []

        is_marked_press = self._down.is_press(stroke)
        is_press = not is_same_key if stroke.kind == "unmarked" else is_marked_press
        if is_press or (self._is_typing and may_repeat(stroke.key)):
            self._is_typing = may_repeat(stroke.key)
            return timer.count(stroke)
        return timer.same_key_again(stroke) if is_same_key else []

    def _stop_waiting(self, may_repeat: Callable[[Event], bool]) -> None:
        for press in self._timer.stop_waiting():
            self._is_typing = may_repeat(press.key)
            self._presses.append(press)


class HoldTimer:
    """Follows the latest key, which is the only one that a keyboard repeats."""

    def __init__(self, gap: float) -> None:
        self._gap = gap  # a held key's repeats are never further apart
        self._state: State = "idle"
        self._press = Stroke("", -NEVER)  # the latest press, or the stroke that is in doubt
        self._heard_at = -NEVER
        self._bunch = self._largest_bunch = 1

    @property
    def waiting_since(self) -> float:
        return self._press.at if self._state == "waiting" else NEVER

    @property
    def due(self) -> float:
        """If the key has not come again by then, the waiting stroke was a press."""
        return self.waiting_since + self._gap

    def stop_waiting(self) -> list[Stroke]:
        """No repeat followed the waiting stroke, if there is one, so it was a press."""
        return self.count(self._press) if self._state == "waiting" else []

    def forget(self) -> None:
        self._state = "idle"

    def count(self, press: Stroke) -> list[Stroke]:
        self._state = "pressed"
        self._press = press
        self._heard_at = max(self._heard_at, press.at)
        self._bunch = 1
        self._largest_bunch = 1
        return [press]

    def is_new_key(self, stroke: Stroke) -> bool:
        return (
            self._state == "idle"
            or stroke.key.lower() != self._press.key.lower()
            or stroke.at - self._heard_at > FORGOTTEN
            or not self._gap
        )

    def same_key_again(self, stroke: Stroke) -> list[Stroke]:
        quiet = stroke.at - self._heard_at
        since_press = stroke.at - self._press.at
        self._heard_at = stroke.at
        self._bunch = self._bunch + 1 if quiet < TOGETHER else 1
        self._largest_bunch = max(self._largest_bunch, self._bunch)

        match self._state:
            case _ if self._bunch >= (2 if self._state == "waiting" else 3):
                self._state = "held"
            case _ if since_press < BOUNCE:
                pass
            case "waiting" | "tapped twice" if quiet <= self._gap:
                self._state = "held"
            case "held" if quiet <= self._gap * self._largest_bunch:
                pass  # repeats that arrive five at a time have five times the gap
            case _ if since_press <= DOUBLE_TAP:
                self.count(stroke)
                self._state = "tapped twice"
                return [stroke]
            case _:
                self._state = "waiting"
                self._press = stroke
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
        self._down_until[key] = stroke.at + FORGOTTEN
        self._latest = key
        return is_press

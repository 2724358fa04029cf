"""The whole way from bytes to presses, queued so that each meets the scene it was meant for."""

from collections import deque
from collections.abc import Callable

from arcade.frame import NEVER
from arcade.scene import Event
from arcade.terminal.keys import Decoder, Stroke
from arcade.terminal.presses import PressFilter
from arcade.terminal.tokens import Tokenizer


class Keyboard:
    def __init__(self, name_of: Callable[[str], str | None], debounce: float) -> None:
        self._tokenizer = Tokenizer()
        self._decoder = Decoder(name_of)
        self._filter = PressFilter(debounce)
        self._strokes: deque[Stroke] = deque()
        self._presses: deque[Stroke] = deque()
        self._read_at = 0.0

    @property
    def due(self) -> float:
        """When silence would decide something."""
        if self._tokenizer.undecided_since < self._filter.due:
            return self._tokenizer.due
        return min(self._tokenizer.due, self._filter.due)

    @property
    def known_until(self) -> float:
        """Every press made before this moment has been found."""
        waiting = self._filter.waiting
        return min(self._read_at, self._tokenizer.undecided_since, waiting.at if waiting else NEVER)

    def feed(self, data: bytes, now: float) -> None:
        self._read_at = now
        for token in self._tokenizer.feed(data, now):
            self._strokes.extend(self._decoder.decode(token))

    def peek(self, may_repeat: Callable[[Event], bool]) -> Stroke | None:
        while self._strokes and not self._presses:
            stroke = self._strokes.popleft()
            self._presses.extend(self._filter.feed(stroke, may_repeat(stroke.key)))
        if not self._presses:
            # An undecided Esc byte may be the next repeat of a waiting Esc.
            quiet_until = min(self._read_at, self._tokenizer.undecided_since)
            self._presses.extend(self._filter.settle(quiet_until))
        return self._presses[0] if self._presses else None

    def pop(self) -> None:
        self._presses.popleft()

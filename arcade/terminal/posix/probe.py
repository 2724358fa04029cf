"""The one question that we ask a terminal: where is the cursor? Play never waits for the answer.

At launch we ask it after writing a sample of the art, which tells how wide those characters are.
We ask again on the way out. That answer arrives after any keys still on their way, so once it is
here, none are left to reach the shell.
"""

import os
import re
import select

from arcade.terminal.charset import SAMPLE
from arcade.terminal.clock import Clock
from arcade.terminal.printing import STDIN
from arcade.terminal.sequences import Sequences

_ANSWER = re.compile(rb"\x1b\[\d+;(\d+)R")
_SLOWEST_LINK = 1.0  # there and back
_FIRST_ANSWER = 0.3  # a terminal that is silent for longer is taken never to answer
_GUESSED_ROUND_TRIP = 0.02
_BURST_GAP = 0.003  # shorter than any key repeat, so that a held key cannot keep us


class Probe:
    def __init__(self, sequences: Sequences, clock: Clock) -> None:
        self._sequences = sequences
        self._clock = clock
        self._unanswered = 0
        self._answer_by = 0.0
        self._does_answer = False
        self._has_sample = False
        self.art_is_wide = False

    def first_question(self, with_sample: bool) -> str:
        self._has_sample = with_sample
        self._unanswered = 1
        self._answer_by = self._clock.now() + _FIRST_ANSWER
        sample = SAMPLE if with_sample else ""
        return self._sequences.move(0, 1) + sample + self._sequences.ask_position

    def last_question(self) -> str:
        return self._sequences.ask_position if self._does_answer else ""

    def takes(self, token: bytes) -> bool:
        """Whether this token is the answer to the first question."""
        answer = _ANSWER.fullmatch(token) if self._unanswered else None
        self._answer_by = 0.0  # a key that comes first means that no answer is on its way
        if answer:
            self._unanswered = 0
            self._does_answer = True
            self.art_is_wide = self._has_sample and int(answer[1]) > len(SAMPLE) + 1
        return answer is not None

    def discard_input(self) -> None:
        """Key releases, or the rest of a paste, may be on their way and are not for the shell."""
        now = self._clock.now()
        awaited = self._unanswered + (1 if self._does_answer else 0)
        first_wait = max(_GUESSED_ROUND_TRIP, self._answer_by - now)
        wait = _SLOWEST_LINK if self._does_answer else first_wait
        give_up_at = now + 2 * _SLOWEST_LINK
        data = b""
        while select.select([STDIN], [], [], wait)[0] and self._clock.now() < give_up_at:
            more = os.read(STDIN, 65536)
            if not more:
                return
            data += more
            awaited -= len(_ANSWER.findall(data))
            if self._does_answer and awaited <= 0:
                return
            data = _ANSWER.split(data)[-1][-16:]  # an answer may be cut in two
            wait = _SLOWEST_LINK if self._does_answer else _BURST_GAP

"""The child's end of the pipes to the arcade."""

import json
import os
import sys
import threading
from typing import Any, NoReturn

from arcade.programs.child.limits import is_filling_memory, leave
from arcade.programs.messages import DECODER


class Channel:
    """Takes standard input and output for itself, so that nothing printed can get in the way."""

    is_filling_memory = staticmethod(is_filling_memory)

    def __init__(self) -> None:
        self._input = os.fdopen(os.dup(0), encoding="ascii")
        self._output = os.fdopen(os.dup(1), "wb")
        self._nowhere = os.open(os.devnull, os.O_RDWR)
        self._lock = threading.RLock()  # the program may have threads, and we have one
        self.is_waiting = False
        self.heard = 0
        for standard in (0, 1, 2):
            os.dup2(self._nowhere, standard)
        if sys.platform != "win32":
            os.register_at_fork(after_in_child=self._disconnect)

    def _disconnect(self) -> None:
        for stream in (self._input, self._output):
            os.dup2(self._nowhere, stream.fileno())

    def _say(self, *message: object) -> None:
        line = f"{json.dumps(message)}\n".encode()
        with self._lock:
            try:
                self._output.write(line)
                self._output.flush()
            except OSError:  # the arcade has gone
                leave()

    def say_last(self, *message: object) -> NoReturn:
        self._say(*message)
        leave()

    def ask(self, *message: object) -> Any:
        with self._lock:
            self._say(*message)
            self.is_waiting = True
            line = self._input.readline()
            self.is_waiting = False
            self.heard += 1
        return DECODER.raw_decode(line)[0] if line else leave()

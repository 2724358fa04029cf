"""The child process that runs a student's file, as the arcade sees it."""

import contextlib
import json
import os
import shutil
import signal
import subprocess
import sys
import tempfile
import threading
from typing import Any, cast

import arcade
from arcade.programs import messages
from arcade.programs.messages import T, Talk
from arcade.programs.source import Source

_TICK = 0.05  # seconds
_STARTING = 60  # seconds for Python to start, which the time limit does not count
_LONGEST_MESSAGE = 100_000
# The child must find this very copy of the arcade, and nothing in the folder that it starts in.
# Its imports make no garbage, so it starts sooner if it looks for none.
_START = (
    "import gc, sys; gc.disable(); sys.path[:] = [sys.argv[1], *filter(None, sys.path)]; "
    "import arcade; del sys.path[0]; "
    "from arcade.programs.child.main import main; gc.freeze(); gc.enable(); main()"
)


class Child:
    """Started when it is first needed, and again if it dies. Use it in a `with`."""

    def __init__(
        self, source: Source, limit: float, in_all: float, cancelled: threading.Event
    ) -> None:
        """The limits are seconds of processor time: for one move, and for all of its rounds."""
        self._source = source
        self._limits = (limit, in_all)
        self._cancelled = cancelled
        self._folders = tempfile.TemporaryDirectory(
            prefix=messages.FOLDER_PREFIX, ignore_cleanup_errors=True
        )
        self._folder = tempfile.mkdtemp(prefix=messages.FOLDER_PREFIX, dir=self._folders.name)
        self._process: subprocess.Popen[bytes] | None = None
        self._patience = float(_STARTING)  # the seconds left for an answer
        self._is_ready = False
        self._closed = threading.Event()
        self._ending = threading.Lock()

    def __enter__(self) -> "Child":
        threading.Thread(target=self._watch, daemon=True).start()
        return self

    def __exit__(self, *_: object) -> None:
        self._closed.set()
        self.end()
        self._folders.cleanup()

    def start(self) -> None:
        """Raises OSError if Python cannot be started."""
        if self._process:
            return
        self._patience = _STARTING
        self._is_ready = False
        self._process = subprocess.Popen(
            [sys.executable, "-c", _START, os.path.dirname(os.path.abspath(arcade.__path__[0]))],
            cwd=self._folders.name,
            env=os.environ | {"PYTHONHASHSEED": "0"},  # which fixes the order of a set of strings
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            # Either of these keeps it, and whatever it starts, away from the player's terminal.
            start_new_session=True,
            creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
        )
        path = os.path.abspath(self._source.path)
        text = self._source.text
        ready = [messages.READY]
        self._is_ready = self._hear() == ready
        if not (self._is_ready and self._ask(messages.LOAD, path, text, *self._limits) == ready):
            raise OSError(0, "Python did not start")

    def empty_folder(self) -> str:
        """For the next round to run in, so that no file lasts from one secret to the next."""
        if not os.path.isdir(self._folder) or os.listdir(self._folder):
            # A new one, since Windows will not delete a file that the program has left open.
            shutil.rmtree(self._folder, ignore_errors=True)
            self._folder = tempfile.mkdtemp(prefix=messages.FOLDER_PREFIX, dir=self._folders.name)
        return self._folder

    def hold(self, talk: Talk[T]) -> T:
        """Pass messages both ways until the talk is over."""
        try:
            message = next(talk)
            while True:
                message = talk.send(self._ask(*message))
        except StopIteration as end:
            return cast(T, end.value)

    def _ask(self, *message: object) -> list[Any]:
        """Its answer. The child keeps its own time, so our limit on the clock is a last resort."""
        self._patience = 15 * self._limits[0] + 5
        if self._process and self._process.stdin:
            try:
                self._process.stdin.write(f"{json.dumps(message)}\n".encode())
                self._process.stdin.flush()
            except OSError:
                pass  # it has died, which is what we shall hear
        return self._hear()

    def _hear(self) -> list[Any]:
        pipe = self._process and self._process.stdout
        try:
            line = pipe.readline(_LONGEST_MESSAGE).decode() if pipe else ""
            answer, _ = messages.DECODER.raw_decode(line)
        except (ValueError, RecursionError):
            answer = None
        if not (isinstance(answer, list) and answer):
            is_late = self._patience <= 0
            is_hung = self.end() == -getattr(signal, "SIGPROF", 99) or is_late
            return [messages.HUNG if is_hung else messages.DIED, "", []]
        if answer[0] in messages.FINAL:
            self.end()
        return answer

    def _watch(self) -> None:
        """Ending the child also ends our wait for it. Ticks do not count time spent in Ctrl-Z."""
        while not self._closed.wait(_TICK):
            self._patience -= _TICK
            # On Windows, ending Python as it starts can leave its console holding our pipe open.
            if self._patience <= 0 or (self._cancelled.is_set() and self._is_ready):
                self._kill()

    def _kill(self) -> None:
        with self._ending, contextlib.suppress(OSError):
            if self._process and sys.platform != "win32":
                os.killpg(self._process.pid, 9)
            elif self._process:
                self._process.kill()

    def end(self) -> int | None:
        """Returns its exit status."""
        self._kill()
        with self._ending:
            process = self._process
            self._process = None
        if process:
            with contextlib.suppress(OSError), process:  # closes its pipes, and waits for it
                pass
        return process.returncode if process else None

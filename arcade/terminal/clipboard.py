"""The system's clipboard, by way of a process of its own, which may fail or hang harmlessly."""

import contextlib
import os
import subprocess
import sys
import threading

_PATIENCE = 2.0  # seconds
# pyperclip cannot tell when a clipboard program fails, so the text is read back.
_COPY = """
import sys, time
sys.path[:] = filter(None, sys.path)  # not the working folder
import pyperclip
text = sys.stdin.buffer.read().decode()
pyperclip.copy(text)
for _ in range(5):
    if pyperclip.paste().split() == text.split():
        sys.exit(0)
    time.sleep(0.03)
sys.exit(1)
"""


class Offer:
    """Some text on its way to the clipboard."""

    def __init__(self, text: str) -> None:
        self.was_taken: bool | None = None  # None until that is known
        threading.Thread(target=self._make, args=[text]).start()

    def _make(self, text: str) -> None:
        self.was_taken = _copy(text)


def _copy(text: str) -> bool:
    if os.environ.get("SSH_CONNECTION") or os.environ.get("SSH_TTY"):
        return False  # this computer's clipboard is not the player's
    command = [sys.executable, "-c", _COPY]
    nowhere = subprocess.DEVNULL
    with (
        contextlib.suppress(OSError),
        subprocess.Popen(
            command, stdin=subprocess.PIPE, stdout=nowhere, stderr=nowhere, start_new_session=True
        ) as process,
    ):
        try:
            process.communicate(text.encode(errors="replace"), timeout=_PATIENCE)
        except subprocess.TimeoutExpired:
            if sys.platform != "win32":
                os.killpg(process.pid, 9)  # with the clipboard program that it is waiting for
            process.kill()
        return process.returncode == 0
    return False

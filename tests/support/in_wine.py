"""Run inside wineconsole: the arcade, with a copy of its output and a report of how it ended.

Wine's console stores escape sequences as text, so tests read the copy.
"""

import json
import sys
from pathlib import Path

from arcade.__main__ import main
from arcade.terminal.windows import api

folder = Path(sys.argv.pop(1))
write = api.write


def copy_and_write(text):
    with open(folder / "log", "ab") as log:
        log.write(text.encode())
    # Shown as text, a whole frame would scroll the window away from under the mouse.
    write(text if "\x1b" not in text else "")


def modes():
    return api.mode(api.INPUT), api.mode(api.OUTPUT)


api.write, before = copy_and_write, modes()
(folder / "size").write_text(json.dumps(api.screen()[2:4]))
status = main()
(folder / "ending").write_text(json.dumps({"status": status, "restored": modes() == before}))

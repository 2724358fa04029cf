"""What blessed knows about this terminal: its sequences, its styles and its keys' names."""

import os
from functools import lru_cache
from typing import get_args

from arcade.frame import Ink
from arcade.terminal.postponed import postponed

# A third of blessed's import time goes on these: for a reader that we never call, and for Windows.
with postponed("asyncio"), postponed("unittest.mock"):
    import blessed

# Written out because blessed asks the terminal first, which can block for seconds, and
# skips them inside tmux. Terminals that lack one ignore it.
_KITTY_KEYS = "\x1b[>31u", "\x1b[<u"
_BRACKETED_PASTE = "\x1b[?2004h", "\x1b[?2004l"
_MOUSE = "\x1b[?1000h\x1b[?1006h", "\x1b[?1006l\x1b[?1000l"
_NO_WRAP = "\x1b[?7l", "\x1b[?7h"


class Capabilities:
    def __init__(self, mouse: bool) -> None:
        # Under NO_COLOR blessed drops the alternate screen and bold as well as colour.
        no_color = os.environ.pop("NO_COLOR", "")
        # On any stream but sys.stdout, blessed sends no queries and waits for no replies.
        term = blessed.Terminal(stream=open(1, "w", closefd=False), force_styling=True)  # noqa: SIM115
        if no_color:
            os.environ["NO_COLOR"] = no_color
        self._term = term
        self.name_of = lru_cache(maxsize=256)(self._name_of)

        def style(ink: Ink) -> str:
            is_off = ink == "plain" or (no_color and ink not in ("bold", "reverse"))
            return f"{term.normal}{'' if is_off else getattr(term, ink)}"

        self.styles = {ink: style(ink) for ink in get_args(Ink)}
        self.clear = f"{term.normal}{term.clear}"
        modes = [
            # With no alternate screen to leave, the shell gets a clean one.
            (str(term.enter_fullscreen), f"{term.normal}{term.exit_fullscreen or term.clear}"),
            (str(term.hide_cursor), str(term.normal_cursor)),
            _NO_WRAP,
            _BRACKETED_PASTE,
            *([_MOUSE] if mouse else []),
            _KITTY_KEYS,
        ]
        self.enter = "".join(on for on, _ in modes)
        self.leave = "".join(off for _, off in reversed(modes))

    def _name_of(self, sequence: str) -> str | None:
        """blessed's name for a sequence, if the whole of it is one key."""
        self._term.ungetch(sequence)
        name = self._term.inkey(0, esc_delay=0).name
        leftover = self._term.flushinp(0)
        return name if name and name.startswith("KEY_") and not leftover else None

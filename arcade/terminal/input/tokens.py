"""Bytes to whole tokens: one character, escape sequence or paste each.

blessed's own reader times on the wall clock, is quadratic in a paste, raises on bad UTF-8 and
hands back unknown sequences as separate keys. So we cut the bytes, and it only names them.
"""

import re
from typing import NamedTuple

from arcade.frame import NEVER

ESC_WAIT = 0.03  # a lone Esc byte is the Esc key if nothing follows this soon
TAIL_WAIT = 0.3  # though on a slow link the rest of a sequence can be this late
CHORD_WAIT = 0.3  # Alt+[ and its like look like the start of a sequence
STRING_WAIT = 0.1  # Alt+] does too, and would swallow every key after it, not just one
GIVE_UP_AFTER = 1.0  # silence after which any other unfinished token is given up on
LONGEST = 512  # no key's sequence is longer, nor any paste that a text field could hold

PASTE_START = b"\x1b[200~"
PASTE_END = b"\x1b[201~"
_CTRL_C = re.compile(rb"\x03|\x1b\[(?:99[:\d]*|\d+:\d*:99);(?:5|69|133|197)(?::1)?u")

# What could still grow into a longer token, if it runs to the end of the bytes so far.
_UNFINISHED = re.compile(
    rb"""(?: \x1b\[200~ (?!.*\x1b\[201~) .*
           | \x1b\[M [^\x01-\x1f]{0,2}
           | \x1b\[\[
           | \x1b\x1b? (?: \[ (?!\d{1,2}\$) [ -?]* | O [0-9;]* )?
           | \x1b[]PX^_] [^\x00-\x1f]* \x1b?
           | \x1b? (?: [\xc2-\xdf] | [\xe0-\xef][\x80-\xbf]? | [\xf0-\xf4][\x80-\xbf]{0,2} )
         ) \Z""",
    re.VERBOSE | re.DOTALL,
)
# The endings are optional: a control byte cuts a sequence short, and is then read afresh.
_TOKEN = re.compile(
    rb"""  \x1b\[200~ .*? \x1b\[201~                        # a paste
         | \x1b\[M [^\x01-\x1f]{0,3}                        # an old-style click
         | \x1b\[\[ [A-E]?                                  # F1 to F5 on the Linux console
         | \x1b\x1b? \[ (?: \d{1,2}\$ | [ -?]* [@-~]? )     # CSI, with rxvt's Alt and Shift
         | \x1b\x1b? O [0-9;]* [ -~]?                       # SS3
         | \x1b[]PX^_] [^\x00-\x1f]* (?: \x07 | \x1b\\ )?   # a reply that is a string
         | \x1b? (?: [\xc2-\xdf] [\x80-\xbf]                # a character, perhaps with Alt
                   | [\xe0-\xef] [\x80-\xbf]{2}
                   | [\xf0-\xf4] [\x80-\xbf]{3}
                   | [^\x03\x1a\x1b\x1c] )
         | .""",
    re.VERBOSE | re.DOTALL,
)


class Token(NamedTuple):
    data: bytes
    at: float


class Tokenizer:
    def __init__(self) -> None:
        self.esc_quits = False  # then wait longer, to be sure that a lone Esc is the key
        self._rest = b""
        self._rest_at = 0.0
        self._esc_at = -NEVER  # when the last token came, if it was a lone Esc
        self._ctrl_c_at = NEVER

    @property
    def due(self) -> float:
        """When the unfinished token, if there is one, is given up on."""
        if not self._rest:
            return NEVER
        if self._holds_esc:
            return self._rest_at + (TAIL_WAIT if self.esc_quits else ESC_WAIT)
        if len(self._rest) == 2 and self._rest.startswith(b"\x1b"):
            return self._rest_at + (STRING_WAIT if self._rest[1] in b"]PX^_" else CHORD_WAIT)
        return min(self._rest_at + GIVE_UP_AFTER, self._ctrl_c_at + CHORD_WAIT)

    @property
    def undecided_since(self) -> float:
        """When a byte arrived that may yet turn out to be the Esc key."""
        return self._rest_at if self._holds_esc else NEVER

    @property
    def _holds_esc(self) -> bool:
        return self._rest in (b"\x1b", b"\x1b\x1b")

    def feed(self, data: bytes, now: float) -> list[Token]:
        """Take what was read, which may be nothing, and return the tokens now complete."""
        tokens = []
        is_tail = data.startswith((b"[", b"O"))
        if data and not is_tail and now - self.undecided_since >= ESC_WAIT:
            tokens += self._give_up()
        if is_tail and not self._rest and now - self._esc_at <= TAIL_WAIT:
            # we took its Esc for the key, but the rest must not count as typing
            data = b"\x1b" + data
        if data:
            tokens += self._cut(self._rest + data, now)
        return tokens + self._give_up() if self.due <= now else tokens

    def _cut(self, data: bytes, now: float) -> list[Token]:
        tokens = []
        start = 0
        while found := _TOKEN.match(data, start):
            if _UNFINISHED.match(data, start):
                break
            tokens.append(Token(found[0], now))
            start = found.end()
            self._ctrl_c_at = NEVER
        rest = data[start:]
        # Ctrl-C inside a paste is only text if the paste then ends.
        if rest.startswith(PASTE_START) and _CTRL_C.search(rest):
            self._ctrl_c_at = min(self._ctrl_c_at, now)
        if len(rest) > 2 * LONGEST:
            # Only its two ends matter now, so memory stays flat however long it runs.
            rest = rest[: len(PASTE_START)] + b"0" * LONGEST + rest[-32:]
        self._rest = rest
        self._rest_at = now
        self._esc_at = -NEVER
        return tokens

    def _give_up(self) -> list[Token]:
        pieces = [self._rest]
        if self._holds_esc:
            pieces = [b"\x1b"] * len(self._rest)
            self._esc_at = self._rest_at
        if self._ctrl_c_at < NEVER:
            pieces.append(b"\x03")
        self._rest = b""
        self._ctrl_c_at = NEVER
        return [Token(piece, self._rest_at) for piece in pieces]

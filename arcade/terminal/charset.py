"""The same drawing in plainer characters, for terminals that lack ours."""

import os
import re
import sys
import unicodedata
from collections.abc import Callable

_ASCII_FOR = {
    "-": "─–", "|": "│║╷╵╟╢├┤╡╞", "=": "═▆", ".": "╭╮·…▂", "'": "╰╯",
    "+": "╔╗╚╝┬┴┼╥╩╧┌┐└┘", "#": "█▌▐▇", '"': "▀", "o": "▄■▅", ":": "░▒▃",
    "^": "▲", "v": "▼", "x": "×", "_": "▁",
}  # fmt: skip
_ASCII = {fancy: plain for plain, fancies in _ASCII_FOR.items() for fancy in fancies}
_CONSOLE = dict(zip("╭╮╰╯╷╵▲▼▅▆▇", "┌┐└┘││▲▼▄██", strict=True))


def to_ascii(cell: str) -> str:
    base = _ASCII.get(cell) or unicodedata.normalize("NFD", cell)[:1]
    return base if base and base.isascii() else "?"


def to_console(cell: str) -> str:
    """The Linux console's built-in font is code page 437."""
    if cell and cell.encode("cp437", "ignore").decode("cp437") == cell:
        return cell
    return _CONSOLE.get(cell) or to_ascii(cell)


def locale_is_utf8() -> bool:
    names = ["LC_ALL", "LC_CTYPE", "LANG"]
    # In the C locale Python turns UTF-8 mode on and overwrites LC_CTYPE, which then tells nothing.
    if sys.flags.utf8_mode and os.environ.get("LC_CTYPE") in ("C.UTF-8", "C.utf8", "UTF-8"):
        names.remove("LC_CTYPE")
    locale = next((os.environ[name] for name in names if os.environ.get(name)), "C")
    return "utf8" in locale.lower().replace("-", "")


def simplifier() -> Callable[[str], str]:
    """What to put in a cell, given what we would like to."""
    term = os.environ.get("TERM", "")
    if re.match(r"vt\d", term) or not locale_is_utf8():
        return to_ascii
    return to_console if term.startswith("linux") else str

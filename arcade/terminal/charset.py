"""The same drawing in plainer characters, for terminals that lack ours."""

import locale
import os
import re
import sys
import unicodedata
from collections.abc import Callable, Mapping

SAMPLE = "═█▲·"  # one of each kind of character that some terminals draw two cells wide
_ASCII_FOR = {
    "-": "─–", "|": "▍▎▏│║╷╵╟╢├┤╡╞", "=": "═▆", ".": "╭╮·…▂", "'": "╰╯",
    "+": "╔╗╚╝┬┴┼╪╥╩╧┌┐└┘", "#": "█▌▐▇▉▊▋", "%": "▓", "*": "▒", '"': "▀", "o": "▄■▅", ":": "░▃",
    "<": "◄", ">": "►→", "^": "▲", "v": "▼", "x": "×", "_": "▁",
}  # fmt: skip
_ASCII = {fancy: plain for plain, fancies in _ASCII_FOR.items() for fancy in fancies}
_CONSOLE = dict(zip("╭╮╰╯╷╵▲▼▅▆▇▀▄▌▐▓►◄", '┌┐└┘││▲▼■██"■││#><', strict=True))


def to_ascii(cell: str) -> str:
    base = _ASCII.get(cell) or unicodedata.normalize("NFD", cell)[:1]
    return base if base and base.isascii() else "?"


def to_console(cell: str) -> str:
    """The Linux console's own font is code page 437, and Debian's fonts lack some even of that."""
    if cell in _CONSOLE:
        return _CONSOLE[cell]
    return cell if cell and cell.encode("cp437", "ignore") else to_ascii(cell)


def _art_to_ascii(cell: str) -> str:
    """Letters in names are kept, unless a terminal may draw them two cells wide, like the art."""
    is_art = cell in _ASCII or (len(cell) == 1 and unicodedata.east_asian_width(cell) == "A")
    return to_ascii(cell) if is_art else cell


def _environment_at_launch() -> Mapping[str, str]:
    """Python overwrites an LC_CTYPE that it cannot use. Linux remembers what it was."""
    try:
        with open("/proc/self/environ", encoding="utf-8", errors="replace") as file:
            return dict(re.findall(r"([^\0=]*)=([^\0]*)", file.read()))
    except OSError:
        return os.environ


def locale_is_utf8() -> bool:
    if sys.platform == "win32":
        return True
    settings = _environment_at_launch()
    name = next(filter(None, map(settings.get, ["LC_ALL", "LC_CTYPE", "LANG"])), "C")
    if "utf8" in name.lower().replace("-", ""):
        return True
    if "." in name or name in ("C", "POSIX"):
        return False
    # A name such as en_IN does not say, so the system is asked. If the name came over ssh and is
    # not installed here, the answer is UTF-8 or ASCII, and UTF-8 is the likeliest.
    return locale.nl_langinfo(locale.CODESET) in ("UTF-8", "ANSI_X3.4-1968", "US-ASCII")


def simplifier(charset: str | None = None) -> Callable[[str], str]:
    """What to put in a cell, given what we would like to. No `charset`: the best that shows."""
    term = os.environ.get("TERM", "")
    if charset == "unicode":
        return str
    if re.match(r"vt\d", term) or not locale_is_utf8():
        return to_ascii
    if charset == "ascii":
        return _art_to_ascii
    return to_console if term.startswith("linux") else str

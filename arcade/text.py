"""Text as a terminal shows it: measured in cells, not characters."""

import re
import unicodedata
from collections.abc import Sequence

# ASCII, and the dashes, lines, blocks and shapes of the art: one cell each.
_NARROW = re.compile(r"[ -~\xa0·×–…─-◿]*")
_UNSHOWABLE = {"Cc", "Cf", "Cs", "Zl", "Zp"}
_JOINERS = "\u200c\u200d"  # Persian, Indic scripts and emoji are spelled with these


def is_showable(character: str) -> bool:
    """False for what would command the terminal, or reorder the text around it."""
    return character in _JOINERS or unicodedata.category(character) not in _UNSHOWABLE


def showable(text: str) -> str:
    return text if text.isprintable() else "".join(c if is_showable(c) else "?" for c in text)


def cells(text: str) -> Sequence[str]:
    """One string per cell. A wide character is followed by an empty one."""
    if _NARROW.fullmatch(text):
        return text
    import wcwidth  # only now: it takes longer to import than the rest of a quick command

    found: list[str] = []
    for cluster in wcwidth.iter_graphemes(showable(text)):
        if (size := wcwidth.wcswidth(cluster)) > 0:
            found += [cluster] + [""] * (size - 1)
    return found


def width(text: str) -> int:
    return len(cells(text))


def clip(text: str, limit: int) -> str:
    shown = cells(text)
    if len(shown) <= limit:
        return text
    end = limit - 1
    while end > 0 and not shown[end]:
        end -= 1
    return "".join(shown[:end]) + "…"


def shorten(text: str, limit: int) -> str:
    """By whole words, unless even the first is too long."""
    while width(text) > limit and " " in text:
        text = text.rpartition(" ")[0].rstrip(" ,") + "…"
    return clip(text, limit)


def pad(text: str, size: int) -> str:
    return text + " " * (size - width(text))


def wrap(text: str, limit: int) -> Sequence[str]:
    """Break at spaces and at newlines. A word longer than a line is clipped."""
    lines: list[str] = []
    for paragraph in text.split("\n"):
        line, *words = (clip(word, limit) for word in paragraph.split(" "))
        for word in words:
            if width(line) + 1 + width(word) <= limit:
                line += " " + word
            elif word:  # a second space does not start a line
                lines.append(line)
                line = word
        lines.append(line)
    return lines


def counted(number: int, one: str, many: str = "") -> str:
    """`1 click`, `2 clicks`."""
    return f"{number} {one if number == 1 else many or one + 's'}"


def spelled(number: int) -> str:
    words = "no one two three four five six seven eight nine ten"
    return words.split()[number] if number <= 10 else str(number)


def against_par(score: int, par: int) -> str:
    if score == par:
        return "on par"
    return f"{abs(score - par)} {'under' if score < par else 'over'} par"


def listed(items: Sequence[str]) -> str:
    """`a, b and c`."""
    return " and ".join(filter(None, [", ".join(items[:-1]), *items[-1:]]))

"""Text as a terminal shows it, measured in cells, and as people type it."""

import difflib
import re
import unicodedata
from collections.abc import Collection, Sequence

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
    import wcwidth  # only now, which brings a browser's menu up 0.1 s sooner

    found: list[str] = []
    for cluster in wcwidth.iter_graphemes(showable(text)):
        size = wcwidth.wcswidth(cluster)
        if size > 0:
            found += [cluster] + [""] * (size - 1)
    return found


def width(text: str) -> int:
    return len(cells(text))


def clip(text: str, limit: int) -> str:
    if width(text) <= limit:
        return text
    return cut(text, 0, limit - 1, filler="") + "…"


def cut(text: str, start: int, end: int, filler: str = " ") -> str:
    """Those cells of it. Half of a wide character becomes the filler."""
    import wcwidth  # as in `cells`

    return wcwidth.clip(showable(text), max(0, start), max(0, end), fillchar=filler)


def shorten(text: str, limit: int) -> str:
    """By whole words, unless even the first is too long."""
    while width(text) > limit and " " in text:
        text = text.rpartition(" ")[0].rstrip(" ,") + "…"
    return clip(text, limit)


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


_THOUSANDS = r"[1-9]\d{0,2}(?:(?:,\d{3})+|(?:[ \xa0\u202f]\d{3})+)"
_DECIMAL = rf"(?P<grouped>{_THOUSANDS}(?= *m))|(?P<plain>\d+(?:[.,]\d*)?|[.,]\d+)"
_WIDE_SIGNS = str.maketrans("＋－，．\u3000", "+-,. ")


class UsageError(Exception):
    """What was typed cannot be obeyed. The message says why."""


def quoted(text: str) -> str:
    return f"'{text if len(text) <= 40 else clip(text[:200], 39)}'"


def nearest(text: str, names: Collection[str], cutoff: float = 0.6) -> str:
    """`; did you mean …?`, or nothing if no name is close."""
    close = difflib.get_close_matches(text.lower(), names, n=1, cutoff=cutoff)
    return f"; did you mean {close[0]}?" if close else ""


def _ordinary(text: str) -> str:
    """With digits of any script, and an input method's wide signs, as ASCII. `²` is no digit."""
    digits = "".join(str(unicodedata.decimal(each, each)) for each in text)
    return digits.translate(_WIDE_SIGNS).strip()


def whole_number(text: str) -> int | None:
    """`42`, `+042` or `1,000`. Never a guess at what `1,5` or `1e3` might have meant."""
    text = _ordinary(text)
    if not re.fullmatch(rf"[+-]?(?:\d{{1,99}}|{_THOUSANDS})", text, re.ASCII) or len(text) > 99:
        return None
    return int(re.sub(r"[^-\d]", "", text))


def read_number(text: str, least: int, most: int) -> int:
    number = whole_number(text)
    if number is None or not least <= number <= most:
        raise UsageError(f"{quoted(text)} is not a whole number from {least} to {most:,}")
    return number


def read_decimal(text: str) -> float | None:
    found = re.fullmatch(rf"\+?(?:{_DECIMAL})", _ordinary(text), re.ASCII)
    return float(found["plain"].replace(",", ".")) if found else None


def read_duration(text: str, most: float = 120) -> float:
    """In seconds. A comma is a decimal point, except between the thousands of `1,500ms`."""
    units = r"(?P<ms>ms|msecs?|milliseconds?)|s|secs?|seconds?"
    found = re.fullmatch(rf"\+?(?:{_DECIMAL}) *(?:{units})?", _ordinary(text).lower(), re.ASCII)
    if not found:
        raise UsageError(f"{quoted(text)} is not a time; try 1.5, 1.5s or 1500ms")
    plain = found["plain"]
    grouped = found["grouped"]
    number = float(plain.replace(",", ".") if plain else re.sub(r"\D", "", grouped))
    seconds = number / 1000 if found["ms"] else number
    if seconds > most:
        slip = not found["ms"] and number / 1000 <= most
        advice = f"; did you mean {number:g}ms?" if slip else ""
        raise UsageError(f"{quoted(text)} is over the limit of {most:g} s{advice}")
    return round(seconds, 6)


def composed(text: str) -> str:
    """One spelling for text that can be typed in two ways, as ë can."""
    return unicodedata.normalize("NFC", text).strip()

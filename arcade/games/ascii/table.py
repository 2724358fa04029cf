"""The ASCII table. Columns of eight read downward, so A and a share a row."""

from functools import lru_cache

from arcade.art.shapes import box
from arcade.frame import Drawing, Ink, Span, stacked
from arcade.games.ascii.rules import code

Y = 10
NARROW = 55  # a table no wider than this leaves room beside it


def _ink(key: str) -> Ink:
    return "bold" if key.isupper() else "plain" if key.isalnum() else "magenta"


def _columns(keys: str, base: str) -> list[tuple[list[str], int]]:
    """Each column's keys, and how wide its entries are."""
    groups = [[key for key in keys if ord(key) // 8 == n] for n in range(16)]
    return [(group, max(len(_entry(key, base)) for key in group)) for group in groups if group]


def _entry(key: str, base: str) -> str:
    return f"{code(key, base).removeprefix('0x')} {'SP' if key == ' ' else key}"


@lru_cache(maxsize=4)
def _layout(keys: str, base: str) -> tuple[int, dict[str, Span], Drawing]:
    columns = _columns(keys, base)
    text = sum(size for _, size in columns)
    total = NARROW if text + 2 * len(columns) + 2 <= NARROW else 76
    gap = min(4, (total - 2 - text) // len(columns))
    x = 2 + (total - text - gap * (len(columns) - 1)) // 2
    entries: dict[str, Span] = {}
    dividers: list[Span] = []
    for group, size in columns:
        if entries and gap == 1:
            dividers += stacked(x - 1, Y + 1, "│" * 8, "cyan")
        for key in group:
            entry = _entry(key, base)
            entry = entry.rjust(size) if base == "dec" and ord(key) >= 96 else entry
            entries[key] = Span(x, Y + 1 + ord(key) % 8, entry, _ink(key))
        x += size + gap
    return total, entries, dividers


def table_width(keys: str, base: str) -> int:
    return _layout(keys, base)[0]


@lru_cache(maxsize=4)
def table(keys: str, base: str, wanted: str = "", pressed: str = "", rim: Ink = "plain") -> Drawing:
    columns, entries, dividers = _layout(keys, base)
    spans = [*box(2, Y, columns, 10, rim), *dividers, *entries.values()]
    for first, label in (("0", "digits"), ("A", "CAPITALS"), ("a", "small letters")):
        if first in entries:
            spans.append(Span(entries[first].x - 1, Y + 9, f" {label} ", _ink(first)))
    if base == "hex":
        spans.append(Span(columns - 6, Y + 9, " hex ", "magenta"))
    marks: tuple[tuple[str, str, Ink], ...] = ((pressed, "×{}", "red"), (wanted, ">{}", "reverse"))
    for key, mark, ink in marks:
        if entry := entries.get(key):
            spans.append(Span(entry.x - 1, entry.y, mark.format(entry.text), ink))
    return spans

"""The ASCII table. Columns of 8 or 16 read downward, so that A and a share a row."""

import math
from functools import lru_cache
from typing import NamedTuple

from arcade.art import ui
from arcade.games.bopit.keysets import spoken_name
from arcade.layout.drawing import Drawing, Ink, Span, moved

_KINDS = ("0", "digits"), ("A", "CAPITALS"), ("a", "small letters")

_Columns = list[list[tuple[int, str]]]  # each column's keys, with their rows


def code(key: str, base: str) -> str:
    return f"0x{ord(key):02X}" if base == "hex" else str(ord(key))


class CodeTable(NamedTuple):
    keys: str
    base: str
    wanted: str = ""  # these two are marked, on a result
    pressed: str = ""

    def entry(self, key: str) -> str:
        return f"{code(key, self.base).removeprefix('0x')} {'SP' if key == ' ' else key}"

    def aligned(self, rows: int) -> _Columns:
        groups = [[key for key in self.keys if ord(key) // rows == n] for n in range(128 // rows)]
        return [[(ord(key) % rows, key) for key in group] for group in groups if group]

    def packed(self, rows: int) -> _Columns:
        return [list(enumerate(self.keys[n : n + rows])) for n in range(0, len(self.keys), rows)]

    def widths(self, columns: _Columns) -> list[int]:
        return [max(len(self.entry(key)) for _, key in column) for column in columns]

    def in_words(self) -> list[str]:
        codes = [f"{code(key, self.base)} is {spoken_name(key)}" for key in self.keys]
        return [", ".join(codes[n : n + 4]) for n in range(0, len(codes), 4)]

    def width(self, columns: _Columns, gap: int = 1) -> int:
        """With a gap before each column, where a mark can go."""
        return sum(self.widths(columns)) + gap * len(columns)


def _ink(key: str) -> Ink:
    if not key.isalnum():
        return "magenta"
    return "bold" if key.isupper() else "plain"


def _entries(width: int, table: CodeTable, columns: _Columns, step: int = 1) -> dict[str, Span]:
    gap = min(10, max(1, (width - 1 - table.width(columns, gap=0)) // max(1, len(columns) - 1)))
    x = (width - table.width(columns, gap) + gap + 1) // 2
    entries = {}
    for column, size in zip(columns, table.widths(columns), strict=True):
        for y, key in column:
            indent = 1 if size > 4 and len(table.entry(key)) == 4 and column[0][1] != " " else 0
            entries[key] = Span(x + indent, y * step, table.entry(key), _ink(key), key)
        x += size + gap
    marks: tuple[tuple[str, str, Ink], ...] = (
        (table.pressed, "×", "red"),
        (table.wanted, ">", "reverse"),
    )
    for key, mark, ink in marks:
        if entry := entries.get(key):
            entries[key] = Span(entry.x - 1, entry.y, mark + entry.text, ink)
    return entries


def _packed_heights(width: int, table: CodeTable) -> tuple[int, int]:
    fewest = math.ceil(len(table.keys) * 5 / width)
    rows = next(n for n in range(fewest, 129) if table.width(table.packed(n)) <= width)
    return rows, rows


def _draw_packed(width: int, height: int, table: CodeTable) -> Drawing:
    return list(_entries(width, table, table.packed(height)).values())


def _draw_aligned(width: int, height: int, table: CodeTable, rows: int) -> Drawing:
    return list(_entries(width, table, table.aligned(rows)).values())


def _draw_boxed(width: int, height: int, table: CodeTable, is_lit: bool) -> Drawing:
    step = (height - 1) // 9
    entries = _entries(width - 2, table, table.aligned(8), step=step)
    spans = [*ui.box(width, height), *moved(list(entries.values()), 1, step)]
    spans.append(Span(0, 0, f"╭{'─' * (width - 2)}╮", "yellow" if is_lit else "plain"))
    if table.base == "hex":
        spans.append(Span(2, 0, " hex ", "magenta"))
    free_from = 1
    for first, label in _KINDS:
        if first in entries:
            x = max(free_from, min(entries[first].x, width - len(label) - 3))
            if x + len(label) + 3 <= width:
                spans.append(Span(x, height - 1, f" {label} ", _ink(first)))
            free_from = x + len(label) + 2
    return spans


@lru_cache(maxsize=4)  # saves 0.7 ms a frame
def ascii_table(table: CodeTable, is_lit: bool = False) -> tuple[ui.Part, ui.Part]:
    """In its barest form, and as a choice of all its forms."""
    one_row = ui.canvas(_draw_packed, table, width=(36, 120), height=1)
    packed = ui.reflowing(one_row, _packed_heights, table)
    by_8 = table.aligned(8)
    by_16 = table.aligned(16)

    def widths(columns: _Columns, least: int, most: int) -> tuple[int, int]:
        return table.width(columns, least), table.width(columns, most)

    bare = ui.either(
        packed,
        ui.canvas(_draw_aligned, table, 16, width=widths(by_16, 2, 4), height=16),
        ui.canvas(_draw_aligned, table, 8, width=widths(by_8, 1, 3), height=8),
        priority=ui.DETAIL,
        at_once=True,
    )

    def boxed(step: int, least_gap: int, most_gap: int) -> ui.Part:
        least, most = (max(20, table.width(by_8, gap) + 4 - gap) for gap in (least_gap, most_gap))
        return ui.canvas(_draw_boxed, table, is_lit, width=(least, most), height=9 * step + 1)

    forms = ui.either(bare, boxed(1, 1, 3), boxed(1, 2, 4), boxed(2, 9, 10), priority=ui.DETAIL)
    return bare, ui.undescribed(forms) if table.wanted else ui.described(forms, *table.in_words())

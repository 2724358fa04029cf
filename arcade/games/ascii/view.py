"""A round of ASCII Bop-it: Bop-it's rules, with a code for a prompt and a table to read it from."""

from dataclasses import dataclass

from arcade.art.bunny import Mood, bunny
from arcade.art.lettering import MEDIUM, SMALL, lettering
from arcade.art.shapes import bubble, caption
from arcade.frame import Drawing, Ink, Span, centred, in_line
from arcade.games.ascii.rules import code, explain
from arcade.games.ascii.table import NARROW, table, table_width
from arcade.games.bopit import parts
from arcade.games.bopit.keysets import key_name
from arcade.games.bopit.rules import Move
from arcade.games.bopit.view import BopItRound


def _figures(middle: int, y: int, number: str) -> Drawing:
    if not number.startswith("0x"):
        return lettering(middle, y, number, MEDIUM)
    return [
        *lettering(middle - 12, y + 3, "0x", SMALL, "magenta"),
        *lettering(middle + 6, y, number[2:], MEDIUM),
    ]


@dataclass(frozen=True)
class AsciiRound(BopItRound):
    keys: str = ""
    base: str = "dec"
    shows_table: bool = True

    def prompt(self) -> tuple[str, str]:
        number = code(self.run.wanted, self.base)
        return number, f"Push {number}"

    def stage(self, large: str, words: str, rim: Ink, mood: Mood, line: str) -> Drawing:
        if not self.shows_table:
            return [
                *bubble(12, 1, line, limit=17),
                *bunny(2, 5, mood),
                *parts.key_cap(23, 4, 38, 12, rim),
                *_figures(42, 6, large),
                centred(42, 17, words, "bold"),
                *parts.track(62, 18, self.score, self.best),
            ]
        is_narrow = table_width(self.keys, self.base) == NARROW
        return [
            *table(self.keys, self.base, rim=rim),
            centred(12, 1, line),
            *bunny(2, 2, mood, "paws"),
            *_figures(43, 2, large),
            *caption(43, 10, words, "bold"),
            *parts.track(63, 19 if is_narrow else 9, self.score, self.best),
        ]

    def aftermath(self, title: str, miss: Move) -> Drawing:
        wanted, pressed, _ = miss
        keys: list[tuple[str, Ink]] = [("  > wanted ", "plain"), (self._named(wanted), "bold")]
        if pressed:
            keys += [("   × pressed ", "plain"), (self._named(pressed), "bold")]
        lesson = explain(wanted, self.base)
        spans = [
            *in_line(3, 6, (title, "bold"), *keys),
            Span(3, 7, lesson),
            Span(3, 9, self.reactions),
            *table(self.keys, self.base, wanted, pressed or ""),
        ]
        if pressed == wanted.swapcase():
            spans.append(Span(3, 8, "Right letter, wrong case. Is Caps Lock on?"))
        if table_width(self.keys, self.base) == NARROW:
            spans += bunny(57, 7, self.final_mood)
        return spans

    def _named(self, key: str) -> str:
        return f"{key_name(key)} ({code(key, self.base)})"

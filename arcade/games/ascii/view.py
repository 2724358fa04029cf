"""A round of ASCII Bop-it: Bop-it's rules, with a code for a prompt and a table to read it from."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from arcade.art.lettering import figures
from arcade.frame import Cramped, Frame
from arcade.games.ascii.rules import code, explain, how_well_known
from arcade.games.ascii.table import SHADES, Table, ascii_table
from arcade.games.bopit import parts
from arcade.games.bopit.keysets import key_name
from arcade.games.bopit.rules import Move
from arcade.games.bopit.view import BopItRound, Moment
from arcade.layout import (
    DETAIL,
    LETTERING,
    NOTHING,
    ORNAMENT,
    Part,
    around,
    column,
    either,
    flow,
    optional,
    prose,
    roomy,
    row,
    runs,
    stack,
    told,
    unbroken,
    words,
)  # fmt: skip


def shaded_table(keys: str, base: str, history: Sequence[Any]) -> Part:
    known = how_well_known(keys, history)
    legend = runs(
        *(run for level, shade in SHADES.items() for run in (shade, (f" {level}  ", "plain")))
    )
    said = [
        f"{level.title()}: {' '.join(key_name(k) for k in keys if known.get(k) == level) or 'none'}"
        for level in SHADES
    ]
    return told(
        stack(ascii_table(Table(keys, base, shades=tuple(known.items())))[1], legend), *said
    )


@dataclass(frozen=True)
class AsciiRound(BopItRound):
    keys: str = ""
    base: str = "dec"
    shows_table: bool = True

    def prompt(self) -> tuple[str, str]:
        number = code(self.run.wanted, self.base)
        return number, f"Push {number}"

    def correction(self, key: str) -> str:
        return f"{code(key, self.base)} is {key_name(key)}"

    def stage(self, moment: Moment) -> Frame:
        room_for = "0x88" if self.base == "hex" else "888"
        large = either(NOTHING, *figures(moment.large, "plain", room_for), adds=LETTERING)
        asked = stack(large, words(moment.words, "bold", room=9))
        track = parts.track(self.score, self.best, self.goal)
        if not self.shows_table:
            beside = roomy(row(moment.bunny, asked, track), width=100)
            above = flow(moment.bunny, around(asked, (0, 1, 0, 1)), gap=1)
            return Frame(column(either(row(above, track), beside, adds=DETAIL), moment.bar))
        bare, table = ascii_table(Table(self.keys, self.base), moment.is_lit)
        # Plain lines tell the table before the prompt, which is then the last thing heard.
        first, table = told(NOTHING, *table.lines or ()), told(table)
        stage = either(
            row(flow(flow(moment.bunny, asked, gap=1), table), track, gap=1),
            roomy(row(moment.bunny, column(asked, table), track), width=140, height=30),
            adds=DETAIL,
        )
        body = column(first, stage, moment.bar)
        return Frame(body, cramped=Cramped(moment.headline, bare, moment.bar))

    def aftermath(self, heading: Part, slip: str, miss: Move, bunny: Part) -> Part:
        wanted, pressed, _ = miss
        named = self._named(wanted)
        keys = f"You hit {self._named(pressed)}, not {named}" if pressed else f"The key was {named}"
        story = stack(
            self.cheer,
            prose(f" {unbroken(keys)}", lead=slip),
            prose(explain(wanted, self.base)),
            prose("Right letter, wrong case. Is Caps Lock on?" * (pressed == wanted.swapcase())),
            prose(self.reactions),
        )
        chart = optional(parts.chart(self.run.hits, self.run.pace), ORNAMENT, delay=3)
        _, table = ascii_table(Table(self.keys, self.base, wanted, pressed or ""))
        return column(heading, row(flow(story, optional(table, DETAIL)), bunny, chart, gap=1))

    def _named(self, key: str) -> str:
        return unbroken(f"{key_name(key)} ({code(key, self.base)})")

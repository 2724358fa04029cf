"""How ASCII Bop-it looks: a code for a prompt, and a table to read it from."""

from collections.abc import Sequence
from typing import Any

from arcade.art.lettering import figures
from arcade.drawing import Inked
from arcade.frame import Cramped, Frame
from arcade.games.ascii.rules import AsciiRound, code, explain, how_well_known
from arcade.games.ascii.table import SHADES, CodeTable, ascii_table
from arcade.games.bopit import parts
from arcade.games.bopit.keysets import key_name
from arcade.games.bopit.spoken import spoken_name
from arcade.games.bopit.view import BopItView, Moment
from arcade.layout import (
    DETAIL,
    LETTERING,
    NOTHING,
    TRIM,
    Margins,
    Part,
    around,
    at_least,
    column,
    described,
    either,
    inked_words,
    left_column,
    optional,
    prose,
    row,
    row_or_column,
    tight_column,
    unbroken,
    words,
)


def shaded_table(keys: str, base: str, history: Sequence[Any]) -> Part:
    known = how_well_known(keys, history)
    legend: list[Inked] = []
    said = []
    for level, shade in SHADES.items():
        legend += [shade, (f" {level}  ", "plain")]
        named = ", ".join(spoken_name(key) for key in keys if known.get(key) == level)
        said.append(f"{level.title()}: {named or 'none'}")
    _, table = ascii_table(CodeTable(keys, base, shades=tuple(known.items())))
    return described(tight_column(table, inked_words(*legend)), *said)


class AsciiView(AsciiRound, BopItView):
    @property
    def _table(self) -> CodeTable:
        return CodeTable("".join(dict.fromkeys(self.keys)), self.base)

    def prompt(self) -> tuple[str, str]:
        number = code(self.wanted, self.base)
        return number, f"Push {number}"

    def spoken_prompt(self) -> str:
        return self.prompt()[1]

    def correction(self, key: str) -> str:
        return f"{code(key, self.base)} is {key_name(key)}"

    def arranged(self, moment: Moment) -> Frame:
        room_for = "0x88" if self.base == "hex" else "888"
        large = either(NOTHING, *figures(moment.large, "plain", room_for), priority=LETTERING)
        asked = tight_column(large, words(moment.words, "bold", room=9))
        bunny, track = moment.bunny, parts.track(self.score, self.best, self.goal)
        if not self.shows_table:
            beside = at_least(row(bunny, asked, track), width=100)
            above = row_or_column(bunny, around(asked, Margins(top=1, bottom=1)), gap=1)
            return Frame(column(either(row(above, track), beside, priority=DETAIL), moment.bar))
        bare, table = ascii_table(self._table, moment.is_lit)
        board = either(
            row(row_or_column(row_or_column(bunny, asked, gap=1), table), track, gap=1),
            at_least(row(bunny, column(asked, table), track), width=140, height=30),
            priority=DETAIL,
        )
        body = column(board, moment.bar)
        return Frame(body, cramped=Cramped(moment.headline, bare, moment.bar))

    @property
    def slip_in_words(self) -> str:
        wanted, pressed, _ = self.moves[-1]
        hit = " " + unbroken(f"You hit {key_name(pressed)}.") if pressed else ""
        return f"{unbroken(self.correction(wanted))}.{hit}"

    def result(self, heading: Part, bunny: Part, cheer: Part) -> Part:
        wanted, pressed, _ = self.moves[-1]
        mistake = self.mistake(lambda key: f"{key_name(key)} ({code(key, self.base)})")
        spoken = self.mistake(lambda key: f"{spoken_name(key)}, code {code(key, self.base)}")
        is_wrong_case = pressed == wanted.swapcase()
        about_case = "Right letter, wrong case. Is Caps Lock on?" if is_wrong_case else ""
        story = left_column(
            cheer,
            described(
                prose(f" {mistake}", lead=unbroken(self.cause), left=True),
                f"{self.cause}. {spoken}".replace("\xa0", " "),
            ),
            described(
                prose(explain(wanted, self.base), left=True),
                explain(wanted, self.base, spoken_name),
            ),
            prose(about_case, left=True),
            prose(self.reactions, left=True),
        )
        chart = optional(parts.chart(self), TRIM)
        _, table = ascii_table(self._table._replace(wanted=wanted, pressed=pressed or ""))
        lesson = row_or_column(story, optional(table, DETAIL))
        return column(heading, row(lesson, bunny, chart, gap=1))

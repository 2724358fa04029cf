"""ASCII Bop-it: press the key for an ASCII code."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from arcade.art.lettering import figures
from arcade.frame import control
from arcade.game import Deal
from arcade.games.bopit.game import BopIt
from arcade.games.bopit.keysets import KEYSETS
from arcade.layout import (
    CREATURE,
    NOTHING,
    Part,
    either,
    tight_column,
    tight_row,
    undescribed,
    words,
)
from arcade.options import UsageError
from arcade.settings import SWITCH, Flags, one_of, setting

if TYPE_CHECKING:
    from arcade.games.bopit.rules import BopItRound


@dataclass(frozen=True)
class AsciiBopIt(BopIt):
    """It starts slower than Bop-it, since a code takes longer to read than a key."""

    name = "ascii"
    title = "ASCII Bop-it"
    blurb = "See a code, hit its key"
    controls = (control("Hit its key, in its case"),)

    start_time: float = 8.0
    min_time: float = 1.5
    keys: str = KEYSETS["A-z"]
    base: str = setting(
        "dec", "Codes", "how codes are written", one_of("BASE", ("dec", "hex")), words="{}"
    )
    no_table: bool = setting(
        False,
        "Table",
        "play from memory, with no table",
        SWITCH._replace(show=lambda hidden: "off" if hidden else "on"),
        words="no table",
    )
    missed: bool = setting(
        False, "Drill", "drill the codes that you got wrong or answered slowest", scored=False
    )

    @classmethod
    def from_flags(cls, flags: Flags) -> "AsciiBopIt":
        if not flags.get("keys", "").isascii():
            raise UsageError("--keys: ASCII Bop-it takes only ASCII characters")
        return super().from_flags(flags)

    @property
    def idea(self) -> str:
        drill = " This is a drill, and sets no best." if self.missed else ""
        return (
            "A code appears. Hit its key before the bar drains. Case matters.\n\n"
            f"{self.about_slips}{drill}"
        )

    @property
    def rules(self) -> str:
        source = "Work out its key from memory" if self.no_table else "Find its key in the table"
        landmarks = "0x41 is A and 0x61 is a" if self.base == "hex" else "65 is A and 97 is a"
        ending = "A pause skips a code, so a round paused twice sets no best."
        if self.missed:
            ending = (
                "This is a drill, and sets no best: any code that you have missed comes up more."
            )
        return (
            f"An ASCII code appears. {source}, and hit it before the bar drains.\n\n"
            f"Case matters: {landmarks}.\n\n{self.about_time}\n\n"
            f"{self.about_slips} {ending}"
        )

    @property
    def drills(self) -> bool:
        return self.missed

    @property
    def by_ear(self) -> Sequence[str]:
        from arcade.games.ascii.table import CodeTable

        table = CodeTable(self.keys, self.base).in_words()
        told = () if self.no_table else ("Here is the table. In play, Ctrl-L tells it.", *table)
        return *super().by_ear, *told

    def picture(self) -> Part:
        number = "41" if self.base == "hex" else "65"
        codes, keys = figures(number, "magenta", "88"), figures("A", "plain", "A")
        arrow = words("▼", "magenta")
        pairs = (
            tight_column(code, arrow, key)
            for code, key in zip(codes, (keys[0], *keys), strict=False)
        )
        abreast = tight_row(codes[0], words("►", "magenta"), keys[0])
        return undescribed(either(NOTHING, abreast, *pairs, priority=CREATURE))

    def progress(self, history: Sequence[Any]) -> Part:
        from arcade.games.ascii.view import shaded_table

        return shaded_table(self.keys, self.base, history)

    def deal(self, deal: Deal) -> "BopItRound":
        from arcade.games.ascii.rules import weighted
        from arcade.games.ascii.view import AsciiView

        basics = self._basics(deal)
        basics["keys"] = weighted(self.keys, deal.history)
        return AsciiView(**basics)

    def _basics(self, deal: Deal) -> dict[str, Any]:
        return super()._basics(deal) | {"base": self.base, "shows_table": not self.no_table}

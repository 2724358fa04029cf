"""Bop-it: press the key before time runs out."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING

from arcade.frame import control
from arcade.game import Deal, Game, Round
from arcade.games.bopit.keysets import KEYS, KEYSETS
from arcade.games.bopit.parts import key_cap
from arcade.games.bopit.rules import Pace, Run
from arcade.games.bopit.view import BopItRound
from arcade.layout import Part
from arcade.options import UsageError, quoted, read_decimal, read_duration
from arcade.settings import Flags, Values, duration, setting

if TYPE_CHECKING:
    from typing_extensions import Self


def _read_window(text: str) -> float:
    if seconds := read_duration(text):
        return seconds
    raise UsageError("the time to answer must be above 0")


def _read_decay(text: str) -> float:
    decay = read_decimal(text)
    if decay is None or not 0 < decay <= 1:
        raise UsageError(f"{quoted(text)} is not a number above 0 and at most 1")
    return decay


@dataclass(frozen=True)
class BopIt(Game):
    name = "bopit"
    title = "Bop-it"
    blurb = "Hit the key before time runs out"
    controls = (control("Hit the key shown"),)
    units = ("hit", "hits")
    more_is_better = True
    takes_late_keys = True

    start_time: float = setting(
        2.5, "First time", "first time to answer", duration(_read_window), words="from {}"
    )
    min_time: float = setting(
        0.45, "Least time", "shortest time to answer", duration(_read_window), words="down to {}"
    )
    decay: float = setting(
        0.93,
        "Decay",
        "share of the spare time that each hit keeps; 1 holds the pace steady",
        Values("SHARE", _read_decay, show="{:g}".format, allows=lambda decay: 0 < decay <= 1),
        words="decay {}",
    )
    countdown: float = setting(
        1.5, "Countdown", "wait before the first key; 0 skips it", duration(), scored=False
    )
    keys: str = setting(KEYSETS["letters"], "Keys", "the keys to ask for", KEYS, words="keys {}")

    @classmethod
    def from_flags(cls, flags: Flags) -> Self:
        start, least = flags.get("start_time", cls.start_time), flags.get("min_time", cls.min_time)
        if least > start:
            if "start_time" in flags and "min_time" in flags:
                raise UsageError(
                    f"--min-time: {least:g} s is above the --start-time of {start:g} s"
                )
            ratio = cls.min_time / cls.start_time
            start, least = (
                (start, start * ratio) if "start_time" in flags else (least / ratio, least)
            )
        return super().from_flags(
            {**flags, "start_time": round(start, 9), "min_time": round(least, 9)}
        )

    @property
    def pace(self) -> Pace:
        return Pace(self.start_time, self.min_time, self.decay, self.countdown)

    @property
    def timing(self) -> str:
        if self.decay == 1 or self.min_time == self.start_time:
            return f"You have {self.start_time:.3g} s for each."
        return f"Your time shrinks from {self.start_time:.3g} s toward {self.min_time:.3g} s."

    @property
    def rules(self) -> str:
        return (
            "A key appears. Hit it before the bar drains, and the next one comes at once.\n\n"
            f"{self.timing}\n\n"
            "One slip ends the round. Capitals count as small letters, and holding a key does "
            "no harm.\n\n"
            "A pause skips a key, so a round paused twice sets no best."
        )

    def picture(self) -> Part:
        return key_cap("?")

    def deal(self, deal: Deal) -> Round:
        return BopItRound(Run(deal.seed, self.keys, self.pace, case_matters=False), deal.best)

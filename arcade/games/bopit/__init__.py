"""Bop-it: press the key before time runs out."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING, ClassVar

from arcade.art.lettering import MEDIUM
from arcade.frame import Drawing
from arcade.game import Deal, Game, Round
from arcade.games.bopit.keysets import KEYSETS, describe, read_keys
from arcade.games.bopit.rules import Pace, Run
from arcade.options import BadCall, Flags, Option, quoted, read_decimal, read_duration

if TYPE_CHECKING:
    from typing_extensions import Self


def _read_window(text: str) -> float:
    if seconds := read_duration(text):
        return seconds
    raise BadCall("the time to answer must be above 0")


def _read_decay(text: str) -> float:
    decay = read_decimal(text)
    if decay is None or not 0 < decay <= 1:
        raise BadCall(f"{quoted(text)} is not a number above 0 and at most 1")
    return decay


@dataclass(frozen=True)
class BopIt(Game):
    name = "bopit"
    title = "Bop-it"
    blurb = "Hit the key before time runs out"
    controls = "Hit the key shown"
    units = ("hit", "hits")
    more_is_better = True
    takes_late_keys = True
    unscored: ClassVar[tuple[str, ...]] = ("countdown",)
    options: ClassVar[tuple[Option, ...]] = (
        Option(
            "--start-time", "first time to answer (default: 2.5s; ascii 8s)", "TIME", _read_window
        ),
        Option(
            "--min-time",
            "shortest time to answer (default: 0.45s; ascii 1.5s)",
            "TIME",
            _read_window,
        ),
        Option(
            "--decay",
            "share of the spare time that each hit keeps; 1 holds the pace steady (default: 0.93)",
            "SHARE",
            _read_decay,
        ),
        Option(
            "--countdown",
            "wait before the first key; 0 skips it (default: 1.5s)",
            "TIME",
            read_duration,
        ),
        Option(
            "--keys",
            "letters, A-z, digits, home, all, a range like a-f, or the characters themselves "
            "(default: letters; ascii A-z)",
            "KEYS",
            read_keys,
        ),
    )

    start_time: float = 2.5
    min_time: float = 0.45
    decay: float = 0.93
    countdown: float = 1.5
    keys: str = KEYSETS["letters"]

    @classmethod
    def from_flags(cls, flags: Flags) -> Self:
        start, least = flags.get("start_time", cls.start_time), flags.get("min_time", cls.min_time)
        if least > start:
            if "start_time" in flags and "min_time" in flags:
                raise BadCall(f"--min-time: {least:g} s is above the --start-time of {start:g} s")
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

    @property
    def words(self) -> str:
        usual = type(self)
        phrases = [
            (self.start_time != usual.start_time, f"from {self.start_time:g} s"),
            (self.min_time != usual.min_time, f"down to {self.min_time:g} s"),
            (self.decay != usual.decay, f"decay {self.decay:g}"),
            (self.keys != usual.keys, f"keys {describe(self.keys)}"),
        ]
        return ", ".join(phrase for differs, phrase in phrases if differs)

    def picture(self) -> Drawing:
        from arcade.games.bopit.parts import key_cap, legend

        return [*key_cap(5, 7, 20, 12), *legend(15, 9, "?", MEDIUM)]

    def deal(self, deal: Deal) -> Round:
        from arcade.games.bopit.scene import BopItRound

        return BopItRound(Run(deal.seed, self.keys, self.pace, case_matters=False), deal.best)

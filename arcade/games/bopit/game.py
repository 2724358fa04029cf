"""Bop-it: press the key before time runs out."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

from arcade.art import ui
from arcade.games.bopit.keysets import KEYS, KEYSETS
from arcade.games.bopit.parts import key_cap
from arcade.games.bopit.round import BopItRound, Timing
from arcade.kit import Deal, Game, control, number, one_of, setting
from arcade.scene import Self
from arcade.settings import Flags, Values
from arcade.text import UsageError, quoted, read_decimal, read_duration

PACES = {"relaxed": 3.0, "normal": 1.0, "fast": 0.6}


def _read_time(text: str) -> float:
    if seconds := read_duration(text):
        return seconds
    raise UsageError("the time to answer must be above 0")


def _read_decay(text: str) -> float:
    decay = read_decimal(text)
    if decay is None or not 0 < decay <= 1:
        raise UsageError(f"{quoted(text)} is not a number above 0 and at most 1")
    return decay


COUNTDOWN = Values("TIME", read_duration, show="{:g} s".format)
# A flag gives 120 s at most, but a --min-time of 120 s moves the first time up to 667 s.
_TIME = Values("TIME", _read_time, show="{:g} s".format, allows=lambda s: 0 < s < 667)


@dataclass(frozen=True)
class BopIt(Game):
    """ASCII Bop-it and both twists inherit these settings."""

    name = "bopit"
    title = "Bop-it"
    blurb = "Hit the key before time runs out"
    controls = (control("Hit the key shown"),)
    units = ("hit", "hits")
    more_is_better = True

    pace: str = setting(
        "normal",
        "Pace",
        "relaxed gives three times as long to answer, and fast 0.6 as long",
        one_of("PACE", list(PACES)),
        scored=False,  # because the two times that it sets are scored
        replaces=("start_time", "min_time"),
    )
    start_time: float = setting(
        2.5, "First time", "first time to answer", _TIME, words="from {}", has_row=False
    )
    min_time: float = setting(
        0.45, "Least time", "shortest time to answer", _TIME, words="down to {}", has_row=False
    )
    decay: float = setting(
        0.93,
        "Decay",
        "share of the spare time that each hit keeps; 1 holds the pace steady",
        Values("SHARE", _read_decay, show="{:g}".format, allows=lambda decay: 0 < decay <= 1),
        words="decay {}",
        has_row=False,
    )
    countdown: float = setting(
        1.5,
        "Countdown",
        "wait before the first key; 0 skips it",
        COUNTDOWN,
        scored=False,
        has_row=False,
    )
    keys: str = setting(KEYSETS["letters"], "Keys", "the keys to ask for", KEYS, words="keys {}")
    lives: int = setting(1, "Lives", "how many slips end a round", number(1, 9), words="{} lives")

    @classmethod
    def from_flags(cls, flags: Flags) -> Self:
        start, least = cls._times(flags.get("pace", cls.pace))
        start = flags.get("start_time", start)
        least = flags.get("min_time", least)
        ratio = cls.min_time / cls.start_time
        if least > start and "start_time" not in flags:
            start = least / ratio
        elif least > start and "min_time" not in flags:
            least = start * ratio
        elif least > start:
            raise UsageError(f"--min-time: {least:g} s is above the --start-time of {start:g} s")
        times = {"start_time": round(start, 9), "min_time": round(least, 9)}
        return super().from_flags({**flags, **times})

    @classmethod
    def _times(cls, pace: str) -> tuple[float, float]:
        return round(cls.start_time * PACES[pace], 9), round(cls.min_time * PACES[pace], 9)

    @property
    def words(self) -> str:
        """Times that are those of a pace go by its name."""
        for pace in set(PACES) - {"normal"}:
            if (self.start_time, self.min_time) == self._times(pace):
                start, least = self._times("normal")
                others = replace(self, start_time=start, min_time=least).words
                return f"{pace}, {others}" if others else pace
        return super().words

    @property
    def about_slips(self) -> str:
        if self.lives == 1:
            return "One slip ends the round."
        return f"You have {self.lives} lives, and a slip costs one."

    @property
    def timing(self) -> Timing:
        return Timing(self.start_time, self.min_time, decay=self.decay, countdown=self.countdown)

    @property
    def about_time(self) -> str:
        if self.decay == 1 or self.min_time == self.start_time:
            return f"You have {self.start_time:.3g} s for each."
        return f"Your time shrinks from {self.start_time:.3g} s toward {self.min_time:.3g} s."

    @property
    def idea(self) -> str:
        return f"A key appears. Hit it before the bar drains.\n\n{self.about_slips}"

    @property
    def rules(self) -> str:
        return (
            "A key appears. Hit it before the bar drains, and the next one comes at once.\n\n"
            f"{self.about_time}\n\n"
            f"{self.about_slips} Capitals count as small letters, and holding a key does "
            "no harm.\n\n"
            "A pause skips a key, so a round paused twice sets no best."
        )

    @property
    def lines_by_ear(self) -> Sequence[str]:
        is_relaxed = self.start_time >= self._times("relaxed")[0]
        return () if is_relaxed else ("For more time, set Pace to relaxed in Settings.",)

    def picture(self) -> ui.Part:
        return key_cap("?")

    def deal(self, deal: Deal) -> BopItRound:
        return self._round(BopItRound, deal)

    def _round(self, kind: type[BopItRound], deal: Deal, **more: Any) -> BopItRound:
        """`more` is what this kind of round has that a plain one does not."""
        given = deal.best, deal.goal, deal.grace
        return kind(deal.seed, self.keys, self.timing, self.lives, *given, **more)

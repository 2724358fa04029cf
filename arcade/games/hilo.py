"""Hi-Lo: find the number from higher and lower hints."""

from dataclasses import dataclass, replace
from typing import ClassVar, NamedTuple

from arcade.art import ui
from arcade.chance import draw_secret
from arcade.games.shared import guessing
from arcade.games.shared.fullround import FullRound
from arcade.games.shared.numberline import Zoom
from arcade.games.shared.puzzle import hint
from arcade.games.shared.scripted import HIGH, LOW, WIN, Script
from arcade.kit import Deal, Frame, draw, number, pick, setting
from arcade.text import UsageError, counted, read_number

RANGES = (10, 100, 1000)
LARGEST = 1_000_000
_LINES = {
    "higher": ("Paddle higher, dude", "Bigger wave, friend", "Up the beach a bit",
               "Tide's still rising", "Aim for the crest", "More, like, upward"),
    "lower": ("Whoa, ease it down", "Smaller swell, pal", "Drift down a touch",
              "Overshot the reef", "Mellow it lower", "Way up in the spray"),
}  # fmt: skip


def par(top: int) -> int:
    """n halvings are enough for 2**n - 1 numbers."""
    return top.bit_length()


class Interval(NamedTuple):
    """The numbers still possible. The coach needs only arithmetic here, however many they are."""

    low: int
    high: int

    @property
    def size(self) -> int:
        return self.high - self.low + 1

    def after(self, move: int, secret: int) -> "Interval":
        if move < secret:
            return Interval(max(self.low, move + 1), self.high)
        if move > secret:
            return Interval(self.low, min(self.high, move - 1))
        return Interval(move, move - 1)

    def moves(self) -> list[int]:
        return [(self.low + self.high) // 2]

    def split(self, move: int) -> list[int]:
        inside = self.low <= move <= self.high
        return [move - self.low, self.high - move] if inside else [self.size]


def _zoomed(window: Interval, possible: Interval) -> Interval:
    """Once what is possible is too narrow to see, show it with a margin on each side."""
    if possible.size * 9 > window.size or window.size <= 24:
        return window
    margin = max(3, possible.size // 2)
    low = possible.low - margin
    high = possible.high + margin
    return Interval(max(window.low, low), min(window.high, high))


@dataclass(frozen=True)
class HiLoRound(guessing.GuessingRound[Interval]):
    seed: str = ""  # picks the surfer's lines

    @property
    def script(self) -> Script:
        return self._script("hilo", next_up="warmer warmer.py")

    def reply_to(self, move: int, earlier: int) -> str:
        if move == self.secret:
            return WIN
        return LOW if move < self.secret else HIGH

    def view(self, now: float) -> Frame:
        possible = self.known[-1]
        last = self.last_move
        way = ""
        if last is not None:
            way = "up" if last < self.secret else "down"
        pose, speech = self._reaction(way)
        window = window_before = self.known[0]
        for known in self.known:
            window_before = window
            window = _zoomed(window, known)
        middle = f"is the middle of {possible.low}–{possible.high}."
        return guessing.screen(
            self,
            now,
            creature=ui.speaking(ui.the_surfer(pose), speech),
            board=ui.row_or_column(
                guessing.display(self), guessing.reply(self, par(self.top), way)
            ),
            zooms=(Zoom((self.known_before,), window_before), Zoom((possible,), window)),
            facts=tuple(f"{'>' if n < self.secret else '<'}{n}" for n in self.moves),
            hint=hint(self, f"{middle} Halving like this is {ui.unbroken('binary search')}."),
            marks_halves=self.shows_hint,
        )

    def _reaction(self, way: str) -> tuple[ui.Pose, str]:
        if self.typing.complaint:
            return "sorry", "Wipeout. No harm!"
        if not way:
            return "waiting", "Got a number, dude"
        if self.known[-1] == self.known_before:
            return "sorry", "We knew that, pal"
        pose: ui.Pose = "higher" if way == "up" else "lower"
        lines = _LINES[pose]
        first = draw(self.seed, "surfer", 0, len(lines))
        return pose, lines[(first + len(self.moves)) % len(lines)]

    def finale(self, now: float) -> Frame:
        sizes = [str(self.top >> n) for n in range(par(self.top))]
        chain = "→".join(sizes if len(sizes) <= 10 else [*sizes[:2], "…", *sizes[-2:]])
        most = ui.unbroken(counted(len(sizes), "guess", "guesses"))
        why = f"Halving never needs more than {most}: {chain}"
        surfer = ui.speaking(ui.the_surfer("pleased"), "Congratulations, dude")
        answer = ui.optional(guessing.answer_line(self), ui.TRIM)
        return guessing.finale(self, surfer, why, answer=answer)


@dataclass(frozen=True)
class HiLo(guessing.Guesser):
    """With no `max`, each round draws its own range."""

    name = "hilo"
    title = "Hi-Lo"
    blurb = "Find the number: higher or lower"
    for_programs: ClassVar = {"max": 100}

    max: int = setting(
        0,
        "Range",
        "the highest number; by chance it is 10, 100 or 1000",
        number(2, LARGEST, steps=(0, *RANGES, 10_000, LARGEST)),
        unset="by chance",
        words="1-{}",
    )
    blind: bool = guessing.blind_setting()

    def with_secret(self, text: str) -> tuple["HiLo", int]:
        secret = read_number(text, 1, self.max or LARGEST)
        if not self.max and secret > RANGES[-1]:
            raise UsageError(f"a number over {RANGES[-1]} needs --max")
        return self, secret

    def with_chance_decided(self, deal: Deal) -> "HiLo":
        if self.max:
            return self
        if deal.secret:
            return replace(self, max=min(top for top in RANGES if top >= deal.secret))
        return replace(self, max=pick(deal.seed, "range", index=0, choices=RANGES))

    @property
    def idea(self) -> str:
        blind = "\n\nBlind: earlier guesses are hidden, so remember them." if self.blind else ""
        return f"The surfer picks a number. Guess it, and he says higher or lower.{blind}"

    @property
    def rules(self) -> str:
        what = "a range, 1–10, 1–100 or 1–1000, and a number in it"
        keeping = "the number line closes in on what is left"
        if self.max:
            what = f"a number, 1–{self.max}"
        if self.blind:
            keeping = "you keep track in your head"
        return (
            f"The surfer picks {what}.\n\n"
            f"Guess it. He tells you to go higher or lower, and {keeping}.\n\n"
            "Par is the most guesses that the coach ever needs."
        )

    @property
    def par(self) -> int:
        return par(self.max)

    def picture(self) -> ui.Part:
        return ui.the_surfer().alone

    def deal(self, deal: Deal) -> FullRound:
        secret = deal.secret or draw_secret(deal.seed, self.max)
        known = (Interval(1, self.max),)
        return HiLoRound(secret, known, is_blind=self.blind, seed=deal.seed)

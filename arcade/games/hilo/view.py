"""How a round of Hi-Lo looks."""

from dataclasses import dataclass
from itertools import accumulate

from arcade.art.creatures import speaking, the_surfer
from arcade.art.surfer import Pose
from arcade.chance import draw
from arcade.frame import Frame, progress
from arcade.games.hilo.rules import Interval, par
from arcade.games.shared.guessing.numberline import CLOSING_TIME, Known, number_line
from arcade.games.shared.guessing.round import GuessingRound
from arcade.games.shared.guessing.view import display, finale, reply, screen
from arcade.games.shared.hints import hint
from arcade.layout import NOTHING, Part, flow, unbroken
from arcade.text import spelled

_LINES = {
    "higher": ("Paddle higher, dude", "Bigger wave, friend", "Up the beach a bit",
               "Tide's still rising", "Aim for the crest", "More, like, upward"),
    "lower": ("Whoa, ease it down", "Smaller swell, pal", "Drift down a touch",
              "Overshot the reef", "Mellow it lower", "Way up in the spray"),
}  # fmt: skip


@dataclass(frozen=True, kw_only=True)
class HiLoRound(GuessingRound[Interval]):
    seed: str

    def view(self, now: float) -> Frame:
        hunt, last = self.hunt, self.hunt.last_guess
        direction = 0 if last is None else hunt.secret - last
        pose, speech = self._reaction(direction)
        *_, window_before, window = accumulate(hunt.known, _zoomed, initial=hunt.known[0])
        before, after = Known((hunt.known_before,), window_before), Known((hunt.known[-1],), window)
        answer = reply(self.entry.complaint, self.entry.refused, last, direction, par(hunt.top))
        body = screen(
            self,
            speaking(the_surfer(pose), speech),
            flow(display(self.entry, hunt.top, last), answer),
            number_line(
                before, after, last, progress(now, self.guessed_at, CLOSING_TIME), self.shows_hint
            ),
            tuple(f"{'>' if n < hunt.secret else '<'}{n}" for n in hunt.guesses),
            _halving(hunt.known[-1]) if self.shows_hint else NOTHING,
        )
        return self.framed(body, now)

    def _reaction(self, direction: int) -> tuple[Pose, str]:
        if self.entry.complaint:
            return "sorry", "Wipeout. No harm!"
        if not direction:
            return "waiting", "Got a number, dude"
        if self.hunt.known[-1] == self.hunt.known_before:
            return "sorry", "We knew that, pal"
        pose: Pose = "higher" if direction > 0 else "lower"
        lines = _LINES[pose]
        first = draw(self.seed, "surfer", 0, len(lines))
        return pose, lines[(first + len(self.hunt.guesses)) % len(lines)]

    def finale(self, now: float) -> Frame:
        halvings = par(self.hunt.top)
        why = f"Par is {halvings}: {spelled(halvings)} halvings cover {2**halvings - 1:,} numbers."
        cheer = speaking(the_surfer("pleased"), "Congratulations, dude")
        return finale(self.hunt, self.review(), cheer, why)


def _halving(possible: Interval) -> Part:
    middle = f"is the middle of {possible.low}–{possible.high}."
    return hint(possible, f"{middle} Halving like this is {unbroken('binary search')}.")


def _zoomed(window: Interval, possible: Interval) -> Interval:
    """Once what is possible is too narrow to see, show it with a margin on each side."""
    if possible.size * 9 > window.size or window.size <= 24:
        return window
    margin = max(3, possible.size // 2)
    return Interval(
        max(window.low, possible.low - margin), min(window.high, possible.high + margin)
    )

"""How a round of Hi-Lo looks."""

from dataclasses import dataclass
from itertools import accumulate

from arcade.art.shapes import bubble
from arcade.art.surfer import Pose, surfer
from arcade.chance import draw
from arcade.frame import Frame, moving_until, progress, stacked
from arcade.games.hilo.rules import Interval, par
from arcade.games.shared.guessing import view as layout
from arcade.games.shared.guessing.numberline import CLOSING_TIME, number_line
from arcade.games.shared.guessing.round import GuessingRound
from arcade.text import spelled

_COLUMNS = 50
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
        last = self.hunt.last_guess
        direction = 0 if last is None else self.hunt.secret - last
        pose, line = self._reaction(direction)
        possible = ((self.hunt.known_before,), (self.hunt.known[-1],))
        *_, window_before, window = accumulate(self.hunt.known, _zoomed, initial=self.hunt.known[0])
        hints = [] if direction else [f"Par is {par(self.hunt.top)}"]
        closed = progress(now, self.guessed_at, CLOSING_TIME)
        body = [
            *bubble(layout.CREATURE_MIDDLE, 1, line, lean=-7),
            *surfer(2, 4, pose),
            *layout.display(self.entry, self.hunt.top, last, _COLUMNS),
            *layout.reply(self.entry, _COLUMNS, direction, hints),
            *number_line(possible, (window_before, window), last, closed),
            *layout.facts(
                [f"{'>' if n < self.hunt.secret else '<'}{n}" for n in self.hunt.guesses[-24:]]
            ),
        ]
        until = moving_until(self.guessed_at + CLOSING_TIME, now)
        return Frame(body, status=f"Guesses: {len(self.hunt.guesses)}", until=until)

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
        why = [f"Par: {spelled(halvings)} halvings", f"cover {2**halvings - 1:,} numbers."]
        cheer = bubble(layout.CREATURE_MIDDLE, 1, "Congratulations, dude", lean=-7)
        return layout.finale(self.hunt, [*cheer, *surfer(2, 4, "pleased"), *stacked(3, 17, why)])


def _zoomed(window: Interval, possible: Interval) -> Interval:
    """Once what is possible is too narrow to see, show it with a margin on each side."""
    if possible.size * 9 > window.size or window.size <= 24:
        return window
    margin = max(3, possible.size // 2)
    return Interval(
        max(window.low, possible.low - margin), min(window.high, possible.high + margin)
    )

"""How a round of Hi-Lo looks."""

from dataclasses import dataclass
from itertools import accumulate

from arcade.art.creatures import speaking, the_surfer
from arcade.art.surfer import Pose
from arcade.chance import draw
from arcade.frame import Frame, progress
from arcade.games.hilo.rules import Interval, par
from arcade.games.shared.guessing.numberline import (
    CLOSING_TIME,
    NumberLine,
    Zoom,
    answer_line,
    number_line,
)
from arcade.games.shared.guessing.rules import GuessingRound
from arcade.games.shared.guessing.view import display, finale, reply, screen
from arcade.games.shared.hints import hint
from arcade.layout import TRIM, optional, row_or_column, unbroken
from arcade.text import counted

_LINES = {
    "higher": ("Paddle higher, dude", "Bigger wave, friend", "Up the beach a bit",
               "Tide's still rising", "Aim for the crest", "More, like, upward"),
    "lower": ("Whoa, ease it down", "Smaller swell, pal", "Drift down a touch",
              "Overshot the reef", "Mellow it lower", "Way up in the spray"),
}  # fmt: skip


@dataclass(frozen=True)
class HiLoView(GuessingRound[Interval]):
    seed: str = ""  # picks the surfer's lines

    def view(self, now: float) -> Frame:
        possible, last = self.known[-1], self.last_move
        way = "" if last is None else "up" if last < self.secret else "down"
        pose, speech = self._reaction(way)
        *_, window_before, window = accumulate(self.known, _zoomed, initial=self.known[0])
        line = NumberLine(
            before=Zoom((self.known_before,), window_before),
            after=Zoom((possible,), window),
            done=progress(now, self.guessed_at, CLOSING_TIME),
            guess=last,
            marks_halves=self.shows_hint,
        )
        middle = f"is the middle of {possible.low}–{possible.high}."
        return screen(
            self,
            now,
            creature=speaking(the_surfer(pose), speech),
            board=row_or_column(display(self), reply(self, par(self.top), way)),
            numbers=number_line(line),
            facts=tuple(f"{'>' if n < self.secret else '<'}{n}" for n in self.moves),
            hint=hint(self, f"{middle} Halving like this is {unbroken('binary search')}."),
        )

    def _reaction(self, way: str) -> tuple[Pose, str]:
        if self.typing.complaint:
            return "sorry", "Wipeout. No harm!"
        if not way:
            return "waiting", "Got a number, dude"
        if self.known[-1] == self.known_before:
            return "sorry", "We knew that, pal"
        pose: Pose = "higher" if way == "up" else "lower"
        lines = _LINES[pose]
        first = draw(self.seed, "surfer", 0, len(lines))
        return pose, lines[(first + len(self.moves)) % len(lines)]

    def finale(self, now: float) -> Frame:
        sizes = [str(self.top >> n) for n in range(par(self.top))]
        chain = "→".join(sizes if len(sizes) <= 10 else [*sizes[:2], "…", *sizes[-2:]])
        most = unbroken(counted(len(sizes), "guess", "guesses"))
        why = f"Halving never needs more than {most}: {chain}"
        return finale(
            self,
            speaking(the_surfer("pleased"), "Congratulations, dude"),
            why,
            answer=optional(answer_line(self), TRIM),
        )


def _zoomed(window: Interval, possible: Interval) -> Interval:
    """Once what is possible is too narrow to see, show it with a margin on each side."""
    if possible.size * 9 > window.size or window.size <= 24:
        return window
    margin = max(3, possible.size // 2)
    return Interval(
        max(window.low, possible.low - margin), min(window.high, possible.high + margin)
    )

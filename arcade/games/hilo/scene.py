"""A round of Hi-Lo."""

from dataclasses import dataclass, replace

from arcade.art.shapes import bubble
from arcade.art.surfer import Pose, surfer
from arcade.chance import draw
from arcade.coach import Review, judge
from arcade.frame import NEVER, Frame, moving_until, progress, stacked
from arcade.game import Outcome, Round
from arcade.games.guessing import layout
from arcade.games.guessing.field import Field, is_typing
from arcade.games.guessing.numberline import CLOSING_TIME, answer_line, number_line
from arcade.games.hilo.rules import Interval, par
from arcade.scene import Event
from arcade.text import counted, spelled, wrap

_COLUMNS = 50
_LINES = {
    "higher": ("Paddle higher, dude", "Bigger wave, friend", "Up the beach a bit",
               "Tide's still rising", "Aim for the crest", "More, like, upward"),
    "lower": ("Whoa, ease it down", "Smaller swell, pal", "Drift down a touch",
              "Overshot the reef", "Mellow it lower", "Way up in the spray"),
}  # fmt: skip


@dataclass(frozen=True)
class HiLoRound(Round):
    seed: str
    secret: int
    known: tuple[Interval, ...]  # at the start, and after each guess
    windows: tuple[Interval, Interval]  # what the number line spans, before and after the last
    guesses: tuple[int, ...] = ()
    field: Field = Field()
    guessed_at: float = -NEVER

    @property
    def top(self) -> int:
        return self.known[0].high

    @property
    def done(self) -> bool:
        return self.guesses[-1:] == (self.secret,)

    @property
    def outcome(self) -> Outcome:
        return Outcome(len(self.guesses), self.done, self.guesses)

    def repeats(self, key: Event) -> bool:
        return is_typing(key)

    def update(self, event: Event, now: float) -> "HiLoRound":
        if self.done:
            return self
        field, guess = self.field.update(event, self.top, self.guesses)
        if guess is None:
            return replace(self, field=field)
        possible = self.known[-1].after(guess, self.secret)
        return replace(
            self,
            field=field,
            guesses=(*self.guesses, guess),
            known=(*self.known, possible),
            windows=(self.windows[1], _zoomed(self.windows[1], possible)),
            guessed_at=now,
        )

    def view(self, now: float) -> Frame:
        last = self.guesses[-1] if self.guesses else None
        direction = 0 if last is None else self.secret - last
        pose, line = self._reaction(direction)
        possible = ((self.known[-2:][0],), (self.known[-1],))
        closed = progress(now, self.guessed_at, CLOSING_TIME)
        body = [
            *bubble(layout.CREATURE_MIDDLE, 1, line, lean=-7),
            *surfer(2, 4, pose),
            *layout.display(self.field, self.top, last, _COLUMNS),
            *layout.reply(
                self.field, _COLUMNS, direction, [] if direction else [f"Par is {par(self.top)}"]
            ),
            *number_line(possible, self.windows, last, closed),
            *layout.facts([f"{'>' if n < self.secret else '<'}{n}" for n in self.guesses[-24:]]),
        ]
        until = moving_until(self.guessed_at + CLOSING_TIME, now)
        return Frame(body, status=f"Guesses: {len(self.guesses)}", until=until)

    def _reaction(self, direction: int) -> tuple[Pose, str]:
        if self.field.complaint:
            return "sorry", "Wipeout. No harm!"
        if not direction:
            return "waiting", "Got a number, dude"
        if self.known[-1] == self.known[-2]:
            return "sorry", "We knew that, pal"
        pose: Pose = "higher" if direction > 0 else "lower"
        lines = _LINES[pose]
        return pose, lines[
            (draw(self.seed, "surfer", 0, len(lines)) + len(self.guesses)) % len(lines)
        ]

    def finale(self, now: float) -> Frame:
        count, halvings = len(self.guesses), par(self.top)
        why = f"Par: {spelled(halvings)} halvings\ncover {2**halvings - 1:,} numbers."
        body = [
            *bubble(layout.CREATURE_MIDDLE, 1, "Congratulations, dude", lean=-7),
            *surfer(2, 4, "pleased"),
            *stacked(3, 17, wrap(why, 25)),
            *layout.verdict(
                "You win", "You win", f"  {self.secret}, in {counted(count, 'guess', 'guesses')}"
            ),
            *answer_line(self.top, self.guesses, self.secret),
        ]
        return Frame(body, status=f"Guesses: {count}")

    def review(self) -> Review:
        steps = judge(self.guesses, self.known)
        return Review(steps, self.top, str, ("number", "numbers"), layout.REVIEW_AREA)


def _zoomed(window: Interval, possible: Interval) -> Interval:
    """Once what is possible is too narrow to see, show it with a margin on each side."""
    if possible.size * 9 > window.size or window.size <= 24:
        return window
    margin = max(3, possible.size // 2)
    return Interval(
        max(window.low, possible.low - margin), min(window.high, possible.high + margin)
    )

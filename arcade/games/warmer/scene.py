"""A round of Warmer."""

from dataclasses import dataclass, replace

from arcade.art.bunny import Mood, bunny
from arcade.art.shapes import bubble
from arcade.coach import Review, judge
from arcade.frame import NEVER, Drawing, Frame, centred, flush_right, moving_until, progress
from arcade.game import Outcome, Round
from arcade.games.guessing import layout
from arcade.games.guessing.field import Field, is_typing
from arcade.games.guessing.numberline import CLOSING_TIME, answer_line, number_line
from arcade.games.warmer.rules import WARMTHS, Candidates, Level, warmth
from arcade.games.warmer.thermometer import distances, thermometer
from arcade.scene import Event
from arcade.text import counted

_COLUMNS = 38
_REACTIONS: tuple[tuple[Mood, str], ...] = (
    ("pleased", "Toasty toes!"),
    ("waiting", "Mmm, sunshine"),
    ("worried", "Scarf weather"),
    ("sorry", "Brr! Icy whiskers"),
)


@dataclass(frozen=True)
class WarmerRound(Round):
    level: Level
    secret: int
    known: tuple[Candidates, ...]  # at the start, and after each guess
    guesses: tuple[int, ...] = ()
    field: Field = Field()
    guessed_at: float = -NEVER

    @property
    def won(self) -> bool:
        return self.secret in self.guesses

    @property
    def guesses_left(self) -> int:
        return self.level.guesses - len(self.guesses)

    @property
    def done(self) -> bool:
        return self.won or not self.guesses_left

    @property
    def outcome(self) -> Outcome:
        return Outcome(len(self.guesses), self.won, self.guesses)

    def repeats(self, key: Event) -> bool:
        return is_typing(key)

    def update(self, event: Event, now: float) -> "WarmerRound":
        if self.done:
            return self
        field, guess = self.field.update(event, self.level.top, self.guesses)
        if guess is None:
            return replace(self, field=field)
        known = (*self.known, self.known[-1].after(guess, self.secret))
        return replace(
            self, field=field, guesses=(*self.guesses, guess), known=known, guessed_at=now
        )

    def view(self, now: float) -> Frame:
        last = self.guesses[-1] if self.guesses else None
        reading = warmth(last, self.secret) if last else None
        direction = self.secret - last if last and self.level.tells_direction else 0
        mood, line = _REACTIONS[WARMTHS.index(reading)] if reading else ("waiting", "Warm me up!")
        if self.guesses_left == 1:
            mood, line = "worried", "Last chance!"
        possible = self.known[-2:][0].stretches, self.known[-1].stretches
        whole = (1, self.level.top)
        hint = reading.phrase if reading else f"Par is {self.level.par}"
        body = [
            *bubble(layout.CREATURE_MIDDLE, 1, line),
            *bunny(4, 5, mood, "pocket"),
            *layout.display(self.field, self.level.top, last, _COLUMNS),
            *layout.reply(self.field, _COLUMNS, direction, [hint]),
            *thermometer(67, 1, reading),
            *self._allowance(),
            *number_line(
                possible, (whole, whole), last, progress(now, self.guessed_at, CLOSING_TIME)
            ),
            *layout.facts([self._fact(guess) for guess in self.guesses]),
        ]
        until = moving_until(self.guessed_at + CLOSING_TIME, now)
        return Frame(body, status=f"Guesses: {len(self.guesses)}", until=until)

    def _allowance(self) -> Drawing:
        left = self.guesses_left
        return [
            flush_right(78, 14, "▌" * left + "·" * len(self.guesses), "red"),
            flush_right(78, 15, f"{counted(left, 'guess', 'guesses')} left"),
        ]

    def _fact(self, guess: int) -> str:
        sign = ">" if guess < self.secret else "<"
        away = distances(warmth(guess, self.secret))
        return f"{sign * self.level.tells_direction}{guess} ({away})"

    def finale(self, now: float) -> Frame:
        count = len(self.guesses)
        if self.won:
            words = layout.verdict(
                "You win", "You win", f"  {self.secret}, in {counted(count, 'guess', 'guesses')}"
            )
        else:
            words = layout.verdict("All out", "Out of guesses", f"  The number was {self.secret}")
        body = [
            *bubble(
                layout.CREATURE_MIDDLE, 1, "Warm at last!" if self.won else "Next time, friend"
            ),
            *bunny(4, 5, "pleased" if self.won else "sorry", "pocket"),
            centred(layout.CREATURE_MIDDLE, 17, f"Par is {self.level.par}"),
            *words,
            *answer_line(self.level.top, self.guesses, self.secret),
        ]
        return Frame(body, status=f"Guesses: {count}")

    def review(self) -> Review:
        steps = judge(self.guesses, self.known)
        return Review(steps, self.level.top, str, ("number", "numbers"), layout.REVIEW_AREA)

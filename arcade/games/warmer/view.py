"""How a round of Warmer looks."""

from dataclasses import dataclass

from arcade.art.bunny import Mood, bunny
from arcade.art.shapes import bubble
from arcade.frame import Drawing, Frame, centred, flush_right, moving_until, progress
from arcade.games.shared.guessing import view as layout
from arcade.games.shared.guessing.numberline import CLOSING_TIME, number_line
from arcade.games.shared.guessing.round import GuessingRound
from arcade.games.warmer.rules import WARMTHS, Candidates, Level, warmth
from arcade.games.warmer.thermometer import distances, thermometer
from arcade.text import counted

_COLUMNS = 38
_REACTIONS: tuple[tuple[Mood, str], ...] = (
    ("pleased", "Toasty toes!"),
    ("waiting", "Mmm, sunshine"),
    ("worried", "Scarf weather"),
    ("sorry", "Brr! Icy whiskers"),
)


@dataclass(frozen=True, kw_only=True)
class WarmerRound(GuessingRound[Candidates]):
    level: Level

    @property
    def guesses_left(self) -> int:
        return self.level.guesses - len(self.hunt.guesses)

    def view(self, now: float) -> Frame:
        last = self.hunt.last_guess
        reading = warmth(last, self.hunt.secret) if last else None
        direction = self.hunt.secret - last if last and self.level.tells_direction else 0
        mood, line = _REACTIONS[WARMTHS.index(reading)] if reading else ("waiting", "Warm me up!")
        if self.guesses_left == 1:
            mood, line = "worried", "Last chance!"
        possible = self.hunt.known_before.stretches, self.hunt.known[-1].stretches
        whole = (1, self.hunt.top)
        hint = reading.phrase if reading else f"Par is {self.level.par}"
        body = [
            *bubble(layout.CREATURE_MIDDLE, 1, line),
            *bunny(4, 5, mood, "pocket"),
            *layout.display(self.entry, self.hunt.top, last, _COLUMNS),
            *layout.reply(self.entry, _COLUMNS, direction, [hint]),
            *thermometer(67, 1, reading),
            *self._allowance(),
            *number_line(
                possible, (whole, whole), last, progress(now, self.guessed_at, CLOSING_TIME)
            ),
            *layout.facts([self._fact(guess) for guess in self.hunt.guesses]),
        ]
        until = moving_until(self.guessed_at + CLOSING_TIME, now)
        return Frame(body, status=f"Guesses: {len(self.hunt.guesses)}", until=until)

    def _allowance(self) -> Drawing:
        left = self.guesses_left
        return [
            flush_right(78, 14, "▌" * left + "·" * len(self.hunt.guesses), "red"),
            flush_right(78, 15, f"{counted(left, 'guess', 'guesses')} left"),
        ]

    def _fact(self, guess: int) -> str:
        sign = ">" if guess < self.hunt.secret else "<"
        away = distances(warmth(guess, self.hunt.secret))
        return f"{sign if self.level.tells_direction else ''}{guess} ({away} off)"

    def finale(self, now: float) -> Frame:
        line = "Warm at last!" if self.hunt.won else "Next time, friend"
        creature = [
            *bubble(layout.CREATURE_MIDDLE, 1, line),
            *bunny(4, 5, "pleased" if self.hunt.won else "sorry", "pocket"),
            centred(layout.CREATURE_MIDDLE, 17, f"Par is {self.level.par}"),
        ]
        return layout.finale(self.hunt, creature)

"""How a round of Warmer looks."""

from dataclasses import dataclass

from arcade.art.bunny import Mood
from arcade.art.creatures import speaking, the_bunny
from arcade.frame import Frame, progress
from arcade.games.shared.guessing.numberline import CLOSING_TIME, Known, number_line
from arcade.games.shared.guessing.round import GuessingRound
from arcade.games.shared.guessing.view import display, finale, reply, screen
from arcade.games.shared.hints import hint, reason
from arcade.games.warmer.rules import WARMTHS, Candidates, Level, Warmth, warmth
from arcade.games.warmer.thermometer import distances, lying_down, upright
from arcade.layout import (
    DETAIL,
    NOTHING,
    ORNAMENT,
    Part,
    either,
    flow,
    reused,
    roomy,
    row,
    runs,
    stack,
    told,
    words,
)
from arcade.text import counted

_REACTIONS: tuple[tuple[Mood, str], ...] = (
    ("pleased", "Toasty toes!"),
    ("waiting", "Mmm, sunshine"),
    ("worried", "Scarf weather"),
    ("sorry", "Brr! Icy whiskers"),
)


@reused
def _gauges(reading: Warmth | None, left: int, used: int) -> tuple[Part, Part]:
    """The thermometer and the guesses that are left: lying down, and upright."""
    pips, to_go = "▌" * left + "·" * used, f"{counted(left, 'guess', 'guesses')} left"
    return (
        stack(lying_down(reading), runs((pips, "red"), (f" {to_go}", "plain"), room=28)),
        stack(
            either(*upright(reading), adds=ORNAMENT),
            told(words(pips, "red")),
            words(to_go, room=15),
        ),
    )


@reused
def _fact(guess: int, secret: int, tells_direction: bool) -> str:
    sign = ">" if guess < secret else "<"
    return f"{sign * tells_direction}{guess} ({distances(warmth(guess, secret))} off)"


@reused
def _on_the_line(possible: Candidates) -> Known:
    return Known(possible.stretches, (1, possible.level.top))


@dataclass(frozen=True, kw_only=True)
class WarmerRound(GuessingRound[Candidates]):
    level: Level
    allowed: int  # guesses

    def view(self, now: float) -> Frame:
        hunt, last = self.hunt, self.hunt.last_guess
        reading = warmth(last, hunt.secret) if last else None
        direction = hunt.secret - last if last and self.level.tells_direction else 0
        left = self.allowed - len(hunt.guesses)
        mood, speech = _REACTIONS[WARMTHS.index(reading)] if reading else ("waiting", "Warm me up!")
        if left == 1:
            mood, speech = "worried", "Last chance!"

        felt = (reading.phrase, distances(reading)) if reading else ()
        answer = reply(
            self.entry.complaint, self.entry.refused, last, direction, self.level.par, *felt
        )
        guess = flow(display(self.entry, hunt.top, last), answer)
        flat, gauge = _gauges(reading, left, len(hunt.guesses))
        board = either(flow(guess, flat), roomy(row(guess, gauge, gap=1), 50, 12), adds=DETAIL)
        before, after = _on_the_line(hunt.known_before), _on_the_line(hunt.known[-1])
        body = screen(
            self,
            speaking(the_bunny(mood, "pocket"), speech, room=17),
            board,
            number_line(before, after, last, progress(now, self.guessed_at, CLOSING_TIME)),
            tuple([_fact(n, hunt.secret, self.level.tells_direction) for n in hunt.guesses]),
            hint(hunt.known[-1], reason(hunt.known[-1], "number")) if self.shows_hint else NOTHING,
        )
        return self.framed(body, now)

    def finale(self, now: float) -> Frame:
        mood: Mood = "pleased" if self.hunt.won else "sorry"
        speech = "Warm at last!" if self.hunt.won else "Next time, friend"
        about_par = f"Par is {self.level.par}: the coach never needs more guesses."
        return finale(
            self.hunt,
            self.review(),
            speaking(the_bunny(mood, "pocket"), speech, room=17),
            about_par,
        )

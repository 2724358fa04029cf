"""How a round of Warmer looks."""

from dataclasses import dataclass

from arcade.art.bunny import Mood
from arcade.art.creatures import speaking, the_bunny
from arcade.frame import Frame, progress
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
from arcade.games.warmer.rules import WARMTHS, Candidates, Warmth, warmth
from arcade.games.warmer.thermometer import lying_down, upright
from arcade.layout import (
    DETAIL,
    ORNAMENT,
    Part,
    at_least,
    either,
    inked_words,
    row,
    row_or_column,
    tight_column,
    undescribed,
    words,
)
from arcade.text import counted

_REACTIONS: tuple[tuple[Mood, str], ...] = (
    ("pleased", "Toasty toes!"),
    ("waiting", "Mmm, sunshine"),
    ("worried", "Scarf weather"),
    ("sorry", "Brr! Icy whiskers"),
)


def _gauges(reading: Warmth | None, left: int, used: int) -> tuple[Part, Part]:
    """The thermometer and the guesses that are left: lying down, and upright."""
    pips, to_go = "▌" * left + "·" * used, f"{counted(left, 'guess', 'guesses')} left"
    return (
        tight_column(
            lying_down(reading), inked_words((pips, "red"), (f" {to_go}", "plain"), room=28)
        ),
        tight_column(
            either(*upright(reading), priority=ORNAMENT),
            undescribed(words(pips, "red")),
            words(to_go, room=15),
        ),
    )


def _on_the_line(possible: Candidates) -> Zoom:
    return Zoom(possible.stretches, (1, possible.level.top))


@dataclass(frozen=True)
class WarmerView(GuessingRound[Candidates]):
    shown_limit: int = 0  # the guesses allowed, or fewer if a stage of the tour will end sooner

    def view(self, now: float) -> Frame:
        level, last = self.known[0].level, self.last_move
        reading = warmth(last, self.secret) if last else None
        way = ("up" if last < self.secret else "down") if last and level.tells_direction else ""
        left = self.shown_limit - len(self.moves)
        mood, speech = _REACTIONS[WARMTHS.index(reading)] if reading else ("waiting", "Warm me up!")
        if left == 1:
            mood, speech = "worried", "Last chance!"

        phrase, away = (reading.phrase, reading.distances) if reading else ("", "")
        guess = row_or_column(display(self), reply(self, level.par, way, warmth=phrase, away=away))
        flat, gauge = _gauges(reading, left, len(self.moves))
        beside = at_least(row(guess, gauge, gap=1), width=50, height=12)
        line = NumberLine(
            before=_on_the_line(self.known_before),
            after=_on_the_line(self.known[-1]),
            done=progress(now, self.guessed_at, CLOSING_TIME),
            guess=last,
        )
        return screen(
            self,
            now,
            creature=speaking(the_bunny(mood, "pocket"), speech, room=17),
            board=either(row_or_column(guess, flat), beside, priority=DETAIL),
            numbers=number_line(line),
            facts=tuple(map(self._fact, self.moves)),
            hint=hint(self),
        )

    def _fact(self, guess: int) -> str:
        sign = (">" if guess < self.secret else "<") if self.known[0].level.tells_direction else ""
        return f"{sign}{guess} ({warmth(guess, self.secret).distances} off)"

    def finale(self, now: float) -> Frame:
        mood: Mood = "pleased" if self.won else "sorry"
        speech = "Warm at last!" if self.won else "Next time, friend"
        return finale(
            self,
            speaking(the_bunny(mood, "pocket"), speech, room=17),
            answer=answer_line(self),
        )

"""Warmer: limited guesses, and a thermometer."""

import re
from dataclasses import dataclass
from functools import cache
from typing import ClassVar, NamedTuple

from arcade.art import ui
from arcade.chance import draw_secret
from arcade.game import Question
from arcade.games.shared import guessing
from arcade.games.shared.fullround import FullRound
from arcade.games.shared.numberline import Zoom
from arcade.games.shared.puzzle import hint
from arcade.games.shared.scripted import HIGH, LOW, WIN, Script, quoted_list
from arcade.kit import Deal, Frame, one_of, setting
from arcade.layout.drawing import Drawing, Ink, Inked, Span, stacked
from arcade.text import UsageError, counted, read_number

ANY_FURTHER = 200  # no guess is further off than this


class Level(NamedTuple):
    key: str
    top: int
    guesses: int
    tells_direction: bool
    par: int


class Warmth(NamedTuple):
    nearest: int
    farthest: int
    phrase: str

    @property
    def distances(self) -> str:
        if self.farthest == ANY_FURTHER:
            return f"{self.nearest}+"
        return f"{self.nearest}–{self.farthest}"


LEVELS = {
    "easy": Level("e", top=50, guesses=12, tells_direction=True, par=5),
    "medium": Level("m", top=100, guesses=10, tells_direction=True, par=6),
    "hard": Level("h", top=200, guesses=8, tells_direction=True, par=6),
    "expert": Level("x", top=200, guesses=10, tells_direction=False, par=8),
}
WARMTHS = (
    Warmth(1, 9, "Almost there"),
    Warmth(10, 19, "Coming closer"),
    Warmth(20, 39, "Still away"),
    Warmth(40, ANY_FURTHER, "Way far"),
)
_REACTIONS: tuple[tuple[ui.Mood, str], ...] = (
    ("pleased", "Toasty toes!"),
    ("waiting", "Mmm, sunshine"),
    ("worried", "Scarf weather"),
    ("sorry", "Brr! Icy whiskers"),
)
_IDEA = "Find the number before your guesses run out. The thermometer shows how far off you are."


def warmth(guess: int, secret: int) -> Warmth:
    return next(each for each in WARMTHS if abs(guess - secret) <= each.farthest)


def between(low: int, high: int) -> int:
    """A bit for each number from low to high."""
    return (1 << high + 1) - (1 << max(1, low)) if high >= 1 else 0


@cache  # saves 10 ms in a review on expert
def _replies(guess: int, tells_direction: bool) -> list[int]:
    """For each reply that this guess could get, the secrets that would give it."""
    below = [between(guess - far, guess - near) for near, far, _ in WARMTHS]
    above = [between(guess + near, guess + far) for near, far, _ in WARMTHS]
    return below + above if tells_direction else [a | b for a, b in zip(below, above, strict=True)]


class Candidates(NamedTuple):
    """The numbers still possible. Each is a bit, so that one `&` sorts them all by reply."""

    level: Level
    bits: int

    @classmethod
    def all_of(cls, level: Level) -> "Candidates":
        return cls(level, between(1, level.top))

    @property
    def size(self) -> int:
        return self.bits.bit_count()

    @property
    def stretches(self) -> tuple[tuple[int, int], ...]:
        lowest_first = f"{self.bits:b}"[::-1]
        return tuple([(ones.start(), ones.end() - 1) for ones in re.finditer("1+", lowest_first)])

    def after(self, move: int, secret: int) -> "Candidates":
        replies = _replies(move, self.level.tells_direction)
        reply = next((secrets for secrets in replies if secrets >> secret & 1), 0)
        return Candidates(self.level, self.bits & reply)

    def moves(self) -> range:
        return range(1, self.level.top + 1)

    def split(self, move: int) -> list[int]:
        return [
            (self.bits & reply).bit_count() for reply in _replies(move, self.level.tells_direction)
        ]


@dataclass(frozen=True)
class WarmerRound(guessing.GuessingRound[Candidates]):
    shown_limit: int = 0  # the guesses allowed, or fewer if a stage of the tour will end sooner

    @property
    def script(self) -> Script:
        is_told = self.known[0].level.tells_direction
        warmths = [each.phrase for each in WARMTHS]
        pair = (
            "A reply is a pair: write way, warmth = guess(50). The way is one of "
            f"{quoted_list([LOW, HIGH, WIN] if is_told else ['', WIN])}, "
            f"and the warmth is one of {quoted_list(warmths)}."
        )
        script = self._script("warmer" if is_told else "expert", next_up="cracker cracker.py")
        return script._replace(words=(*script.words, "", *warmths), about_replies=pair)

    def _way_from(self, guess: int) -> str:
        """Nothing on expert, which never tells."""
        if not self.known[0].level.tells_direction:
            return ""
        return "up" if guess < self.secret else "down"

    def reply_to(self, move: int, earlier: int) -> tuple[str, str]:
        way = {"up": LOW, "down": HIGH, "": ""}[self._way_from(move)]
        return (WIN, "") if move == self.secret else (way, warmth(move, self.secret).phrase)

    def view(self, now: float) -> Frame:
        known = self.known[-1]
        level = self.known[0].level
        last = self.last_move
        reading = warmth(last, self.secret) if last else None
        way = self._way_from(last) if last else ""
        left = self.shown_limit - len(self.moves)
        mood, speech = _REACTIONS[WARMTHS.index(reading)] if reading else ("waiting", "Warm me up!")
        if left == 1:
            mood = "worried"
            speech = "Last chance!"

        phrase, away = (reading.phrase, reading.distances) if reading else ("", "")
        reply = guessing.reply(self, level.par, way, warmth=phrase, away=away)
        guess = ui.row_or_column(guessing.display(self), reply)
        pips = "▌" * left + "·" * len(self.moves)
        to_go = f"{counted(left, 'guess', 'guesses')} left"
        counter = ui.inked_words((pips, "red"), (f" {to_go}", "plain"), room=28)
        flat = ui.tight_column(_lying_down(reading), counter)
        gauge = ui.tight_column(
            ui.either(*_upright(reading), priority=ui.ORNAMENT),
            ui.undescribed(ui.words(pips, "red")),
            ui.words(to_go, room=15),
        )
        beside = ui.at_least(ui.row(guess, gauge, gap=1), width=50, height=12)
        return guessing.screen(
            self,
            now,
            creature=ui.speaking(ui.the_bunny(mood, "pocket"), speech, room=17),
            board=ui.either(ui.row_or_column(guess, flat), beside, priority=ui.DETAIL),
            zooms=[Zoom(each.stretches, (1, self.top)) for each in (self.known_before, known)],
            facts=tuple(map(self._fact, self.moves)),
            hint=hint(self),
        )

    def _fact(self, guess: int) -> str:
        sign = {"up": ">", "down": "<", "": ""}[self._way_from(guess)]
        return f"{sign}{guess} ({warmth(guess, self.secret).distances} off)"

    def finale(self, now: float) -> Frame:
        mood: ui.Mood = "pleased" if self.won else "sorry"
        speech = "Warm at last!" if self.won else "Next time, friend"
        bunny = ui.speaking(ui.the_bunny(mood, "pocket"), speech, room=17)
        return guessing.finale(self, bunny, answer=guessing.answer_line(self))


def _reaches(reading: Warmth | None, step: Warmth) -> bool:
    return reading is not None and step.nearest >= reading.nearest


def _draw_thermometer(width: int, height: int, reading: Warmth | None) -> Drawing:
    """A taller one has longer steps, and a wider tube."""
    step = (height - 4) // 4
    bore = 2 if step < 4 else 4
    top = (height - 4 - 4 * step) // 2
    tube = " " * bore
    mercury = "█" * bore
    walls = [f" │{tube}├", *[f" │{tube}│"] * (step - 1)] * 4
    bulb = [f"╭╯{tube}╰╮", f"│ {tube} │", f"╰─{'─' * bore}─╯"]
    spans = [
        *stacked(0, top, [f" ╭{'─' * bore}╮", *walls, *bulb]),
        Span(bore + 4, top, "away", "magenta"),
        Span(2, top + 4 * step + 1, mercury, "red"),
        Span(1, top + 4 * step + 2, f"█{mercury}█", "red"),
    ]
    for n, warmth in enumerate(WARMTHS):
        y = top + 1 + n * step
        ink: Ink = "reverse" if warmth is reading else "plain"
        spans.append(Span(bore + 4, y, warmth.distances, ink))
        if _reaches(reading, warmth):
            spans += stacked(2, y, [mercury] * step, "red")
    return spans


def _upright(reading: Warmth | None) -> list[ui.Part]:
    """In three sizes."""
    sizes = (11, (8, 8)), (11, (12, 16)), (13, (20, 28))
    return [ui.canvas(_draw_thermometer, reading, width=w, height=h) for w, h in sizes]


def _lying_down(reading: Warmth | None) -> ui.Part:
    pieces: list[Inked] = []
    for warmth in reversed(WARMTHS):
        pieces += [
            ("██", "red") if _reaches(reading, warmth) else ("░░", "plain"),
            (warmth.distances, "reverse" if warmth is reading else "plain"),
            (" ", "plain"),
        ]
    return ui.undescribed(ui.inked_words(*pieces, ("away", "magenta")))


def _answer(name: str, level: Level) -> tuple[str, ...]:
    hints = "up/down too" if level.tells_direction else "warmth only"
    return name, f"1–{level.top}", str(level.guesses), hints


@dataclass(frozen=True)
class Warmer(guessing.Guesser):
    """With no `level`, the start screen asks for one."""

    name = "warmer"
    blurb = "Few guesses and a thermometer"
    for_programs: ClassVar = {"level": "medium"}
    start_question = Question(
        "level",
        headings=("Range", "Guesses", "Hints"),
        answers={level.key: _answer(name, level) for name, level in LEVELS.items()},
    )

    level: str = setting(
        "",
        "Level",
        "the range, the guesses and the hints",
        one_of("LEVEL", list(LEVELS)),
        unset="ask",
        words="{}",
    )
    blind: bool = guessing.blind_setting()

    def with_secret(self, text: str) -> tuple["Warmer", int]:
        if not self.level:
            raise UsageError("in Warmer it needs --level, which sets the range")
        return self, read_number(text, 1, LEVELS[self.level].top)

    @property
    def idea(self) -> str:
        level = LEVELS.get(self.level)
        if not level:
            return "Find the number. The thermometer shows how far off you are."
        but = "" if level.tells_direction else ", but not which way"
        return (
            f"Find the number, 1–{level.top}, in {level.guesses} guesses.\n\n"
            f"The thermometer shows how far off you are{but}."
        )

    @property
    def rules(self) -> str:
        if not self.level:
            return _IDEA
        level = LEVELS[self.level]
        direction = "also hear" if level.tells_direction else "never hear"
        return (
            f"{_IDEA}\n\nOn {self.level}, it is between 1 and {level.top} and you have "
            f"{level.guesses} guesses. You {direction} whether to go higher or lower.\n\n"
            "You may guess a number that is already ruled out. Sometimes it tells you the most. "
            f"Par is {level.par}, the most that the coach ever needs."
        )

    @property
    def par(self) -> int:
        return LEVELS[self.level].par

    def picture(self) -> ui.Part:
        return ui.either(ui.NOTHING, *_upright(WARMTHS[1]), priority=ui.CREATURE)

    def deal(self, deal: Deal) -> FullRound:
        level = LEVELS[self.level]
        secret = deal.secret or draw_secret(deal.seed, level.top)
        known = (Candidates.all_of(level),)
        shown = min(level.guesses, deal.goal or level.guesses)
        return WarmerRound(secret, known, level.guesses, is_blind=self.blind, shown_limit=shown)

"""A round of Bop-it."""

from __future__ import annotations

import math
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING

from arcade.art.bunny import Mood, bunny
from arcade.art.cabinet import MIDDLE
from arcade.art.lettering import LARGE, MEDIUM, headline
from arcade.art.shapes import bubble
from arcade.frame import NEVER, Drawing, Frame, Ink, Span, centred, in_line, next_of
from arcade.game import Outcome, Round
from arcade.games.bopit import parts
from arcade.games.bopit.keysets import key_name
from arcade.games.bopit.rules import Move, Run
from arcade.scene import STALLED, TICK, Event, is_character, is_non_latin

if TYPE_CHECKING:
    from typing_extensions import Self

FLASH_TIME = 0.08
EXTRANEOUS_TIME = 0.8
_BAR_FRAME_TIME = 1 / 40


@dataclass(frozen=True)
class BopItRound(Round):
    run: Run
    best: int | None
    extraneous_at: float = -NEVER

    @property
    def score(self) -> int:
        return len(self.run.hits)

    @property
    def done(self) -> bool:
        return self.run.miss is not None

    @property
    def deadline(self) -> float:
        return self.run.deadline

    @property
    def outcome(self) -> Outcome:
        moves = [*self.run.hits, *([self.run.miss] if self.run.miss else [])]
        saved = [(wanted, pressed, round(seconds, 3)) for wanted, pressed, seconds in moves]
        return Outcome(self.score, None, saved)

    @property
    def is_practice(self) -> bool:
        return self.run.skipped > 1

    def needs_latin(self, key: Event) -> bool:
        return not any(map(is_non_latin, self.run.keys))

    def with_move(self, move: object) -> Self:
        saved = Move.saved_as(move)
        return replace(self, run=self.run.with_move(saved)) if saved else self

    def paused(self, cause: Event) -> Self:
        return replace(self, run=self.run.stalled()) if cause == STALLED else self

    def start(self, key: Event, now: float) -> Self:
        return replace(self, run=self.run.start(key, now))

    def update(self, event: Event, now: float) -> Self:
        if self.done:
            return self
        run = self.run.update(event, now)
        if is_character(event) or event == TICK or run.counting_down:
            return replace(self, run=run, extraneous_at=-NEVER)
        return replace(self, run=run, extraneous_at=now)

    def view(self, now: float) -> Frame:
        run = self.run
        left = min(run.window, max(0.0, run.deadline - now))
        urgent = not run.counting_down and left < run.window / 4
        flashing = bool(run.hits) and not run.counting_down and now < run.since + FLASH_TIME
        mood, line = self._reaction(now, urgent)
        if run.counting_down:
            beat = str(max(1, math.ceil(3 * left / run.window)))
            stage = self.stage(beat, "Get ready", "plain", mood, line)
            bar = parts.time_bar(run.window - left, run.window, "starting", "yellow")
        else:
            stage = self.stage(*self.prompt(), "yellow" if flashing else "plain", mood, line)
            label = f"{math.ceil(left * 10 - 0.5) / 10:.1f} s of {run.window:.1f}"
            bar = parts.time_bar(left, run.window, label, "red" if urgent else "green")
        step = max(_BAR_FRAME_TIME, min(0.1, run.window / (2 * parts.BAR_CELLS)))
        until = next_of([now + step, run.since + FLASH_TIME], now)
        return Frame([*stage, *bar], status=f"Score: {self.score}", until=until)

    def prompt(self) -> tuple[str, str]:
        """What the cap shows, and the same in plain words."""
        return self.run.wanted, f"Press: {key_name(self.run.wanted)}"

    def stage(self, large: str, words: str, rim: Ink, mood: Mood, line: str) -> Drawing:
        """Everything above the time bar."""
        return [
            *bubble(14, 1, line),
            *bunny(4, 5, mood),
            *parts.key_cap(29, 1, 29, 16, rim),
            *parts.legend(43, 2, large, LARGE),
            centred(43, 18, words, "bold"),
            *parts.track(62, 18, self.score, self.best),
        ]

    def _reaction(self, now: float, urgent: bool) -> tuple[Mood, str]:
        calm: Mood = "worried" if urgent else "waiting"
        if now < self.extraneous_at + EXTRANEOUS_TIME:
            return calm, "Extraneous key"
        if self.run.counting_down:
            return calm, "Paws ready"
        if self.best and self.score == self.best + 1:
            return "worried" if urgent else "pleased", "Top score!"
        if self.score >= 5 and self.score % 5 < 2:
            return "worried" if urgent else "pleased", f"Ooh, {parts.rank(self.score)}!"
        return calm, "Quick!" if urgent else "Bop it!"

    def finale(self, now: float) -> Frame:
        assert self.run.miss
        title = "Time's up" if self.run.miss.pressed is None else "Wrong key"
        body = [*headline(MIDDLE, 1, title), *self.aftermath(title, self.run.miss)]
        return Frame(body, status=f"Score: {self.score}")

    def aftermath(self, title: str, miss: Move) -> Drawing:
        """The result, under its large lettering."""
        wanted = key_name(miss.wanted)
        pressed = f"You pressed {key_name(miss.pressed)}, and the" if miss.pressed else "The"
        spans = [
            *bunny(2, 7, self.final_mood),
            *in_line(26, 6, (title, "bold"), (f"  {pressed} key was {wanted}", "plain")),
            Span(26, 7, self.reactions),
            *parts.key_cap(26, 9, 18, 11),
            *parts.legend(35, 10, miss.wanted, MEDIUM),
        ]
        if not self.run.hits:
            return [
                *spans,
                centred(61, 13, "One hit starts a chart"),
                centred(61, 14, "of your reaction times."),
            ]
        return [*spans, *parts.chart(45, 10, self.run.hits, self.run.pace)]

    @property
    def final_mood(self) -> Mood:
        return "pleased" if self.best is not None and self.score > self.best else "sorry"

    @property
    def reactions(self) -> str:
        times = sorted(move.seconds for move in self.run.hits)
        if not times:
            return ""
        median = (times[len(times) // 2] + times[(len(times) - 1) // 2]) / 2
        return f"Reactions: median {median * 1000:.0f} ms, fastest {times[0] * 1000:.0f} ms"

"""A round of Bop-it."""

from __future__ import annotations

import math
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, NamedTuple

from arcade.art.bunny import Mood
from arcade.art.creatures import speaking, the_bunny
from arcade.art.lettering import in_lights
from arcade.frame import NEVER, Frame, next_of
from arcade.game import Outcome, Round
from arcade.games.bopit import parts
from arcade.games.bopit.keysets import key_name
from arcade.games.bopit.rules import Move, Run
from arcade.layout import (
    Part,
    around,
    column,
    flow,
    prose,
    roomy,
    row,
    stack,
    unbroken,
    unless_in_a_panel,
    words,
)
from arcade.scene import STALLED, TICK, Event, is_character, is_non_latin

if TYPE_CHECKING:
    from typing_extensions import Self

FLASH_TIME = 0.08
EXTRANEOUS_TIME = 0.8
_TIMES_UP = "Time's up"
_BAR_FRAME_TIME = 1 / 40
_BAR_STEPS = 150  # about one for each half cell


class Moment(NamedTuple):
    """What both Bop-its have on show just now."""

    large: str  # the key, the code or the countdown
    words: str  # the same, as ordinary text
    is_lit: bool
    bunny: Part
    bar: Part
    headline: str  # the one thing to say, where there is room for no more


@dataclass(frozen=True)
class BopItRound(Round):
    run: Run
    best: int | None
    goal: int | None = None
    extraneous_at: float = -NEVER
    set_a_best: bool = False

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
        saved = [
            (wanted, pressed, round(seconds, 3)) for wanted, pressed, seconds in self.run.moves
        ]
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

    def grades(self) -> list[float]:
        """Full marks for a hit within half its time."""
        grades, hits = [], 0
        for move in self.run.moves:
            is_hit = hits < self.score and move is self.run.hits[hits]
            grades.append((1 if move.seconds <= self.run.pace.window(hits) / 2 else 0.5) * is_hit)
            hits += is_hit
        return grades

    def celebrating(self) -> Self:
        return replace(self, set_a_best=True)

    def view(self, now: float) -> Frame:
        run, frame = self.run, self.stage(self._moment(now))
        step = max(_BAR_FRAME_TIME, min(0.1, run.window / _BAR_STEPS))
        flash_ends = run.since + FLASH_TIME
        return frame._replace(
            tags=(f"Lives: {run.lives}",) * (run.lives + len(run.moves) - len(run.hits) > 1),
            status=f"Score: {self.score}",
            until=next_of([now + step, flash_ends], now),
            expects=run.wanted * (now < flash_ends and not run.counting_down),
        )

    def _moment(self, now: float) -> Moment:
        run = self.run
        left = 0.0 if self.done else min(run.window, max(0.0, run.deadline - now))
        urgent = not run.counting_down and left < run.window / 4
        is_puzzled = now < self.extraneous_at + EXTRANEOUS_TIME
        mood, speech = self._reaction(is_puzzled, urgent)
        is_news = bool(run.slip or is_puzzled)
        bunny = speaking(the_bunny(mood), speech, is_news, room=14, keeps_room=True)
        if run.counting_down:
            large = run.slip.wanted if run.slip else str(max(1, math.ceil(3 * left / run.window)))
            bar = parts.time_bar(1 - left / run.window, "wait", "yellow")
            return Moment(
                large, "Get ready", False, bunny, bar, speech if run.slip else "Get ready"
            )
        label = f"{math.ceil(left * 10 - 0.5) / 10:.{int(left < 99)}f} s of {run.window:.1f}"
        bar = parts.time_bar(left / run.window, label, "red" if urgent else "green")
        is_lit = bool(run.hits) and not run.slip and now < run.since + FLASH_TIME
        large, said = self.prompt()
        return Moment(large, said, is_lit, bunny, bar, speech if is_puzzled else said)

    def prompt(self) -> tuple[str, str]:
        """What the cap shows, and the same in plain words."""
        return self.run.wanted, f"Press: {key_name(self.run.wanted)}"

    def correction(self, key: str) -> str:
        return f"It was {key_name(key)}"

    def stage(self, moment: Moment) -> Frame:
        key = stack(
            parts.key_cap(moment.large, moment.is_lit),
            words(moment.words, "bold", room=12),
            gap=(0, 1),
        )
        game = roomy(row(key, parts.track(self.score, self.best, self.goal)), width=(0, 120))
        return Frame(column(flow(moment.bunny, game), moment.bar))

    def _reaction(self, is_puzzled: bool, urgent: bool) -> tuple[Mood, str]:
        calm: Mood = "worried" if urgent else "waiting"
        if is_puzzled:
            return calm, "Extraneous key"
        if self.run.miss and self.run.miss.pressed is None:
            return "sorry", _TIMES_UP
        if self.run.slip:
            return "sorry", self.correction(self.run.slip.wanted)
        if self.run.counting_down:
            return calm, "Paws ready"
        if self.best and self.score == self.best + 1:
            return "worried" if urgent else "pleased", "Top score!"
        if self.score >= 5 and self.score % 5 < 2:
            return "worried" if urgent else "pleased", f"Ooh, {parts.rank(self.score)}!"
        return calm, "Quick!" if urgent else "Bop it!"

    def finale(self, now: float) -> Frame:
        assert self.run.miss
        slip = _TIMES_UP if self.run.miss.pressed is None else "Wrong key"
        bunny = the_bunny("pleased" if self.set_a_best else "sorry").alone
        heading = in_lights("New best" if self.set_a_best else slip)
        body = self.aftermath(heading, unbroken(slip), self.run.miss, bunny)
        return Frame(body, status=f"Score: {self.score}")

    def aftermath(self, heading: Part, slip: str, miss: Move, bunny: Part) -> Part:
        wanted = key_name(miss.wanted)
        keys = (
            f"You hit {key_name(miss.pressed)}, not {wanted}"
            if miss.pressed
            else f"The key was {wanted}"
        )
        story = stack(
            self.cheer,
            prose(f" {unbroken(keys)}", lead=slip, least=26),
            prose(self.reactions, least=26),
        )
        chart = parts.chart(self.run.hits, self.run.pace)
        pictures = row(parts.key_cap(miss.wanted, always_capped=True), chart)
        usual = column(heading, flow(bunny, flow(around(story, (0, 0, 0, 1)), pictures)))
        return unless_in_a_panel(usual, row(bunny, column(heading, story), chart))

    @property
    def cheer(self) -> Part:
        return words("New best!" * self.set_a_best, "bold")

    @property
    def reactions(self) -> str:
        times = sorted(move.seconds for move in self.run.hits)
        if not times:
            return ""
        median = (times[len(times) // 2] + times[(len(times) - 1) // 2]) / 2
        typical = unbroken(f"median {median * 1000:.0f} ms")
        fastest = unbroken(f"fastest {times[0] * 1000:.0f} ms")
        return f"Hits: {typical}, {fastest}"

"""Bop-it's rules, as a state machine: a countdown, prompt after prompt, and an end."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from arcade.chance import pick
from arcade.frame import NEVER
from arcade.game import Outcome, Round
from arcade.scene import AWAY, STALLED, TICK, Event, Self, is_character, is_non_latin, number_key
from arcade.text import is_showable

FORGIVEN_FOR = 1.0


class Timing(NamedTuple):
    start: float
    least: float
    decay: float
    countdown: float

    def time_allowed(self, hits: int) -> float:
        return self.least + (self.start - self.least) * self.decay**hits


class Answer(NamedTuple):
    """A move in Bop-it."""

    wanted: str  # the key; in Tricks, the whole prompt
    pressed: str | None  # None if time ran out
    seconds: float

    @classmethod
    def read(cls, move: object) -> "Answer | None":
        match move:
            case [str(wanted), str() | None as pressed, int() | float() as seconds]:
                is_key = pressed is None or (len(pressed) == 1 and is_showable(pressed))
                is_sound = is_key and 0 <= seconds < 1e6
                return cls(wanted, pressed, seconds) if is_sound else None
        return None


def draw_key(seed: str, index: int, keys: str, previous: str) -> str:
    return pick(seed, "key", index, [key for key in keys if key.lower() != previous.lower()])


@dataclass(frozen=True, kw_only=True)
class BopItRound(Round):
    seed: str
    keys: str  # a key that is listed more often is drawn more often
    timing: Timing
    lives: int  # that are left
    best: int | None = None
    goal: int | None = None

    moves: tuple[Answer, ...] = ()
    score: int = 0
    prompts_past: int = 0  # answered, or taken away by a pause
    pauses: int = 0  # prompts that the player's own pauses took away

    wanted: str = ""
    counting_down: bool = True
    since: float = 0.0  # when the countdown or the prompt began
    forgiven: str = ""  # the last key pressed, which may bounce or be held
    forgiven_until: float = -NEVER
    extraneous_at: float = -NEVER

    @property
    def done(self) -> bool:
        return self.lives == 0

    @property
    def outcome(self) -> Outcome:
        moves = [(wanted, pressed, round(seconds, 3)) for wanted, pressed, seconds in self.moves]
        return Outcome(self.score, None, moves)

    @property
    def had_help(self) -> bool:
        return self.free_pauses < 0

    @property
    def free_pauses(self) -> int:
        return 1 - self.pauses

    @property
    def bookmark(self) -> Any:
        """Quitting during a prompt is a pause, so the same prompt cannot be had again."""
        left = self.paused(AWAY)
        skipped = left.prompts_past - len(self.moves)
        return (skipped, left.pauses, left.wanted) if self.wanted else None

    def resumed(self, bookmark: Any) -> Self:
        match bookmark:
            case [int(skipped), int(pauses), str(wanted)]:
                past = len(self.moves) + skipped
                return replace(self, prompts_past=past, pauses=pauses, wanted=wanted)
        # An earlier release kept no bookmark.
        return replace(self, prompts_past=len(self.moves) + 1, pauses=1)

    @property
    def hits(self) -> tuple[Answer, ...]:
        return tuple(filter(self.is_hit, self.moves))

    @property
    def slip(self) -> "Answer | None":
        """The latest move, if it cost a life."""
        return self.moves[-1] if self.moves and not self.is_hit(self.moves[-1]) else None

    @property
    def time_allowed(self) -> float:
        return (
            self.timing.countdown if self.counting_down else self.time_for(self.wanted, self.score)
        )

    @property
    def deadline(self) -> float:
        return NEVER if self.done else self.since + self.time_allowed

    def time_for(self, wanted: str, hits: int) -> float:
        return self.timing.time_allowed(hits)

    def can_ask(self, wanted: str) -> bool:
        return len(wanted) == 1 and wanted in self.keys

    def is_hit(self, answer: Answer) -> bool:
        return (answer.pressed or "").lower() == answer.wanted.lower()

    def next_key(self) -> str:
        return draw_key(self.seed, self.prompts_past, keys=self.keys, previous=self.wanted)

    def meant(self, key: Event) -> Event:
        """A digit counts however the player's keyboard types it."""
        return self.wanted if str(number_key(key)) == self.wanted else key

    @property
    def needs_latin(self) -> bool:
        return not any(map(is_non_latin, self.keys))

    def apply(self, move: Any) -> Self:
        return self.after([move])

    def after(self, moves: Sequence[Any]) -> Self:
        """All in one go, since copying the earlier moves for each new one would be slow."""
        played, answers = self, list(self.moves)
        for answer in map(Answer.read, moves):
            if answer and not played.done and played.can_ask(answer.wanted):
                played = played.scored(answer)
                answers.append(answer)
        return self if played is self else replace(played, moves=tuple(answers))

    def scored(self, answer: Answer) -> Self:
        """With this answer counted, though not yet added to the moves."""
        score, lives = (1, 0) if self.is_hit(answer) else (0, -1)
        return replace(
            self,
            wanted=answer.wanted,
            prompts_past=self.prompts_past + 1,
            score=self.score + score,
            lives=self.lives + lives,
        )

    def start(self, key: Event, now: float) -> Self:
        waiting = replace(self._forgiving(key, now), counting_down=True, since=now)
        return waiting if self.timing.countdown else waiting._prompted(now)

    def paused(self, cause: Event) -> Self:
        """A prompt is not shown again, or a pause would be time to think."""
        if self.counting_down:
            return self
        pauses = self.pauses if cause == STALLED else self.pauses + 1
        return replace(self, prompts_past=self.prompts_past + 1, pauses=pauses, counting_down=True)

    def update(self, event: Event, now: float) -> Self:
        if self.done:
            return self
        if now >= self.deadline and self.counting_down:
            return self._prompted(self.deadline)
        if now >= self.deadline:
            return self._answered(Answer(self.wanted, None, self.time_allowed), self.deadline)
        if self.counting_down or event == TICK:
            return self
        if not is_character(event):
            return replace(self, extraneous_at=now)
        answer = Answer(self.wanted, self.meant(event), now - self.since)
        is_forgiven = event.lower() == self.forgiven and now < self.forgiven_until
        return self if is_forgiven and not self.is_hit(answer) else self._answered(answer, now)

    def _answered(self, answer: Answer, now: float) -> Self:
        after = replace(self.apply(answer), extraneous_at=-NEVER)
        key = answer.pressed or self.wanted
        if self.is_hit(answer):
            return after._forgiving(key, now)._prompted(now)
        return after if after.done else after.start(key, now)

    def _forgiving(self, key: Event, now: float) -> Self:
        return replace(self, forgiven=key.lower(), forgiven_until=now + FORGIVEN_FOR)

    def _prompted(self, now: float) -> Self:
        return replace(self, wanted=self.next_key(), counting_down=False, since=now)

    @property
    def unspent(self) -> float:
        """The share of the time allowed that the player did not need."""
        allowed = sum(self.time_for(each.wanted, n) for n, each in enumerate(self.moves))
        return 1 - sum(each.seconds for each in self.moves) / allowed

    def grades(self) -> list[float]:
        """Full marks for a hit within half its time."""
        grades, hits = list[float](), 0
        for answer in self.moves:
            if self.is_hit(answer):
                grades.append(
                    1 if answer.seconds <= self.time_for(answer.wanted, hits) / 2 else 0.5
                )
                hits += 1
            else:
                grades.append(0)
        return grades

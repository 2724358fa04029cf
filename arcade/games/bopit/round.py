"""A round of Bop-it, as a state machine: a countdown, prompt after prompt, and an end."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from arcade.art import ui
from arcade.frame import NEVER, Call, key_name, next_of
from arcade.games.bopit import parts
from arcade.games.bopit.keysets import spoken_name
from arcade.games.bopit.parts import median
from arcade.games.shared.fullround import FullRound
from arcade.kit import Frame, Outcome, pick
from arcade.scene import AWAY, STALLED, TICK, Event, Self, is_character, is_non_latin, number_key
from arcade.text import counted, is_showable

FORGIVEN_FOR = 1.0
FLASH_TIME = 0.08
EXTRANEOUS_TIME = 0.8
_TIMES_UP = "Time's up"
_BAR_FRAME_TIME = 1 / 40
_BAR_STEPS = 150  # about one for each half cell


class Timing(NamedTuple):
    start: float
    least: float
    decay: float
    countdown: float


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


class Moment(NamedTuple):
    """What both Bop-its have on show just now."""

    large: str  # the key, the code or the countdown
    words: str  # the same, as ordinary text
    bunny: ui.Part
    bar: ui.Part
    headline: str  # the one thing to say, where there is room for no more
    is_lit: bool = False


@dataclass(frozen=True)
class BopItRound(FullRound):
    seed: str
    keys: str  # a key that is listed more often is drawn more often
    timing: Timing
    lives: int  # that are left
    best: int | None = None
    goal: int | None = None
    grace: float = 0.0  # added to each prompt's time; grades and points do not count it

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

    takes_any_key = True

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
    def slip(self) -> Answer | None:
        """The latest move, if it cost a life."""
        return self.moves[-1] if self.moves and not self.is_hit(self.moves[-1]) else None

    @property
    def time_allowed(self) -> float:
        if self.counting_down:
            return self.timing.countdown
        return self.time_for(self.wanted, self.score) + self.grace

    @property
    def deadline(self) -> float:
        return NEVER if self.done else self.since + self.time_allowed

    def time_for(self, wanted: str, hits: int) -> float:
        start, least, decay, _ = self.timing
        return least + (start - least) * decay**hits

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

    def after(self, moves: Sequence[Any]) -> Self:
        """All in one go, since copying the earlier moves for each new one would be slow."""
        played = self
        answers = list(self.moves)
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
            return after._forgiving(key, now)._after_a_hit(now)
        return after if after.done else after.start(key, now)

    def _after_a_hit(self, now: float) -> Self:
        return self._prompted(now)

    def _forgiving(self, key: Event, now: float) -> Self:
        return replace(self, forgiven=key.lower(), forgiven_until=now + FORGIVEN_FOR)

    def _prompted(self, now: float) -> Self:
        return replace(self, wanted=self.next_key(), counting_down=False, since=now)

    @property
    def unspent(self) -> float:
        """The share of the time allowed that the player did not need."""
        allowed = sum(self.time_for(each.wanted, n) for n, each in enumerate(self.moves))
        return max(0, 1 - sum(each.seconds for each in self.moves) / allowed)

    def grades(self) -> list[float]:
        """Full marks for a hit within half its time."""
        grades = list[float]()
        hits = 0
        for answer in self.moves:
            if self.is_hit(answer):
                is_quick = answer.seconds <= self.time_for(answer.wanted, hits) / 2
                grades.append(1 if is_quick else 0.5)
                hits += 1
            else:
                grades.append(0)
        return grades

    def view(self, now: float) -> Frame:
        step = max(_BAR_FRAME_TIME, min(0.1, self.time_allowed / _BAR_STEPS))
        lives_at_start = self.lives + len(self.moves) - self.score
        frame = self.arranged(self._moment(now))
        return frame._replace(
            tags=(f"Lives: {self.lives}", *frame.tags) if lives_at_start > 1 else frame.tags,
            status=f"Score: {self.score}",
            until=next_of([now + step, self.since + FLASH_TIME], now),
            calls=() if self.done else self.calls(now),
        )

    def calls(self, now: float) -> tuple[Call, ...]:
        """Speech takes time, so the score and the keys wait for the result."""
        if self.counting_down:
            said = self.cause if self.slip else "Get ready"
        elif now < self.extraneous_at + EXTRANEOUS_TIME:
            said = "Extraneous key"
        else:
            said = self.spoken_prompt()
        return (Call(said, self.prompts_past),)

    def spoken_prompt(self) -> str:
        return f"Press: {spoken_name(self.wanted)}"

    def _moment(self, now: float) -> Moment:
        allowed = self.time_allowed
        slip = self.slip
        left = 0.0 if self.done else min(allowed, max(0.0, self.deadline - now))
        urgent = not self.counting_down and left < allowed / 4
        is_puzzled = now < self.extraneous_at + EXTRANEOUS_TIME
        mood, speech = self._reaction(is_puzzled, urgent)
        is_news = bool(slip or is_puzzled)
        bunny = ui.speaking(ui.the_bunny(mood), speech, needed=is_news, room=14, keeps_room=True)
        if self.counting_down:
            count = max(1, math.ceil(3 * left / allowed))
            large = self.key_for(slip.wanted) if slip else str(count)
            bar = parts.time_bar(1 - left / allowed, "wait", "yellow")
            return Moment(large, "Get ready", bunny, bar, headline=speech if slip else "Get ready")
        tenths = math.ceil(left * 10 - 0.5) / 10
        label = f"{tenths:.{1 if left < 99 else 0}f} s of {allowed:.1f}"
        large, said = self.prompt()
        bar = parts.time_bar(left / allowed, label, "red" if urgent else "green")
        is_lit = self.score > 0 and not slip and now < self.since + FLASH_TIME
        return Moment(large, said, bunny, bar, speech if is_puzzled else said, is_lit)

    def prompt(self) -> tuple[str, str]:
        """What the cap shows, and the same in plain words."""
        return self.wanted, f"Press: {key_name(self.wanted)}"

    def key_for(self, wanted: str) -> str:
        """The key that would have answered a prompt."""
        return wanted

    def correction(self, key: str) -> str:
        return f"It was {key_name(key)}"

    def arranged(self, moment: Moment) -> Frame:
        cap = parts.key_cap(moment.large, moment.is_lit)
        key = ui.tight_column(cap, ui.words(moment.words, "bold", room=12), gap=(0, 1))
        game = ui.at_least(ui.row(key, self._track()), width=(0, 120))
        return Frame(ui.column(ui.row_or_column(moment.bunny, game), moment.bar))

    def _track(self) -> ui.Part:
        return parts.track(self.score, self.best, self.goal)

    def _reaction(self, is_puzzled: bool, urgent: bool) -> tuple[ui.Mood, str]:
        calm: ui.Mood = "worried" if urgent else "waiting"
        if is_puzzled:
            return calm, "Extraneous key"
        if self.slip and self.done and self.slip.pressed is None:
            return "sorry", _TIMES_UP
        if self.slip:
            return "sorry", self.correction(self.slip.wanted)
        if self.counting_down:
            return calm, "Paws ready"
        if self.best and self.score == self.best + 1:
            return "worried" if urgent else "pleased", "Top score!"
        if self.score >= 5 and self.score % 5 < 2:
            return "worried" if urgent else "pleased", f"Ooh, {parts.rank(self.score)}!"
        return calm, "Quick!" if urgent else "Bop it!"

    def finale(self, now: float) -> Frame:
        heading = ui.in_lights(counted(self.score, "hit"))
        body = self.result(heading, ui.the_bunny("sorry").alone, cheer=ui.NOTHING)
        return Frame(body, status=f"Score: {self.score}")

    def finale_for_best(self) -> Frame:
        cheer = ui.words("New best!", "bold")
        body = self.result(ui.in_lights("New best"), ui.the_bunny("pleased").alone, cheer)
        return Frame(body, status=f"Score: {self.score}")

    def result(self, heading: ui.Part, bunny: ui.Part, cheer: ui.Part) -> ui.Part:
        cause = ui.unbroken(self.cause)
        slip = ui.prose(f" {self.mistake(key_name)}", lead=cause, left=True, least=26)
        slip = ui.described(slip, f"{self.cause}. {self.mistake(spoken_name)}")
        story = ui.left_column(cheer, slip, ui.prose(self.reactions, left=True, least=26))
        key = parts.missed_key(self.key_for(self.moves[-1].wanted))
        usual = ui.column(heading, ui.row_or_column(bunny, ui.row_or_column(story, key)))
        return ui.wide_if_short(usual, ui.row(bunny, ui.column(heading, story)))

    @property
    def cause(self) -> str:
        return _TIMES_UP if self.moves[-1].pressed is None else "Wrong key"

    def mistake(self, name: Callable[[str], str]) -> str:
        wanted, pressed, _ = self.moves[-1]
        if pressed is None:
            return ui.unbroken(f"The key was {name(wanted)}")
        return ui.unbroken(f"You hit {name(pressed)}, not {name(wanted)}")

    def why_it_ended(self) -> str:
        return f"{self.mistake(key_name).rstrip('.')}." if self.done else ""

    @property
    def reactions(self) -> str:
        times = [1000 * answer.seconds for answer in self.hits if answer.pressed]
        if not times:
            return ""
        typical = ui.unbroken(f"median {median(times):.0f} ms")
        return f"Hits: {typical}, {ui.unbroken(f'fastest {min(times):.0f} ms')}"

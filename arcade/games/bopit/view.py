"""How a round of Bop-it looks."""

import math
import statistics
from collections.abc import Callable
from typing import NamedTuple

from arcade.art.bunny import Mood
from arcade.art.creatures import speaking, the_bunny
from arcade.art.lettering import in_lights
from arcade.frame import Call, Frame, next_of
from arcade.games.bopit import parts
from arcade.games.bopit.keysets import key_name
from arcade.games.bopit.rules import BopItRound
from arcade.games.bopit.spoken import spoken_name
from arcade.layout import (
    NOTHING,
    Margins,
    Part,
    around,
    at_least,
    column,
    described,
    left_column,
    prose,
    row,
    row_or_column,
    tight_column,
    unbroken,
    wide_if_short,
    words,
)
from arcade.text import counted

FLASH_TIME = 0.08
EXTRANEOUS_TIME = 0.8
_TIMES_UP = "Time's up"
_BAR_FRAME_TIME = 1 / 40
_BAR_STEPS = 150  # about one for each half cell


class Moment(NamedTuple):
    """What both Bop-its have on show just now."""

    large: str  # the key, the code or the countdown
    words: str  # the same, as ordinary text
    bunny: Part
    bar: Part
    headline: str  # the one thing to say, where there is room for no more
    is_lit: bool = False


class BopItView(BopItRound):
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
        allowed, slip = self.time_allowed, self.slip
        left = 0.0 if self.done else min(allowed, max(0.0, self.deadline - now))
        urgent = not self.counting_down and left < allowed / 4
        is_puzzled = now < self.extraneous_at + EXTRANEOUS_TIME
        mood, speech = self._reaction(is_puzzled, urgent)
        is_news = bool(slip or is_puzzled)
        bunny = speaking(the_bunny(mood), speech, needed=is_news, room=14, keeps_room=True)
        if self.counting_down:
            count = max(1, math.ceil(3 * left / allowed))
            return Moment(
                large=self.key_for(slip.wanted) if slip else str(count),
                words="Get ready",
                bunny=bunny,
                bar=parts.time_bar(1 - left / allowed, "wait", "yellow"),
                headline=speech if slip else "Get ready",
            )
        tenths = math.ceil(left * 10 - 0.5) / 10
        label = f"{tenths:.{1 if left < 99 else 0}f} s of {allowed:.1f}"
        large, said = self.prompt()
        return Moment(
            large=large,
            words=said,
            bunny=bunny,
            bar=parts.time_bar(left / allowed, label, "red" if urgent else "green"),
            headline=speech if is_puzzled else said,
            is_lit=self.score > 0 and not slip and now < self.since + FLASH_TIME,
        )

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
        key = tight_column(cap, words(moment.words, "bold", room=12), gap=(0, 1))
        game = at_least(row(key, parts.track(self.score, self.best, self.goal)), width=(0, 120))
        return Frame(column(row_or_column(moment.bunny, game), moment.bar))

    def _reaction(self, is_puzzled: bool, urgent: bool) -> tuple[Mood, str]:
        calm: Mood = "worried" if urgent else "waiting"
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
        body = self.result(
            in_lights(counted(self.score, "hit")), the_bunny("sorry").alone, cheer=NOTHING
        )
        return Frame(body, status=f"Score: {self.score}")

    def finale_for_best(self, now: float) -> Frame:
        cheer = words("New best!", "bold")
        body = self.result(in_lights("New best"), the_bunny("pleased").alone, cheer)
        return Frame(body, status=f"Score: {self.score}")

    def result(self, heading: Part, bunny: Part, cheer: Part) -> Part:
        story = left_column(
            cheer,
            described(
                prose(f" {self.mistake(key_name)}", lead=unbroken(self.cause), left=True, least=26),
                f"{self.cause}. {self.mistake(spoken_name)}",
            ),
            prose(self.reactions, left=True, least=26),
        )
        chart = parts.chart(self)
        pictures = row(parts.missed_key(self.key_for(self.moves[-1].wanted)), chart)
        beside = row_or_column(around(story, Margins(bottom=1)), pictures)
        usual = column(heading, row_or_column(bunny, beside))
        return wide_if_short(usual, row(bunny, column(heading, story), chart))

    @property
    def cause(self) -> str:
        return _TIMES_UP if self.moves[-1].pressed is None else "Wrong key"

    def mistake(self, name: Callable[[str], str]) -> str:
        wanted, pressed, _ = self.moves[-1]
        if pressed is None:
            return unbroken(f"The key was {name(wanted)}")
        return unbroken(f"You hit {name(pressed)}, not {name(wanted)}")

    @property
    def slip_in_words(self) -> str:
        return f"{self.mistake(key_name).rstrip('.')}."

    @property
    def reactions(self) -> str:
        times = [1000 * answer.seconds for answer in self.hits if answer.pressed]
        if not times:
            return ""
        typical = unbroken(f"median {statistics.median(times):.0f} ms")
        return f"Hits: {typical}, {unbroken(f'fastest {min(times):.0f} ms')}"

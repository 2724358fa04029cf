"""Tricks' rules. A prompt is a command and a letter, as the screen shows it: `Twice: k`."""

import string
from collections.abc import Sequence
from dataclasses import dataclass, replace

from arcade.chance import pick
from arcade.games.bopit.rules import Answer, BopItRound
from arcade.scene import Event, Self

PRESS, TWICE, NOT, AFTER, WAIT = COMMANDS = "Press", "Twice", "Not", "After", "Wait"
JOINS_EVERY = 4  # hits
_LETTERS = string.ascii_lowercase
_MORE_TIME = {PRESS: 1.0, TWICE: 1.1, NOT: 1.1, AFTER: 1.4, WAIT: 1.0}
_LONGEST_WAIT = 1.0


def parts_of(prompt: str) -> tuple[str, str]:
    command, _, letter = prompt.partition(": ")
    return command, letter


def joining(hits: int) -> str | None:
    """The command that joins at this score, if one does."""
    number, rest = divmod(hits, JOINS_EVERY)
    return COMMANDS[number] if 0 < number < len(COMMANDS) and not rest else None


def right_key(prompt: str) -> str:
    """Nothing if there is no one right key."""
    command, letter = parts_of(prompt)
    if command == AFTER:
        return chr(ord(letter) + 1)
    return letter if command in (PRESS, TWICE) else ""


def _letters_in(prompt: str) -> set[str]:
    """The one that it shows, and the one that answers it."""
    return {parts_of(prompt)[1], right_key(prompt)} - {""}


def _prompts(command: str) -> list[str]:
    letters = _LETTERS[:-1] if command == AFTER else _LETTERS
    return [WAIT] if command == WAIT else [f"{command}: {letter}" for letter in letters]


_PROMPTS = {
    command: {each: _letters_in(each) for each in _prompts(command)} for command in COMMANDS
}


@dataclass(frozen=True, kw_only=True)
class TricksRound(BopItRound):
    half_done_at: int | None = None  # the prompt, by its count, whose first of two presses has come

    @property
    def is_half_done(self) -> bool:
        return self.half_done_at == self.prompts_past

    def time_for(self, wanted: str, hits: int) -> float:
        command, _ = parts_of(wanted)
        # The commands make it harder, so the clock tightens at half of Bop-it's rate.
        seconds = super().time_for(wanted, hits // 2) * _MORE_TIME[command]
        seconds *= 2 if joining(hits) else 1
        return min(seconds, _LONGEST_WAIT) if command == WAIT else seconds

    def can_ask(self, wanted: str) -> bool:
        return any(wanted in _PROMPTS[command] for command in self._in_play)

    def is_hit(self, answer: Answer) -> bool:
        (command, letter), pressed = parts_of(answer.wanted), (answer.pressed or "").lower()
        if command == NOT:
            return pressed.isalpha() and pressed != letter
        return pressed == right_key(answer.wanted)

    @property
    def _in_play(self) -> Sequence[str]:
        return COMMANDS[: 1 + self.score // JOINS_EVERY]

    def next_key(self) -> str:
        """Never the same letter or answer twice running, nor two Waits, so that a change shows."""
        commands = [each for each in self._in_play if each != self.wanted]
        command = joining(self.score) or pick(
            self.seed, "command", self.prompts_past, choices=commands
        )
        taken = _letters_in(self.wanted)
        prompts = [each for each, letters in _PROMPTS[command].items() if not taken & letters]
        return pick(self.seed, "key", self.prompts_past, choices=prompts)

    def update(self, event: Event, now: float) -> Self:
        command, letter = parts_of(self.wanted)
        is_open = not (self.done or self.counting_down) and now < self.deadline
        if is_open and command == TWICE and event.lower() == letter and not self.is_half_done:
            return replace(self, half_done_at=self.prompts_past)
        return super().update(event, now)

    def grades(self) -> list[float]:
        """A Wait cannot be done any faster."""
        waited = [each.wanted == WAIT and self.is_hit(each) for each in self.moves]
        return [
            1 if was_wait else grade
            for was_wait, grade in zip(waited, super().grades(), strict=True)
        ]

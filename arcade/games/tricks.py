"""Tricks: Bop-it, with new commands that join as you go.

A prompt is a command and a letter, as the screen shows it: `Twice: k`.
"""

import string
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import ClassVar, NamedTuple

from arcade.art import ui
from arcade.games.bopit import parts
from arcade.games.bopit.game import BopIt
from arcade.games.bopit.round import Answer, BopItRound, Moment
from arcade.kit import Deal, Frame, control, pick
from arcade.layout.drawing import Drawing, Ink
from arcade.scene import Event, Self

PRESS, TWICE, NOT, AFTER, WAIT = COMMANDS = "Press", "Twice", "Not", "After", "Wait"
JOINS_EVERY = 4  # hits
_LETTERS = string.ascii_lowercase
_MORE_TIME = {PRESS: 1.0, TWICE: 1.1, NOT: 1.1, AFTER: 1.4, WAIT: 1.0}
_LONGEST_WAIT = 1.0


class Look(NamedTuple):
    ink: Ink
    mood: ui.Mood
    speech: str
    lesson: str  # for the prompt at which it joins


_LOOKS = {
    PRESS: Look("green", "waiting", "Bop it!", lesson=""),
    TWICE: Look("yellow", "pleased", "Bop bop!", lesson="New! Press it two times."),
    NOT: Look("red", "worried", "Not that one!", lesson="New! Press any other letter."),
    AFTER: Look("magenta", "watching", "What's next?", lesson="New! Press the letter after it."),
    WAIT: Look("cyan", "asleep", "Shh...", lesson="New! Press nothing."),
}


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
        command, letter = parts_of(answer.wanted)
        pressed = (answer.pressed or "").lower()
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
        graded = zip(self.moves, super().grades(), strict=True)
        return [1 if grade and move.wanted == WAIT else grade for move, grade in graded]

    @property
    def _command(self) -> str:
        return "" if self.counting_down else parts_of(self.wanted)[0]

    def prompt(self) -> tuple[str, str]:
        return parts_of(self.wanted)[1] or "-", self.wanted

    def spoken_prompt(self) -> str:
        return "Once more" if self.is_half_done else self.wanted

    def key_for(self, wanted: str) -> str:
        return right_key(wanted) or parts_of(wanted)[1] or "-"

    def correction(self, key: str) -> str:
        return f"Oh, {key}"

    def _reaction(self, is_puzzled: bool, urgent: bool) -> tuple[ui.Mood, str]:
        if is_puzzled or self.slip or not self._command:
            return super()._reaction(is_puzzled, urgent)
        return _LOOKS[self._command].mood, _LOOKS[self._command].speech

    def arranged(self, moment: Moment) -> Frame:
        command = self._command
        look = _LOOKS[command or PRESS]
        lesson = look.lesson if joining(self.score) else ""
        note = "Once more!" if self.is_half_done else lesson
        word, large_word, *_ = ui.figures(command.upper() or " ", look.ink, "TWICE")
        sign, large_sign = ui.sized(_sign, command, width=9, height=5)
        cap = parts.key_cap(moment.large, moment.is_lit or self.is_half_done)
        # The key is never shown large without its command, or it would be pressed for Not.
        small = ui.tight_row(word, ui.figures(moment.large, "plain", "W", tail=True)[0], gap=1)
        medium = ui.at_least(ui.tight_column(word, ui.tight_row(sign, cap)), height=12)
        large = ui.tight_column(large_word, ui.tight_row(large_sign, cap))
        forms = ui.NOTHING, small, medium, ui.at_least(large, width=80, height=26)
        shown = ui.either(*forms, priority=ui.LETTERING, at_once=True)
        words = ui.words(moment.words, "bold", room=12)
        asked = ui.tight_column(shown, words, ui.words(note, room=31))
        game = ui.at_least(ui.row(asked, self._track()), width=(0, 140))
        return Frame(ui.column(ui.row_or_column(moment.bunny, game, gap=1), moment.bar))

    def mistake(self, name: Callable[[str], str]) -> str:
        wanted, pressed, _ = self.moves[-1]
        command, letter = parts_of(wanted)
        asked = {
            PRESS: f"The key was {letter}.",
            TWICE: f"It wanted {letter} twice.",
            NOT: f"Any letter but {letter} would do.",
            AFTER: f"After {letter} comes {right_key(wanted)}.",
            WAIT: "It wanted no key.",
        }[command]
        hit = ui.unbroken(f"You hit {name(pressed)}.") + " " if pressed else ""
        return hit + ui.unbroken(asked)


def _sign(command: str) -> Drawing:
    return ui.sprite("things", f"trick.{command}") if command else ()


class Tricks(BopIt):
    blurb = "New commands join as you go"
    controls = (control("Do what it says"),)
    twist_of = "bopit"
    refuses: ClassVar = {"keys": "the commands of Tricks are about letters"}

    @property
    def idea(self) -> str:
        return f"Do what it says, in time. New commands join as you go.\n\n{self.about_slips}"

    @property
    def rules(self) -> str:
        return (
            "Hit the key before the bar drains. After every four hits a new command joins, and "
            "says what to do.\n\n"
            f"{self.about_slips} A pause skips a prompt, so a round paused twice sets no best."
        )

    @property
    def lines_by_ear(self) -> Sequence[str]:
        return (
            *super().lines_by_ear,
            "Twice means press it two times, and Not means any other letter.",
            "After means the next letter of the alphabet, and Wait means no key at all.",
        )

    def deal(self, deal: Deal) -> BopItRound:
        return self._round(TricksRound, deal)

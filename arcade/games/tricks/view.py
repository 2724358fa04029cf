"""How a round of Tricks looks. Each command has a sign, a colour and a pose of its own."""

from collections.abc import Callable
from typing import NamedTuple

from arcade.art.bunny import Mood
from arcade.art.creatures import sized
from arcade.art.lettering import figures
from arcade.art.sprites import sprite
from arcade.drawing import Drawing, Ink
from arcade.frame import Frame
from arcade.games.bopit import parts
from arcade.games.bopit.view import BopItView, Moment
from arcade.games.tricks.rules import (
    AFTER,
    NOT,
    PRESS,
    TWICE,
    WAIT,
    TricksRound,
    joining,
    parts_of,
    right_key,
)
from arcade.layout import (
    LETTERING,
    NOTHING,
    at_least,
    column,
    either,
    row,
    row_or_column,
    tight_column,
    tight_row,
    unbroken,
    words,
)


class Look(NamedTuple):
    ink: Ink
    mood: Mood
    speech: str
    lesson: str  # for the prompt at which it joins


_LOOKS = {
    PRESS: Look("green", "waiting", "Bop it!", lesson=""),
    TWICE: Look("yellow", "pleased", "Bop bop!", lesson="New! Press it two times."),
    NOT: Look("red", "worried", "Not that one!", lesson="New! Press any other letter."),
    AFTER: Look("magenta", "watching", "What's next?", lesson="New! Press the letter after it."),
    WAIT: Look("cyan", "asleep", "Shh...", lesson="New! Press nothing."),
}


def _sign(command: str) -> Drawing:
    return sprite("things", f"trick.{command}") if command else ()


class TricksView(TricksRound, BopItView):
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

    def _reaction(self, is_puzzled: bool, urgent: bool) -> tuple[Mood, str]:
        if is_puzzled or self.slip or not self._command:
            return super()._reaction(is_puzzled, urgent)
        return _LOOKS[self._command].mood, _LOOKS[self._command].speech

    def arranged(self, moment: Moment) -> Frame:
        command = self._command
        look = _LOOKS[command or PRESS]
        note = "Once more!" if self.is_half_done else look.lesson if joining(self.score) else ""
        word, large_word, *_ = figures(command.upper() or " ", look.ink, "TWICE")
        sign, large_sign = sized(_sign, command, width=9, height=5)
        cap = parts.key_cap(moment.large, moment.is_lit or self.is_half_done)
        # The key is never shown large without its command, or it would be pressed for Not.
        shown = either(
            NOTHING,
            tight_row(word, figures(moment.large, "plain", "W", tail=True)[0], gap=1),
            at_least(tight_column(word, tight_row(sign, cap)), height=12),
            at_least(tight_column(large_word, tight_row(large_sign, cap)), width=80, height=26),
            priority=LETTERING,
            at_once=True,
        )
        asked = tight_column(shown, words(moment.words, "bold", room=12), words(note, room=31))
        game = at_least(row(asked, parts.track(self.score, self.best, self.goal)), width=(0, 140))
        return Frame(column(row_or_column(moment.bunny, game, gap=1), moment.bar))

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
        return (
            f"{unbroken(f'You hit {name(pressed)}.')} {unbroken(asked)}"
            if pressed
            else unbroken(asked)
        )

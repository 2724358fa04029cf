"""What the games of guessing a number share: typing a guess, and the parts of their screens."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from arcade.art import ui
from arcade.frame import NEVER, Frame, control, moving_until, progress
from arcade.games.shared.numberline import CLOSING_TIME, Zoom, number_line
from arcade.games.shared.puzzle import P, Puzzle
from arcade.games.shared.review import coaching
from arcade.games.shared.scripted import HIGH, LOW, WIN, Script, whole_argument
from arcade.games.shared.secret import SecretGame
from arcade.layout.drawing import Drawing, Ink, Span, flush_right
from arcade.layout.field import Field, is_typing
from arcade.scene import ENTER, Event, Self, clicked_number
from arcade.settings import setting
from arcade.text import UsageError, clip, whole_number

LENGTH = 12
_LABEL = "Your guess: "
_FIELD_ROOM = len(_LABEL) + LENGTH + 1


class Typing(NamedTuple):
    """A guess being typed."""

    field: Field = Field()
    complaint: str = ""  # why the last thing entered was not a guess
    refused: str = ""  # and what it was
    overflowed: bool = False  # more was typed than fits, so the field is not what was meant

    def edited(self, event: Event) -> "Typing":
        before, after = field = self.field.edited(event)
        if len(field.text) > LENGTH:
            return Typing(Field(before[: LENGTH - len(after)], after), overflowed=True)
        return Typing(field, overflowed=self.overflowed and field.text == self.field.text)


@dataclass(frozen=True)
class GuessingRound(Puzzle[P]):
    is_blind: bool = False
    typing: Typing = Typing()
    guessed_at: float = -NEVER

    @property
    def top(self) -> int:
        return self.known[0].size

    @property
    def known_before(self) -> P:
        """What was possible before the last guess."""
        return self.known[-2 if self.moves else 0]

    def read_move(self, move: Any) -> int | None:
        return move if type(move) is int and 1 <= move <= self.top else None

    def may_repeat(self, key: Event) -> bool:
        return is_typing(key)

    def update(self, event: Event, now: float) -> Self:
        if self.done:
            return self
        clicked = clicked_number(event)
        if clicked is not None:
            return self._entered(Typing(Field(str(clicked))), now)
        if event == ENTER:
            return self._entered(self.typing, now)
        return replace(self, typing=self.typing.edited(event)) if is_typing(event) else self

    def _entered(self, typing: Typing, now: float) -> Self:
        text = typing.field.text
        if not text.strip():
            return replace(self, typing=typing._replace(field=Field()))
        number = whole_number(text)
        if number is None:
            complaint = "Not a whole number"
        elif not 1 <= number <= self.top:
            complaint = "Out of range"
        elif typing.overflowed:
            complaint = "Too long"
        elif number in self.moves and not self.takes_repeats:
            complaint = "Already guessed"
        else:
            return replace(self.apply(number), typing=Typing(), guessed_at=now)
        return replace(self, typing=Typing(complaint=complaint, refused=text))

    def read_call(self, arguments: Sequence[Any]) -> int:
        if len(arguments) != 1:
            raise UsageError("It takes one number, as in guess(50).")
        return whole_argument(arguments[0], "A guess", self.top)

    def call_for(self, move: int) -> list[object]:
        return [move]

    def with_move_ready(self, move: int) -> Self:
        return replace(self, typing=Typing(Field(str(move))))

    def _script(self, starter: str, next_up: str = "") -> Script:
        return Script({"top": self.top}, "guess(50)", (LOW, HIGH, WIN), starter, next_up)


def display(played: GuessingRound[P]) -> ui.Part:
    """The range, the field, and in large figures what is being typed, or else the last guess."""
    field = played.typing.field
    the_range = f"1 to {played.top}"
    ink: Ink = "plain" if field.text.strip() else "magenta"
    last = "?" if played.typing.complaint else str(played.last_move or "?")
    guess = ui.with_caret(_LABEL, clip(field.before, LENGTH), clip(field.after, LENGTH))
    digits = "8" * max(2, min(4, len(str(played.top - 1))))
    large = ui.either(*ui.figures(field.text.strip() or last, ink, digits), priority=ui.LARGER_ART)
    field_alone = ui.inked_words(*guess, room=_FIELD_ROOM, left=True)
    plain = ui.row_or_column(ui.words(the_range, "bold"), field_alone)
    boxed = ui.boxed(large, top=((the_range, "bold"),), bottom=guess, room=_FIELD_ROOM)
    forms = ui.either(plain, boxed, priority=ui.LETTERING)
    return ui.text_field(ui.described(forms, the_range), _LABEL, *field)


def _arrow(way: str) -> Drawing:
    return ui.sprite("things", f"arrow.{way}") if way else ()


def reply(
    played: GuessingRound[P], par: int, way: str, warmth: str = "", away: str = ""
) -> ui.Part:
    """The complaint, or else the latest reply. `way` is up or down, if that is told."""
    guess = played.last_move
    typing = played.typing
    mark, direction = {"up": ("▲ ", "Too low"), "down": ("▼ ", "Too high"), "": ("", "")}[way]
    first, second = (direction, warmth) if way else (warmth, "")
    lead = f"{mark}{guess}  "
    said = f"{guess}: {'. '.join(filter(None, [first, second]))}"
    if away:
        said += f", {away} away"
    if guess is None:
        first = f"Par is {par}"
        second = ""
        lead = ""
        said = first
    if typing.complaint:
        first = typing.complaint
        second = "That was free"
        lead = ""
        way = ""
    rest = f"  {second}"
    heading = ui.words(first, "bold", room=17, left=True)
    both = ui.tight_column(ui.blank(), heading, ui.words(second, room=17, left=True))
    arrow, large_arrow = ui.sized(_arrow, way, width=9, height=3)
    forms = ui.either(
        ui.inked_words((lead, "magenta"), (first, "bold"), (rest.rstrip(), "plain"), room=34),
        ui.tight_row(arrow, both),
        ui.at_least(ui.tight_row(large_arrow, both), width=70, height=8),
        priority=ui.TRIM,
    )
    return ui.described(forms, said, typing.complaint and f"{typing.refused}: {typing.complaint}")


def _draw_facts(width: int, height: int, facts: tuple[str, ...]) -> Drawing:
    """As many of the latest as fit."""
    pitch = max(map(len, facts), default=0) + 1
    if (width + 2) // (pitch + 1) * height >= max(16, len(facts)):
        pitch += 1
    per_row = (width + 1) // pitch
    shown = enumerate(facts[-height * per_row :])
    return [Span(n % per_row * pitch, n // per_row, fact) for n, fact in shown]


def screen(
    played: GuessingRound[P],
    now: float,
    *,
    creature: ui.Part,
    board: ui.Part,
    zooms: Sequence[Zoom],
    facts: tuple[str, ...],
    hint: ui.Part,
    marks_halves: bool = False,
) -> Frame:
    """Earlier guesses are listed under the number line.

    A hint takes its row from them, so that nothing else has to shrink. `zooms` is the number line
    before the last guess, and after it.
    """
    done = progress(now, played.guessed_at, CLOSING_TIME)
    numbers = number_line(zooms[0], zooms[1], done, played.last_move, marks_halves)
    one, two = (ui.canvas(_draw_facts, facts, width=(30, ui.ANY), height=rows) for rows in (1, 2))
    below = (ui.NOTHING, one, two) if hint is ui.NOTHING else (hint, ui.tight_column(one, hint))
    if played.is_blind:
        beside = ui.at_least(ui.row(creature, board), width=70)
        top = ui.either(ui.row_or_column(creature, board), beside, priority=ui.DETAIL)
        body = ui.column(top, hint)
    else:
        top = ui.row_or_column(creature, board, gap=1)
        body = ui.column(top, numbers, ui.either(*below, priority=ui.DETAIL))
    return Frame(body, until=moving_until(played.guessed_at + CLOSING_TIME, now))


def finale(
    played: Puzzle[P],
    creature: ui.Part,
    about_par: str = "",
    answer: ui.Part = ui.NOTHING,
    news: str = "",
) -> Frame:
    """`answer` shows where the secret lay, and `news` is anything more to say of it."""
    if played.won:
        large = phrase = played.victory
        detail = f"It was {played.answer}"
    else:
        large = "All out"
        phrase = "Out of guesses"
        detail = ui.unbroken(f"The {played.notation.secret} was {played.answer}")
    shown = ui.prose(f" {detail}", lead=ui.unbroken(phrase), left=True)
    outcome = ui.described(shown, f"{phrase}. {detail}")
    if news:
        outcome = ui.left_column(outcome, ui.words(news, "bold"))
    story = coaching(
        played, heading=ui.in_lights(played.news or large), outcome=outcome, about_par=about_par
    )
    return Frame(ui.column(ui.row(creature, story), ui.optional(answer, ui.ORNAMENT)))


def _draw_answer(width: int, height: int, played: GuessingRound[P]) -> Drawing:
    top = played.top
    secret = played.secret

    def place(number: int) -> int:
        return (number - 1) * (width - 1) // (top - 1)

    ticks = set(map(place, played.moves))
    flag = f" {secret} "
    x = min(width - len(flag), max(0, place(secret) - len(flag) // 2))
    spans = [Span(0, 0, "".join("┼" if cell in ticks else "─" for cell in range(width)))]
    # An end's label gives way to an answer that lies on it.
    if x >= 2:
        spans.append(Span(0, 0, "1 ", "magenta"))
    if x + len(flag) < width - len(str(top)):
        spans.append(flush_right(width, 0, f" {top}", "magenta"))
    return [*spans, Span(x, 0, flag, "reverse")]


def answer_line(played: GuessingRound[P]) -> ui.Part:
    """The whole range, with a tick for each guess and the answer where it lay."""
    line = ui.canvas(_draw_answer, played, width=(30, ui.ANY), height=1)
    return ui.around(line, ui.Margins(top=1, bottom=1))


class Guesser(SecretGame):
    controls = control("Type a number"), control("guess", ENTER)
    units = ("guess", "guesses")
    secret_example = "797"


def blind_setting() -> bool:
    meaning = "no number line or earlier guesses: keep it in your head"
    return setting(False, "Blind", meaning, words="blind")

"""Dig: Warmer, in two dimensions. A hole is a number, counted from 1 in reading order."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cache
from itertools import pairwise
from typing import Any, ClassVar, NamedTuple

from arcade import scene
from arcade.art import ui
from arcade.chance import draw_secret
from arcade.frame import moving_until, progress
from arcade.games.shared.coach import Notation, best_move
from arcade.games.shared.fullround import FullRound
from arcade.games.shared.guessing import finale
from arcade.games.shared.puzzle import Puzzle, hint
from arcade.games.shared.scripted import WIN, Script, whole_argument
from arcade.games.shared.secret import SecretGame
from arcade.games.warmer import ANY_FURTHER, Warmth, between
from arcade.kit import Deal, Frame, control
from arcade.layout.drawing import Drawing, Ink, Inked, Span, centred, moved, stacked
from arcade.layout.field import Field, is_typing
from arcade.scene import ENTER, Event, Self, click_event, clicked_number, number_key
from arcade.text import UsageError, counted, quoted

COLUMNS = 16
ROWS = 8
DIGS = 10
LETTERS = "ABCDEFGHIJKLMNOP"
HOLES = range(1, COLUMNS * ROWS + 1)
RINGS = (
    Warmth(1, 2, "Almost there"),
    Warmth(3, 4, "Coming closer"),
    Warmth(5, 7, "Still away"),
    Warmth(8, ANY_FURTHER, "Way far"),
)
_STEPS = {scene.LEFT: (-1, 0), scene.UP: (0, -1), scene.DOWN: (0, 1), scene.RIGHT: (1, 0)}
_LOOKS: tuple[Inked, ...] = ("█", "red"), ("▓", "magenta"), ("▒", "yellow"), ("░", "plain")
# From the heaviest to the lightest, so that they can be told apart without colour.
_LIT: Inked = "■", "yellow"
_OPEN: Inked = "v", "green"
_CROSSED: Inked = "·", "magenta"
_PAR = 6
_MARGIN = 2  # cells for a row's number
_PULL_TIME = 0.6
_REACTIONS: tuple[tuple[ui.Mood, str], ...] = (
    ("pleased", "I can smell it!"),
    ("watching", "Sniff, sniff"),
    ("worried", "Only worms"),
    ("sorry", "Cold as a turnip"),
)


def hole_at(x: int, y: int) -> int:
    return y * COLUMNS + x + 1


def place_of(hole: int) -> tuple[int, int]:
    return (hole - 1) % COLUMNS, (hole - 1) // COLUMNS


def hole_name(hole: int) -> str:
    x, y = place_of(hole)
    return f"{LETTERS[x]}{y + 1}"


def read_hole(text: str) -> int | None:
    """`f4`, `F 4` or `4f`."""
    found = re.fullmatch(r"([A-P])[ ,]?([1-8])|([1-8])[ ,]?([A-P])", text.strip().upper())
    if not found:
        return None
    return hole_at(LETTERS.index(found[1] or found[4]), int(found[2] or found[3]) - 1)


def ring_of(hole: int, secret: int) -> Warmth:
    x, y = place_of(hole)
    across, down = place_of(secret)
    return next(ring for ring in RINGS if abs(x - across) + abs(y - down) <= ring.farthest)


def _within(hole: int, steps: int) -> int:
    """A bit for each hole that is no further away than this."""
    x, y = place_of(hole)
    bits = 0
    for row in range(max(0, y - steps), min(ROWS, y + steps + 1)):
        reach = steps - abs(row - y)
        first = hole_at(max(0, x - reach), row)
        last = hole_at(min(COLUMNS - 1, x + reach), row)
        bits |= between(first, last)
    return bits


@cache  # saves 2 ms for each dig that the coach looks at
def rings_around(hole: int) -> list[int]:
    discs = [1 << hole, *(_within(hole, ring.farthest) for ring in RINGS)]
    return [outer ^ inner for inner, outer in pairwise(discs)]


class Places(NamedTuple):
    """Where the carrot may still be, a bit for each hole."""

    bits: int = 2 ** (len(HOLES) + 1) - 2

    @property
    def size(self) -> int:
        return self.bits.bit_count()

    def has(self, hole: int) -> bool:
        return bool(self.bits >> hole & 1)

    def after(self, move: int, secret: int) -> "Places":
        return Places(self.bits & next((r for r in rings_around(move) if r >> secret & 1), 0))

    @property
    def in_words(self) -> str:
        """Each stretch of a row, such as `E3 to G3`."""
        rows = (
            "".join(LETTERS[x] if self.has(hole_at(x, y)) else " " for x in range(COLUMNS))
            for y in range(ROWS)
        )
        runs = (
            (run[0] + str(y), run[-1] + str(y))
            for y, row in enumerate(rows, 1)
            for run in row.split()
        )
        return ", ".join(first if first == last else f"{first} to {last}" for first, last in runs)

    def moves(self) -> range:
        return HOLES

    def split(self, move: int) -> list[int]:
        return [(self.bits & ring).bit_count() for ring in rings_around(move)]


class Ground(NamedTuple):
    holes: tuple[tuple[int, Warmth], ...]
    cursor: int
    marked: Places  # those that are lit, or a hint's
    mark: Inked
    open: Places  # those that are not crossed off


@dataclass(frozen=True)
class DigRound(Puzzle[Places]):
    shown_limit: int = DIGS  # fewer if a stage of the encore will end sooner
    cursor: int = hole_at(7, 3)
    typed: str = ""
    complaint: str = ""
    crossed: Places = Places(0)  # off, one by one
    applied: frozenset[int] = frozenset()  # holes that have crossed off all that they rule out

    needs_latin = True
    notation = Notation(hole_name, hole_name, answer=("place", "places"), secret="place")
    script = Script(
        {"columns": COLUMNS, "rows": ROWS},
        "dig(6, 4)",
        (*(each.phrase for each in RINGS), WIN),
        "dig",
        next_up="fib fib.py",
    )

    def write_move(self, move: int) -> str:
        return hole_name(move)

    def read_move(self, move: Any) -> int | None:
        return read_hole(move) if isinstance(move, str) else None

    def may_repeat(self, key: Event) -> bool:
        return key in _STEPS or key == scene.BACKSPACE

    def is_play_key(self, event: Event) -> bool:
        return super().is_play_key(event) or event.upper() in set(LETTERS) - {"N"}  # n means no

    def may_start_a_move(self, event: Event) -> bool:
        return event.upper() == "N"

    def update(self, event: Event, now: float) -> Self:
        if self.done:
            return self
        if event in _STEPS:
            x, y = place_of(self.cursor)
            right, down = _STEPS[event]
            cursor = hole_at(min(COLUMNS - 1, max(0, x + right)), min(ROWS - 1, max(0, y + down)))
            return replace(self, cursor=cursor, typed="", complaint="")
        if event == ENTER:
            return self._dug(read_hole(self.typed) if self.typed else self.cursor)
        clicked = clicked_number(event)
        if clicked is not None:
            return self._dug(clicked)
        if isinstance(event, scene.RightClick):
            return self._crossing(clicked_number(event.on))
        if event == " ":  # unless it is in the middle of a place, as in `f 4`
            return self._crossing(read_hole(self.typed) if self.typed else self.cursor)
        if not is_typing(event):
            return self
        digit = number_key(event)  # however the player's keyboard types it
        starts_another = event.upper() in set(LETTERS) and read_hole(self.typed)
        field = Field("" if starts_another else self.typed)
        typed = field.edited(event if digit is None else str(digit)).text.strip()[:4]
        return replace(self, typed=typed, cursor=read_hole(typed) or self.cursor, complaint="")

    def _crossing(self, hole: int | None) -> Self:
        if hole is None:
            return self
        there = replace(self, cursor=hole, typed="")
        if hole in self.moves:
            return replace(there, applied=self.applied ^ {hole})
        if not self._allowed_by(self.applied).has(hole):
            return there  # only its hole can bring it back
        return replace(there, crossed=Places(self.crossed.bits ^ 1 << hole))

    def _allowed_by(self, holes: Iterable[int]) -> Places:
        places = Places()
        for hole in holes:
            places = places.after(hole, self.secret)
        return places

    @property
    def _still_open(self) -> Places:
        """As far as the player's pencil says."""
        return Places(self._allowed_by(self.applied).bits & ~self.crossed.bits)

    @property
    def _lamp(self) -> int | None:
        """The hole whose places are lit."""
        return self.cursor if self.cursor in self.moves else self.last_move

    def _dug(self, hole: int | None) -> Self:
        if hole is None:
            return replace(self, typed="", complaint="Out of range")
        if hole in self.moves and not self.takes_repeats:
            return replace(self, cursor=hole, typed="", complaint="Already guessed")
        return replace(self.apply(hole_name(hole)), cursor=hole, typed="", complaint="")

    def read_call(self, arguments: Sequence[Any]) -> int:
        if len(arguments) != 2:
            raise UsageError("It takes two numbers, the column and the row, as in dig(6, 4).")
        column = whole_argument(arguments[0], "A column", COLUMNS)
        return hole_at(column - 1, whole_argument(arguments[1], "A row", ROWS) - 1)

    def call_for(self, move: int) -> list[object]:
        return [each + 1 for each in place_of(move)]

    def reply_to(self, move: int, earlier: int) -> str:
        return WIN if move == self.secret else ring_of(move, self.secret).phrase

    def with_move_ready(self, move: int) -> Self:
        return replace(self, cursor=move)

    @property
    def about_secret(self) -> str:
        column, row = self.call_for(self.secret)
        return f"The carrot was at {self.answer}: column {column}, row {row}."

    def view(self, now: float) -> Frame:
        ground = self._ground()
        ring = ring_of(self.moves[-1], self.secret) if self.moves else None
        mood, speech = _REACTIONS[RINGS.index(ring)] if ring else ("waiting", "Where was it?")
        left = self.shown_limit - len(self.moves)
        reply = self.complaint or (ring.phrase if ring else f"Par is {_PAR}")
        news = ui.words(reply, "bold", room=15, left=True)
        par = f"Par {_PAR}".rjust(10) if self.moves else ""
        at = f"At {hole_name(self.cursor)}"
        entry = ui.inked_words((at, "magenta"), (par, "plain"), room=15, left=True)
        if self.typed:
            entry = ui.inked_words(*ui.with_caret("Dig: ", self.typed, ""), room=15, left=True)
        digs = ui.inked_words(("▌" * left, "red"), (f" {left} left", "plain"), room=17, left=True)
        panel = ui.left_column(ui.left_column(news, entry, digs), self._key(), gap=(1, 2))
        side = ui.column(ui.speaking(ui.the_bunny(mood, "pocket"), speech, room=16), panel)
        # In the smallest window, one row under the field says all that there is to say.
        if self.shows_hint and not self.typed:
            advice = hole_name(best_move(self.known[-1]))
            news = ui.words(f"Hint: {advice}", "bold", room=15, left=True)
        sizes = (2, 1), (3, 1), (3, 2), (5, 3), (7, 4), (9, 5)
        fields = [_field_in(ground, *size) for size in sizes]
        one_row = ui.tight_row(entry if self.typed else news, _key_in_a_row(), gap=1)
        least = ui.tight_column(fields[0], one_row)
        narrow = ui.at_least(ui.column(side, fields[0], hint(self)), height=20)
        largest = ui.either(*fields, priority=ui.CLUES, at_once=True)
        usual = ui.column(ui.row(largest, side), hint(self))
        forms = ui.either(least, narrow, usual, priority=ui.CLUES, at_once=True)
        body = ui.described(forms, *self._in_words(left))
        return Frame(
            ui.tight_column(body, ui.text_field(ui.NOTHING, "Dig: ", self.typed)),
            tags=(f"{left} left",) if left <= 3 else (),
            controls=(control(self._what_space_does, " "), control("dig", ENTER)),
            takes_arrows=True,
        )

    @property
    def _what_space_does(self) -> str:
        if self.cursor in self.moves:
            return "undo" if self.cursor in self.applied else "cross off unlit"
        return "restore" if self.crossed.has(self.cursor) else "cross off"

    def _key(self) -> ui.Part:
        lamp = hole_name(self._lamp) if self._lamp else "a hole"
        marks = [(_LIT, f"fits {lamp}"), (_CROSSED, "crossed off")]
        rings = [
            (look, f"{each.distances} steps") for each, look in zip(RINGS, _LOOKS, strict=True)
        ]
        rows = [
            ui.inked_words((glyph * 2, ink), (f" {meaning}", "plain"), room=14, left=True)
            for (glyph, ink), meaning in rings + marks
        ]
        return ui.tight_column(*rows)

    def _ground(self) -> Ground:
        holes = tuple([(hole, ring_of(hole, self.secret)) for hole in self.moves])
        if self.shows_hint:
            return Ground(holes, self.cursor, self.known[-1], ("?", "bold"), self._still_open)
        lit = self._allowed_by([self._lamp]) if self._lamp else Places(0)
        return Ground(holes, self.cursor, lit, _LIT, self._still_open)

    def _in_words(self, left: int) -> list[str]:
        rings = [(hole_name(hole), ring_of(hole, self.secret)) for hole in self.moves]
        said = [f"{name}: {ring.distances} steps" for name, ring in rings]
        if rings:
            said.append(f"{rings[-1][0]}: {rings[-1][1].phrase}")
        said += [f"{counted(left, 'dig')} left", self.complaint, *(hint(self).lines or ())]
        if self.cursor in self.moves and not self.shows_hint:
            said.append(f"{hole_name(self.cursor)} allows {self._ground().marked.in_words}")
        if self.applied:
            said.append(f"Not crossed off: {self._still_open.in_words}")
        elif self.crossed.size:
            said.append(f"Crossed off: {self.crossed.in_words}")
        return said if self.typed else [*said, f"At {hole_name(self.cursor)}"]

    def finale(self, now: float) -> Frame:
        rows_out = 2 + round(6 * progress(now, 0, _PULL_TIME)) if self.won else 2
        carrots = ui.sized(_carrot, rows_out, width=11, height=9)
        carrot = ui.either(ui.NOTHING, *carrots, priority=ui.CREATURE)
        bunny = ui.the_bunny("pleased" if self.won else "sorry")
        picture = ui.tight_column(carrot, ui.optional(bunny.little, ui.SPEAKER))
        frame = finale(self, picture)
        return frame._replace(until=moving_until(_PULL_TIME, now))


def _hole(ring: Warmth, across: int, down: int) -> Drawing:
    """A large one has its distance written under it."""
    glyph, ink = _LOOKS[RINGS.index(ring)]
    if down == 1:
        return [Span(0, 0, glyph * min(2, across), ink)]
    size = max(3, across - 1)
    label = Span((size - 3) // 2, down - 1, ring.distances, "bold")
    return [*stacked(0, 0, [glyph * size] * (down - 1), ink), label]


def _draw_field(width: int, height: int, ground: Ground, across: int, down: int) -> Drawing:
    holes = dict(ground.holes)
    cursor_x, cursor_y = place_of(ground.cursor)
    spans = list[Span]()
    right = (across - 1) // 2  # from a hole's corner to its middle
    lower = (down - 1) // 2
    for x, letter in enumerate(LETTERS):
        ink: Ink = "reverse" if x == cursor_x else "magenta"
        spans.append(Span(_MARGIN + x * across + right, 0, letter, ink))
    grass: Inked = _OPEN if down < 3 else ("\\|/", "green")
    mark: Inked = ground.mark[0] * len(grass[0]), ground.mark[1]
    for y in range(ROWS):
        top = 1 + y * down
        spans.append(Span(0, top + lower, str(y + 1), "reverse" if y == cursor_y else "magenta"))
        for x in range(COLUMNS):
            hole = hole_at(x, y)
            left = _MARGIN + x * across
            if hole in holes:
                spans += moved(_hole(holes[hole], across, down), left, top)
            else:
                look = mark if ground.marked.has(hole) else grass
                look = look if ground.open.has(hole) else _CROSSED
                spans.append(centred(left + right, top + lower, *look))
    # On a hole the spade covers only one cell, so that the hole's warmth still shows.
    spade = "+" if ground.open.has(ground.cursor) or ground.cursor in holes else "×"
    spade = f" {spade} " if across > 2 and ground.cursor not in holes else spade
    x = _MARGIN + cursor_x * across + right
    y = 1 + cursor_y * down + lower
    return [*spans, centred(x, y, spade, "reverse")]


def _field_in(ground: Ground, across: int, down: int) -> ui.Part:
    """With each hole this many cells across and down."""

    def hole_clicked(x: int, y: int, width: int) -> Event:
        column = (x - _MARGIN) // across
        row = (y - 1) // down
        return click_event(hole_at(column, row)) if column >= 0 and row >= 0 else ""

    width = _MARGIN + COLUMNS * across
    height = 1 + ROWS * down
    part = ui.canvas(_draw_field, ground, across, down, width=width, height=height)
    return ui.clickable(part, hole_clicked)


def _key_in_a_row() -> ui.Part:
    pieces: list[Inked] = []
    for ring, look in zip(RINGS, _LOOKS, strict=True):
        pieces += [look, (ring.distances if ring is RINGS[-1] else f"{ring.distances} ", "plain")]
    return ui.inked_words(*pieces)


def _carrot(rows_out: int) -> Drawing:
    """Coming up out of a mound."""
    carrot = moved(ui.sprite("things", "carrot.prize"), 0, 8 - rows_out)
    return [*(span for span in carrot if span.y < 8), *ui.sprite("things", "mound", y=8)]


class Dig(SecretGame):
    blurb = "Find a carrot by how warm it is"
    controls = (control("move, or type f4", *_STEPS),)
    units = ("guess", "guesses")
    secret_example = "f4"
    twist_of = "warmer"
    for_programs: ClassVar = {}
    refuses: ClassVar = {
        "level": "Dig has only one field",
        "blind": "a twist keeps every reply on the screen",
    }
    idea = (
        "Find the carrot in ten digs.\n\n"
        "Each hole shows its distance, in steps along rows and columns."
    )
    rules = (
        "A carrot is buried in the field. You have ten digs, and each hole shows how far off "
        "it is, in steps along rows and columns.\n\n"
        "Move with the arrows and dig with Enter, or click, or type f4 and Enter. Par is 6.\n\n"
        "The places that fit the last hole, or the one that you are on, are lit. On a hole, Space "
        "or a right click crosses off all the others, and elsewhere just the one place."
    )
    par = _PAR

    def with_secret(self, text: str) -> tuple[Self, int]:
        hole = read_hole(text)
        if hole is None:
            raise UsageError(f"{quoted(text)} is not a place in the field, from a1 to p8")
        return self, hole

    def picture(self) -> ui.Part:
        return ui.speaking(ui.the_bunny("watching"), "Where was it?", room=17)

    def deal(self, deal: Deal) -> FullRound:
        secret = deal.secret or draw_secret(deal.seed, len(HOLES))
        return DigRound(secret, (Places(),), allowed=DIGS, shown_limit=min(DIGS, deal.goal or DIGS))

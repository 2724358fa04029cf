"""How a round of Riddle looks."""

from typing import NamedTuple

from arcade.art.bunny import Mood
from arcade.art.creatures import speaking, the_bunny
from arcade.art.lettering import in_lights
from arcade.drawing import Drawing, Span, flush_right, moved
from arcade.frame import Frame, moving_until, progress
from arcade.games.cracker.rules import marks
from arcade.games.cracker.view import CrackerView
from arcade.games.riddle.rules import CLUE_NAMES, RiddleRound
from arcade.games.shared.poles.rules import in_words
from arcade.games.shared.poles.view import SLIDE_TIME, Board, board, places
from arcade.layout import (
    ANY,
    CLUES,
    DETAIL,
    LUXURY,
    TRIM,
    Margins,
    around,
    at_least,
    canvas,
    column,
    described,
    either,
    inked_words,
    left_column,
    prose,
    row,
    scrolling,
    tight_column,
    unbroken,
    wide_if_short,
    words,
)

_LEFT, _RIGHT = 2, 13  # cells beside the poles, for a clue's name and its reply


class Clue(NamedTuple):
    """A line of the puzzle. The player's own suns are drawn as one too."""

    name: str
    position: int
    reply: str
    is_marked: bool = False


def _draw_lines(width: int, height: int, lines: tuple[Clue, ...], poles: int) -> Drawing:
    xs, spans = places(width - _LEFT - _RIGHT, poles, is_labelled=False), list[Span]()
    for n, (name, position, reply, is_marked) in enumerate(lines):
        y = n * max(1, height // len(lines))
        spans.append(Span(0, y, name, "reverse" if is_marked else "magenta"))
        spans += [
            Span(_LEFT + x, y, mark, "bold")
            for x, mark in zip(xs, marks(position, poles), strict=True)
        ]
        spans.append(flush_right(width, y, reply, "reverse" if is_marked else "plain"))
    return spans


def _draw_small(width: int, height: int, lines: tuple[Clue, ...], poles: int) -> Drawing:
    """With no room for poles, the suns are one more line, under their numbers."""
    xs = places(width - _LEFT - _RIGHT, poles, is_labelled=False)
    numbers = [Span(_LEFT + x, 0, str(n), "magenta", str(n)) for n, x in enumerate(xs, 1)]
    return [*numbers, *moved(_draw_lines(width, height - 1, lines=lines, poles=poles), 0, 1)]


class RiddleView(RiddleRound, CrackerView):
    def view(self, now: float) -> Frame:
        poles, slid = self.poles, progress(now, self.slide.at, SLIDE_TIME)
        broken = self.broken_by(self.position) if self.answered else None
        lines = self._lines(broken)
        suns = around(
            board(Board(poles, self.position, sliding=self.slide.pole, slid=slid)),
            Margins(left=_LEFT, right=_RIGHT),
        )
        close, spaced = (
            canvas(_draw_lines, lines, poles, width=(36, ANY), height=rows * len(lines))
            for rows in (1, 2)
        )
        own = (Clue(">", self.position, "your suns"), *lines)
        small = canvas(_draw_small, own, poles, width=(36, 44), height=len(own) + 1)
        puzzle = either(
            small, tight_column(suns, either(close, spaced, priority=TRIM)), priority=DETAIL
        )

        mood, speech = self._reaction_to(broken)
        wanted, reply = f"Ups: {self.secret.bit_count()}", self._reply(self.position)
        count = self._ups()
        answer = words(reply if self.answered else "", "bold", room=12)
        bunny = speaking(the_bunny(mood), speech, needed=True, room=17)
        one_row = inked_words((wanted, "bold"), (f"  {reply}. {speech}", "plain"))
        below = either(
            one_row if self.answered else count,
            at_least(row(bunny, tight_column(count, answer)), width=60),
            priority=DETAIL,
        )
        beside = row(at_least(puzzle, width=6 * poles + 14), tight_column(bunny, answer, count))
        body = either(column(puzzle, below), at_least(beside, width=70), priority=DETAIL)
        step = self.reason(self.position) if self.shows_hint else None
        if step:
            brief = prose(f" Hint: {step.finding}.", lead=unbroken(wanted), least=36)
            whole = column(body, prose(step.words, lead="Hint:", least=36))
            body = either(column(small, brief), whole, priority=CLUES)
        told = [
            wanted,
            *self._clues_in_words(),
            *self._in_words(),
            speech if self.answered else "",
            f"Suns: {in_words(self.position, poles)}",
        ]
        return Frame(
            described(body, *told, f"Hint: {step.words}" if step else ""),
            status=f"Checks: {len(self.moves)}",
            until=moving_until(self.slide.at + SLIDE_TIME, now),
        )

    def _lines(self, broken: int | None) -> tuple[Clue, ...]:
        return tuple(
            [
                Clue(CLUE_NAMES[n], clue, self._reply(clue), is_marked=n == broken)
                for n, clue in enumerate(self.clues)
            ]
        )

    def _clues_in_words(self) -> list[str]:
        return [
            f"Clue {name}, {in_words(clue, self.poles)}: {reply}"
            for name, clue, reply, _ in self._lines(None)
        ]

    def _reaction_to(self, broken: int | None) -> tuple[Mood, str]:
        if not self.answered:
            return "watching", "Only one fits"
        why = (
            f"Mine has {self.secret.bit_count()} up"
            if broken is None
            else f"It breaks {CLUE_NAMES[broken]}"
        )
        return "worried", why

    def _fault_in(self, check: int) -> str:
        broken = self.broken_by(check)
        return "had wrong Ups" if broken is None else f"broke {CLUE_NAMES[broken]}"

    def finale(self, now: float) -> Frame:
        review = self.review()
        assert review
        given = [
            each._replace(reply=f"{self.right(each.position)} right") for each in self._lines(None)
        ]
        slips = [Clue("×", check, self._fault_in(check)) for check in self.moves[:-1]]
        lines = (*given, *slips, Clue(">", self.secret, "the code", is_marked=True))
        close, spaced = (
            canvas(_draw_small, lines, self.poles, width=widths, height=1 + rows * len(lines))
            for widths, rows in (((36, 44), 1), (60, 2))
        )
        clues = described(
            either(close, spaced, priority=LUXURY),
            *self._clues_in_words(),
            *(f"Check {n} {slip.reply}" for n, slip in enumerate(slips, 1)),
        )
        step = self.reason(self.moves[0]).words
        way_in = prose(step, lead="Start:", left=True, least=36, most=50)
        story = left_column(
            left_column(self._solution(), words(f"Skill: {review.skill}", "bold")),
            scrolling(left_column(way_in, clues, gap=(0, 1))),
            gap=(0, 1),
        )
        heading = in_lights(self.victory, "magenta")
        bunny = speaking(
            the_bunny("pleased"), "Well thought!" if len(self.moves) == 1 else "Got there!", room=17
        )
        body = wide_if_short(row(column(heading, story), bunny), row(heading, story))
        return Frame(body, status=f"Checks: {len(self.moves)}")

"""How a round of Cracker looks."""

from dataclasses import dataclass, replace
from functools import cache, partial

from arcade.art.bunny import Mood
from arcade.art.creatures import speaking, the_bunny
from arcade.art.lettering import in_lights
from arcade.art.shapes import boxed
from arcade.drawing import Drawing, Ink, Span, centred, flush_right
from arcade.frame import Frame, moving_until, progress
from arcade.game import Outcome, Review, Round
from arcade.games.cracker.rules import PARS, Puzzle
from arcade.games.shared.coach import judge
from arcade.games.shared.hints import hint, reason
from arcade.games.shared.poles.rules import in_words, pole_for, position_of, slid, spoken, ups
from arcade.games.shared.poles.view import SLIDE_TIME, Board, Slide, board, places
from arcade.games.shared.review import coaching
from arcade.layout import (
    ANY,
    DETAIL,
    LETTERING,
    NOTHING,
    ORNAMENT,
    Part,
    around,
    canvas,
    clickable,
    column,
    either,
    flow,
    optional,
    prose,
    reused,
    roomy,
    row,
    runs,
    stack,
    told,
    unbroken,
    words,
)  # fmt: skip
from arcade.scene import ENTER, Event
from arcade.text import counted

_BUTTON = told(optional(clickable(boxed(words("Enter: check", "bold")), ENTER), ORNAMENT, delay=4))


def _arrows(position: int, poles: int) -> str:
    return "".join("▲" if up else "·" for up in ups(position, poles))


def _draw_checks(width: int, height: int, puzzle: Puzzle, position: int) -> Drawing:
    """Each check lies under the poles, so that columns can be compared by eye."""
    if not puzzle.checks:
        return [centred(width // 2, height // 2, "Checks are listed here", "magenta")]
    step, spans, xs = 1 + (height >= 15), [], places(width, puzzle.poles, True)
    label = "{} right" if width - xs[-1] > 8 else "{}"
    for n, check in enumerate(puzzle.checks[-((height + step - 1) // step) :]):
        ink: Ink = "bold" if check == position else "plain"
        marks = zip(xs, _arrows(check, puzzle.poles), strict=True)
        spans += [Span(x, n * step, mark, ink) for x, mark in marks]
        spans.append(flush_right(width, n * step, label.format(puzzle.right(check)), "magenta"))
    return spans


@reused
def _checks(puzzle: Puzzle, position: int, *rows: int) -> list[Part]:
    widths = max(22, 4 * puzzle.poles + 1), ANY
    return [canvas(_draw_checks, puzzle, position, width=widths, height=n) for n in rows]


@cache
def _ways_to_write(poles: int) -> tuple[partial[str], partial[str]]:
    return partial(_arrows, poles=poles), partial(in_words, poles=poles)


@dataclass(frozen=True)
class CrackerRound(Round):
    puzzle: Puzzle
    position: int = 0
    slide: Slide = Slide()
    answered: bool = False  # the suns stand where they were last checked
    repeated: bool = False
    hint_for: Puzzle | None = None  # as it stood when the latest hint was given

    @property
    def done(self) -> bool:
        return self.puzzle.done

    @property
    def outcome(self) -> Outcome:
        return self.puzzle.outcome

    def update(self, event: Event, now: float) -> "CrackerRound":
        if self.done:
            return self
        if event == ENTER:
            puzzle = self.puzzle.checked(self.position)
            return replace(self, puzzle=puzzle, answered=True, repeated=puzzle == self.puzzle)
        if (pole := pole_for(event, self.puzzle.poles)) is None:
            return self
        position = slid(self.position, pole, self.puzzle.poles)
        return replace(self, position=position, slide=Slide(pole, now), answered=False)

    @property
    def is_practice(self) -> bool:
        return self.hint_for is not None

    @property
    def answer(self) -> str:
        return spoken(self.puzzle.secret, self.puzzle.poles)

    def hinted(self) -> "CrackerRound":
        return replace(self, hint_for=self.puzzle)

    def is_own_key(self, event: Event) -> bool:
        return event == ENTER or pole_for(event, self.puzzle.poles) is not None

    def with_move(self, move: object) -> "CrackerRound":
        if (position := position_of(move, self.puzzle.poles)) is None:
            return self
        return replace(self, puzzle=self.puzzle.checked(position), position=position, answered=True)

    def view(self, now: float) -> Frame:
        puzzle, (mood, speech) = self.puzzle, self._reaction()
        slid = progress(now, self.slide.at, SLIDE_TIME)
        suns = board(Board(puzzle.poles, self.position, self.slide.pole, slid, is_labelled=True))
        eight, spaced = _checks(puzzle, self.position, 8, 16)
        # The checks are the clues, so in a small window the suns shrink to make room for them.
        few = _checks(puzzle, self.position, *range(1, min(8, max(1, len(puzzle.checks))) + 1))
        listed = either(NOTHING, *few, adds=DETAIL, delay=-1, at_once=True)
        wanted = f"Ups: {puzzle.secret.bit_count()}"
        now_up = f" (now {self.position.bit_count()})"
        count = told(runs((wanted, "bold"), (now_up, "plain")), wanted)
        bunny = told(speaking(the_bunny(mood), speech, True, room=17), *self._in_words())
        beside = flow(bunny, stack(count, _BUTTON))
        tall = stack(suns, either(eight, spaced, adds=ORNAMENT, delay=6))
        body = either(
            flow(stack(suns, listed), flow(bunny, count)),
            roomy(row(suns, eight, beside), width=76),
            roomy(flow(tall, beside), height=17),
            roomy(
                row(roomy(tall, width=53), beside), width=76 if puzzle.poles > 6 else 110, height=17
            ),
            adds=DETAIL,
            at_once=True,
        )
        if self.hint_for == puzzle:
            known = puzzle.known[-1]
            body = column(body, hint(known, reason(known, "code"), *_ways_to_write(puzzle.poles)))
        until = moving_until(self.slide.at + SLIDE_TIME, now)
        return Frame(body, status=f"Checks: {len(puzzle.checks)}", until=until)

    def _in_words(self) -> list[str]:
        poles, _, checks = self.puzzle
        said = [
            f"Check {n}, {in_words(check, poles)}: {self.puzzle.right(check)} of {poles} right"
            for n, check in enumerate(checks, 1)
        ]
        return [
            *said,
            f"Again, for free: {self.puzzle.right(self.position)} of {poles} right"
            * (self.answered and self.repeated),
        ]

    def _reaction(self) -> tuple[Mood, str]:
        puzzle = self.puzzle
        if not self.answered:
            return "watching", f"Mine has {puzzle.secret.bit_count()} up"
        matches = puzzle.right(self.position)
        answer = f"{matches} of {puzzle.poles} right"
        if self.repeated:
            return "waiting", f"{answer}\nRepeats are free"
        return "pleased" if matches >= puzzle.poles - 2 else "waiting", answer

    def finale(self, now: float) -> Frame:
        poles, secret, checks = self.puzzle
        detail = f"in {counted(len(checks), 'check')}"
        outcome = told(
            prose(f" {_arrows(secret, poles)} {detail}", lead=unbroken("You win")),
            f"You win. {in_words(secret, poles)}, {detail}",
        )
        about_par = f"Par is {PARS[poles]}: the coach never needs more checks."
        answer = around(told(board(Board(poles, secret, shows_answer=True))), (0, 0, 0, 1))
        heading = column(in_lights("You win", "magenta"), optional(answer, LETTERING))
        story = coaching(heading, outcome, self.review(), about_par)
        body = row(story, speaking(the_bunny("pleased"), "Cracked it!", room=17))
        return Frame(body, status=f"Checks: {len(checks)}")

    def review(self) -> Review:
        known = self.puzzle.known
        steps, ways = judge(self.puzzle.checks, known), _ways_to_write(self.puzzle.poles)
        return Review(steps, known[0].size, *ways, ("code", "codes"), "Checking")

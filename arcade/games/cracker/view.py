"""How a round of Cracker looks."""

from dataclasses import dataclass, replace
from functools import cache

from arcade.art.bunny import Mood, bunny
from arcade.art.lettering import SQUAT, headline
from arcade.art.shapes import box, bubble
from arcade.art.sprites import sprite
from arcade.frame import Button, Drawing, Frame, Ink, Span, centred, in_line, moving_until, stacked
from arcade.game import Outcome, Review, Round
from arcade.games.cracker.rules import PARS, Puzzle
from arcade.games.shared.coach import judge
from arcade.games.shared.poles.rules import pole_for, position_of, slid, spoken, ups
from arcade.games.shared.poles.view import SLIDE_TIME, Board, Slide
from arcade.scene import ENTER, Event
from arcade.text import counted

_LISTED = 8
_BOARD_MIDDLE, _BUNNY_MIDDLE = 26, 67


@cache
def _board(poles: int) -> Board:
    pitch = min(12, 48 // poles)
    first = _BOARD_MIDDLE - pitch * (poles - 1) // 2
    xs = tuple(first + pitch * n for n in range(poles))
    return Board(xs, 2, 12, "medium" if pitch >= 8 else "small")


def _arrows(position: int, poles: int) -> list[str]:
    return ["▲" if up else "·" for up in ups(position, poles)]


@dataclass(frozen=True)
class CrackerRound(Round):
    review_area = (3, 12, 53, 8)

    puzzle: Puzzle
    position: int = 0
    slide: Slide = Slide()
    answered: bool = False  # the suns stand where they were last checked
    repeated: bool = False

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

    def with_move(self, move: object) -> "CrackerRound":
        if (position := position_of(move, self.puzzle.poles)) is None:
            return self
        return replace(self, puzzle=self.puzzle.checked(position), position=position, answered=True)

    def view(self, now: float) -> Frame:
        board = _board(self.puzzle.poles)
        mood, line = self._reaction()
        body = [
            *board.suns(self.position, self.slide, now),
            board.grass(55),
            *board.numbers(),
            *self._history(board),
            *bubble(_BUNNY_MIDDLE, 1, line, limit=18),
            *bunny(57, 5, mood),
            *in_line(
                59,
                19,
                (f"Ups: {self.puzzle.secret.bit_count()}", "bold"),
                (f"  (now {self.position.bit_count()})", "plain"),
            ),
            *box(59, 20, 17, 3),
            centred(_BUNNY_MIDDLE, 21, "Enter: check", "bold"),
        ]
        buttons = [*board.buttons(), Button(59, 20, 17, 3, ENTER)]
        until = moving_until(self.slide.at + SLIDE_TIME, now)
        return Frame(
            body, status=f"Checks: {len(self.puzzle.checks)}", buttons=buttons, until=until
        )

    def _reaction(self) -> tuple[Mood, str]:
        if not self.answered:
            count = self.puzzle.secret.bit_count()
            return "watching", f"Mine has {counted(count, 'sun')} up"
        matches = self.puzzle.right(self.position)
        answer = f"{matches} of {self.puzzle.poles} right"
        if self.repeated:
            return "waiting", f"{answer}\nRepeats are free"
        return "pleased" if matches >= self.puzzle.poles - 2 else "waiting", answer

    def _history(self, board: Board) -> Drawing:
        """Each check lies under the poles, so that columns can be compared by eye."""
        if not self.puzzle.checks:
            par = PARS[self.puzzle.poles]
            return [
                centred(_BOARD_MIDDLE, 17, "Slide the suns as you like: that is free."),
                centred(_BOARD_MIDDLE, 18, f"Each check is listed here. Par is {par}."),
            ]
        spans = []
        gap = " " * (board.xs[1] - board.xs[0] - 1)
        for y, check in enumerate(self.puzzle.checks[-_LISTED:], 15):
            ink: Ink = "bold" if check == self.position else "plain"
            spans += [
                Span(board.xs[0], y, gap.join(_arrows(check, self.puzzle.poles)), ink),
                Span(50, y, f"{self.puzzle.right(check)} right", "magenta"),
            ]
        return spans

    def finale(self, now: float) -> Frame:
        poles = self.puzzle.poles
        spans: list[Span] = []
        for x, up in zip(_board(poles).xs, ups(self.puzzle.secret, poles), strict=True):
            name = f"sun.small.{'awake' if up else 'asleep'}"
            spans += stacked(x, 6, "╥║║╩")
            spans += sprite("things", name, x - 2, 5 if up else 7)
        detail = (
            f"  {spoken(self.puzzle.secret, poles)}, in {counted(len(self.puzzle.checks), 'check')}"
        )
        body = [
            *headline(_BOARD_MIDDLE + 1, 1, "You win", "magenta", SQUAT),
            *spans,
            Span(1, 10, "▀" * 55, "green"),
            *in_line(3, 11, ("You win", "bold"), (detail, "plain")),
            *bubble(_BUNNY_MIDDLE, 1, "Cracked it!"),
            *bunny(57, 5, "pleased"),
            centred(_BUNNY_MIDDLE, 19, f"Par is {PARS[poles]}"),
        ]
        return Frame(body, status=f"Checks: {len(self.puzzle.checks)}")

    def review(self) -> Review:
        known = self.puzzle.known
        return Review(
            judge(self.puzzle.checks, known),
            known[0].size,
            lambda move: "".join(_arrows(move, self.puzzle.poles)),
            ("code", "codes"),
        )

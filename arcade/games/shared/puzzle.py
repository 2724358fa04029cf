"""A round in which each move gets a reply that narrows a secret down."""

from abc import abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any, Generic, TypeVar

from arcade.art import ui
from arcade.game import Outcome
from arcade.games.shared.coach import (
    Notation,
    Possible,
    Review,
    best_move,
    judge,
    worst_case,
)
from arcade.games.shared.fullround import FullRound
from arcade.games.shared.points import Bill, bill_for
from arcade.games.shared.scripted import Script
from arcade.scene import ENTER, Event, Self
from arcade.text import counted

P = TypeVar("P", bound=Possible)


@dataclass(frozen=True)
class Puzzle(FullRound, Generic[P]):
    """A move is a number here, as it is to the coach."""

    secret: int
    known: tuple[P, ...]  # at the start, and after each move
    allowed: int | None = None  # how many moves
    takes_repeats: bool = False  # whether the same move can be made twice
    moves: tuple[int, ...] = ()
    hinted_after: frozenset[int] = frozenset()  # how many moves came before each hint
    par: int = 0  # these four are for its result to show
    points: int | None = None  # that it earned in the daily
    news: str = ""  # in large letters, in place of how it ended
    victory: str = "You win"

    has_coach = True

    @abstractmethod
    def read_move(self, move: Any) -> int | None:
        """A move as the coach numbers it, or None if it is no move."""

    def write_move(self, move: int) -> Any:
        """As it is saved."""
        return move

    def after(self, moves: Sequence[Any]) -> Self:
        """All in one go, since copying the earlier moves for each new one would be slow."""
        made = list(self.moves)
        known = list(self.known)
        seen = set(self.moves)
        for number in map(self.read_move, moves):
            if self.secret in seen or len(made) == self.allowed:
                break
            if number is not None and (self.takes_repeats or number not in seen):
                made.append(number)
                seen.add(number)
                known.append(known[-1].after(number, self.truth))
        is_same = len(made) == len(self.moves)
        return self if is_same else replace(self, moves=tuple(made), known=tuple(known))

    @property
    def truth(self) -> int:
        """Which of the possible answers is the real one."""
        return self.secret

    @property
    def last_move(self) -> int | None:
        return self.moves[-1] if self.moves else None

    @property
    def won(self) -> bool:
        return self.last_move == self.secret

    @property
    def done(self) -> bool:
        return self.won or len(self.moves) == self.allowed

    @property
    def outcome(self) -> Outcome:
        return Outcome(len(self.moves), self.won, [*map(self.write_move, self.moves)])

    @property
    def answer(self) -> str:
        """The secret, as a player would write it."""
        return str(self.write_move(self.secret))

    def for_result(self, par: int, points: int | None, news: str) -> Self:
        return replace(self, par=par, points=points, news=news)

    def for_match(self) -> Self:
        return replace(self, victory="Found it")

    def why_it_ended(self) -> str:
        return "" if self.won else f"The answer was {self.answer}."

    def is_play_key(self, event: Event) -> bool:
        return event == ENTER or event.isdigit()

    def hinted(self) -> Self:
        return replace(self, hinted_after=self.hinted_after | {len(self.moves)})

    @property
    def shows_hint(self) -> bool:
        return len(self.moves) in self.hinted_after

    @property
    def hints(self) -> int:
        return len(self.hinted_after)

    @property
    def notation(self) -> Notation:
        return Notation()

    def review(self) -> Review | None:
        steps = tuple(map(judge, self.moves, self.known))
        return Review(steps, self.notation) if steps else None

    def grades(self) -> Sequence[float]:
        review = self.review()
        return [step.skill for step in review.steps] if review else ()

    @property
    def bill(self) -> Bill | None:
        """How its points came about, if it earned any."""
        return bill_for(self.grades(), self.par) if self.points else None

    # The rest lets a student's program play it.

    @property
    @abstractmethod
    def script(self) -> Script: ...

    @abstractmethod
    def read_call(self, arguments: Sequence[Any]) -> int:
        """Raises UsageError, with the likely fix."""

    @abstractmethod
    def call_for(self, move: int) -> list[object]: ...

    @abstractmethod
    def reply_to(self, move: int, earlier: int) -> object:
        """`earlier` counts the moves before this one."""

    @abstractmethod
    def with_move_ready(self, move: int) -> Self:
        """With this move ready on the board, so that Enter would make it."""

    def replayed(self, moves: Sequence[int]) -> Self:
        return self.after([self.write_move(move) for move in moves])

    @property
    def about_secret(self) -> str:
        return f"The secret was {self.call_for(self.secret)[0]}."

    @property
    def secrets(self) -> int:
        """How many there can be. They are numbered from 1."""
        return self.known[0].size


def hint(played: Puzzle[P], why: str = "") -> ui.Part:
    """Nothing, unless the player has just asked. The usual reason is the move's worst case."""
    if not played.shows_hint:
        return ui.NOTHING
    move = best_move(played.known[-1])
    notation = played.notation
    if not why:
        worst = worst_case(played.known[-1], move)
        left = counted(worst, *notation.answer)
        why = f"leaves {left} at most." if worst else "is the only answer left."
    shown = ui.prose(why, lead=ui.unbroken(f"Hint: {notation.write(move)}"))
    return ui.described(shown, f"Hint: {notation.speak(move)} {why}")

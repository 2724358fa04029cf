"""Games with a secret, and rounds in which each move gets a reply that narrows it down."""

from abc import abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Any, ClassVar, Generic, NamedTuple, TypeVar

from arcade.art import ui
from arcade.game import Deal, Game, Outcome
from arcade.games.shared.coach import (
    AS_GOOD,
    FAIR_ENOUGH,
    Notation,
    Possible,
    Review,
    best_move,
    judge,
    worst_case,
)
from arcade.games.shared.hosting import FullRound
from arcade.scene import ENTER, Event, Self
from arcade.settings import Flags
from arcade.text import counted

P = TypeVar("P", bound=Possible)


class Question(NamedTuple):
    """What a start screen asks, if one of the game's settings has not been given."""

    setting: str
    headings: tuple[str, ...]
    answers: dict[str, tuple[str, ...]]  # by key: the setting's value, then one cell a heading


class SecretGame(Game):
    """A game of finding an answer, which --secret can set."""

    secret_example: ClassVar[str]
    question: ClassVar[Question | None] = None
    for_programs: ClassVar[Flags | None] = None  # if a program can play it, the flags that it gets

    @abstractmethod
    def with_secret(self, text: str) -> tuple[Self, int]: ...

    def with_chance_settled(self, deal: Deal) -> Self:
        """This game with any setting that is left to chance decided."""
        return self

    def difficulty(self, seed: str) -> int:
        """Seeds with the same number are equally hard. A match deals only those."""
        return 0

    def greeting(self, line: str) -> ui.Part | None:
        """A scene in which to say `line`. A game that has one asks before it shows its rules."""
        return None


def settled(game: Game, deal: Deal) -> Game:
    return game.with_chance_settled(deal) if isinstance(game, SecretGame) else game


def flags_for_programs(kind: type[Game]) -> Flags | None:
    return kind.for_programs if issubclass(kind, SecretGame) else None


def question_of(game: Game) -> Question | None:
    return game.question if isinstance(game, SecretGame) else None


@dataclass(frozen=True)
class SecretRound(FullRound):
    secret: int
    victory: str = field(default="You win", kw_only=True)  # in a match, the standings say who wins

    @property
    @abstractmethod
    def answer(self) -> str:
        """The secret, as a player would write it."""


@dataclass(frozen=True)
class Puzzle(SecretRound, Generic[P]):
    known: tuple[P, ...]  # at the start, and after each move
    allowed: int | None = None  # how many moves
    takes_repeats: bool = False  # whether the same move can be made twice
    moves: tuple[int, ...] = ()
    hinted_after: frozenset[int] = frozenset()  # how many moves came before each hint
    par: int = 0  # these two are for its result to show
    shows_costs: bool = False

    @abstractmethod
    def read_move(self, move: Any) -> int | None:
        """A move as the coach numbers it, or None if it is no move."""

    def write_move(self, move: int) -> Any:
        """As it is saved."""
        return move

    def after(self, moves: Sequence[Any]) -> Self:
        """All in one go, since copying the earlier moves for each new one would be slow."""
        made, known, seen = list(self.moves), list(self.known), set(self.moves)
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
        return str(self.write_move(self.secret))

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
        steps = tuple(map(judge, self.moves, self.known, self.known[1:]))
        return Review(steps, self.known[0].size, self.notation) if steps else None

    def grades(self) -> Sequence[float]:
        review = self.review()
        return [step.skill for step in review.steps] if review else ()

    def costs(self, par: int) -> list[int]:
        """In the daily's points, for each move: 10 if fair, 25 if poor, and 10 more if over par."""
        marks = (0 if g >= AS_GOOD else 10 if g >= FAIR_ENOUGH else 25 for g in self.grades())
        return [cost + (10 if n > par else 0) for n, cost in enumerate(marks, 1)]

    @property
    def shown_costs(self) -> list[str]:
        costs = self.costs(self.par) if self.shows_costs else [0] * len(self.moves)
        return [f"-{cost}" if cost else "" for cost in costs]


def hint(played: Puzzle[P], why: str = "") -> ui.Part:
    """Nothing, unless the player has just asked. The usual reason is the move's worst case."""
    if not played.shows_hint:
        return ui.NOTHING
    move, notation = best_move(played.known[-1]), played.notation
    if not why:
        worst = worst_case(played.known[-1], move)
        left = counted(worst, *notation.answer)
        why = f"leaves {left} at most." if worst else "is the only answer left."
    shown = ui.prose(why, lead=ui.unbroken(f"Hint: {notation.write(move)}"))
    return ui.described(shown, f"Hint: {notation.speak(move)} {why}")

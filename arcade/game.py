"""What a game declares. Flags, help, the menu, pause, results and scores all come from this."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, ClassVar, NamedTuple

from arcade.coach import Review
from arcade.frame import Control, Frame
from arcade.layout import Part
from arcade.options import Option
from arcade.scene import Event, Scene, Self
from arcade.settings import Flags, settings_of
from arcade.text import counted


class Deal(NamedTuple):
    """All that a round is made from, beside its game's settings."""

    seed: str
    secret: int | None = None
    best: int | None = None  # the score to beat
    history: Sequence[Any] = ()  # the moves of earlier rounds, if the game `drills`
    goal: int | None = None  # the score at which the round will be stopped, if there is one


class Question(NamedTuple):
    """What a start screen asks, if one of the game's settings has not been given."""

    setting: str
    headings: tuple[str, ...]
    answers: dict[str, tuple[str, ...]]  # by key: the setting's value, then one cell a heading


class Outcome(NamedTuple):
    """How a round stands. Until it is won, a round that can be won is lost."""

    score: int
    won: bool | None  # None in a game that only keeps score
    moves: Sequence[Any]  # saved as JSON


class Round(Scene):
    """One round in play. The screen around it takes Esc, and adds the title and the footer."""

    # The rules

    @property
    @abstractmethod
    def outcome(self) -> Outcome: ...

    def apply(self, move: Any) -> Self:
        """The round after this move, or unchanged if it is no move.

        Every move comes through here: `update` turns keys into moves, and a saved round holds
        them as `outcome` gave them. A game whose moves are just its keys need not define this,
        since a saved move can then go to `update`.
        """
        return self.update(move, 0) if isinstance(move, str) else self

    def after(self, moves: Sequence[Any]) -> Self:
        played = self
        for move in moves:
            played = played if played.done else played.apply(move)
        return played

    def start(self, key: Event, now: float) -> Self:
        """Play begins, or resumes after a pause, on a press of `key`."""
        return self

    def paused(self, cause: Event) -> Self:
        """Play stops, for Esc or one of the INTERRUPTIONS."""
        return self

    def hinted(self) -> Self:
        """With the coach's move on show, in a game that `gives_hints`."""
        return self

    @property
    def had_help(self) -> bool:
        """Whether the player had help, so that the round is practice."""
        return False

    @property
    def hints(self) -> int:
        return 0

    @property
    def free_pauses(self) -> int | None:
        """How many more times it can be paused without counting as help, if there is a limit."""
        return None

    @property
    def bookmark(self) -> Any:
        """What a round that is cut short must remember besides its moves. Saved as JSON."""
        return None

    def resumed(self, bookmark: Any) -> Self:
        return self

    def is_play_key(self, event: Event) -> bool:
        """Whether a player who missed the end might still press this. A result ignores it."""
        return False

    # The result

    def in_a_match(self) -> Self:
        """As it should be shown when only the standings can say who wins."""
        return self

    @abstractmethod
    def finale(self, now: float) -> Frame:
        """The result, all but its score and its prompt, `now` seconds after the round ended."""

    def finale_for_best(self, now: float) -> Frame | None:
        """A finale that announces a new best, if the game has one."""
        return None

    @property
    def answer(self) -> str:
        """What was to be found, for a player who did not find it."""
        return ""

    def review(self) -> Review | None:
        return None

    def grades(self) -> Sequence[float]:
        """How good each move was, from 0 to 1."""
        review = self.review()
        return [step.skill for step in review.steps] if review else ()


@dataclass(frozen=True)
class Game(ABC):
    """A game with its settings, which are the fields of a frozen dataclass."""

    name: ClassVar[str]  # on the command line and in the score file
    title: ClassVar[str]
    blurb: ClassVar[str]  # at most 32 cells
    controls: ClassVar[tuple[Control, ...] | str]
    units: ClassVar[tuple[str, str]]  # one of what is scored, and several
    more_is_better: ClassVar[bool] = False
    result_ignores_stray_keys: ClassVar[bool] = False  # so only n, q and Esc leave its result
    gives_hints: ClassVar[bool] = False
    secret_example: ClassVar[str] = ""  # a game that has one takes --secret
    is_twist: ClassVar[bool] = False  # then it has the `name` of the game that it twists
    refuses: ClassVar[Mapping[str, str]] = {}  # that game's settings which it lacks, and why
    question: ClassVar[Question | None] = None
    options: ClassVar[tuple[Option, ...]] = ()  # flags for fields that are not a `setting`

    @property
    @abstractmethod
    def rules(self) -> str: ...

    @property
    def idea(self) -> str:
        """Enough to start on. The pause screen has the whole of the rules."""
        return self.rules

    @abstractmethod
    def deal(self, deal: Deal) -> Round: ...

    @property
    def par(self) -> int | None:
        return None

    @property
    def drills(self) -> bool:
        """Whether rounds are dealt from the player's history, and so are practice."""
        return False

    @property
    def by_ear(self) -> Sequence[str]:
        """What plain lines tell before the start, since there will be no time for it later."""
        return ()

    def picture(self) -> Part | None:
        """What stands beside the rules, in place of the bunny."""
        return None

    def progress(self, history: Sequence[Any]) -> Part | None:
        """A picture for its history, from the moves of the latest rounds, newest first."""
        return None

    def reactions(self, moves: Sequence[Any]) -> Sequence[float]:
        """The seconds that each hit took, in a game of speed."""
        return ()

    def greeting(self, line: str) -> Part | None:
        """A scene in which to say `line`. A game that has one asks before it shows its rules."""
        return None

    @classmethod
    def from_flags(cls, flags: Flags) -> Self:
        """Raises UsageError if the flags contradict each other."""
        names = [each.name for each in settings_of(cls)]
        return cls(**{name: flags[name] for name in names if name in flags})

    def with_secret(self, text: str) -> tuple[Self, int]:
        """Read `--secret`."""
        raise NotImplementedError

    def with_chance_settled(self, deal: Deal) -> Self:
        """This game with any setting that is left to chance decided."""
        return self

    def difficulty(self, seed: str) -> int:
        """Seeds with the same number are equally hard. A match deals only those."""
        return 0

    @property
    def settings(self) -> dict[str, Any]:
        """The settings whose values each have a best score of their own."""
        unscored = {each.name for each in settings_of(type(self)) if not each.scored}
        unscored |= set(self.refuses)
        scored = {name: value for name, value in vars(self).items() if name not in unscored}
        return scored | {"twist": True} if self.is_twist else scored

    @property
    def changes(self) -> dict[str, Any]:
        """Those that differ from their defaults. A best is filed under these, so adding a setting
        to a game leaves its old bests standing.
        """
        usual = type(self)
        return {name: v for name, v in self.settings.items() if v != getattr(usual, name, None)}

    @property
    def words(self) -> str:
        """The changed settings, as they are shown beside a best score."""
        changes = self.changes
        return ", ".join(
            each.words.format(each.show(changes[each.name]))
            for each in settings_of(type(self))
            if each.words and each.name in changes
        )

    @property
    def full_title(self) -> str:
        return f"{self.title} ({self.words})" if self.words else self.title

    def count(self, score: int) -> str:
        return counted(score, *self.units)

    def rank(self, score: int) -> int:
        """Lower is better, whichever way the game scores."""
        return -score if self.more_is_better else score

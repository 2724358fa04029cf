"""What a game declares. Flags, help, the menu, pause, results and scores all come from this."""

from __future__ import annotations

import dataclasses
from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Any, ClassVar, NamedTuple

from arcade.art.bunny import bunny
from arcade.art.poster import poster
from arcade.frame import Button, Drawing, Frame
from arcade.options import Flags, Option
from arcade.scene import Event, Scene
from arcade.text import counted

if TYPE_CHECKING:
    from typing_extensions import Self

    from arcade.coach import Review


class Deal(NamedTuple):
    """All that a round is made from, beside its game's settings."""

    seed: str
    secret: int | None = None
    best: int | None = None  # the score to beat
    history: Sequence[Any] = ()  # the moves of earlier rounds, if the game `drills`


class Outcome(NamedTuple):
    """How a round stands. Until it is won, a round that can be won is lost."""

    score: int
    won: bool | None  # None in a game that only keeps score
    moves: Sequence[Any]  # saved as JSON


class Answer(NamedTuple):
    game: Game
    starts: bool = True  # False shows this game's own start screen first


class Question(NamedTuple):
    """A start screen that asks something, in place of the poster."""

    prompt: str
    hints: str
    drawing: Drawing
    answers: Mapping[Event, Answer]
    buttons: Sequence[Button] = ()


class Round(Scene):
    """One round in play. The host takes Esc, and adds the title and the pause hint."""

    @property
    @abstractmethod
    def outcome(self) -> Outcome: ...

    @abstractmethod
    def finale(self, now: float) -> Frame:
        """Rows 1 to 19 of the result, `now` seconds after the round ended."""

    @property
    def is_practice(self) -> bool:
        """Whether the player had help, so that the round sets no best."""
        return False

    def review(self) -> Review | None:
        return None

    def start(self, key: Event, now: float) -> Self:
        """Play begins, or resumes after a pause, on a press of `key`."""
        return self


@dataclasses.dataclass(frozen=True)
class Game(ABC):
    """A game with its settings, which are the fields of a frozen dataclass."""

    name: ClassVar[str]  # on the command line and in the score file
    title: ClassVar[str]
    blurb: ClassVar[str]  # at most 32 cells
    controls: ClassVar[str]
    units: ClassVar[tuple[str, str]]  # one of what is scored, and several
    more_is_better: ClassVar[bool] = False
    takes_late_keys: ClassVar[bool] = False  # an answer may well land on the result screen
    options: ClassVar[tuple[Option, ...]] = ()
    unscored: ClassVar[tuple[str, ...]] = ()  # fields that make no difference to a best

    @classmethod
    def from_flags(cls, flags: Flags) -> Self:
        """Raises BadCall if the flags contradict each other."""
        names = [field.name for field in dataclasses.fields(cls)]
        return cls(**{name: flags[name] for name in names if name in flags})

    def with_secret(self, text: str) -> tuple[Self, int]:
        """Read `--secret`, in a game that lists it among its options."""
        raise NotImplementedError

    @property
    @abstractmethod
    def rules(self) -> str: ...

    @abstractmethod
    def deal(self, deal: Deal) -> Round: ...

    def settle(self, seed: str, secret: int | None) -> Self:
        """This game with any setting that is left to chance decided."""
        return self

    @property
    def settings(self) -> dict[str, Any]:
        """A best is compared only where these are equal."""
        return {name: value for name, value in vars(self).items() if name not in self.unscored}

    @property
    def words(self) -> str:
        """The settings, as a best names them."""
        return ""

    @property
    def par(self) -> int | None:
        return None

    @property
    def drills(self) -> bool:
        """Whether rounds are dealt from the player's history, and so are practice."""
        return False

    def picture(self) -> Drawing:
        return bunny(4, 7)

    def poster(self) -> Drawing:
        return poster(self.title, self.picture(), self.rules)

    def question(self) -> Question | None:
        return None

    def count(self, score: int) -> str:
        return counted(score, *self.units)

    def rank(self, score: int) -> int:
        """Lower is better, whichever way the game scores."""
        return -score if self.more_is_better else score

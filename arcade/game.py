"""What a game declares. Flags, help, the menu, pause, results and scores all come from this."""

import inspect
import os
import re
import sys
from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, ClassVar, NamedTuple

from arcade.frame import NEVER, Control
from arcade.layout.parts import Part
from arcade.scene import Event, Scene, Self
from arcade.settings import Flags, settings_of
from arcade.text import counted, shorten


class Deal(NamedTuple):
    """All that a round is made from, beside its game's settings. Most need only the `seed`."""

    seed: str
    secret: int | None = None
    best: int | None = None  # the score to beat
    history: Sequence[Any] = ()  # the moves of earlier rounds, for a drill
    goal: int | None = None  # a score to aim for, at which the round may be stopped
    grace: float = 0.0  # more seconds for each prompt, in which to hear it


class Outcome(NamedTuple):
    """How a round stands: its score, and whether it is won."""

    score: int
    won: bool | None = None  # None in a game that only keeps score
    moves: Sequence[Any] = ()  # saved as JSON; left out, they are the keys that changed the round


class Question(NamedTuple):
    """What a start screen asks, if one of the game's settings has not been given."""

    setting: str
    headings: tuple[str, ...]
    answers: dict[str, tuple[str, ...]]  # by key: the setting's value, then one cell a heading


class Round:
    """One round of an author's game. It needs `view`, and `update` or `on_text`.

    It may also have a `score`, a `won` and a `tick_every`. Those have no defaults here, which a
    dataclass would take for its own fields' defaults.
    """

    done = False
    deadline = NEVER
    outcome: Outcome | None = None  # with None, it is worked out from `score` and `won`

    def __init_subclass__(cls) -> None:
        if cls.__module__ == "__main__" and cls.__base__ is Round:  # nothing else would happen
            name = os.path.basename(sys.argv[0])
            print(f"The arcade runs this file. Play it with: pocket-arcade {name}")

    def update(self, event: Event, now: float) -> "Round | None":
        """Change the round, or return a new one."""
        return self

    def view(self, now: float) -> object:
        """A string, a part or a Frame."""
        return None

    def finale(self, now: float) -> object:
        """The result, `now` seconds after the end. With None, it is the last view."""
        return None


@dataclass(frozen=True)
class Game(ABC):
    """A game, and its settings. It needs only `deal`, which makes a round."""

    # These have no annotations, which would make them fields of the dataclass.
    name = ""  # on the command line and in the score file
    title = ""
    blurb = ""  # at most 32 cells
    units = ("move", "moves")  # one of what is scored, and several
    more_is_better = False
    fingerprint = ""  # of its code, if it is from somebody's file
    controls: ClassVar[tuple[Control, ...]] = ()
    start_question: ClassVar[Question | None] = None
    twist_of: ClassVar[str] = ""  # the name of the game of which this changes one rule
    refuses: ClassVar[Mapping[str, str]] = {}  # that game's settings which it lacks, and why

    def __init_subclass__(cls) -> None:
        """The name, title and blurb come from the class, unless it gives its own."""
        own = vars(cls)
        about = inspect.cleandoc(cls.__doc__ or "").partition("\n")[0]
        cls.name = own.get("name", cls.__name__.lower())
        cls.title = own.get("title", re.sub("(?<=[a-z])(?=[A-Z])", " ", cls.__name__))
        cls.blurb = own.get("blurb", shorten(about.rstrip(".") or "Have a go", 32))

    @abstractmethod
    def deal(self, deal: Deal) -> Round | Scene:
        """The built-in games deal a `FullRound`, which is a scene that can say more."""

    @property
    def rules(self) -> str:
        """For the pause screen. They are the class's docstring, if somebody wrote one."""
        about = inspect.cleandoc(type(self).__doc__ or "")
        is_written = about and not about.startswith(f"{type(self).__name__}(")
        return re.sub(r"(?<!\n)\n(?!\n)", " ", about) if is_written else self.blurb

    @property
    def idea(self) -> str:
        """For the start screen: enough to start on."""
        return self.rules

    @property
    def par(self) -> int | None:
        return None

    def picture(self) -> Part | None:
        """What stands beside the rules, in place of the bunny."""
        return None

    def greeting_scene(self, line: str) -> Part | None:
        """A scene in which to say `line`. A game that has one asks before it shows its rules."""
        return None

    @property
    def lines_by_ear(self) -> Sequence[str]:
        """What plain lines tell before the start, since there will be no time for it later."""
        return ()

    @property
    def is_a_drill(self) -> bool:
        """Then its rounds are dealt from the player's history, and so are practice."""
        return False

    def with_chance_decided(self, deal: Deal) -> Self:
        """This game, with a value for any setting that was left to chance."""
        return self

    # The arcade works out the rest.

    @classmethod
    def from_flags(cls, flags: Flags) -> Self:
        """Raises UsageError if the flags contradict each other."""
        return cls(**{s.name: flags[s.name] for s in settings_of(cls) if s.name in flags})

    @property
    def settings(self) -> dict[str, Any]:
        """Those whose values each have a best score of their own."""
        return {s.name: getattr(self, s.name) for s in settings_of(type(self)) if s.scored}

    @property
    def changes(self) -> dict[str, Any]:
        """Those that differ from their defaults."""
        return {name: v for name, v in self.settings.items() if v != getattr(type(self), name)}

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

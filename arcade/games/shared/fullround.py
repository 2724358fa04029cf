"""All that the modes ask of a round. They never need to know which kind of round it is."""

from abc import abstractmethod
from collections.abc import Sequence
from typing import Any

from arcade.frame import Frame
from arcade.game import Game, Outcome
from arcade.games.shared.coach import Review
from arcade.scene import Event, Scene, Self


class FullRound(Scene):
    """A round that can be played again from its saved moves, and so be checked or resumed."""

    @property
    @abstractmethod
    def outcome(self) -> Outcome: ...

    @abstractmethod
    def finale(self, now: float) -> Frame:
        """The result, `now` seconds after the end."""

    def finale_for_best(self) -> Frame | None:
        """If it has a result of its own for a new best."""
        return None

    def for_result(self, par: int, points: int | None, news: str) -> Self:
        """With what its finale needs to know."""
        return self

    def for_match(self) -> Self:
        """With a finale that does not say "You win", since the standings say who does."""
        return self

    @abstractmethod
    def after(self, moves: Sequence[Any]) -> Self:
        """With these moves made, as `outcome` gave them. What is no move is passed over."""

    def replayed_with(self, game: Game) -> "FullRound | None":
        """At the same place under a game's new code, or None if it cannot be."""
        return None

    def apply(self, move: Any) -> Self:
        return self.after([move])

    def start(self, key: Event, now: float) -> Self:
        """Play begins, or resumes after a pause, on a press of `key`."""
        return self

    def paused(self, cause: Event) -> Self:
        """Play stops, for Esc or one of the INTERRUPTIONS."""
        return self

    @property
    def has_just_slept(self) -> bool:
        """Then the program stood still on purpose, which is no reason to pause."""
        return False

    @property
    def free_pauses(self) -> int | None:
        """How many more cost nothing. None if a pause gives no advantage."""
        return None

    @property
    def has_coach(self) -> bool:
        return False

    def hinted(self) -> Self:
        """With the coach's advice on show."""
        return self

    @property
    def hints(self) -> int:
        return 0

    @property
    def had_help(self) -> bool:
        """Then the round is practice."""
        return self.hints > 0

    @property
    def bookmark(self) -> Any:
        """What a round that is cut short must remember besides its moves. Saved as JSON."""
        return None

    def resumed(self, bookmark: Any) -> Self:
        return self

    @property
    def takes_any_key(self) -> bool:
        """Then a result heeds only the keys that it names."""
        return False

    def is_play_key(self, event: Event) -> bool:
        """Whether a player who missed the end might still press this. A result ignores it."""
        return False

    def may_start_a_move(self, event: Event) -> bool:
        """Then a result waits a moment, to see whether the rest of that move follows."""
        return False

    def why_it_ended(self) -> str:
        """A sentence for the tour's map, about a stage that was failed."""
        return ""

    def grades(self) -> Sequence[float]:
        """How good each move was, from 0 to 1."""
        return ()

    def review(self) -> Review | None:
        """The coach's, in a game that has one."""
        return None


def with_status(frame: Frame, game: Game, played: FullRound) -> Frame:
    """A frame with no status of its own shows the score."""
    tally = f"{game.units[1].capitalize()}: {played.outcome.score}"
    return frame._replace(status=frame.status or tally)

"""All that the arcade asks of a round, and how a round that says less gets the rest."""

import functools
from abc import abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

from arcade.art import ui
from arcade.frame import Frame
from arcade.game import Deal, Game, Outcome, Round
from arcade.games.mistakes import GameMistake, checked, checked_deal
from arcade.scene import TICK, Event, Self, is_key


class FullRound(Round):
    """A round that can be played again from its saved moves, and so be checked or resumed."""

    @property
    @abstractmethod
    def outcome(self) -> Outcome: ...

    @abstractmethod
    def finale(self, now: float) -> Frame: ...

    @abstractmethod
    def after(self, moves: Sequence[Any]) -> Self:
        """With these moves made, as `outcome` gave them. What is no move is passed over."""

    def apply(self, move: Any) -> Self:
        return self.after([move])

    def start(self, key: Event, now: float) -> Self:
        """Play begins, or resumes after a pause, on a press of `key`."""
        return self

    def paused(self, cause: Event) -> Self:
        """Play stops, for Esc or one of the INTERRUPTIONS."""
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

    def is_play_key(self, event: Event) -> bool:
        """Whether a player who missed the end might still press this. A result ignores it."""
        return False

    def grades(self) -> Sequence[float]:
        """How good each move was, from 0 to 1."""
        return ()


@dataclass(frozen=True)
class Recorded(FullRound):
    """An author's round, with each event that changed it. Every answer that it gives is checked."""

    inner: Round
    deal: Deal
    log: tuple[tuple[Event, float], ...] = ()

    @property
    def done(self) -> bool:
        return bool(self.inner.done)

    @property
    def deadline(self) -> float:
        return checked(self.inner, "deadline", self.inner.deadline)

    @property
    def outcome(self) -> Outcome:
        keys = [event for event, _ in self.log if event != TICK]
        own = checked(self.inner, "outcome", self.inner.outcome) or Outcome(len(keys), self.done)
        return own._replace(moves=own.moves or keys)

    @property
    def last_moved_at(self) -> float:
        return self.log[-1][1] if self.log else 0.0

    def update(self, event: Event, now: float) -> Self:
        if not (is_key(event) or event == TICK):
            return self
        after = checked(self.inner, "update", self.inner.update(event, now))
        if event == TICK and now >= after.deadline == self.deadline and not after.done:
            raise GameMistake(type(after), 'must move the deadline on at a "Tick"', "update")
        log = (*self.log, (event, now))
        return self if after == self.inner else replace(self, inner=after, log=log)

    def after(self, moves: Sequence[Any]) -> Self:
        keys = (move for move in moves if isinstance(move, str) and move != TICK)
        return functools.reduce(lambda r, key: r if r.done else r.update(key, 0), keys, self)

    def under(self, game: Game) -> "Recorded | None":
        """The same moves under a game's new code, unless one of them is no longer a move."""
        played = dealt(game, self.deal)
        for event, at in self.log:
            if played.done or played is (played := played.update(event, at)):
                return None
        return played if isinstance(played, Recorded) else None

    def is_play_key(self, event: Event) -> bool:
        was_a_move = any(event == key for key, _ in self.log)
        return event.isdigit() or (was_a_move and event not in ("y", "n", "q"))

    def view(self, now: float) -> Frame:
        return checked(self.inner, "view", self.inner.view(now))

    def finale(self, now: float) -> Frame:
        if frame := checked(self.inner, "finale", self.inner.finale(now)):
            return frame
        last = self.view(self.last_moved_at)
        news = ui.in_lights("You win" if self.outcome.won else "The end")
        return Frame(ui.column(news, last.body), status=last.status)


def dealt(game: Game, deal: Deal) -> FullRound:
    first = checked_deal(game, deal)
    return first if isinstance(first, FullRound) else Recorded(first, deal)


def with_status(frame: Frame, game: Game, played: FullRound) -> Frame:
    """A frame with no status of its own shows the score."""
    tally = f"{game.units[1].capitalize()}: {played.outcome.score}"
    return frame._replace(status=frame.status or tally)

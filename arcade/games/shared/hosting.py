"""How an author's round, which says little, gets all the rest that the modes ask for."""

import functools
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any, cast

from arcade.art import ui
from arcade.frame import Frame
from arcade.game import Deal, Game, Outcome, Round
from arcade.games.mistakes import GameMistake, checked, checked_deal
from arcade.games.shared.fullround import FullRound
from arcade.scene import TICK, Event, Self, is_key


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

    def replayed_with(self, game: Game) -> tuple[FullRound, float] | None:
        played = first_round(game, self.deal)
        for event, at in self.log:
            before = played
            played = before.update(event, at)
            if before.done or played is before:
                return None
        return played, self.last_moved_at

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


def first_round(game: Game, deal: Deal) -> FullRound:
    first = checked_deal(game, deal)
    return Recorded(first, deal) if isinstance(first, Round) else cast(FullRound, first)

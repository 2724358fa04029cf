"""The host of an author's round, which says little. It supplies all else that the modes ask for.

The author's round may change itself, so its host is the one scene that changes too. The host logs
every event, and can get back to the same place by giving them all to a new round.
"""

import random
from collections.abc import Hashable, Sequence
from dataclasses import replace
from typing import Any, NamedTuple, cast

from arcade.art import ui
from arcade.frame import NEVER, Frame
from arcade.game import Deal, Game, Outcome, Round
from arcade.games.mistakes import GameMistake, checked, checked_deal, checked_frame, is_frozen
from arcade.games.shared.fullround import FullRound
from arcade.games.shared.scoring import has_a_score, is_for_points, outcome_of
from arcade.games.shared.typedlines import TypedLines, after_a_line
from arcade.guard import guard
from arcade.layout.field import is_typing
from arcade.scene import ENTER, TICK, Click, Event, Self, is_key

_QUICKEST_TICK = 0.01


class Line(str):
    """An event that is a whole typed line."""


class Entry(NamedTuple):
    event: Event
    at: float
    changed_it: bool


def first_round(game: Game, deal: Deal) -> FullRound:
    with guard.running():
        first = checked_deal(game, deal)
        return (
            HostedRound(game, deal, first) if isinstance(first, Round) else cast(FullRound, first)
        )


class HostedRound(FullRound):
    takes_any_key = True

    def __init__(self, game: Game, deal: Deal, first: Round) -> None:
        self._game = game
        self._deal = deal
        self._inner = first
        self._log: list[Entry] = []
        self._moves: list[str] = []
        self._typing = TypedLines() if hasattr(first, "on_text") else None
        self._chance = random.getstate()  # as the latest event left it
        self._ticked_at = 0.0
        self._slept = 0.0
        self._is_scored = has_a_score(first)
        self.is_for_points = is_for_points(first)
        self._take_stock()

    def _take_stock(self) -> None:
        """Once for each event. If the author's code then fails, we still know how it stood."""
        inner = self._inner
        self._outcome = outcome_of(inner, self._moves, self._is_scored)
        self._done = bool(inner.done)
        self._own_deadline = checked(inner, "deadline", inner.deadline or NEVER)
        self._tick_every = checked(inner, "tick_every", getattr(inner, "tick_every", 0) or NEVER)

    @property
    def done(self) -> bool:
        return self._done

    @property
    def outcome(self) -> Outcome:
        return self._outcome

    @property
    def deadline(self) -> float:
        return min(self._own_deadline, self._ticked_at + max(_QUICKEST_TICK, self._tick_every))

    @property
    def has_just_slept(self) -> bool:
        return self._slept > 0

    def may_repeat(self, key: Event) -> bool:
        return self._typing is not None and is_typing(key)

    def is_play_key(self, event: Event) -> bool:
        return event.lower() not in ("y", "n") and (event in self._moves or event in "qQ0123456789")

    def update(self, event: Event, now: float) -> Self:
        typing = self._typing
        if typing and event == ENTER and typing.field.text.strip():
            self._typing = TypedLines()
            self._give(Line(typing.field.text), now)
        elif typing and is_typing(event):
            self._typing = typing.edited(event)
        elif is_key(event) or event == TICK:
            self._give(event, now)
        return self

    def _give(self, event: Event, now: float) -> bool:
        """Returns whether it changed the round."""
        is_a_line = isinstance(event, Line)
        is_a_tick = event == TICK and not is_a_line
        # Much of what a scored round does is hidden, as a turn in Snake is until the next tick.
        always_counts = is_a_line or (self._is_scored and not is_frozen(self._inner))
        looks = is_a_line or not (is_a_tick or always_counts)
        before = self._inner
        deadline_before = self._own_deadline
        # If it goes wrong, it is still in the log, so the mended code will be given it.
        self._log.append(Entry(event, now, changed_it=False))
        with guard.running():
            shown = self._view(now) if looks else None
            self._call_with(event, now)
            changed_it = always_counts or self._inner != before or bool(self._inner.done)
            if shown and not changed_it:
                changed_it = _contents(self._view(now)) != _contents(shown)
            if shown and is_a_line and not self._inner.done:
                self._typing = after_a_line(len(self._moves) + 1, shown.body, self._view(now).body)
            self._slept = guard.slept
            if is_a_tick or self._tick_every == NEVER:
                self._ticked_at = now + self._slept
            self._log[-1] = Entry(event, now, changed_it)
            if changed_it and not is_a_tick:
                self._moves.append(event.in_words if isinstance(event, Click) else str(event))
            self._take_stock()
        if is_a_tick and now >= self._own_deadline == deadline_before and not self._done:
            raise GameMistake(type(before), 'must move the deadline on at a "Tick"', "update")
        return changed_it

    def _call_with(self, event: Event, now: float) -> None:
        inner: Any = self._inner
        random.setstate(self._chance)
        if isinstance(event, Line):
            method = "on_text"
            returned = inner.on_text(str(event))
        else:
            method = "update"
            returned = inner.update(event, now)
        self._chance = random.getstate()
        if isinstance(event, Line) and isinstance(returned, str):
            cure = (
                "returned text, which nothing shows; keep it in `self`, and have `view` return it"
            )
            raise GameMistake(type(inner), cure, method)
        if is_frozen(inner) or isinstance(returned, Round):
            self._inner = checked(inner, method, returned)

    def after(self, moves: Sequence[Any]) -> Self:
        return self  # saved moves have no times, so they cannot be made again

    def replayed_with(self, game: Game) -> FullRound | None:
        played = first_round(game, self._deal)
        if not isinstance(played, HostedRound):
            return None
        guard.skips_sleep = True
        try:
            if not all(map(played._takes_again, self._log)):
                # If even a new round fails, that mistake is raised, and this round is kept.
                first_round(game, self._deal).view(0)
                return None
        finally:
            guard.skips_sleep = False
        if played._typing and self._typing:
            played._typing = replace(played._typing, field=self._typing.field)
        return played

    def _takes_again(self, entry: Entry) -> bool:
        """False if the round has ended early, or is frozen and no longer has this move."""
        if self._done or (isinstance(entry.event, Line) and not self._typing):
            return False
        changed_it = self._give(entry.event, entry.at)
        return changed_it or not (entry.changed_it and is_frozen(self._inner))

    def _view(self, now: float) -> Frame:
        random.setstate(self._chance)  # whatever the view draws, the next event starts from this
        return checked_frame(self._inner, "view", self._inner.view(now))

    def view(self, now: float) -> Frame:
        with guard.running():
            frame = self._view(now)
            self._take_stock()
        if self._typing:
            frame = frame._replace(body=self._typing.below(frame.body))
        return frame._replace(times_spoiled=guard.commands_run)

    def finale(self, now: float) -> Frame:
        with guard.running():
            if shown := self._inner.finale(now):
                return checked_frame(self._inner, "finale", shown)
            last = self._view(self._log[-1].at if self._log else 0.0)
        news = self._game.count(self._outcome.score) if self.is_for_points else "The end"
        lights = ui.in_lights("You win" if self._outcome.won else news)
        return Frame(ui.column(lights, last.body), status=last.status)


def _contents(frame: Frame) -> Hashable:
    """Equal for two frames that show the same."""

    def of(part: ui.Part) -> Hashable:
        values = tuple(each for each in part.arguments if not callable(each))
        return values, part.lines, tuple(map(of, part.children))

    return frame.status, of(frame.body)

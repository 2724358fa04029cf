"""A round in play, and its pause. Pausing stops the round's clock."""

from dataclasses import dataclass, replace

from arcade.art import ui
from arcade.frame import NEVER, Control, Frame, control
from arcade.game import Game
from arcade.games.shared.fullround import FullRound, with_status
from arcade.modes.screens import above, news_line
from arcade.scene import ENTER, ESC, INTERRUPTIONS, STALLED, TICK, UNFOCUSED, Event, Scene

MAKES_PRACTICE = "makes this round practice"
_HINT = control("hint", "?")
_PAUSE = control("pause", ESC)
_QUESTION_MARKS = ("?", "？", "؟")


@dataclass(frozen=True)
class Play(Scene):
    game: Game
    round: FullRound
    tags: tuple[str, ...] = ()
    practice: bool = False
    in_series: bool = False  # the daily, a match or the tour: no new round, and no hints
    ends_at: int | None = None  # a score at which to stop, even if the round would go on
    penalty: str = MAKES_PRACTICE  # what pausing too often does
    more_rules: str = ""  # the mode's own, for the pause screen
    paused_at: float | None = None
    stopped_for: float = 0.0
    helped: bool = False  # help came after a move, in a round that would have counted
    was_edited: bool = False  # during this pause, so its author wants to see the board
    has_no_hint: bool = False  # and the player has just asked for one
    ended_by: Event = ""  # the key that gave the round up

    @property
    def is_over(self) -> bool:
        return self.round.done or bool(self.ends_at and self.round.outcome.score >= self.ends_at)

    @property
    def done(self) -> bool:
        return self.is_over or bool(self.ended_by)

    @property
    def again(self) -> bool:
        return self.ended_by.lower() == "r"

    @property
    def is_practice(self) -> bool:
        return self.practice or self.round.had_help

    @property
    def deadline(self) -> float:
        return self.round.deadline + self.stopped_for if self.paused_at is None else NEVER

    def may_repeat(self, key: Event) -> bool:
        return self.paused_at is None and self.round.may_repeat(key)

    @property
    def takes_typing(self) -> bool:
        return self.paused_at is None

    @property
    def needs_latin(self) -> bool:
        return self.paused_at is not None or self.round.needs_latin

    def update(self, event: Event, now: float) -> "Play":
        if self.done:
            return self
        if self.paused_at is not None:
            return self._update_paused(event, now, self.paused_at)
        if event == UNFOCUSED and self.deadline == NEVER:
            return self
        if event == STALLED and self.round.has_just_slept:
            return self
        if event == ESC or event in INTERRUPTIONS:
            return replace(self, round=self.round.paused(event), paused_at=now)
        round_now = now - self.stopped_for
        if event == TICK and now >= self.deadline:
            round_now = max(round_now, self.round.deadline)  # rounding must not make it early
        if event in _QUESTION_MARKS and self.round.has_coach:
            after = self.round if self.in_series else self.round.hinted()
        else:
            after = self.round.update(event, round_now)
        helped = after.had_help and not self.is_practice and bool(after.outcome.moves)
        asked_in_vain = event in _QUESTION_MARKS and after is self.round and not after.takes_any_key
        return replace(self, round=after, helped=self.helped or helped, has_no_hint=asked_in_vain)

    def _update_paused(self, event: Event, now: float, paused_at: float) -> "Play":
        if event in (ESC, ENTER, " "):
            resumed = self.round.start(event, paused_at - self.stopped_for)
            stopped_for = self.stopped_for + now - paused_at
            return replace(
                self, round=resumed, paused_at=None, stopped_for=stopped_for, was_edited=False
            )
        if event in ("q", "Q") or (event in ("r", "R") and not self.in_series):
            return replace(self, ended_by=event)
        return self

    def restarted(self, now: float) -> "Play":
        """As it is `now`, for a new showing, whose clock will start from 0."""
        paused_at = None if self.paused_at is None else self.paused_at - now
        return replace(self, paused_at=paused_at, stopped_for=self.stopped_for - now)

    def view(self, now: float) -> Frame:
        title = self.game.title
        practice = ("Practice",) if self.is_practice else ()
        if self.paused_at is not None:
            return self._pause_screen(self.paused_at)._replace(
                title=title, tags=practice + self.tags
            )
        frame = with_status(self.round.view(now - self.stopped_for), self.game, self.round)
        return frame._replace(
            title=title,
            tags=practice + frame.tags + self.tags,
            controls=(*self._controls, *frame.controls, _PAUSE),
            until=frame.until + self.stopped_for,
            notice="No hints in this round" if self.has_no_hint else frame.notice,
            in_play=True,
        )

    @property
    def _controls(self) -> tuple[Control, ...]:
        has_hints = self.round.has_coach and not self.in_series
        return (*self.game.controls, _HINT) if has_hints else self.game.controls

    def _pause_screen(self, paused_at: float) -> Frame:
        keys = ", ".join(each.in_words for each in self._controls)
        told = [self.game.rules, self.more_rules, keys and f"In play: {keys}."]
        rules = ui.paragraphs("\n\n".join(filter(None, told)))
        costs_nothing = self.practice and self.penalty == MAKES_PRACTICE
        warning = "" if costs_nothing else pause_warning(self.round, self.penalty)
        news = ui.tight_column(ui.prose(warning, "bold"), news_line("Paused"))
        body = ui.poster("Paused", ui.the_bunny("asleep").alone, rules)
        if self.was_edited:
            body = self.round.view(paused_at - self.stopped_for).body
        controls = [control("resume", ESC)]
        if not self.in_series:
            controls.append(control("new round", "r"))
        controls.append(control("give up" if self.round.outcome.moves else "leave", "q"))
        return Frame(above(body, news), controls=tuple(controls))


def pause_warning(played: FullRound, penalty: str) -> str:
    if played.free_pauses is None or played.free_pauses > 0:
        return ""
    return f"One more pause {penalty}." if played.free_pauses == 0 else f"Pausing twice {penalty}."

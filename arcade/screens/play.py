"""A round in play, and its pause. Pausing stops the round's clock."""

from dataclasses import dataclass, replace

from arcade.art.bunny import bunny
from arcade.art.cabinet import panel
from arcade.art.poster import poster
from arcade.frame import NEVER, Frame, Span
from arcade.game import Game, Round
from arcade.scene import ENTER, ESC, INTERRUPTIONS, TICK, UNFOCUSED, Event, Scene
from arcade.screens.prompts import Prompt, prompt_buttons


@dataclass(frozen=True)
class Play(Scene):
    game: Game
    round: Round
    tag: str = ""
    practice: bool = False
    in_series: bool = False  # the daily or a match: no new round
    paused_at: float | None = None
    stopped_for: float = 0.0
    helped: bool = False  # help came after a move, in a round that would have counted
    key: Event = ""  # the key that gave the round up

    @property
    def done(self) -> bool:
        return self.round.done or bool(self.key)

    @property
    def again(self) -> bool:
        return self.key.lower() == "r"

    @property
    def is_practice(self) -> bool:
        return self.practice or self.round.is_practice

    @property
    def deadline(self) -> float:
        return self.round.deadline + self.stopped_for if self.paused_at is None else NEVER

    def repeats(self, key: Event) -> bool:
        return self.paused_at is None and self.round.repeats(key)

    def needs_latin(self, key: Event) -> bool:
        return self.paused_at is not None or self.round.needs_latin(key)

    def update(self, event: Event, now: float) -> "Play":
        if self.done:
            return self
        if self.paused_at is not None:
            return self._update_paused(event, now, self.paused_at)
        if event == UNFOCUSED and self.deadline == NEVER:
            return self
        if event == ESC or event in INTERRUPTIONS:
            return replace(self, round=self.round.paused(event), paused_at=now)
        round_now = now - self.stopped_for
        if event == TICK and now >= self.deadline:
            round_now = max(round_now, self.round.deadline)  # rounding must not make it early
        after = self.round.update(event, round_now)
        helped = after.is_practice and not self.is_practice and bool(after.outcome.moves)
        return replace(self, round=after, helped=self.helped or helped)

    def _update_paused(self, event: Event, now: float, paused_at: float) -> "Play":
        if event in (ESC, ENTER, " "):
            resumed = self.round.start(event, paused_at - self.stopped_for)
            return replace(
                self, round=resumed, paused_at=None, stopped_for=self.stopped_for + now - paused_at
            )
        if event in ("q", "Q") or (event in ("r", "R") and not self.in_series):
            return replace(self, key=event)
        return self

    def view(self, now: float) -> Frame:
        if self.paused_at is None:
            frame = self.round.view(now - self.stopped_for)
            frame = frame._replace(
                hints=f"{self.game.controls}   Esc pause", until=frame.until + self.stopped_for
            )
        else:
            frame = self._pause_screen()
        return frame._replace(title=self.game.title, tag=tagged(self.tag, self.is_practice))

    def _pause_screen(self) -> Frame:
        leaving = "q give up" if self.round.outcome.moves else "q leave"
        body = [
            *poster(
                "Paused",
                [*bunny(4, 7, "asleep"), Span(24, 7, "z"), Span(26, 6, "Z")],
                self.game.rules,
            ),
            *panel(f"Keys: {self.game.controls}", "Paused"),
        ]
        hints = (
            f"Esc, Enter or Space resume   {'' if self.in_series else 'r new round   '}{leaving}"
        )
        return Frame(body, hints=hints, buttons=prompt_buttons(Prompt("Paused")))


def tagged(tag: str, practice: bool) -> str:
    return f"Practice  {tag}".strip() if practice else tag

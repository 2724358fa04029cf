"""A program playing on the game's own board, beside its code."""

from dataclasses import dataclass, replace

from arcade.frame import NEVER, Frame, control, next_of
from arcade.game import Round
from arcade.modes.shared.prompts import LEAVING
from arcade.modes.shared.screens import Screen
from arcade.modes.watch.panel import with_program
from arcade.modes.watch.tape import Tape, TapedMove
from arcade.programs.messages import Glimpse
from arcade.scene import AWAY, ENTER, STALLED, TICK, Event, Self

RELOAD = "r"
_PACE = 1.1  # seconds a move
_REPLY_TIME = 0.5  # a reply stands alone for this long, before the program readies its next move
_GLANCE = 0.05  # how often we look for a move that the program has not made yet
_AT_ONCE = 200  # moves between frames, when running to the end


@dataclass(frozen=True, kw_only=True)
class Watch(Screen):
    tape: Tape
    round: Round
    moved_at: float = -_REPLY_TIME
    due: float = _PACE  # when to make the next move
    is_paused: bool = False
    is_hurrying: bool = False

    @property
    def deadline(self) -> float:
        return self.due

    @property
    def _made(self) -> int:
        return self.round.outcome.score

    def may_repeat(self, key: Event) -> bool:
        return key == " "

    def update(self, event: Event, now: float) -> Self:
        if event in LEAVING or event.lower() == RELOAD:
            return replace(self, ended_by=event)
        if event == ENTER:
            return replace(self, is_paused=False, is_hurrying=True, due=now)
        if event in ("p", "P") and self.is_paused:
            return replace(self, is_paused=False, due=now)
        if event in (AWAY, STALLED) or (event == " " and not self.is_paused):
            return self.paused()
        return self._advanced(now) if event in (" ", TICK) else self

    def paused(self) -> Self:
        return replace(self, is_paused=True, is_hurrying=False, due=NEVER)

    def _advanced(self, now: float) -> Self:
        is_whole = self.tape.is_whole  # asked first, since the tape may grow as we read it
        steps = self.tape.steps[self._made : self._made + (_AT_ONCE if self.is_hurrying else 1)]
        if not steps:
            return replace(self, ended_by=TICK) if is_whole else replace(self, due=now + _GLANCE)
        played = self.round
        for step in steps:
            played = self.tape.task.made(played, step.move, now)
        if played.done:  # its board has no picture of a win, so the result comes next
            return replace(self, round=played, ended_by=TICK)
        wait = NEVER if self.is_paused else _GLANCE if self.is_hurrying else _PACE
        return replace(self, round=played, moved_at=now, due=now + wait)

    def view(self, now: float) -> Frame:
        task, steps, made = self.tape.task, self.tape.steps, self._made
        played, step = self.round, steps[made - 1] if made else TapedMove(0, Glimpse())
        readies_at = self.moved_at + _REPLY_TIME
        # Between moves, the variables have caught up with the last reply, as the board has.
        if now >= readies_at and len(steps) > made:
            step = steps[made]
            played = task.aimed(played, step.move)
        frame = played.finale(0) if played.done else played.view(now)
        is_behind = len(steps) <= made and not self.tape.is_whole
        keys = (
            [control("step", " "), control("play", "p")]
            if self.is_paused
            else [control("pause", " ")]
        )
        return frame._replace(
            body=with_program(frame.part, self.tape.source, step.glimpse),
            title=task.game.title,
            tags=("Paused",) if self.is_paused else frame.tags,
            controls=(
                control("reload", RELOAD),
                control("to the end", ENTER),
                *keys,
                control("quit", LEAVING[0]),
            ),
            until=min(frame.until, now + _GLANCE if is_behind else next_of([readies_at], now)),
            in_play=True,
        )

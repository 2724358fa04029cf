"""The result of a round: the game's finale, and how the score compares."""

from dataclasses import dataclass, replace

from arcade.art.confetti import CONFETTI_TIME
from arcade.frame import NEVER, Frame, control, moving_until, next_of
from arcade.game import Game, Round
from arcade.layout import unbroken, whole_if_possible
from arcade.scene import ENTER, ESC, Event, Scene, is_key
from arcade.scores.records import Record
from arcade.screens.prompts import (
    CONTINUE,
    GUARD,
    LEAVING,
    NOT_YET,
    PLAY_AGAIN,
    above,
    news_line,
    plays_again,
)
from arcade.text import against_par


@dataclass(frozen=True)
class Result(Scene):
    game: Game
    round: Round
    record: Record
    best: int | None = None  # before this round
    run: int = 0  # and after it
    tags: tuple[str, ...] = ()
    in_series: bool = False
    is_replay: bool = False  # looked at again, from the history
    key: Event = ""  # the key that ended this screen
    again: bool = False

    @property
    def done(self) -> bool:
        return bool(self.key)

    @property
    def is_new_best(self) -> bool:
        record, rank = self.record, self.game.rank
        counts = not (record.lost or record.practice)
        return counts and bool(self.best) and rank(record.score) < rank(self.best or 0)

    @property
    def esc_is_final(self) -> bool:
        return not self.is_replay

    def needs_latin(self, key: Event) -> bool:
        return not self.in_series

    def update(self, event: Event, now: float) -> "Result":
        if self.is_replay:
            return replace(self, key=event) if event in (*LEAVING, ENTER) else self
        promised_any_key = self.in_series and event == ENTER
        if (
            now < GUARD
            or not is_key(event)
            or (self.round.is_own_key(event) and not promised_any_key)
        ):
            return self
        again = self.in_series or plays_again(event, strict=self.game.takes_late_keys)
        return self if again is None else replace(self, key=event, again=again)

    def view(self, now: float) -> Frame:
        frame = (self.round.celebrating() if self.is_new_best else self.round).finale(now)
        is_joyful = (self.record.won or self.is_new_best) and not self.is_replay
        question = CONTINUE if self.in_series else PLAY_AGAIN
        verdict = news_line(self._comparison(), f"Seed: {self.record.seed}")
        return frame._replace(
            body=above(whole_if_possible(frame.part), verdict),
            title=self.game.title,
            tags=("Practice",) * self.record.practice + self.tags,
            controls=(control("back", ESC),) * self.is_replay,
            prompt=None if self.is_replay else NOT_YET if now < GUARD else question,
            confetti=now if is_joyful else 0,
            until=min(
                frame.until,
                next_of([GUARD], now),
                moving_until(CONFETTI_TIME, now) if is_joyful else NEVER,
            ),
        )

    def _comparison(self) -> str:
        record, game, best, run = self.record, self.game, self.best, self.run
        phrases = [game.count(record.score)]
        if record.par and record.lost:
            phrases = [f"Lost after {phrases[0]}", f"par is {record.par}"]
        elif record.par:
            phrases.append(against_par(record.score, record.par))
        if not best:
            counts = record.score and not (record.lost or record.practice or self.is_replay)
            phrases += ["a first score"] * bool(counts)
        elif record.lost or game.rank(record.score) < game.rank(best):
            phrases.append(f"your best {'was' if self.is_new_best else 'is'} {best}")
        else:
            gap = abs(record.score - best)
            phrases.append(f"{gap} short of your best" if gap else "equals your best")
        if run > 1 and not record.practice:
            phrases.append(f"{run} in a row within par")
        is_untold = self.is_new_best and self.round.celebrating() is self.round
        return f"{unbroken('New best!')} " * is_untold + ", ".join(map(unbroken, phrases))

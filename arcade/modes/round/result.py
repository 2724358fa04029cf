"""The result of a round: the game's finale, and how the score compares."""

from dataclasses import dataclass, replace

from arcade.art.confetti import CONFETTI_TIME
from arcade.frame import NEVER, Frame, control, moving_until, next_of
from arcade.game import Game, Round
from arcade.layout import DETAIL, either, scroller, unbroken
from arcade.mistakes import returned
from arcade.modes.shared.prompts import (
    CONTINUE,
    KEYS_IGNORED_FOR,
    LEAVING,
    NOT_YET,
    PLAY_AGAIN,
    above,
    news_line,
    plays_again,
)
from arcade.scene import ENTER, ESC, Event, Scene, is_key
from arcade.scores.records import Record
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
        # The prompt of a series says "any key", so Enter must work there even in Cracker.
        is_late_move = self.round.is_own_key(event) and not (self.in_series and event == ENTER)
        if now < KEYS_IGNORED_FOR or is_late_move or not is_key(event):
            return self
        again = self.in_series or plays_again(event, strict=self.game.takes_late_keys)
        return self if again is None else replace(self, key=event, again=again)

    def view(self, now: float) -> Frame:
        own = self.round.finale_for_best(now) if self.is_new_best else None
        frame = own or returned(self.round, "finale", self.round.finale(now), expected=Frame)
        news = self._comparison()
        if self.is_new_best and not own:
            news = f"{unbroken('New best!')} {news}"
        body = either(scroller(frame.part), frame.part, priority=DETAIL)
        is_joyful = (self.record.won or self.is_new_best) and not self.is_replay
        question = CONTINUE if self.in_series else PLAY_AGAIN
        verdict = news_line(news, f"Seed: {self.record.seed}")
        return frame._replace(
            body=above(body, verdict),
            title=self.game.title,
            tags=("Practice", *self.tags) if self.record.practice else self.tags,
            controls=(control("back", ESC),) if self.is_replay else (),
            prompt=None if self.is_replay else NOT_YET if now < KEYS_IGNORED_FOR else question,
            confetti=now if is_joyful else 0,
            until=min(
                frame.until,
                next_of([KEYS_IGNORED_FOR], now),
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
            if record.score and not (record.lost or record.practice or self.is_replay):
                phrases.append("a first score")
        elif record.lost or game.rank(record.score) < game.rank(best):
            phrases.append(f"your best {'was' if self.is_new_best else 'is'} {best}")
        else:
            gap = abs(record.score - best)
            phrases.append(f"{gap} short of your best" if gap else "equals your best")
        if run > 1 and not record.practice:
            phrases.append(f"{run} in a row within par")
        return ", ".join(map(unbroken, phrases))

"""The result of a round: the game's finale, the coach's review, and how the score compares."""

from dataclasses import dataclass, replace

from arcade.art.cabinet import panel
from arcade.art.confetti import CONFETTI_TIME, confetti
from arcade.frame import Frame, moving_until, next_of
from arcade.game import Game, Review, Round
from arcade.scene import SCROLL_STEPS, Event, Scene, is_key
from arcade.scores.records import Record
from arcade.screens.play import tagged
from arcade.screens.prompts import (
    CONTINUE,
    GUARD,
    NO_PROMPT,
    PLAY_AGAIN,
    plays_again,
    prompt_buttons,
)
from arcade.screens.review import draw_review, scroll_limit
from arcade.text import against_par


@dataclass(frozen=True)
class Result(Scene):
    game: Game
    round: Round
    record: Record
    best: int | None = None  # before this round
    run: int = 0  # and after it
    review: Review | None = None
    tag: str = ""
    in_series: bool = False
    scroll: int = 0
    key: Event = ""  # the key that ended this screen
    again: bool = False

    @property
    def done(self) -> bool:
        return bool(self.key)

    @property
    def is_new_best(self) -> bool:
        record, rank = self.record, self.game.rank
        counts = not (record.lost or record.practice)
        return counts and self.best is not None and rank(record.score) < rank(self.best)

    @property
    def _scroll_limit(self) -> int:
        return scroll_limit(self.review, self.round.review_area) if self.review else 0

    @property
    def esc_is_final(self) -> bool:
        return True

    def needs_latin(self, key: Event) -> bool:
        return not self.in_series

    def repeats(self, key: Event) -> bool:
        return key in SCROLL_STEPS

    def update(self, event: Event, now: float) -> "Result":
        if event in SCROLL_STEPS and self._scroll_limit:
            scroll = self.scroll + SCROLL_STEPS[event]
            return replace(self, scroll=min(self._scroll_limit, max(0, scroll)))
        if now < GUARD or not is_key(event):
            return self
        again = self.in_series or plays_again(event, strict=self.game.takes_late_keys)
        return self if again is None else replace(self, key=event, again=again)

    def view(self, now: float) -> Frame:
        frame = self.round.finale(now)
        prompt = NO_PROMPT if now < GUARD else CONTINUE if self.in_series else PLAY_AGAIN
        body = [
            *frame.body,
            *(draw_review(self.review, self.round.review_area, self.scroll) if self.review else []),
            *panel(self._comparison(), prompt.text, f"Seed: {self.record.seed}"),
        ]
        until = min(frame.until, next_of([GUARD], now))
        if self.record.won or self.is_new_best:
            body += confetti(now, around=body)
            until = min(until, moving_until(CONFETTI_TIME, now))
        hints = "any key" if self.in_series else "y again   n leave"
        if self._scroll_limit:
            hints = f"arrows scroll   {hints}"
        return frame._replace(
            body=body,
            title=self.game.title,
            tag=tagged(self.tag, self.record.practice),
            hints=hints if prompt.text else "",
            buttons=prompt_buttons(prompt),
            until=until,
        )

    def _comparison(self) -> str:
        record, game, best, run = self.record, self.game, self.best, self.run
        phrases = [game.count(record.score)]
        if record.par and record.lost:
            phrases = [f"Lost after {phrases[0]}", f"par is {record.par}"]
        elif record.par:
            phrases.append(against_par(record.score, record.par))
        if best is None:
            phrases += [] if record.lost or record.practice else ["a first score"]
        elif record.lost or game.rank(record.score) < game.rank(best):
            phrases.append(f"your best {'was' if self.is_new_best else 'is'} {best}")
        else:
            gap = abs(record.score - best)
            phrases.append(f"{gap} short of your best" if gap else "equals your best")
        if run > 1 and not record.practice:
            phrases.append(f"par run {run}")
        return ("New best! " if self.is_new_best else "") + ", ".join(phrases)

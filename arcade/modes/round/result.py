"""The result of a round: the game's finale, and how the score compares."""

from dataclasses import dataclass, replace

from arcade.art import ui
from arcade.frame import NEVER, Frame, Prompt, control
from arcade.game import Game
from arcade.games import is_built_in, twist_for
from arcade.games.shared.fullround import FullRound, with_status
from arcade.modes import screens
from arcade.modes.screens import CONTINUE, PLAY_AGAIN, TWIST_KEY, Screen, above, news_line
from arcade.scene import ENTER, ESC, TICK, Event, Self
from arcade.scores.records import Record
from arcade.text import against_par, counted

_REST_OF_A_MOVE = 0.8  # seconds


@dataclass(frozen=True)
class Result(Screen):
    game: Game
    round: FullRound
    record: Record
    best: int | None = None  # before this round
    run: int = 0  # and after it
    is_ranked: bool = True  # or else it can be no best, though it was not lost
    tags: tuple[str, ...] = ()
    in_series: bool = False
    is_replay: bool = False  # looked at again, from the history
    points: int | None = None  # that it earned in the daily
    held: Event = ""  # an answer that may yet turn out to be the start of a move

    @property
    def is_new_best(self) -> bool:
        record = self.record
        rank = self.game.rank
        counts = self.is_ranked and not (record.lost or record.practice)
        return counts and self.best is not None and rank(record.score) < rank(self.best)

    @property
    def needs_latin(self) -> bool:
        return not self.in_series

    @property
    def _prompt(self) -> Prompt | None:
        if self.is_replay:
            return None
        return CONTINUE if self.in_series else PLAY_AGAIN

    @property
    def _headline(self) -> str:
        """In place of a puzzle's own."""
        return counted(self.points, "point") if self.points else ""

    @property
    def deadline(self) -> float:
        return self.last_stray_at + _REST_OF_A_MOVE if self.held else NEVER

    @property
    def _twist(self) -> type[Game] | None:
        """The twist that this result offers."""
        return None if self.in_series else twist_for(type(self.game))

    def is_waiting(self, now: float) -> bool:
        return not (self.is_replay or self.held) and now < self.last_stray_at + screens.STILL_FOR

    def update(self, event: Event, now: float) -> Self:
        if self.is_waiting(now):
            return replace(self, last_stray_at=now)
        if self.held:
            is_the_rest = event != TICK and self.round.is_play_key(event)
            return replace(
                self, last_stray_at=now, held="", ended_by="" if is_the_rest else self.held
            )
        if self.round.may_start_a_move(event) and not (self.is_replay or self.in_series):
            return replace(self, last_stray_at=now, held=event)
        is_meant = self.is_replay or not self._may_be_a_move(event)
        ends = is_meant and screens.answers(self._prompt, event)
        return replace(self, ended_by=event) if ends else self

    def _may_be_a_move(self, event: Event) -> bool:
        """From a player who has not noticed that the round is over."""
        if self.in_series:  # whose prompt says "any key", so Enter must work even in Cracker
            return event != ENTER and self.round.is_play_key(event)
        named = ["y", "n", "q", TWIST_KEY] if self._twist else ["y", "n", "q"]
        if self.round.takes_any_key and event != ESC and event.lower() not in named:
            return True
        return self.round.is_play_key(event)

    def view(self, now: float) -> Frame:
        played = self.round.for_result(self.game.par or 0, self.points, self._headline)
        own = played.finale_for_best() if self.is_new_best else None
        frame = own or with_status(played.finale(now), self.game, played)
        news = self._comparison()
        if self.is_new_best and not own:
            news = f"{ui.unbroken('New best!')} {news}"
        body = ui.either(ui.scroller(frame.body), frame.body, priority=ui.DETAIL)
        frame = frame._replace(
            body=above(body, news_line(news, f"Seed: {self.record.seed}")),
            title=self.game.title,
            tags=("Practice", *self.tags) if self.record.practice else self.tags,
            prompt=self._prompt,
        )
        if self.is_replay:
            return frame._replace(controls=(screens.BACK,))
        if twist := self._twist:
            frame = frame._replace(controls=(control(f"try {twist.title}", TWIST_KEY),))
        return screens.after_play(self, frame, now, is_joyful=self.record.won or self.is_new_best)

    def _comparison(self) -> str:
        record = self.record
        game = self.game
        run = self.run
        phrases = [game.count(record.score)]
        if record.lost:
            phrases = [f"Lost {'with' if game.more_is_better else 'after'} {phrases[0]}"]
        elif record.won and not is_built_in(game):  # whose own picture may not say so
            phrases = [f"You win {'with' if game.more_is_better else 'in'} {phrases[0]}"]
        if self.points is not None:  # the review tells of any moves over par
            return ", ".join(map(ui.unbroken, [*phrases, counted(self.points, "point")]))
        if record.par and record.lost:
            phrases.append(f"par is {record.par}")
        elif record.par:
            phrases.append(against_par(record.score, record.par))
        if self.is_ranked and not record.lost:
            phrases += self._beside_the_best()
        if run > 1 and not record.practice:
            phrases.append(f"{run} in a row within par")
        return ", ".join(map(ui.unbroken, phrases))

    def _beside_the_best(self) -> list[str]:
        score = self.record.score
        best = self.best
        if best is None:
            is_first = score and not (self.record.practice or self.is_replay)
            return ["a first score"] if is_first else []
        if self.game.rank(score) < self.game.rank(best):
            return [f"your best {'was' if self.is_new_best else 'is'} {best}"]
        if score == best:
            return ["equals your best"]
        return [f"{abs(score - best)} {'short of' if score < best else 'over'} your best"]

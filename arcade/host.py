"""Hosting one round of any game: its start screen, play, saving and the result."""

import datetime
from typing import NamedTuple

from arcade.game import Deal, Game
from arcade.loop import Loop
from arcade.scene import ESC, Event
from arcade.scores.book import Scorebook
from arcade.scores.records import Record, settings_text
from arcade.screens.play import Play
from arcade.screens.result import Result
from arcade.screens.start import Start


class Turn(NamedTuple):
    game: Game
    player: str
    seed: str
    key: Event  # the key that starts the round
    secret: int | None = None
    practice: bool = False
    in_series: bool = False
    daily: str | None = None
    to_beat: int | None = None  # in place of the player's own best
    tag: str = ""


class Started(NamedTuple):
    game: Game  # as the player set it up
    key: Event


class Ending(NamedTuple):
    record: Record | None  # None if the round was left unsaved
    goes_on: bool
    key: Event  # the last one pressed
    had_help: bool


class Host:
    def __init__(self, loop: Loop, book: Scorebook) -> None:
        self.loop, self.book = loop, book

    def start(self, game: Game, player: str, info: str = "", back: str = "back") -> Started | None:
        """None if the player went back."""
        start = self.loop.run(Start(game, player, info, self.book.take_notice(), back))
        return Started(start.game, start.key) if start.key != ESC else None

    def play(self, turn: Turn) -> Ending:
        game = turn.game.settle(turn.seed, turn.secret)
        self.book.refresh()
        before = self.book.standing(turn.player, game)
        history = self.book.history(turn.player, game) if game.drills else ()
        best = before.best if turn.to_beat is None else turn.to_beat
        dealt = game.deal(Deal(turn.seed, turn.secret, best, history)).start(turn.key, 0)
        practice = turn.practice or turn.secret is not None or game.drills

        play = Play(game, dealt, tag=turn.tag, practice=practice, in_series=turn.in_series)
        play = self.loop.run(play, if_stopped=lambda cut_short: self._save(turn, cut_short))
        record = self._save(turn, play)
        if record is None or record.abandoned:
            return Ending(record, play.again, play.key, play.round.is_practice)

        result = Result(
            play.round,
            record,
            before,
            review=play.round.review(),
            tag=turn.tag,
            notice=self.book.take_notice(),
            in_series=turn.in_series,
        )
        result = self.loop.run(result)
        return Ending(record, result.again, result.key, play.round.is_practice)

    def _save(self, turn: Turn, play: Play) -> Record | None:
        outcome = play.round.outcome
        if not (play.round.done or play.leaving_loses):
            return None
        record = Record(
            game=play.game.name,
            settings=settings_text(play.game),
            player=turn.player,
            finished_at=datetime.datetime.now(datetime.timezone.utc).isoformat(
                timespec="milliseconds"
            ),
            seed=turn.seed,
            score=outcome.score,
            won=outcome.won,
            practice=play.is_practice,
            abandoned=not play.round.done,
            par=play.game.par,
            daily=turn.daily,
            moves=outcome.moves,
        )
        self.book.save(record)
        return record

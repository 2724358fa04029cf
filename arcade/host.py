"""Hosting one round of any game: its start screen, play, saving and the result."""

import datetime
from typing import NamedTuple

from arcade.game import Deal, Game
from arcade.loop import Loop
from arcade.scene import ENTER, ESC, Event
from arcade.scores.book import Scorebook
from arcade.scores.records import Record, settings_text
from arcade.screens.play import Play
from arcade.screens.result import Result
from arcade.screens.start import Start
from arcade.terminal.signals import Stopped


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


class Ending(NamedTuple):
    record: Record | None  # None if the round was left unsaved
    goes_on: bool
    key: Event = ENTER


class Host:
    def __init__(self, loop: Loop, book: Scorebook) -> None:
        self.loop, self.book = loop, book

    def start(self, game: Game, player: str, info: str = "") -> tuple[Game, Event] | None:
        """The game as the player set it up, and the key that started it. None if they went back."""
        start = self.loop.run(Start(game, player, info, self.book.take_notice()))
        return (start.game, start.key) if start.key and start.key != ESC else None

    def play(self, turn: Turn) -> Ending:
        game = turn.game.settle(turn.seed, turn.secret)
        self.book.refresh()
        before = self.book.standing(turn.player, game)
        history = self.book.history(turn.player, game) if game.drills else ()
        best = before.best if turn.to_beat is None else turn.to_beat
        dealt = game.deal(Deal(turn.seed, turn.secret, best, history)).start(turn.key, 0)
        practice = turn.practice or turn.secret is not None or game.drills
        try:
            play = self.loop.run(Play(game, dealt, turn.tag, practice, turn.in_series))
        except Stopped:
            if isinstance(self.loop.scene, Play):
                self._save(turn, self.loop.scene)
            raise
        record = self._save(turn, play)
        if record is None or record.abandoned:
            return Ending(record, goes_on=play.exit == "again")
        notice = self.book.take_notice()
        result = Result(
            play.round, record, before, play.round.review(), turn.tag, notice, turn.in_series
        )
        result = self.loop.run(result)
        return Ending(record, result.again, result.key or ENTER)

    def _save(self, turn: Turn, play: Play) -> Record | None:
        """In a series, a round that was left after a move is saved too, as lost."""
        outcome = play.round.outcome
        if not (play.round.done or (turn.in_series and outcome.moves)):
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
            practice=play.practice or play.round.is_practice,
            abandoned=not play.round.done,
            par=play.game.par,
            daily=turn.daily,
            moves=outcome.moves,
        )
        self.book.save(record)
        return record

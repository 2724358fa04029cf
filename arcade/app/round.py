"""One round of any game: play it, saving it as it goes, and show its result."""

import datetime
import os
from typing import NamedTuple

from arcade.app.arcade import Arcade
from arcade.app.sharing import round_lines
from arcade.frame import NEVER
from arcade.game import Deal, Game
from arcade.games.tour import Stage
from arcade.scene import Event
from arcade.scores.records import Record, settings_text
from arcade.screens.play import Play
from arcade.screens.result import Result

_DISK_SHARE = 0.05  # of the time, while a clock is running


class Turn(NamedTuple):
    game: Game
    seed: str
    key: Event  # the key that starts the round
    player: str = ""  # if not the arcade's own
    secret: int | None = None
    practice: bool = False
    in_series: bool = False
    daily: str | None = None  # the date that it counts for
    tour: str | None = None
    stage: Stage | None = None
    resumes: Record | None = None  # this round, as it was cut short
    to_beat: int | None = None  # in place of the player's own best
    tags: tuple[str, ...] = ()


class Ending(NamedTuple):
    record: Record | None  # None if the round was left before a move
    goes_on: bool
    key: Event  # the last one pressed
    had_help: bool


def play_round(arcade: Arcade, turn: Turn) -> Ending:
    book = arcade.book
    book.refresh()
    player, game = turn.player or arcade.player, turn.game.decided_by(Deal(turn.seed, turn.secret))
    best = book.standing(player, game).best
    history = book.history(player, game) if game.drills else ()
    to_beat = None if turn.stage else best if turn.to_beat is None else turn.to_beat
    dealt = game.deal(
        Deal(turn.seed, turn.secret, to_beat, history, turn.stage and turn.stage.target)
    )
    practice = turn.practice or turn.secret is not None or game.drills
    if turn.resumes:
        dealt, practice = dealt.after(turn.resumes.moves), practice or turn.resumes.practice

    play = Play(
        game,
        dealt.start(turn.key, 0),
        turn.tags,
        practice,
        turn.in_series,
        turn.stage and turn.stage.is_decided,
    )
    saver = _Saver(arcade, turn, player)
    try:
        for latest in arcade.watch(play):
            saver.keep_up(play := latest)
    finally:
        record = saver.finish(play)
    if record is None or record.abandoned or turn.stage:
        return Ending(record, play.again, play.key, play.round.is_practice)

    run = book.standing(player, game).run
    result = Result(game, play.round, record, best, run, turn.tags, turn.in_series)
    result = arcade.show(result, round_lines(game, record, play.round))
    return Ending(record, result.again, result.key, play.round.is_practice)


class _Saver:
    """Saves each move once it is on screen, as an abandoned round, so that a kill loses nothing."""

    def __init__(self, arcade: Arcade, turn: Turn, player: str) -> None:
        self._arcade, self._turn, self._player = arcade, turn, player
        self._token = (turn.resumes and turn.resumes.token) or os.urandom(8).hex()
        self._unnamed = not (turn.player or arcade.knows_player)
        self._seen: Play | None = None
        self._saved = len(turn.resumes.moves) if turn.resumes else 0, False
        self._rests_until = -NEVER

    def keep_up(self, play: Play) -> None:
        now = self._arcade.clock.now
        if play is self._seen or play.done or (play.deadline < NEVER and now() < self._rests_until):
            return
        self._seen, progress = play, (len(play.round.outcome.moves), play.round.is_practice)
        if progress[0] and progress != self._saved:
            began, self._saved = now(), progress
            self._save(play, self._token)
            self._rests_until = began + (now() - began) / _DISK_SHARE

    def finish(self, play: Play) -> Record | None:
        if not (play.round.done or play.round.outcome.moves):
            return None
        can_resume = (self._turn.daily or self._turn.tour) and not play.done
        return self._save(play, self._token if can_resume else None)

    def _save(self, play: Play, token: str | None) -> Record:
        turn, outcome = self._turn, play.round.outcome
        now = self._arcade.clock.wall().astimezone(datetime.timezone.utc)
        review = play.round.review() if outcome.moves else None
        skill, had_help = review.skill if review else None, play.round.is_practice
        points = turn.stage and (0 if had_help else turn.stage.points(outcome, skill))
        record = Record(
            game=play.game.name,
            settings=settings_text(play.game),
            player=self._player,
            finished_at=now.isoformat(timespec="milliseconds"),
            seed=turn.seed,
            score=outcome.score,
            won=outcome.won,
            practice=play.is_practice,
            abandoned=not play.is_over,
            par=play.game.par,
            daily=turn.daily,
            moves=outcome.moves,
            skill=skill,
            tour=turn.tour,
            stage=turn.stage and turn.stage.number,
            points=points,
            secret=turn.secret,
            helped=had_help if turn.stage else play.helped,
            token=token,
        )
        self._arcade.book.save(record, self._token, self._unnamed)
        return record

"""Saving a round move by move, as abandoned until it ends, so that a kill loses nothing."""

import datetime
from typing import Any

from arcade.game import Round
from arcade.modes.arcade import Arcade
from arcade.modes.round.plan import RoundPlan
from arcade.modes.round.play import Play
from arcade.scores.marks import marked
from arcade.scores.records import Record, fresh_id, settings_text


class Saver:
    def __init__(self, arcade: Arcade, plan: RoundPlan, unstarted: Round) -> None:
        self._arcade, self._plan = arcade, plan
        self._id, self._token = plan.resumes.id if plan.resumes else fresh_id(), fresh_id()
        self._player = plan.player or arcade.player
        self._unnamed = not plan.player and arcade.is_unnamed
        self._can_resume = bool(plan.daily or plan.tour)
        self._seen: Play | None = None
        self._saved = self._progress(unstarted)

    def keep_up(self, play: Play) -> None:
        if play is not self._seen and not play.done and self._progress(play.round) != self._saved:
            self._save(play, is_unfinished=True)
        self._seen = play

    def finish(self, play: Play) -> Record | None:
        """None if the round has not ended: it had no move, or it may be resumed."""
        if play.round.done or (play.round.outcome.moves and (play.done or not self._can_resume)):
            return self._save(play, is_unfinished=False)
        if self._progress(play.round) != self._saved:
            self._save(play, is_unfinished=True)
        return None

    def _progress(self, played: Round) -> tuple[int, Any, tuple[bool, int] | None]:
        """A round is saved whenever this changes."""
        moves = len(played.outcome.moves)
        help_taken = (played.had_help, played.hints) if moves else None
        return moves, played.bookmark if self._can_resume else None, help_taken

    def _save(self, play: Play, is_unfinished: bool) -> Record:
        plan, outcome = self._plan, play.round.outcome
        now = self._arcade.clock.wall().astimezone(datetime.timezone.utc)
        record = Record(
            game=play.game.name,
            settings=settings_text(play.game),
            player=self._player,
            finished_at=now.isoformat(timespec="milliseconds"),
            seed=plan.seed,
            score=outcome.score,
            won=outcome.won,
            practice=play.is_practice,
            abandoned=not play.is_over,
            par=play.game.par,
            daily=plan.daily,
            moves=outcome.moves,
            tour=plan.tour,
            stage=plan.stage.number if plan.stage else None,
            secret=plan.secret,
            helped=play.round.had_help if plan.stage else play.helped,
            hints=play.round.hints,
            id=self._id,
        )
        if is_unfinished:
            record = record._replace(token=self._token, bookmark=play.round.bookmark)
        record = marked(record, play.round)
        self._arcade.book.save(record, self._token, resumed=plan.resumes, unnamed=self._unnamed)
        self._saved = self._progress(play.round)
        return record

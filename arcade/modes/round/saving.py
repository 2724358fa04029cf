"""Saving a round move by move, as abandoned until it ends, so that a kill loses nothing."""

import datetime
import os

from arcade.frame import NEVER
from arcade.modes.arcade import Arcade
from arcade.modes.round.plan import RoundPlan
from arcade.modes.round.play import Play
from arcade.scores.records import Record, settings_text

_DISK_SHARE = 0.05  # of the time, while a clock is running


class Saver:
    def __init__(self, arcade: Arcade, plan: RoundPlan) -> None:
        self._arcade, self._plan = arcade, plan
        self._id = (plan.resumes and plan.resumes.unfinished_id) or os.urandom(8).hex()
        self._unnamed = not (plan.player or arcade.knows_player)
        self._seen: Play | None = None
        self._saved = len(plan.resumes.moves) if plan.resumes else 0, False
        self._rests_until = -NEVER

    def keep_up(self, play: Play) -> None:
        now = self._arcade.clock.now
        if play is self._seen or play.done or (play.deadline < NEVER and now() < self._rests_until):
            return
        self._seen, progress = play, (len(play.round.outcome.moves), play.round.is_practice)
        if progress[0] and progress != self._saved:
            began, self._saved = now(), progress
            self._save(play, is_unfinished=True)
            self._rests_until = began + (now() - began) / _DISK_SHARE

    def finish(self, play: Play) -> Record | None:
        if not (play.round.done or play.round.outcome.moves):
            return None
        can_resume = bool(self._plan.daily or self._plan.tour)
        return self._save(play, is_unfinished=can_resume and not play.done)

    def _save(self, play: Play, is_unfinished: bool) -> Record:
        plan, outcome, review = self._plan, play.round.outcome, play.round.review()
        now = self._arcade.clock.wall().astimezone(datetime.timezone.utc)
        record = Record(
            game=play.game.name,
            settings=settings_text(play.game),
            player=plan.player or self._arcade.player,
            finished_at=now.isoformat(timespec="milliseconds"),
            seed=plan.seed,
            score=outcome.score,
            won=outcome.won,
            practice=play.is_practice,
            abandoned=not play.is_over,
            par=play.game.par,
            daily=plan.daily,
            moves=outcome.moves,
            skill=review.skill if review else None,
            secret=plan.secret,
            helped=play.helped,
            unfinished_id=self._id if is_unfinished else None,
        )
        if plan.stage:
            helped = play.round.is_practice
            points = 0 if helped else plan.stage.points(outcome, record.skill)
            record = record._replace(
                tour=plan.tour, stage=plan.stage.number, points=points, helped=helped
            )
        self._arcade.book.save(record, self._id, self._unnamed)
        return record

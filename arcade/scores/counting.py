"""What a player's rounds add up to, in one game at one set of settings."""

from typing import NamedTuple

from arcade.game import Game
from arcade.scores.records import Record, Setup, setup_of

TREND = 12  # how many recent scores are kept


class Totals(NamedTuple):
    player: str
    game: Game
    played: int = 0
    best: int | None = None
    run: int = 0  # rounds in a row within par
    longest: int = 0
    recent: tuple[int | None, ...] = ()  # None for a lost round
    played_at: str = ""
    counted: int = 0  # rounds that were neither practice nor a tour's
    scores: tuple[tuple[int, int], ...] = ()  # of those that were not lost, and how often
    skills: tuple[int, ...] = ()  # the latest

    @property
    def setup(self) -> Setup:
        return setup_of(self.player, self.game)

    def after(self, record: Record) -> "Totals":
        totals = self._replace(played=self.played + 1, played_at=record.finished_at)
        if record.tour:
            return totals
        if record.practice:
            return totals._replace(run=0) if record.helped else totals
        if record.skill is not None and not record.abandoned:
            totals = totals._replace(skills=(*self.skills, record.skill)[-TREND:])
        score = None if record.lost else record.score
        totals = totals._replace(counted=self.counted + 1, recent=(*self.recent, score)[-TREND:])
        if score is None:
            return totals._replace(run=0)
        run = self.run + 1 if record.par and score <= record.par else 0
        scores = dict(self.scores)
        scores[score] = scores.get(score, 0) + 1
        return totals._replace(
            best=score if self.best is None else min(self.best, score, key=self.game.rank),
            run=run,
            longest=max(run, self.longest),
            scores=tuple(sorted(scores.items())),
        )

"""How a player stands in one game at one setup."""

from collections import Counter, deque
from collections.abc import Iterable
from typing import NamedTuple

from arcade.game import Game
from arcade.scores.records import Record

TREND = 12  # how many recent scores a standing keeps


class Counted(NamedTuple):
    """The part of a Record that a standing depends on, which is far quicker to read."""

    finished_at: str
    score: int
    won: bool | None
    practice: bool
    abandoned: bool
    helped: bool
    par: int | None
    tour: str | None
    skill: int | None


class Standing(NamedTuple):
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

    def after(self, rounds: Iterable[Record | Counted]) -> "Standing":
        _, game, played, best, run, longest, _, played_at, counted, _, _ = self
        scores, skills = Counter(dict(self.scores)), deque(self.skills, TREND)
        recent = deque(self.recent, TREND)
        for each in rounds:
            played, played_at = played + 1, each.finished_at
            if each.practice or each.tour:
                run = 0 if each.helped and not each.tour else run
                continue
            score = None if each.won == 0 or each.abandoned else each.score
            if score is not None and (best is None or game.rank(score) < game.rank(best)):
                best = score
            run = run + 1 if score is not None and each.par and score <= each.par else 0
            longest = max(run, longest)
            recent.append(score)
            counted += 1
            if score is not None:
                scores[score] += 1
            if each.skill is not None and not each.abandoned:
                skills.append(each.skill)
        return Standing(
            self.player,
            game,
            played,
            best,
            run,
            longest,
            tuple(recent),
            played_at,
            counted,
            tuple(sorted(scores.items())),
            tuple(skills),
        )

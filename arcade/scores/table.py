"""Totals as lines of a table, for the Scores screen and the `scores` command."""

import itertools
from collections.abc import Iterable
from typing import NamedTuple

from arcade.games import GAMES
from arcade.scores.totals import Totals
from arcade.text import clip, showable


class ScoreLine(NamedTuple):
    label: str
    best: str = ""
    totals: Totals | None = None
    player: str | None = None  # the name that stands above it, if it is that player's first line

    @property
    def cells(self) -> tuple[str, ...]:
        """The game, best, par run, longest run, rounds played and trend."""
        totals = self.totals
        if not totals:
            return self.label, self.best, "", "", "", ""
        has_a_par = totals.game.par or totals.longest  # without its file, only a run tells us
        runs = (str(totals.run), str(totals.longest)) if has_a_par else ("", "")
        return self.label, self.best, *runs, str(totals.played), _trend(totals)


def _bar(share: float) -> str:
    """`share` is from 0 to 1."""
    return "▁▂▃▅▆▇"[round(5 * share)]


def _trend(totals: Totals) -> str:
    """Taller is better, and × is a lost round."""
    if totals.skills:  # from 50 to 100, since few rounds are lower
        return "".join("×" if n is None else _bar(max(0, n - 50) / 50) for n in totals.skills)
    ranks = [None if n is None else totals.game.rank(n) for n in totals.recent]
    known = [rank for rank in ranks if rank is not None]
    worst = max(known, default=0)
    spread = max(known, default=0) - min(known, default=0)

    def share(rank: int) -> float:
        return (worst - rank) / spread if spread else 0.6

    return "".join("×" if rank is None else _bar(share(rank)) for rank in ranks)


def score_lines(
    every: Iterable[Totals], first: str = "", daily: ScoreLine | None = None
) -> tuple[ScoreLine, ...]:
    """The `first` player comes first, and the `daily` line follows that player's own lines."""

    def order(totals: Totals) -> tuple[object, ...]:
        player = totals.player
        game = totals.game
        names = [each.name for each in GAMES]
        family = game.twist_of or game.name
        place = names.index(family) if family in names else len(names)
        return player != first, player, place, game.twist_of, game.name, len(game.words), game.words

    own = list[ScoreLine]()
    others = list[ScoreLine]()
    for player, group in itertools.groupby(sorted(every, key=order), lambda each: each.player):
        lines = own if player == first else others
        for n, totals in enumerate(group):
            best = "-" if totals.best is None else totals.game.count(totals.best)
            heading = None if n else clip(showable(player), 30)
            lines.append(ScoreLine(f" {totals.game.full_title}", best, totals, heading))
    if daily and (own or others):
        own.append(daily)
    return (*own, *others)

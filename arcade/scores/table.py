"""Standings as lines of a table, for the scores screen and the `scores` command."""

from collections.abc import Iterable
from typing import NamedTuple

from arcade.games import GAMES
from arcade.scores.standing import Standing
from arcade.text import clip, showable

_LEVELS = "▁▂▃▅▆▇"


class Line(NamedTuple):
    cells: tuple[str, ...]  # the game, best, par run, longest run, rounds played and trend
    is_player: bool = False
    standing: Standing | None = None


def trend(standing: Standing) -> str:
    """Taller is better, and × is a lost round."""
    ranks = [None if n is None else standing.game.rank(n) for n in standing.recent]
    known = [rank for rank in ranks if rank is not None]
    worst, spread = max(known, default=0), max(known, default=0) - min(known, default=0)

    def level(rank: int) -> str:
        return _LEVELS[round((worst - rank) / spread * (len(_LEVELS) - 1)) if spread else 3]

    return "".join("×" if rank is None else level(rank) for rank in ranks)


def lines(standings: Iterable[Standing], first_player: str = "", *extras: Line) -> tuple[Line, ...]:
    """`extras` follow the first player's own lines."""

    def order(standing: Standing) -> tuple[bool, str, int, int, str]:
        player, game = standing.player, standing.game
        return player != first_player, player, GAMES.index(type(game)), len(game.words), game.words

    found: list[Line] = []
    player = None
    for standing in sorted(standings, key=order):
        if standing.player != player:
            player = standing.player
            found.append(Line((clip(showable(player), 30), "", "", "", "", ""), is_player=True))
        game = standing.game
        label = f" {game.full_title}"
        best = "-" if standing.best is None else game.count(standing.best)
        runs = (str(standing.run), str(standing.longest)) if game.par else ("", "")
        found.append(
            Line((label, best, *runs, str(standing.played), trend(standing)), standing=standing)
        )
    own = sum(bool(each.standing and each.standing.player == first_player) for each in found)
    end = own + bool(own)
    return (*found[:end], *extras, *found[end:]) if found else ()

"""Standings as lines of text, 74 cells wide, for the scores screen and the `scores` command."""

from collections.abc import Iterable
from typing import NamedTuple

from arcade.games import GAMES
from arcade.scores.standing import Standing
from arcade.text import clip, pad, showable, wrap

TREND_X = 62
HEADING = f"{'Game':26}{'Best':>11}{'Par run':>9}{'Longest':>8}{'Played':>7} Trend"
_LEVELS = "▁▂▃▅▆▇"


class Line(NamedTuple):
    text: str
    trend: str = ""
    is_player: bool = False


def trend(standing: Standing) -> str:
    """Taller is better, and × is a lost round."""
    ranks = [None if n is None else standing.game.rank(n) for n in standing.recent]
    known = [rank for rank in ranks if rank is not None]
    worst, spread = max(known, default=0), max(known, default=0) - min(known, default=0)

    def level(rank: int) -> str:
        return _LEVELS[round((worst - rank) / spread * (len(_LEVELS) - 1)) if spread else 3]

    return "".join("×" if rank is None else level(rank) for rank in ranks)


def lines(standings: Iterable[Standing], first_player: str = "") -> list[Line]:
    def order(standing: Standing) -> tuple[bool, str, int, int, str]:
        player, game = standing.player, standing.game
        return player != first_player, player, GAMES.index(type(game)), len(game.words), game.words

    found: list[Line] = []
    player = None
    for standing in sorted(standings, key=order):
        if standing.player != player:
            player = standing.player
            if found:
                found.append(Line(""))
            found.append(Line(clip(showable(player), 40), is_player=True))
        game = standing.game
        label, *more = wrap(f"{game.title} ({game.words})" if game.words else game.title, 25)
        best = "-" if standing.best is None else game.count(standing.best)
        runs = f"{standing.run:>9}{standing.longest:>8}" if game.par else " " * 17
        found.append(
            Line(f" {pad(label, 25)}{best:>11}{runs}{standing.played:>7}", trend(standing))
        )
        found += [Line(f"   {line}") for line in more]
    return found

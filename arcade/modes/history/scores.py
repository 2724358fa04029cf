"""The scores screen."""

import itertools
from dataclasses import dataclass

from arcade.art.creatures import the_bunny
from arcade.art.poster import trophies
from arcade.frame import Frame, control
from arcade.layout import (
    DETAIL,
    Column,
    Row,
    at_least,
    column,
    described,
    either,
    prose,
    row_or_column,
    table,
)
from arcade.modes.shared.prompts import BACK, CHOOSE
from arcade.modes.shared.screens import ListScreen
from arcade.scene import ENTER, click_event
from arcade.scores.table import ScoreLine

_COLUMNS = (
    Column("Game", least=14),
    Column("Best", right=True),
    Column("Par run", right=True, drop_order=1),
    Column("Longest", right=True, drop_order=4),
    Column("Played", right=True, drop_order=2),
    Column("Trend", drop_order=3, ink="magenta", is_art=True),
)
_RUNS = "Par run: wins in a row within par, the coach's score."
_TRENDS = "Trend: taller is better, x is lost."


@dataclass(frozen=True)
class ScoresScreen(ListScreen):
    lines: tuple[ScoreLine, ...]
    player: str

    @property
    def choices(self) -> list[ScoreLine]:
        return [line for line in self.lines if not line.is_player]

    @property
    def count(self) -> int:
        return len(self.choices)

    def view(self, now: float) -> Frame:
        rows, numbers = [], itertools.count()
        for line in self.lines:
            if line.is_player:
                rows.append(Row(line.cells, "bold", selected=False, said=f"Scores of {line.label}"))
            else:
                n = next(numbers)
                rows.append(Row(line.cells, key=click_event(n), selected=n == self.selected))
        if rows:
            with_trends = at_least(prose(f"{_RUNS} {_TRENDS}", "magenta"), width=70)
            legend = either(prose(_RUNS, "magenta"), with_trends, priority=DETAIL)
            scores = table(_COLUMNS, rows, described(legend, _RUNS))
        else:
            scores = row_or_column(the_bunny("asleep").alone, prose("No scores yet. Play a round!"))
        moving = (CHOOSE, control("history", ENTER)) if rows else ()
        body = column(trophies("Scores"), scores)
        return Frame(
            body,
            "Scores",
            player=self.player,
            controls=(*moving, BACK),
            takes_arrows=True,
        )

"""The scores screen."""

import itertools
from dataclasses import dataclass

from arcade.art.creatures import the_bunny
from arcade.art.lettering import in_lights
from arcade.frame import Frame, control
from arcade.layout import (
    DETAIL,
    Column,
    Row,
    blank,
    column,
    left_column,
    optional,
    prose,
    row_or_column,
    table,
    undescribed,
    words,
)
from arcade.modes.shared.lists import ListScreen
from arcade.modes.shared.prompts import BACK, CHOOSE
from arcade.scene import ENTER, click_event
from arcade.scores.table import ScoreLine
from arcade.text import counted

_COLUMNS = (
    Column("Game", least=16),
    Column("Best", right=True),
    Column("Played", right=True, drop_order=2),
    Column("Trend", drop_order=3, ink="magenta", is_art=True),
)
_TRENDS = "Trend: taller is better, × is lost."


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
            label, best, _, _, played, trend = line.cells  # the runs are in a game's history
            cells = label, best, played, trend
            if line.is_player:
                rows.append(Row(cells, "bold", selected=False, said=f"Scores of {line.label}"))
            else:
                n = next(numbers)
                rows.append(Row(cells, key=click_event(n), selected=n == self.selected))
        if rows:
            legend = optional(left_column(words(_TRENDS), blank(44, 0)), DETAIL)
            scores = table(_COLUMNS, rows, undescribed(legend))
        else:
            scores = row_or_column(the_bunny("asleep").alone, prose("No scores yet. Play a round!"))
        moving = (CHOOSE, control("history", ENTER)) if rows else ()
        own = (each.totals for each in self.lines if each.totals)
        rounds = sum(each.played for each in own if each.player == self.player)
        body = column(
            in_lights(counted(rounds, "round") if rounds else "Have a go", "magenta"), scores
        )
        return Frame(
            body,
            "Scores",
            player=self.player,
            controls=(*moving, BACK),
            takes_arrows=True,
        )

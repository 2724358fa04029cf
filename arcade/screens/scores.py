"""The scores screen."""

import itertools
from dataclasses import dataclass, replace

from arcade.art.creatures import sized, the_bunny
from arcade.art.lettering import in_lights
from arcade.art.sprites import sprite
from arcade.frame import Frame, control
from arcade.layout import (
    DETAIL,
    ORNAMENT,
    Column,
    Part,
    Row,
    column,
    either,
    flow,
    prose,
    roomy,
    row,
    table,
    told,
)
from arcade.scene import DOWN, ENTER, ESC, LIST_STEPS, UP, Event, Scene, pick_of, picked
from arcade.scores.table import Line
from arcade.screens.prompts import LEAVING

_COLUMNS = (
    Column("Game", least=14),
    Column("Best", right=True),
    Column("Par run", right=True, spare=1),
    Column("Longest", right=True, spare=4),
    Column("Played", right=True, spare=2),
    Column("Trend", spare=3, ink="magenta", is_art=True),
)
_RUNS = "Par run: wins in a row within par, the coach's score."
_TRENDS = "Trend: taller is better, x is lost."


def trophies(title: str) -> Part:
    lights, (small, large) = in_lights(title, "magenta"), sized(11, 5, sprite, "things", "trophy")
    return either(
        lights,
        roomy(row(small, lights, small), width=70),
        roomy(row(large, lights, large), width=110),
        adds=ORNAMENT,
        delay=3,
    )


@dataclass(frozen=True)
class Scores(Scene):
    lines: tuple[Line, ...]
    player: str
    selected: int = 0  # among the lines that are not players' names
    opened: Line | None = None
    went_back: bool = False

    @property
    def done(self) -> bool:
        return self.went_back or self.opened is not None

    @property
    def _choices(self) -> list[Line]:
        return [line for line in self.lines if not line.is_player]

    def repeats(self, key: Event) -> bool:
        return key in LIST_STEPS

    def needs_latin(self, key: Event) -> bool:
        return True

    def update(self, event: Event, now: float) -> "Scores":
        chosen = self.selected if event == ENTER else pick_of(event)
        if self.lines and chosen is not None:
            return replace(self, selected=chosen, opened=self._choices[chosen])
        selected = (self.selected + LIST_STEPS.get(event, 0)) % max(1, len(self._choices))
        return replace(self, selected=selected, went_back=event in (*LEAVING, ENTER))

    def view(self, now: float) -> Frame:
        rows, numbers = [], itertools.count()
        for cells, is_player, _ in self.lines:
            n = -1 if is_player else next(numbers)
            rows.append(
                Row(
                    cells,
                    "bold" if is_player else "plain",
                    "" if is_player else picked(n),
                    n == self.selected,
                )
            )
        if rows:
            with_trends = roomy(prose(f"{_RUNS} {_TRENDS}", "magenta"), width=70)
            legend = either(prose(_RUNS, "magenta"), with_trends, adds=DETAIL)
            scores = table(_COLUMNS, rows, told(legend, _RUNS))
        else:
            scores = flow(the_bunny("asleep").alone, prose("No scores yet. Play a round!"))
        moving = (control("choose", UP, DOWN), control("history", ENTER)) if rows else ()
        body = column(trophies("Scores"), scores)
        return Frame(
            body,
            "Scores",
            status=self.player,
            controls=(*moving, control("back", ESC)),
            takes_arrows=True,
        )

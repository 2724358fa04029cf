"""The scores screen."""

from dataclasses import dataclass, replace

from arcade.art.creatures import sized, the_bunny
from arcade.art.lettering import in_lights
from arcade.art.sprites import sprite
from arcade.frame import Frame, control
from arcade.layout import (
    NOTHING,
    ORNAMENT,
    Column,
    Part,
    Row,
    column,
    either,
    flow,
    prose,
    row,
    table,
    told,
)
from arcade.scene import ENTER, ESC, Event, Scene
from arcade.scores.table import Line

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
    trophy = either(NOTHING, *sized(11, 5, sprite, "things", "trophy"), adds=ORNAMENT, delay=3)
    return row(trophy, in_lights(title, "magenta"), trophy)


@dataclass(frozen=True)
class Scores(Scene):
    lines: tuple[Line, ...]
    player: str
    done: bool = False

    def needs_latin(self, key: Event) -> bool:
        return True

    def update(self, event: Event, now: float) -> "Scores":
        return replace(self, done=event in (ESC, ENTER, "q", "Q"))

    def view(self, now: float) -> Frame:
        rows = [Row(line.cells, "bold" if line.is_player else "plain") for line in self.lines]
        if rows:
            scores = table(_COLUMNS, rows, told(prose(f"{_RUNS} {_TRENDS}", "magenta"), _RUNS))
        else:
            scores = flow(the_bunny("asleep").alone, prose("No scores yet. Play a round!"))
        body = column(trophies("Scores"), scores)
        return Frame(body, "Scores", status=self.player, controls=(control("back", ESC),))

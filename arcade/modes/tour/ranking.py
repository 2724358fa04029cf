"""A player's best tours."""

from dataclasses import dataclass, replace

from arcade.art.creatures import the_bunny
from arcade.art.poster import trophies
from arcade.frame import Frame, control
from arcade.layout import NOTHING, Column, Part, Row, column, prose, row_or_column, scrolling, table
from arcade.modes.arcade import Arcade
from arcade.modes.shared.prompts import LEAVING
from arcade.scene import ENTER, ESC, Event, Scene
from arcade.scores import tours
from arcade.scores.records import TourName


def best_tours(arcade: Arcade, pace: str, latest: TourName | None = None) -> Part:
    """A table, which marks the `latest` and scrolls if there is one."""
    ranked = arcade.book.ask(tours.best, arcade.player, pace)
    heading = "Best tours" if pace == "normal" else "Best relaxed"
    columns = Column(heading), Column("Points", right=True), Column("Stage", right=True, spare=1)
    rows = [
        Row(
            (f"{n}. {name.began_at[:10]}", str(points), str(stage)),
            "reverse" if name == latest else "plain",
        )
        for n, (name, points, stage) in enumerate(ranked, 1)
    ]
    return table(columns, rows, scrolls=latest is not None) if rows else NOTHING


@dataclass(frozen=True)
class BestTours(Scene):
    tables: tuple[Part, ...]
    player: str
    done: bool = False

    def needs_latin(self, key: Event) -> bool:
        return True

    def update(self, event: Event, now: float) -> "BestTours":
        return replace(self, done=event in (*LEAVING, ENTER))

    def view(self, now: float) -> Frame:
        is_empty = all(each is NOTHING for each in self.tables)
        tables = (
            prose("Nothing here yet.")
            if is_empty
            else scrolling(row_or_column(*self.tables, gap=6))
        )
        bunny = the_bunny("asleep" if is_empty else "pleased").alone
        body = column(trophies("Best tours"), row_or_column(bunny, tables))
        return Frame(body, "Best tours", status=self.player, controls=(control("back", ESC),))


def open_best_tours(arcade: Arcade) -> None:
    tables = best_tours(arcade, "normal"), best_tours(arcade, "relaxed")
    arcade.show(BestTours(tables, arcade.player))

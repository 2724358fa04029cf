"""A player's best tours."""

from arcade.art.creatures import the_bunny
from arcade.art.poster import trophies
from arcade.frame import Frame
from arcade.layout import NOTHING, Column, Part, Row, column, prose, row_or_column, scrolling, table
from arcade.modes.arcade import Arcade
from arcade.modes.shared.page import Page
from arcade.modes.shared.prompts import BACK
from arcade.scores import tours
from arcade.scores.records import TourName

_BESIDE_LATEST = 3


def best_tours(arcade: Arcade, pace: str, latest: TourName | None = None) -> Part:
    """A table. Given the `latest` tour, it is a short one that marks that tour."""
    ranked = arcade.book.ask(tours.best, arcade.player, pace)
    heading = "Best tours" if pace == "normal" else "Best relaxed"
    columns = (
        Column(heading),
        Column("Points", right=True),
        Column("Stage", right=True, drop_order=1),
    )
    rows = [
        Row(
            (
                f"{n}. {'This one' if name == latest else name.began_at[:10]}",
                str(points),
                str(stage),
            ),
            "bold" if name == latest else "plain",
        )
        for n, (name, points, stage) in enumerate(ranked, 1)
        if latest in (None, name) or n <= _BESIDE_LATEST
    ]
    return table(columns, rows, scrolls=latest is not None) if rows else NOTHING


def open_best_tours(arcade: Arcade) -> None:
    tables = best_tours(arcade, "normal"), best_tours(arcade, "relaxed")
    if tables == (NOTHING, NOTHING):
        beside = the_bunny("asleep").alone, prose("Nothing here yet.")
    else:
        beside = the_bunny("pleased").alone, scrolling(row_or_column(*tables, gap=6))
    best = arcade.book.ask(tours.best, arcade.player, "normal")
    body = column(
        trophies(f"{best[0].points} points" if best else "Have a go"), row_or_column(*beside)
    )
    arcade.show(Page(Frame(body, "Best tours", player=arcade.player, controls=(BACK,))))

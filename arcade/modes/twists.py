"""The Twists screen."""

from dataclasses import dataclass

from arcade.art import ui
from arcade.frame import Frame
from arcade.game import Game
from arcade.games.twists import TWISTS
from arcade.modes.arcade import Arcade
from arcade.modes.menu import MenuItem
from arcade.modes.screens import ListScreen
from arcade.modes.settings import in_force_for
from arcade.modes.solo import play_game
from arcade.scene import ENTER, Event, Self, click_event, number_key


@dataclass(frozen=True)
class TwistsScreen(ListScreen[MenuItem]):
    def update(self, event: Event, now: float) -> Self:
        keys = [item.key for item in self.items]
        key = str(number_key(event))
        return super().update(click_event(keys.index(key)) if key in keys else event, now)

    def view(self, now: float) -> Frame:
        columns = (
            ui.Column(ink="bold"),
            ui.Column(drop_order=2),
            ui.Column("Best", least=8),
        )
        rows = [
            ui.Row(
                (f"[{item.key}] {item.title}", item.blurb, item.best),
                key=click_event(n),
                selected=n == self.selected,
            )
            for n, item in enumerate(self.items)
        ]
        chosen = self.items[self.selected]
        # Where the table has no room for what each twist is, that is said of the selected one.
        blurb = ui.either(ui.words(chosen.blurb, room=36), ui.blank(66, 0), priority=ui.DETAIL)
        bunny = ui.the_bunny("watching", "pocket").alone
        name = ui.at_least(ui.in_lights(chosen.title), width=(0, ui.ANY))
        choices = ui.tight_column(ui.table(columns, rows), blurb, gap=(0, 2))
        return self.framed(ui.column(ui.row(bunny, name), choices), "Twists", "play")


async def open_twists(arcade: Arcade) -> None:
    selected = 0
    while True:
        items = tuple(_item(arcade, kind) for kind in TWISTS)
        screen = await arcade.show(TwistsScreen(items, arcade.player, selected=selected))
        if screen.ended_by != ENTER:
            return
        selected = screen.selected
        await play_game(arcade, TWISTS[selected])


def _item(arcade: Arcade, kind: type[Game]) -> MenuItem:
    game = kind.from_flags(in_force_for(arcade, kind).flags)
    best = arcade.book.totals(arcade.player, game).best
    in_words = "" if best is None else game.count(best)
    return MenuItem(str(TWISTS.index(kind) + 1), kind.title, kind.blurb, best=in_words)

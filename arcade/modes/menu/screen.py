"""The menu's screen."""

from dataclasses import dataclass, replace
from functools import lru_cache
from typing import NamedTuple

from arcade.art.creatures import sized, the_bunny
from arcade.art.lettering import SMALL, lettering
from arcade.art.sprites import sprite
from arcade.drawing import Drawing
from arcade.frame import Frame, control
from arcade.games import GAMES
from arcade.layout import (
    DETAIL,
    LARGER_ART,
    LETTERING,
    Column,
    Part,
    Row,
    blank,
    either,
    optional,
    prose,
    row_or_column,
    table,
    tight_column,
    words,
)
from arcade.modes.shared.prompts import CHOOSE
from arcade.modes.shared.screens import Screen
from arcade.scene import ENTER, ESC, LIST_STEPS, Event, Self, is_character, number_key
from arcade.text import spelled

DAILY, TOUR, TWISTS_KEY, DUEL, SCORES, NAME, QUIT = "d", "t", "w", "v", "s", "n", "q"
_COLUMNS = (
    Column("Game"),
    Column(drop_order=2),
    Column("Best", least=11),
    Column("Par run", right=True, drop_order=1),
)
_CONTROLS = (
    CHOOSE,
    control("open", ENTER),
    control("name", NAME),
    control("quit", QUIT),
)
_ABOUT_RUNS = "Par run: coach-level wins in a row."
_ABOUT_SKILL = "Skill is how well you guess, of 100."


class MenuItem(NamedTuple):
    key: str
    title: str
    blurb: str
    best: str = ""
    run: str = ""
    is_skill: bool = False  # then `best` is recent Skill


def _logo(is_small: bool) -> Drawing:
    if is_small:
        return [*sprite("things", "pocket"), *lettering(17, 3, "ARCADE", size=SMALL, ink="yellow")]
    return [*sprite("things", "pocket"), *sprite("things", "arcade", y=3)]


def banner() -> Part:
    small, _ = sized(_logo, True, width=35, height=7)
    logo = either(small, *sized(_logo, False, width=47, height=7), priority=LARGER_ART)
    games = f"{spelled(len(GAMES)).title()} small games"
    credit = optional(prose(f"{games}, by the Pocket Arcade authors", least=22), LETTERING)
    name = optional(tight_column(logo, credit, gap=(0, 1)), LETTERING)
    return row_or_column(the_bunny("waiting", "pocket").alone, name, gap=3, tight=True)


@lru_cache(maxsize=16)  # saves 0.2 of the 0.3 ms that an arrow key would take
def _body(items: tuple[MenuItem, ...], selected: int) -> Part:
    rows = [
        Row((f"[{key}] {title}", *details), key=key, selected=n == selected)
        for n, (key, title, *details, _) in enumerate(items)
    ]
    notes = [_ABOUT_SKILL] if any(each.is_skill for each in items) else []
    notes += [_ABOUT_RUNS] if any(each.run for each in items) else []
    # Where the table has no room for what each game is, that is said of the selected one.
    blurb = either(words(items[selected].blurb, room=36), blank(76, 0), priority=DETAIL)
    choices = table(_COLUMNS, rows, prose(" ".join(notes), "magenta"))
    return row_or_column(banner(), tight_column(choices, blurb, gap=(0, 2)))


@dataclass(frozen=True)
class Menu(Screen):
    """It ends on an item's key, NAME or QUIT."""

    items: tuple[MenuItem, ...]
    player: str
    selected: int = 0

    def may_repeat(self, key: Event) -> bool:
        return key in LIST_STEPS

    def update(self, event: Event, now: float) -> Self:
        key = str(number_key(event) or (event.lower() if is_character(event) else event))
        keys = [item.key for item in self.items]
        if key in LIST_STEPS:
            return replace(self, selected=(self.selected + LIST_STEPS[key]) % len(keys))
        if key in keys:
            return replace(self, selected=keys.index(key), ended_by=key)
        meanings = {ENTER: keys[self.selected], ESC: QUIT, QUIT: QUIT, NAME: NAME}
        return replace(self, ended_by=meanings.get(key, ""))

    def view(self, now: float) -> Frame:
        return Frame(
            _body(self.items, self.selected),
            "Pocket Arcade",
            player=self.player,
            controls=_CONTROLS,
            takes_arrows=True,
        )

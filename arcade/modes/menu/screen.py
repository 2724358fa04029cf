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
    at_least,
    column,
    either,
    optional,
    prose,
    row,
    row_or_column,
    table,
    tight_column,
    undescribed,
    wide_if_short,
    words,
)
from arcade.modes.shared.prompts import CHOOSE
from arcade.modes.shared.screens import Screen
from arcade.scene import (
    ARROW_FOR,
    ENTER,
    ESC,
    LEFT,
    LIST_STEPS,
    RIGHT,
    Event,
    Self,
    is_character,
    number_key,
)
from arcade.text import spelled

DAILY, TOUR, TWISTS_KEY, DUEL, SCORES, NAME, QUIT = "d", "t", "w", "v", "s", "n", "q"
_COLUMNS = Column(), Column(least=8)
_CONTROLS = (
    CHOOSE,
    control("open", ENTER),
    control("name", NAME),
    control("quit", QUIT),
)


class MenuItem(NamedTuple):
    key: str
    title: str
    blurb: str
    best: str = ""
    progress: str = ""

    def cells(self, is_narrow: bool) -> tuple[str, str]:
        label = f"[{self.key}] {self.title}"
        if is_narrow and self.best:
            return f"{label} {self.progress}".strip(), self.best.split(" (")[0]
        return label, ", ".join(filter(None, [self.progress, self.best]))

    @property
    def in_words(self) -> str:
        return ", ".join(filter(None, [*self.cells(is_narrow=False), self.blurb]))


def _logo(is_small: bool) -> Drawing:
    if is_small:
        return [*sprite("things", "pocket"), *lettering(17, 3, "ARCADE", size=SMALL, ink="yellow")]
    return [*sprite("things", "pocket"), *sprite("things", "arcade", y=3)]


def _banner() -> Part:
    small, _ = sized(_logo, True, width=35, height=7)
    logo = either(small, *sized(_logo, False, width=47, height=7), priority=LARGER_ART)
    games = f"{spelled(len(GAMES)).title()} small games"
    credit = optional(prose(f"{games}, by the Pocket Arcade authors", least=22), LETTERING)
    name = optional(tight_column(logo, credit, gap=(0, 1)), LETTERING)
    return row_or_column(the_bunny("waiting", "pocket").alone, name, gap=3, tight=True)


def with_banner(part: Part) -> Part:
    return wide_if_short(column(_banner(), part), row(_banner(), part))


@lru_cache(maxsize=16)  # saves 0.2 of the 0.3 ms that an arrow key would take
def _body(items: tuple[MenuItem, ...], selected: int) -> Part:
    def rows(is_narrow: bool) -> list[Row]:
        return [
            Row(item.cells(is_narrow), key=item.key, selected=n == selected, said=item.in_words)
            for n, item in enumerate(items)
        ]

    wide = rows(is_narrow=False)
    games, modes = wide[: len(GAMES)], wide[len(GAMES) :]
    modes += [Row(("", ""), selected=False)] * (len(games) - len(modes))  # to keep the two level
    halves = (table(_COLUMNS, each, scrolls=False) for each in (games, modes))
    both = at_least(row(*halves, gap=4), width=70)
    choices = either(table(_COLUMNS, rows(is_narrow=True)), both, priority=DETAIL)
    blurb = undescribed(words(items[selected].blurb, room=36))
    return with_banner(tight_column(choices, blurb, gap=(0, 2)))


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
        if ARROW_FOR.get(key, key) in (LEFT, RIGHT):  # to the other column
            across = -len(GAMES) if self.selected >= len(GAMES) else len(GAMES)
            return replace(self, selected=min(self.selected + across, len(keys) - 1))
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

"""The menu."""

from dataclasses import dataclass, replace
from functools import cache
from typing import NamedTuple

from arcade.art.creatures import sized, the_bunny
from arcade.art.lettering import SMALL, lettering
from arcade.art.sprites import sprite
from arcade.drawing import Drawing
from arcade.frame import Frame, control
from arcade.layout import (
    DETAIL,
    LETTERING,
    Column,
    Part,
    Row,
    blank,
    either,
    flow,
    optional,
    prose,
    reused,
    stack,
    table,
    words,
)  # fmt: skip
from arcade.scene import DOWN, ENTER, ESC, LIST_STEPS, UP, Event, Scene, is_character, number_key
from arcade.text import spelled

DAILY, TOUR, SCORES, NAME, QUIT = "d", "t", "s", "n", "q"
_COLUMNS = (
    Column("Game"),
    Column(spare=2),
    Column("Best", least=11),
    Column("Par run", right=True, spare=1),
)
_CONTROLS = (
    control("choose", UP, DOWN),
    control("open", ENTER),
    control("name", NAME),
    control("quit", QUIT),
)
_ABOUT_RUNS = "Par run: coach-level wins in a row."
_ABOUT_SKILL = "Skill is how well you guess, of 100."


class Entry(NamedTuple):
    key: str
    title: str
    blurb: str
    best: str = ""
    run: str = ""
    is_skill: bool = False  # then `best` is recent Skill


def _logo(is_small: bool) -> Drawing:
    if is_small:
        return [*sprite("things", "pocket"), *lettering(17, 3, "ARCADE", SMALL, "yellow")]
    return [*sprite("things", "pocket"), *sprite("things", "arcade", 0, 3)]


@cache
def marquee(games: int) -> Part:
    logo = either(
        sized(35, 7, _logo, True)[0], *sized(47, 7, _logo, False), adds=LETTERING, delay=1
    )
    credit = prose(f"{spelled(games).title()} small games, by the Pocket Arcade authors", least=22)
    name = optional(stack(logo, optional(credit, LETTERING), gap=(0, 1)), LETTERING)
    return flow(the_bunny("waiting", "pocket").alone, name, gap=3, spread=False)


@reused
def _body(games: tuple[Entry, ...], others: tuple[Entry, ...], selected: int) -> Part:
    rows = [
        Row((f"[{key}] {title}", *details), key=key, selected=n == selected)
        for n, (key, title, *details, _) in enumerate(games + others)
    ]
    has_skill, has_run = any(each.is_skill for each in games), any(each.run for each in games)
    legend = prose(f"{_ABOUT_SKILL * has_skill} {_ABOUT_RUNS * has_run}".strip(), "magenta")
    # Where the table has no room for what each game is, that is said of the selected one.
    blurb = either(words((games + others)[selected].blurb, room=36), blank(76, 0), adds=DETAIL)
    return flow(marquee(len(games)), stack(table(_COLUMNS, rows, legend), blurb, gap=(0, 2)))


@dataclass(frozen=True)
class Menu(Scene):
    games: tuple[Entry, ...]
    others: tuple[Entry, ...]
    player: str
    selected: int = 0
    choice: str | None = None  # an entry's key, NAME or QUIT

    @property
    def done(self) -> bool:
        return self.choice is not None

    @property
    def entries(self) -> tuple[Entry, ...]:
        return self.games + self.others

    @property
    def esc_is_final(self) -> bool:
        return True

    def needs_latin(self, key: Event) -> bool:
        return True

    def repeats(self, key: Event) -> bool:
        return key in LIST_STEPS

    def update(self, event: Event, now: float) -> "Menu":
        key = str(number_key(event) or (event.lower() if is_character(event) else event))
        keys = [entry.key for entry in self.entries]
        if key in LIST_STEPS:
            return replace(self, selected=(self.selected + LIST_STEPS[key]) % len(keys))
        if key in keys:
            return replace(self, selected=keys.index(key), choice=key)
        choice = {ENTER: keys[self.selected], ESC: QUIT, QUIT: QUIT, NAME: NAME}.get(key)
        return replace(self, choice=choice)

    def view(self, now: float) -> Frame:
        return Frame(
            _body(self.games, self.others, self.selected),
            "Pocket Arcade",
            status=self.player,
            controls=_CONTROLS,
            takes_arrows=True,
        )

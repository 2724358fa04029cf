"""The menu."""

from dataclasses import dataclass, replace
from functools import cache
from typing import NamedTuple

from arcade.art.bunny import bunny
from arcade.art.sprites import sprite
from arcade.frame import Button, Drawing, Frame, Span, flush_right
from arcade.scene import ENTER, ESC, LIST_STEPS, Event, Scene, is_character, number_key
from arcade.text import clip, spelled

DAILY, SCORES, NAME, QUIT = "d", "s", "n", "q"
_TOP, _ROWS = 13, 9
_BLURB_X, _BEST_X, _END = 22, 56, 78


class Entry(NamedTuple):
    key: str
    title: str
    blurb: str
    best: str = ""
    run: str = ""


@cache
def marquee(games: int) -> Drawing:
    return [
        *bunny(2, 1, "waiting", "pocket"),
        *sprite("things", "pocket", 26, 2),
        *sprite("things", "arcade", 26, 5),
        Span(26, 10, f"{spelled(games).title()} small games, by the Pocket Arcade authors"),
    ]


@cache
def _row(entry: Entry, y: int, is_selected: bool) -> Drawing:
    label = f"[{entry.key}] {entry.title}"
    return [
        Span(2, y, ">" if is_selected else "", "magenta"),
        Span(4, y, label, "reverse" if is_selected else "plain"),
        Span(_BLURB_X, y, entry.blurb),
        Span(_BEST_X, y, clip(entry.best, _END - _BEST_X - len(entry.run) - bool(entry.run))),
        flush_right(_END, y, entry.run),
    ]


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
        games = len(self.games)
        body = [
            *marquee(games),
            Span(_BEST_X, _TOP - 1, "Best", "magenta"),
            Span(_END - 7, _TOP - 1, "Par run", "magenta"),
        ]
        buttons = []
        first = max(0, self.selected + 1 - _ROWS)
        for n, entry in enumerate(self.entries[first : first + _ROWS], first):
            y = _TOP + n - first + (n >= games and len(self.entries) < _ROWS)
            body += _row(entry, y, n == self.selected)
            buttons.append(Button(2, y, 76, 1, entry.key))
        hints = f"1-{games} d s choose   arrows, Enter   n name   q quit"
        return Frame(body, "Pocket Arcade", status=self.player, hints=hints, buttons=buttons)

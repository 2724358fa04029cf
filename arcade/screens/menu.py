"""The menu."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cache
from typing import NamedTuple

from arcade.art.bunny import bunny
from arcade.art.cabinet import notice_line
from arcade.art.sprites import sprite
from arcade.frame import Button, Drawing, Frame, Span, flush_right
from arcade.game import Game
from arcade.scene import ENTER, ESC, LIST_STEPS, Event, Scene
from arcade.scores.records import Standing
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


def game_entry(number: int, game: Game, standings: Sequence[Standing]) -> Entry:
    """Shows the best at the settings in force, or else at those last played."""
    played = [each for each in standings if each.game.name == game.name]
    entry = Entry(str(number), game.title, game.blurb, "none yet" if played else "try it!")
    scored = [each for each in played if each.best is not None]
    if not scored:
        return entry
    standing = max(scored, key=lambda each: (each.game.settings == game.settings, each.played_at))
    words, best = standing.game.words, standing.best or 0
    run = str(standing.run) if standing.game.par else ""
    return entry._replace(best=f"{best} ({words})" if words else game.count(best), run=run)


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
    entries: tuple[Entry, ...]  # the games, then the daily and the scores
    player: str
    notice: str = ""
    selected: int = 0
    choice: str | None = None  # an entry's key, NAME or QUIT

    @property
    def done(self) -> bool:
        return self.choice is not None

    def repeats(self, key: Event) -> bool:
        return key in LIST_STEPS

    def update(self, event: Event, now: float) -> "Menu":
        key = event.lower() if len(event) == 1 else event
        keys = [entry.key for entry in self.entries]
        if key in LIST_STEPS:
            return replace(self, selected=(self.selected + LIST_STEPS[key]) % len(keys))
        if key in keys:
            return replace(self, selected=keys.index(key), choice=key)
        choice = {ENTER: keys[self.selected], ESC: QUIT, QUIT: QUIT, NAME: NAME}.get(key)
        return replace(self, choice=choice)

    def view(self, now: float) -> Frame:
        games = len(self.entries) - 2
        body = [
            *marquee(games),
            Span(_BEST_X, _TOP - 1, "Best", "magenta"),
            Span(_END - 7, _TOP - 1, "Par run", "magenta"),
            *notice_line(_TOP + _ROWS, self.notice),
        ]
        buttons = []
        first = max(0, self.selected + 1 - _ROWS)
        for n, entry in enumerate(self.entries[first : first + _ROWS], first):
            y = _TOP + n - first + (n >= games and len(self.entries) < _ROWS)
            body += _row(entry, y, n == self.selected)
            buttons.append(Button(2, y, 76, 1, entry.key))
        hints = f"1-{games} d s choose   arrows, Enter   n name   q quit"
        return Frame(body, "Pocket Arcade", status=self.player, hints=hints, buttons=buttons)

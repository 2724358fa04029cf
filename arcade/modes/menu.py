"""The menu: its screen, what it shows of the scores, and where each choice leads."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import lru_cache, partial
from typing import NamedTuple

from arcade.art import ui
from arcade.contests import daily
from arcade.contests.daily import streak
from arcade.frame import Frame, control
from arcade.game import Game
from arcade.games import GAMES
from arcade.games.duel import Duel
from arcade.layout.drawing import Drawing
from arcade.modes.arcade import Arcade
from arcade.modes.launch import kind_for
from arcade.modes.screens import CHOOSE, Screen
from arcade.modes.settings import in_force_for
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
from arcade.scores import rounds, tours
from arcade.scores.totals import Totals
from arcade.text import spelled

DAILY, TOUR, TWISTS_KEY, DUEL, SCORES, NAME, QUIT = "d", "t", "w", "v", "s", "n", "q"
_COLUMNS = ui.Column(), ui.Column(least=8)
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
        return [
            *ui.sprite("things", "pocket"),
            *ui.lettering(17, 3, "ARCADE", size=ui.SMALL, ink="yellow"),
        ]
    return [*ui.sprite("things", "pocket"), *ui.sprite("things", "arcade", y=3)]


def _banner() -> ui.Part:
    small, _ = ui.sized(_logo, True, width=35, height=7)
    logo = ui.either(small, *ui.sized(_logo, False, width=47, height=7), priority=ui.LARGER_ART)
    games = f"{spelled(len(GAMES)).title()} small games"
    credit = ui.optional(ui.prose(f"{games}, by the Pocket Arcade authors", least=22), ui.LETTERING)
    name = ui.optional(ui.tight_column(logo, credit, gap=(0, 1)), ui.LETTERING)
    return ui.row_or_column(ui.the_bunny("waiting", "pocket").alone, name, gap=3, tight=True)


def with_banner(part: ui.Part) -> ui.Part:
    return ui.wide_if_short(ui.column(_banner(), part), ui.row(_banner(), part))


@lru_cache(maxsize=16)  # saves 0.2 of the 0.3 ms that an arrow key would take
def _body(items: tuple[MenuItem, ...], selected: int) -> ui.Part:
    def rows(is_narrow: bool) -> list[ui.Row]:
        return [
            ui.Row(item.cells(is_narrow), key=item.key, selected=n == selected, said=item.in_words)
            for n, item in enumerate(items)
        ]

    wide = rows(is_narrow=False)
    games, modes = wide[: len(GAMES)], wide[len(GAMES) :]
    modes += [ui.Row(("", ""), selected=False)] * (len(games) - len(modes))  # to keep the two level
    halves = (ui.table(_COLUMNS, each, scrolls=False) for each in (games, modes))
    both = ui.at_least(ui.row(*halves, gap=4), width=70)
    choices = ui.either(ui.table(_COLUMNS, rows(is_narrow=True)), both, priority=ui.DETAIL)
    blurb = ui.undescribed(ui.words(items[selected].blurb, room=36))
    return with_banner(ui.tight_column(choices, blurb, gap=(0, 2)))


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


_MODES: dict[str, str | type[Game]] = {
    DAILY: "daily",
    TOUR: "tour",
    TWISTS_KEY: "twists",
    DUEL: Duel,
    SCORES: "scores",
}


def open_menu(arcade: Arcade) -> None:
    selected = 0
    while True:
        today, menu = arcade.today(), _menu(arcade, selected)
        for latest in arcade.watch(menu, arcade.book.take_notice()):
            menu = latest
            if arcade.today() != today:
                break  # to draw the new day's menu
        selected = menu.selected
        if menu.ended_by == QUIT:
            return
        if menu.ended_by == NAME:
            from arcade.modes.name import choose_name

            choose_name(arcade)
        elif menu.ended_by:
            open_mode(
                arcade, _MODES.get(menu.ended_by) or kind_for(GAMES[selected], arcade.launch.flags)
            )
        arcade.book.refresh()


def open_mode(arcade: Arcade, mode: str | type[Game]) -> None:
    """Most are imported only now, so that the menu comes up sooner."""
    if mode == "daily":
        from arcade.modes.daily.flow import play_daily as play
    elif mode == "tour":
        from arcade.modes.tour import play_tour as play
    elif mode == "twists":
        from arcade.modes.twists import open_twists as play
    elif mode == "scores":
        from arcade.modes.history import open_scores as play
    elif isinstance(mode, str) or "bot" in arcade.launch.flags:
        from arcade.modes.watch import watch_program as play
    else:
        from arcade.modes.solo import play_game

        play = partial(play_game, kind=mode)
    play(arcade)


def _menu(arcade: Arcade, selected: int) -> Menu:
    book, player, today = arcade.book, arcade.player, arcade.today()
    totals = [each for each in book.all_totals() if each.player == player]
    kinds = [kind_for(game, arcade.launch.flags) for game in GAMES]
    games = [kind.from_flags(in_force_for(arcade, kind).flags) for kind in kinds]
    tries = book.ask(rounds.of_day, player, str(today)).values()
    done = sum(1 for each in tries if not each.token and each.slot != daily.TWIST_SLOT)
    days = streak(book.ask(rounds.daily_games, player), today)
    progress, kept = f"{done} of {daily.ROUNDS}", f"Streak: {days}" if days else ""
    best_tours = book.ask(tours.best, player, "normal")
    points = f"{best_tours[0].points} points" if best_tours else ""
    players = arcade.launch.flags.get("players")
    return Menu(
        items=(
            *(game_item(number, game, totals) for number, game in enumerate(games, 1)),
            MenuItem(DAILY, "Daily", "The same rounds for everyone today", kept, progress),
            MenuItem(TOUR, "Tour", "Three laps of all six, one score", best=points),
            MenuItem(
                TWISTS_KEY,
                "Twists",
                "Five games, each with a catch",
                f"today: {daily.twist_of(today).title}",
            ),
            MenuItem(DUEL, "Duel", Duel.blurb),
            MenuItem(SCORES, "Scores", "Bests and history"),
        ),
        player=f"A match for {len(players)}" if players else player,
        selected=selected,
        esc_quits=True,
    )


def game_item(number: int, game: Game, all_totals: Sequence[Totals]) -> MenuItem:
    """Shows the best at the settings in force, or else at those last played."""
    played = [each for each in all_totals if type(each.game) is type(game)]
    item = MenuItem(str(number), game.title, game.blurb)
    scored = [each for each in played if each.best is not None]
    if not scored:
        return item
    totals = max(scored, key=lambda each: (each.game.settings == game.settings, each.played_at))
    words, best = totals.game.words, game.count(totals.best or 0)
    return item._replace(best=f"{best} ({words})" if words else best)

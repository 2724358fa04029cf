"""The mode that the loop starts with: the menu and where it leads, or what the command named."""

import contextlib

from arcade.game import Game
from arcade.games import GAMES
from arcade.games.duel import Duel
from arcade.modes import menu
from arcade.modes.arcade import Arcade
from arcade.modes.launch import kind_for
from arcade.modes.notices import WithNotice

_MODES = {menu.DAILY: "daily", menu.TOUR: "tour", menu.TWISTS_KEY: "twists", menu.SCORES: "scores"}


class _NewDay(Exception):
    """Midnight has come, so the menu is out of date."""


async def main_mode(arcade: Arcade) -> None:
    launch = arcade.launch
    if launch.own:
        with launch.own.kept_off_the_screen():
            await _open(arcade, launch.own.kind)
    elif launch.command:
        await _open(arcade, launch.game or launch.command)
    else:
        await _open_menu(arcade)


async def _open_menu(arcade: Arcade) -> None:
    selected = 0
    while True:
        chosen = await _show_menu(arcade, selected)
        selected = chosen.selected
        if chosen.ended_by == menu.QUIT:
            return
        if chosen.ended_by == menu.NAME:
            await menu.choose_name(arcade)
        elif chosen.ended_by == menu.DUEL:
            await _open(arcade, Duel)
        elif chosen.ended_by in _MODES:
            await _open(arcade, _MODES[chosen.ended_by])
        elif chosen.ended_by:
            await _open(arcade, kind_for(GAMES[selected], arcade.launch.flags))
        arcade.book.refresh()


async def _show_menu(arcade: Arcade, selected: int) -> menu.Menu:
    """Until something is chosen, or the date changes."""
    today = arcade.today()

    def check_the_date(_: menu.Menu) -> None:
        if arcade.today() != today:
            raise _NewDay

    screen = WithNotice(menu.menu_for(arcade, selected), arcade.book.take_notice())
    showing = arcade.showing(screen, check_the_date)
    with contextlib.suppress(_NewDay):
        await showing
    return showing.scene.scene


async def _open(arcade: Arcade, mode: str | type[Game]) -> None:
    """Each is imported only now, which brings the menu up 20 ms sooner."""
    if mode == "daily":
        from arcade.modes.calendar import open_daily

        await open_daily(arcade)
    elif mode == "tour":
        from arcade.modes.tour import play_tour

        await play_tour(arcade)
    elif mode == "twists":
        from arcade.modes.twists import open_twists

        await open_twists(arcade)
    elif mode == "scores":
        from arcade.modes.history import open_scores

        await open_scores(arcade)
    elif isinstance(mode, str) or "bot" in arcade.launch.flags:
        from arcade.modes.watch import watch_program

        await watch_program(arcade)
    else:
        from arcade.modes.solo import play_game

        await play_game(arcade, mode)

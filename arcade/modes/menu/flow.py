"""What the menu shows of the scores, and where each of its choices leads."""

from collections.abc import Sequence

from arcade.contests import daily
from arcade.game import Game
from arcade.games import GAMES
from arcade.modes import duel
from arcade.modes.arcade import Arcade
from arcade.modes.daily.streaks import streak
from arcade.modes.launch import kind_for
from arcade.modes.menu.screen import (
    DAILY,
    DUEL,
    NAME,
    QUIT,
    SCORES,
    TOUR,
    TWISTS_KEY,
    Menu,
    MenuItem,
)
from arcade.modes.settings.flow import in_force_for
from arcade.scores import rounds, tours
from arcade.scores.counting import Totals
from arcade.scores.records import TWIST_SLOT

_MODES = {DAILY: "daily", TOUR: "tour", TWISTS_KEY: "twists", DUEL: "duel", SCORES: "scores"}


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
            from arcade.modes.menu.name import choose_name

            choose_name(arcade)
        elif menu.ended_by:
            open_mode(arcade, _MODES.get(menu.ended_by) or GAMES[selected].name)
        arcade.book.refresh()


def open_mode(arcade: Arcade, name: str) -> None:
    """Each is imported only now, so that the menu comes up sooner."""
    if name == "daily":
        from arcade.modes.daily.flow import play_daily

        play_daily(arcade)
    elif name == "tour":
        from arcade.modes.tour.flow import play_tour

        play_tour(arcade)
    elif name == "twists":
        from arcade.modes.twists import open_twists

        open_twists(arcade)
    elif name == "duel":
        from arcade.modes.duel.flow import play_duel

        play_duel(arcade)
    elif name == "scores":
        from arcade.modes.history.flow import open_scores

        open_scores(arcade)
    elif "bot" in arcade.launch.flags:
        from arcade.modes.watch.flow import watch_program

        watch_program(arcade, kind_for(name, arcade.launch.flags))
    else:
        from arcade.modes.solo import play_game

        play_game(arcade, kind_for(name, arcade.launch.flags))


def _menu(arcade: Arcade, selected: int) -> Menu:
    book, player, today = arcade.book, arcade.player, arcade.today()
    totals = [each for each in book.all_totals() if each.player == player]
    kinds = [kind_for(game.name, arcade.launch.flags) for game in GAMES]
    games = [kind.from_flags(in_force_for(arcade, kind).flags) for kind in kinds]
    tries = book.ask(rounds.of_day, player, str(today)).values()
    done = sum(1 for each in tries if not each.token and each.slot != TWIST_SLOT)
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
            MenuItem(DUEL, "Duel", duel.BLURB),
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

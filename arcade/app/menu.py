"""The menu, and where each of its choices leads."""

from collections.abc import Sequence

from arcade.app.arcade import Arcade
from arcade.app.daily import play_daily
from arcade.app.game import choices_for, play_game
from arcade.app.history import open_scores
from arcade.app.tour import play_tour
from arcade.game import Game
from arcade.games import daily
from arcade.scores.standing import Standing
from arcade.scores.streaks import streak
from arcade.screens.menu import DAILY, NAME, QUIT, SCORES, TOUR, Entry, Menu, marquee
from arcade.screens.name import NameEntry


def open_menu(arcade: Arcade) -> None:
    games, selected = arcade.launch.games, 0
    while True:
        today, menu = arcade.today(), _menu(arcade, selected)
        for latest in arcade.watch(menu, arcade.book.take_notice()):
            menu = latest
            if arcade.today() != today:
                break  # to draw the new day's menu
        selected = menu.selected
        if menu.choice == QUIT:
            return
        if menu.choice == NAME:
            if name := arcade.show(NameEntry(marquee(len(games)), arcade.player)).chosen:
                arcade.rename(name)
        elif menu.choice == DAILY:
            play_daily(arcade)
        elif menu.choice == TOUR:
            play_tour(arcade)
        elif menu.choice == SCORES:
            open_scores(arcade)
        elif menu.choice:
            play_game(arcade, type(games[selected]))
        arcade.book.refresh()


def _menu(arcade: Arcade, selected: int) -> Menu:
    player, today, players = arcade.player, arcade.today(), arcade.launch.flags.get("players")
    standings = [each for each in arcade.book.standings() if each.player == player]
    done = sum(not each.token for each in arcade.book.daily_rounds(player, str(today)).values())
    days = streak(arcade.book.daily_games(player), today)
    tours = arcade.book.best_tours(player, "normal")
    progress = f"Today's challenge: {done} of {len(daily.games({}))} played"
    games = [g.from_flags(choices_for(arcade, type(g)).flags) for g in arcade.launch.games]
    return Menu(
        games=tuple(game_entry(n, g, standings) for n, g in enumerate(games, 1)),
        others=(
            Entry(DAILY, "Daily", progress, f"Streak: {days}" if days else ""),
            Entry(
                TOUR,
                "Tour",
                "Three laps of all six, one score",
                f"{tours[0].points} points" if tours else "",
            ),
            Entry(SCORES, "Scores", "Bests and history"),
        ),
        player=f"A match for {len(players)}" if players else player,
        selected=selected,
    )


def game_entry(number: int, game: Game, standings: Sequence[Standing]) -> Entry:
    """Shows the best at the settings in force, or else at those last played."""
    played = [each for each in standings if each.game.name == game.name]
    entry = Entry(str(number), game.title, game.blurb, "none yet" if played else "try it!")
    scored = [each for each in played if each.best is not None]
    if not scored:
        return entry
    standing = max(scored, key=lambda each: (each.game.settings == game.settings, each.played_at))
    words, best = standing.game.words, standing.best or 0
    run = str(standing.run or "")
    if standing.skills:  # a best here is only luck
        return entry._replace(
            best=f"Skill {round(sum(standing.skills) / len(standing.skills))}",
            run=run,
            is_skill=True,
        )
    return entry._replace(best=f"{best} ({words})" if words else game.count(best), run=run)

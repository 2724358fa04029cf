"""The tour: a map before each stage, and a finale."""

import datetime

from arcade.app.arcade import Arcade
from arcade.app.choices import Choices
from arcade.app.history import best_tours
from arcade.app.launch import TOUR_SETTINGS
from arcade.app.round import Turn, play_round
from arcade.app.sharing import tour_lines
from arcade.chance import fresh_seed
from arcade.games import tour
from arcade.scene import ESC, TAB
from arcade.scores.records import Record, game_of
from arcade.scores.replay import replayed
from arcade.scores.tours import Tour, TourName
from arcade.screens.tour import Route, TourMap, finale


def play_tour(arcade: Arcade) -> None:
    choices = Choices(arcade, "tour", TOUR_SETTINGS, lambda _: None)
    while (played := _play_stages(arcade, choices)) is not None:
        is_practice = "seed" in choices.flags
        ranking = best_tours(arcade, played.name.pace, played.name)
        ending = finale(_route(played), _news(played), ranking, is_practice)
        if not arcade.show(ending, share=tour_lines(played)).again:
            return


def _play_stages(arcade: Arcade, choices: Choices) -> Tour | None:
    """None if the player left first. The tour then resumes next time."""
    played, cut_short = _tour_in_progress(arcade, choices)
    while not played.is_over:
        stage = tour.stages(played.name.pace)[len(played.records)]
        is_practice, is_last = "seed" in choices.flags, arcade.launch.command is not None
        key = arcade.show(
            TourMap(_route(played), stage, _news(played), choices.words(), is_practice, is_last)
        ).key
        if key == ESC:
            return None
        if key == TAB:
            choices.offer("Tour")
            played, cut_short = _tour_in_progress(arcade, choices)
            continue
        turn = Turn(
            stage.game,
            tour.seed(played.name.seed, stage),
            key,
            practice=is_practice,
            in_series=True,
            tour=str(played.name),
            stage=stage,
            resumes=cut_short,
            tags=(stage.goal,),
        )
        if (record := play_round(arcade, turn).record) is None:
            return None
        played, cut_short = played._replace(records=(*played.records, record)), None
    return played


def _tour_in_progress(arcade: Arcade, choices: Choices) -> tuple[Tour, Record | None]:
    """The latest with these settings if it is unfinished, and any stage that was cut short."""
    arcade.book.refresh()
    pace = "relaxed" if choices.flags.get("pace") == "relaxed" else "normal"
    seed = choices.flags.get("seed")
    for text, stages in sorted(arcade.book.tour_rounds(arcade.player).items(), reverse=True):
        name, records = TourName.read(text), [stages[n] for n in sorted(stages)]
        is_seeded = all(each.practice for each in records)
        if name.pace == pace and (name.seed == seed if is_seeded else seed is None):
            cut_short = records.pop() if records[-1].token else None
            is_whole = len(stages) == max(stages)  # an import or an edit may have left gaps
            if is_whole and not (earlier := Tour(name, tuple(records))).is_over:
                return earlier, cut_short
            break
    now = arcade.clock.wall().astimezone(datetime.timezone.utc)
    return Tour(TourName(f"{now:%Y-%m-%dT%H:%M:%S.%f}"[:-3], pace, seed or fresh_seed())), None


def _route(played: Tour) -> Route:
    return Route(tuple(played.cleared), played.lives, played.points)


def _news(played: Tour) -> str:
    """What came of the last stage, beyond being cleared or failed."""
    if not played.records:
        return ""
    last, stage = played.records[-1], tour.stages()[len(played.records) - 1]
    game = game_of(last.game, last.settings) or stage.game
    if stage.is_bonus:
        gained = played.lives > tour.lives_after(played.cleared[:-1])
        return "A carrot comes back!" if gained else "Your carrots stay as they are."
    score = f"{game.title}, {game.count(last.score)}"
    if last.points:
        return f"{score}, {last.points} points."
    again = replayed(last)
    answer = f" The answer was {again.answer}." if again and again.answer and not last.won else ""
    return f"{score}.{answer} It costs a carrot."

"""Playing the tour: a map before each stage, and a finale."""

import datetime

from arcade.chance import fresh_seed
from arcade.modes.arcade import Arcade
from arcade.modes.round.flow import play_round
from arcade.modes.round.plan import RoundPlan
from arcade.modes.settings.flow import Choices
from arcade.modes.shared.screens import Page
from arcade.modes.tour import rules as tour
from arcade.modes.tour.finale import tour_finale, tour_lines
from arcade.modes.tour.map import tour_map
from arcade.modes.tour.ranking import best_tours
from arcade.modes.tour.rules import TOUR_SETTINGS, Tour
from arcade.scene import ESC, TAB
from arcade.scores import tours
from arcade.scores.records import Record, TourName


def play_tour(arcade: Arcade) -> None:
    choices = Choices(arcade, "tour", TOUR_SETTINGS, check=lambda _: None)
    while (played := _play_stages(arcade, choices)) is not None:
        ranking = best_tours(arcade, played.name.pace, played.name)
        ending = tour_finale(played, ranking, is_practice="seed" in choices.flags)
        if not arcade.show(ending, share=tour_lines(played)).said_yes:
            return


def _play_stages(arcade: Arcade, choices: Choices) -> Tour | None:
    """None if the player left first. The tour then resumes next time."""
    played, cut_short = _tour_in_progress(arcade, choices)
    while not played.is_over:
        stage = tour.stages(played.name.pace)[len(played.records)]
        is_practice, is_last = "seed" in choices.flags, arcade.launch.command is not None
        frame = tour_map(played, choices.words(choices.flags), is_practice)
        key = arcade.show(Page(frame, follows_play=bool(played.records), is_last=is_last)).key
        if key == ESC:
            return None
        if key == TAB:
            choices.offer("Tour")
            played, cut_short = _tour_in_progress(arcade, choices)
            continue
        plan = RoundPlan(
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
        if (record := play_round(arcade, plan).record) is None:
            return None
        played, cut_short = played._replace(records=(*played.records, record)), None
    return played


def _tour_in_progress(arcade: Arcade, choices: Choices) -> tuple[Tour, Record | None]:
    """The latest with these settings if it is unfinished, and any stage that was cut short."""
    arcade.book.refresh()
    pace = "relaxed" if choices.flags.get("pace") == "relaxed" else "normal"
    seed = choices.flags.get("seed")
    for name, records in arcade.book.ask(tours.latest, arcade.player).items():
        is_seeded = all(each.practice for each in records)
        if name.pace == pace and (name.seed == seed if is_seeded else seed is None):
            is_whole = len(records) == records[-1].stage  # an import or an edit may leave gaps
            cut_short = records.pop() if records[-1].unfinished_id else None
            if is_whole and not (earlier := Tour(name, tuple(records))).is_over:
                return earlier, cut_short
            break
    now = arcade.clock.wall().astimezone(datetime.timezone.utc)
    return Tour(TourName(f"{now:%Y-%m-%dT%H:%M:%S.%f}"[:-3], pace, seed or fresh_seed())), None

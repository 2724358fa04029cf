"""Playing the tour: a map before each stage, and a finale."""

import datetime

from arcade.chance import fresh_seed
from arcade.contests import tour
from arcade.contests.tour import STAGES
from arcade.modes.arcade import Arcade
from arcade.modes.round.flow import play_round, warning_on_resuming
from arcade.modes.round.plan import RoundPlan
from arcade.modes.settings.flow import SettingsInForce
from arcade.modes.shared.page import Page
from arcade.modes.tour.finale import ENCORE_KEY, tour_finale, tour_lines
from arcade.modes.tour.map import GIVE_UP_KEY, asking_to_give_up, tour_map
from arcade.modes.tour.progress import Tour
from arcade.modes.tour.ranking import best_tours
from arcade.modes.tour.settings import TOUR_SETTINGS
from arcade.scene import ESC, TAB
from arcade.scores import preferences, tours
from arcade.scores.records import TourName

_PENALTY = "fails this stage"


def play_tour(arcade: Arcade) -> None:
    in_force = SettingsInForce(arcade, "tour", TOUR_SETTINGS, check=lambda _: None)
    while (played := _play_stages(arcade, in_force)) is not None:
        ranking = best_tours(arcade, played.name.pace, played.name)
        ending = tour_finale(played, ranking, is_practice="seed" in in_force.flags)
        ending = arcade.show(ending, share=tour_lines(played), about=played.name)
        if ending.ended_by.lower() == ENCORE_KEY and played.lives > 0:
            _note(arcade, played.name, "encore")
        elif not ending.said_yes:
            return


def _note(arcade: Arcade, name: TourName, wish: str) -> None:
    """Remember what the player wants of this tour, which its rounds alone would not show."""
    arcade.book.remember_settings(arcade.player, f"tour {name}", {"wish": wish})


def _wish(arcade: Arcade, name: TourName) -> object:
    return arcade.book.ask(preferences.settings, arcade.player, f"tour {name}").get("wish")


def _play_stages(arcade: Arcade, in_force: SettingsInForce) -> Tour | None:
    """None if the player left first. The tour then resumes next time."""
    name = _tour_to_play(arcade, in_force)
    while not (played := _so_far(arcade, name)).is_over:
        stage = played.next_stage
        is_practice, esc_quits = "seed" in in_force.flags, arcade.launch.command is not None
        warning = warning_on_resuming(played.cut_short, _PENALTY)
        frame = tour_map(played, in_force.words(in_force.flags), is_practice, warning=warning)
        key = arcade.show(
            Page(frame, follows_play=bool(played.records), esc_quits=esc_quits)
        ).ended_by
        gives_up = key.lower() == GIVE_UP_KEY and (played.records or played.cut_short)
        if key == ESC:
            return None
        if key == TAB:
            in_force.offer("Tour")
        elif gives_up and arcade.show(Page(asking_to_give_up(frame), is_strict=True)).said_yes:
            _note(arcade, name, "given up")
        if key == TAB or gives_up:
            name = _tour_to_play(arcade, in_force)
            continue
        if _so_far(arcade, name) != played:  # another window has played on
            continue
        plan = RoundPlan(
            stage.game,
            tour.seed(name.seed, stage),
            key,
            practice=is_practice,
            in_series=True,
            tour=str(name),
            stage=stage,
            resumes=played.cut_short,
            penalty=_PENALTY,
            tags=(stage.goal,),
        )
        if play_round(arcade, plan).record is None:
            return None
    return played


def _so_far(arcade: Arcade, name: TourName) -> Tour:
    arcade.book.refresh()
    records = arcade.book.ask(tours.stages_played, arcade.player, name)
    has_encore = len(records) > STAGES or _wish(arcade, name) == "encore"
    cut_short = records.pop() if records and records[-1].token else None
    return Tour(name, tuple(records), cut_short, has_encore=has_encore)


def _tour_to_play(arcade: Arcade, in_force: SettingsInForce) -> TourName:
    """The latest with these settings if it is unfinished, and otherwise a new one."""
    arcade.book.refresh()
    pace = "relaxed" if in_force.flags.get("pace") == "relaxed" else "normal"
    seed = in_force.flags.get("seed")
    for name in arcade.book.ask(tours.latest, arcade.player):
        records = arcade.book.ask(tours.stages_played, arcade.player, name)
        is_seeded = all(each.practice for each in records)
        if name.pace == pace and (name.seed == seed if is_seeded else seed is None):
            is_whole = len(records) == records[-1].stage  # an import or an edit may leave gaps
            if is_whole and _wish(arcade, name) != "given up" and not _so_far(arcade, name).is_over:
                return name
            break
    now = arcade.clock.wall().astimezone(datetime.timezone.utc)
    return TourName(f"{now:%Y-%m-%dT%H:%M:%S.%f}"[:-3], pace, seed or fresh_seed())

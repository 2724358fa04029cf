"""Playing the tour: a map before each stage, and a finale."""

import datetime
import textwrap

from arcade.art import ui
from arcade.chance import fresh_seed
from arcade.contests import tour
from arcade.contests.tour import ENCORE_LAP, LAP, STAGES
from arcade.frame import Frame, Prompt, control
from arcade.games.commandlines import INSTALLED, command_line, flag_with
from arcade.modes.arcade import Arcade
from arcade.modes.launch import TOUR_SETTINGS
from arcade.modes.round.flow import RoundPlan, play_round, warning_on_resuming
from arcade.modes.screens import PLAY_AGAIN, Page
from arcade.modes.settings import SettingsInForce
from arcade.modes.sharing import GOOD, POOR
from arcade.modes.tourmap import GIVE_UP_KEY, Tour, last_stage, strip, tour_map
from arcade.scene import ESC, TAB
from arcade.scores import preferences, rounds
from arcade.scores.records import TourName
from arcade.text import counted

_PENALTY = "fails this stage"
_GIVE_UP = Prompt("Give up and start anew?", "yn")


async def play_tour(arcade: Arcade) -> None:
    in_force = SettingsInForce(arcade, "tour", TOUR_SETTINGS, check=lambda _: None)
    while played := await _play_stages(arcade, in_force):
        best = arcade.book.ask(rounds.best_tour, arcade.player, played.name.pace)
        ending = tour_finale(played, best, is_practice="seed" in in_force.flags)
        ending = await arcade.show(ending, share=tour_lines(played), about=played.name)
        if ending.ended_by.lower() == ENCORE_KEY and played.lives > 0:
            _note(arcade, played.name, "encore")
        elif not ending.said_yes:
            return


def _note(arcade: Arcade, name: TourName, wish: str) -> None:
    """Remember what the player wants of this tour, which its rounds alone would not show."""
    arcade.book.remember_settings(arcade.player, f"tour {name}", {"wish": wish})


def _wish(arcade: Arcade, name: TourName) -> object:
    return arcade.book.ask(preferences.settings, arcade.player, f"tour {name}").get("wish")


async def _play_stages(arcade: Arcade, in_force: SettingsInForce) -> Tour | None:
    """None if the player left first. The tour then resumes next time."""
    name = _tour_to_play(arcade, in_force)
    while True:
        played = _so_far(arcade, name)
        if played.is_over:
            return played
        stage = played.next_stage
        is_practice = "seed" in in_force.flags
        esc_quits = arcade.launch.command is not None
        warning = warning_on_resuming(played.cut_short, _PENALTY)
        frame = tour_map(played, in_force.words(in_force.flags), is_practice, warning=warning)
        page = Page(frame, follows_play=bool(played.records), esc_quits=esc_quits)
        key = (await arcade.show(page)).ended_by
        asking = Page(frame._replace(controls=(), prompt=_GIVE_UP), is_strict=True)
        gives_up = key.lower() == GIVE_UP_KEY and (played.records or played.cut_short)
        if key == ESC:
            return None
        if key == TAB:
            await in_force.offer("Tour")
        elif gives_up and (await arcade.show(asking)).said_yes:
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
            counts_for={"tour": str(name), "stage": stage.number},
            ends_at=stage.target,
            resumes=played.cut_short,
            penalty=_PENALTY,
            tags=(stage.goal,),
        )
        ending = await play_round(arcade, plan)
        if ending.record is None:
            return None


def _so_far(arcade: Arcade, name: TourName) -> Tour:
    arcade.book.refresh()
    records = arcade.book.ask(rounds.stages_played, arcade.player, name)
    has_encore = len(records) > STAGES or _wish(arcade, name) == "encore"
    cut_short = records.pop() if records and records[-1].token else None
    return Tour(name, tuple(records), cut_short, has_encore=has_encore)


def _tour_to_play(arcade: Arcade, in_force: SettingsInForce) -> TourName:
    """The latest with these settings if it is unfinished, and otherwise a new one."""
    arcade.book.refresh()
    pace = "relaxed" if in_force.flags.get("pace") == "relaxed" else "normal"
    seed = in_force.flags.get("seed")
    for name in arcade.book.ask(rounds.latest_tours, arcade.player):
        records = arcade.book.ask(rounds.stages_played, arcade.player, name)
        is_seeded = all(each.practice for each in records)
        if name.pace == pace and (name.seed == seed if is_seeded else seed is None):
            is_whole = len(records) == records[-1].stage  # an import or an edit may leave gaps
            if is_whole and _wish(arcade, name) != "given up" and not _so_far(arcade, name).is_over:
                return name
            break
    now = arcade.clock.wall().astimezone(datetime.timezone.utc)
    return TourName(f"{now:%Y-%m-%dT%H:%M:%S.%f}"[:-3], pace, seed or fresh_seed())


ENCORE_KEY = "e"


def tour_finale(played: Tour, best: int, is_practice: bool) -> Page:
    is_complete = played.lives > 0
    ending = "Tour complete" if is_complete else "Game over"
    news = f"{played.points} points"
    is_the_best = played.points == best and not is_practice
    beside_best = "Your best tour!" if is_the_best else f"Your best is {best}."
    story = ui.left_column(
        ui.prose(f" {ui.unbroken(f'Points: {played.points}')}", lead=ui.unbroken(ending)),
        ui.words(beside_best) if best else ui.NOTHING,
        strip(played),
        ui.NOTHING if is_complete else last_stage(played),
        gap=(0, 1),
    )
    bunny = ui.the_bunny("pleased" if is_complete else "sorry")
    speaker = ui.speaking(bunny, "Encore? Press e" if is_complete else "One more lap?", room=17)
    heading = ui.trophies(news) if is_complete else ui.in_lights(news)
    body = ui.column(heading, ui.row(speaker, story))
    tags = ("Practice",) if is_practice else ()
    encore = (control("Encore", ENCORE_KEY),) if is_complete else ()
    frame = Frame(
        body, "Tour", tags, status=f"Lives: {played.lives}", controls=encore, prompt=PLAY_AGAIN
    )
    return Page(frame, follows_play=True, is_joyful=is_complete, esc_quits=True)


def tour_lines(played: Tour) -> list[str]:
    marks = "".join(GOOD if is_clear else POOR for is_clear in played.cleared)
    ending = "complete" if played.lives > 0 else f"over at stage {len(marks)}"
    if played.has_encore:
        ending = f"complete, and {counted(len(marks) - STAGES, 'stage')} of the encore"
    pace = ["--pace", "relaxed"] if played.name.pace == "relaxed" else []
    return [
        f"Pocket Arcade tour: {played.points} points, {ending}",
        *textwrap.wrap(marks[:STAGES], LAP),
        *textwrap.wrap(marks[STAGES:], ENCORE_LAP),
        command_line(["tour", *pace, *flag_with("--seed", played.name.seed)], INSTALLED),
    ]

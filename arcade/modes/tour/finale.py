"""The end of a tour: its finale, and its lines to share."""

import textwrap

from arcade.art.creatures import speaking, the_bunny
from arcade.art.lettering import in_lights
from arcade.art.poster import trophies
from arcade.commandlines import INSTALLED, command_line, flag_with
from arcade.contests.tour import LAP, STAGES
from arcade.frame import Frame, control
from arcade.games import TWISTED
from arcade.layout import (
    DETAIL,
    NOTHING,
    Part,
    at_least,
    column,
    either,
    left_column,
    prose,
    row,
    unbroken,
    undescribed,
)
from arcade.modes.shared.page import Page
from arcade.modes.shared.prompts import PLAY_AGAIN
from arcade.modes.shared.sharing import GOOD, POOR
from arcade.modes.tour.map import last_stage, strip
from arcade.modes.tour.progress import Tour
from arcade.text import counted

ENCORE_KEY = "e"


def tour_finale(played: Tour, ranking: Part, is_practice: bool) -> Page:
    is_complete = played.lives > 0
    ending = "Tour complete" if is_complete else "Game over"
    news = f"{played.points} points"
    story = left_column(
        prose(f" {unbroken(f'Points: {played.points}')}", lead=unbroken(ending)),
        strip(played),
        NOTHING if is_complete else last_stage(played),
        gap=(0, 1),
    )
    bunny = the_bunny("pleased" if is_complete else "sorry")
    speaker = speaking(bunny, "Encore? Press e" if is_complete else "One more lap?", room=17)
    above = left_column(story, ranking, gap=(0, 2))
    beside = at_least(row(story, ranking), width=80)
    heading = undescribed(trophies(news) if is_complete else in_lights(news))
    body = column(heading, row(speaker, either(above, beside, priority=DETAIL)))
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
        *textwrap.wrap(marks[STAGES:], len(TWISTED)),
        command_line(["tour", *pace, *flag_with("--seed", played.name.seed)], INSTALLED),
    ]

"""Spoiler-free lines to share: a score, a square for each move, and how to play the same round."""

import inspect
import os

from arcade.game import Game
from arcade.games import is_built_in, stored_form
from arcade.games.commandlines import INSTALLED, command_line, flag_with, flag_words
from arcade.games.shared.coach import mark_for
from arcade.games.shared.fullround import FullRound
from arcade.scores.records import Record
from arcade.text import against_par

GOOD, FAIR, POOR = SQUARES = "🟩🟡⬛"  # which differ in shape as well as in colour
_SQUARE_FOR = {"good": GOOD, "fair": FAIR, "poor": POOR}
_MOST_SQUARES = 40


def squares(played: FullRound | None) -> str:
    grades = played.grades() if played else ()
    marks = [_SQUARE_FOR[mark_for(grade)] for grade in grades]
    return "".join(marks[:_MOST_SQUARES]) + ("..." if len(marks) > _MOST_SQUARES else "")


def in_plain_letters(line: str) -> str:
    return line.translate(str.maketrans(SQUARES, "+~-"))


def round_lines(game: Game, record: Record, played: FullRound) -> list[str]:
    score = f"lost after {game.count(record.score)}" if record.lost else game.count(record.score)
    remarks = [
        against_par(record.score, record.par) if record.par and not record.lost else "",
        f"Skill {record.skill}" if record.skill is not None else "",
        "with help" if played.had_help else "",
    ]
    # A secret would be a spoiler, and a drill depends on the player's history.
    can_replay = record.secret is None and not game.is_a_drill
    lines = [
        f"Pocket Arcade {game.title}: {', '.join(filter(None, [score, *remarks]))}",
        squares(played),
        command_for(game, record.seed) if can_replay else "",
    ]
    return list(filter(None, lines))


def command_for(game: Game, seed: str) -> str:
    name, is_twist = stored_form(type(game))  # which a friend's older release knows too
    name = name if is_built_in(game) else os.path.basename(inspect.getfile(type(game)))
    twist = ["--twist"] if is_twist else []
    flags = [*twist, *flag_words(game, unless={}), *flag_with("--seed", seed)]
    return command_line([name, *flags], INSTALLED)

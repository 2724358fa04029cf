"""How hard the tour and the week are. Run this after changing either, and keep to these aims.

The bots' speeds and error rates are estimates, and were not taken from people.

The tour: a newcomer reaches lap 2 and seldom finishes. A practised player finishes about one tour
in three, in under ten minutes, and the encore always ends.

The week: Monday is gentle and Saturday is hard. So a player who always picks the middle answer
gets at least 95% of Monday's puzzle points and at most 60% of Saturday's, and the coach gets them
all. Riddle is left out, since only one answer fits its clues. A timed round's goal is the number
of hits that the practised bot reaches in about one try of ten.
"""

import datetime
import random
import statistics
from collections.abc import Callable
from pathlib import Path
from typing import Any

from arcade.contests import daily, tour
from arcade.contests.dates import FIRST_OF_THREE, ONE_DAY
from arcade.game import Deal, Game
from arcade.games.riddle import Riddle
from arcade.games.shared.coach import best_move
from arcade.scores.marks import earned
from arcade.scores.records import Record, as_stored
from scripts.benchmark.players import BOTS, Bot, play_stage, still_possible
from scripts.benchmark.probe import print_table

TOURS = 600
Picker = Callable[[Any, random.Random], int]
PICKERS: dict[str, Picker] = {
    "Any answer": lambda known, dice: dice.choice(still_possible(known)),
    "The middle one": lambda known, _: statistics.median_low(still_possible(known)),
    "The coach": lambda known, _: best_move(known),
}


def puzzle_points(pick: Picker, date: datetime.date) -> list[int]:
    dice, points = random.Random(date.toordinal()), []
    for game, seed, goal in daily.rounds_on(date, False, {}):
        if goal or isinstance(game, Riddle):
            continue
        played: Any = game.deal(Deal(seed))
        while not played.done:
            played = played.apply(played.write_move(pick(played.known[-1], dice)))
        score, won, moves = played.outcome
        record = Record(*as_stored(game), "", "", seed, score, won, False, moves=moves)
        points.append(earned(record, date))
    return points


def hits(bot: Bot, game: Game) -> list[int]:
    endless = tour.Stage(1, game, target=999)
    return [play_stage(bot, endless, str(n), random.Random(n))[0].score for n in range(TOURS)]


def _weekday(first: datetime.date) -> list[object]:
    dates = [first + 7 * n * ONE_DAY for n in range(52)]
    means = (
        statistics.mean(each for date in dates for each in puzzle_points(pick, date))
        for pick in PICKERS.values()
    )
    game, _, goal = daily.rounds_on(first, False, {})[1]
    newcomer, practised = (hits(bot, game) for bot in BOTS)
    reached = statistics.mean(each >= (goal or 0) for each in practised)
    medians = f"{statistics.median(newcomer):.0f}, {statistics.median(practised):.0f}"
    tenth = statistics.quantiles(practised, n=10)[-1]
    return [
        f"{first:%A}",
        *(f"{each:.0f}%" for each in means),
        goal,
        f"{reached:.0%}",
        medians,
        tenth,
    ]


def play_tour(bot: Bot, number: int) -> tuple[list[bool], float]:
    """With its encore. The seconds are those of the tour alone."""
    dice, cleared, seconds = random.Random(number), list[bool](), 0.0
    while tour.lives_after(cleared) > 0:
        stage = tour.stage_at(len(cleared) + 1)
        outcome, took = play_stage(bot, stage, tour.seed(str(number), stage), dice)
        cleared.append(stage.is_met(outcome))
        seconds += took + 5 if stage.number <= tour.STAGES else 0  # with 5 s to read the map
    return cleared, seconds


def bots(home: Path) -> None:
    rows = []
    for bot in BOTS:
        tours = [play_tour(bot, number) for number in range(TOURS)]
        stages = statistics.mean(sum(cleared[:5]) / 5 for cleared, _ in tours)
        lap = sum(len(cleared) > tour.LAP for cleared, _ in tours) / TOURS
        whole = [each for each in tours if len(each[0]) > tour.STAGES]
        minutes = f"{statistics.median(seconds for _, seconds in whole) / 60:.1f}" if whole else ""
        encores = sorted(len(cleared) - tour.STAGES for cleared, _ in whole)
        encore = f"{statistics.median(encores):.0f}, at most {encores[-1]}" if whole else ""
        shares = f"{stages:.0%}", f"{lap:.0%}", f"{len(whole) / TOURS:.0%}"
        rows.append([bot.name, *shares, minutes, encore])
    heading = "Lap 1 stages cleared", "Reaches lap 2", "Finishes", "Minutes", "Encore stages"
    print_table(["Bot", *heading], rows)
    week = sorted((FIRST_OF_THREE + n * ONE_DAY for n in range(7)), key=datetime.date.weekday)
    timed = "Goal", "Practised bot reaches it", "Median hits: newcomer, practised", "Its best tenth"
    print_table(["Day", *PICKERS, *timed], [_weekday(each) for each in week])

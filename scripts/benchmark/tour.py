"""Bots of human speed and error play the tour, on a made-up clock, to show how hard it is."""

import random
import statistics
from pathlib import Path
from typing import Any, NamedTuple

from arcade.coach import best_move
from arcade.game import Deal, Outcome
from arcade.games.ascii.rules import AsciiRound
from arcade.games.bopit.rules import BopItRound
from arcade.games.cracker.rules import CrackerRound
from arcade.games.shared.poles.rules import code_name
from arcade.modes.tour import rules as tour
from scripts.benchmark.probe import print_table

TOURS = 600


class Bot(NamedTuple):
    name: str
    key_time: float  # median seconds to hit a key that is shown; a quarter more or less is usual
    code_time: float  # and to look one up from its code
    slips: float  # the share of keys that are wrong
    sense: float  # how often it finds the coach's move; else it tries an answer that is possible
    muddle: float  # how often a deduction goes wrong; half as often with a number line to look at
    thinking: float  # seconds for a guess; a check takes twice as long


PERFECT = Bot("perfect", 0.01, 0.01, 0, 1, 0, 0)
BOTS = (
    Bot("newcomer", 0.95, 3.2, 0.02, 0.5, 0.3, 7),
    Bot("practised", 0.55, 2.0, 0.015, 0.7, 0.2, 5.5),
)


def play_stage(
    bot: Bot, stage: tour.Stage, seed: str, dice: random.Random
) -> tuple[Outcome, float]:
    """How it ended, and the seconds that it took."""
    played: Any = stage.game.deal(Deal(seed)).start("", 0)
    now = 0.0
    while not (played.done or played.outcome.score >= stage.target):
        if isinstance(played, BopItRound) and played.counting_down:
            played = played.update("Tick", now := played.deadline)
        elif isinstance(played, BopItRound):
            usual = bot.code_time if isinstance(played, AsciiRound) else bot.key_time
            now = min(played.deadline, now + usual * dice.lognormvariate(0, 0.25))
            played = played.update(
                "\N{SECTION SIGN}" if dice.random() < bot.slips else played.wanted, now
            )
        elif stage.is_bonus:
            played, now = played.update("1213"[played.outcome.score], now), now + 1
        else:
            known, is_code = played.known[-1], isinstance(played, CrackerRound)
            move = best_move(known) if dice.random() < bot.sense else _possible(known, dice)
            if dice.random() < bot.muddle / (1 if is_code or played.is_blind else 2):
                move = dice.randrange(2**played.poles) if is_code else dice.randint(1, played.top)
            played = played.apply(code_name(move, played.poles) if is_code else move)
            now += bot.thinking * (1 + is_code)
    return played.outcome, now


def _possible(known: Any, dice: random.Random) -> int:
    if hasattr(known, "codes"):
        return int(dice.choice(known.codes))
    low, high = dice.choice(known.stretches) if hasattr(known, "stretches") else known
    return round(dice.triangular(low, high))


def play_tour(bot: Bot, number: int) -> tuple[list[bool], float]:
    dice, cleared, seconds = random.Random(number), list[bool](), 0.0
    for stage in tour.stages():
        if tour.lives_after(cleared) > 0:
            outcome, took = play_stage(bot, stage, tour.seed(str(number), stage), dice)
            cleared.append(stage.is_met(outcome))
            seconds += took + 5  # to read the map
    return cleared, seconds


def bots(home: Path) -> None:
    rows = []
    for bot in BOTS:
        tours = [play_tour(bot, number) for number in range(TOURS)]
        stages = statistics.mean(sum(cleared[:5]) / 5 for cleared, _ in tours)
        lap = sum(tour.lives_after(cleared[:5]) > 0 for cleared, _ in tours) / TOURS
        whole = [seconds / 60 for cleared, seconds in tours if tour.lives_after(cleared) > 0]
        minutes = f"{statistics.median(whole):.1f}" if whole else ""
        rows.append([bot.name, f"{stages:.0%}", f"{lap:.0%}", f"{len(whole) / TOURS:.0%}", minutes])
    heading = "Bot", "Lap 1 stages cleared", "Reaches lap 2", "Finishes", "Minutes to finish"
    print_table(heading, rows)

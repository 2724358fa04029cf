"""Bots of human speed and error play on a made-up clock, to show how hard the arcade is."""

import random
import statistics
from pathlib import Path
from typing import Any, NamedTuple

from arcade.contests import tour
from arcade.frame import NEVER
from arcade.game import Deal, Outcome
from arcade.games import tricks
from arcade.games.ascii import AsciiRound
from arcade.games.bopit.round import BopItRound
from arcade.games.code import SecretCode
from arcade.games.cracker import Codes, CrackerRound
from arcade.games.dig import DigRound, Places, hole_name
from arcade.games.fib import Cases
from arcade.games.message import MessageRound
from arcade.games.shared.coach import best_move
from arcade.games.shared.guessing import GuessingRound
from arcade.games.shared.hosting import dealt
from arcade.games.shared.suns import code_name
from arcade.games.tricks import Tricks
from arcade.scene import TICK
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
# How much longer each of Tricks' commands takes to obey, once there is a choice of them.
_SLOWER = {"Press": 1.1, "Twice": 1.45, "Not": 1.35, "After": 2.0, "Wait": 1.0}
_WRONG = "\N{SECTION SIGN}"


def _answer(bot: Bot, played: BopItRound, dice: random.Random) -> tuple[str, float]:
    """The keys that it presses, and how long it takes."""
    keys, seconds, slips = played.wanted, bot.key_time, bot.slips
    if isinstance(played, MessageRound) and played.spot.letter >= 4:  # it has seen the answer
        seconds = bot.key_time
    elif isinstance(played, AsciiRound):
        seconds = bot.code_time
    elif isinstance(played, tricks.TricksRound):
        command, letter = tricks.parts_of(played.wanted)
        special = {"Twice": letter * 2, "Not": "b" if letter == "a" else "a"}
        keys = special.get(command) or tricks.right_key(played.wanted)
        seconds *= _SLOWER[command] * (1.5 if tricks.joining(played.score) else 1)
        slips *= 1 if command == "Press" else 1.5  # the old habit is to press what is shown
    return _WRONG if dice.random() < slips else keys, seconds * dice.lognormvariate(0, 0.25)


def _move(bot: Bot, played: Any, dice: random.Random) -> Any:
    known, is_code = played.known[-1], isinstance(played, CrackerRound)
    move = best_move(known) if dice.random() < bot.sense else _possible(known, dice)
    has_help = isinstance(played, GuessingRound) and not (played.is_blind or played.takes_repeats)
    if dice.random() < bot.muddle / (2 if has_help else 1):
        move = dice.choice(
            range(1, played.top + 1) if isinstance(played, GuessingRound) else known.moves()
        )
    return (
        code_name(move, played.poles)
        if is_code
        else hole_name(move)
        if isinstance(played, DigRound)
        else move
    )


def _possible(known: Any, dice: random.Random) -> int:
    if isinstance(known, Codes):
        return dice.choice(known.codes)
    if isinstance(known, Places):
        return dice.choice([hole for hole in known.moves() if known.has(hole)])
    if isinstance(known, Cases):
        return dice.choice(sorted(known.numbers))
    low, high = dice.choice(known.stretches) if hasattr(known, "stretches") else known
    return round(dice.triangular(low, high))


def play_stage(
    bot: Bot, stage: tour.Stage, seed: str, dice: random.Random
) -> tuple[Outcome, float]:
    """How it ended, and the seconds that it took."""
    played: Any = dealt(stage.game, Deal(seed)).start("", 0)
    now = 0.0
    while not played.done and played.outcome.score < stage.target:
        if isinstance(played, BopItRound):
            keys, seconds = ("", NEVER) if played.counting_down else _answer(bot, played, dice)
            now = min(played.deadline, now + seconds if keys else NEVER)
            for key in keys if now < played.deadline else [TICK]:
                played = played.update(key, now)
        elif isinstance(stage.game, SecretCode):
            played, now = played.update("1213"[played.outcome.score], now), now + 1
        else:
            played = played.apply(_move(bot, played, dice))
            now += bot.thinking * (2 if isinstance(played, CrackerRound) else 1)
    return played.outcome, now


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
    rows, endless = [], tour.Stage(1, Tricks(), target=999)
    for bot in BOTS:
        tours = [play_tour(bot, number) for number in range(TOURS)]
        stages = statistics.mean(sum(cleared[:5]) / 5 for cleared, _ in tours)
        lap = sum(len(cleared) > tour.LAP for cleared, _ in tours) / TOURS
        whole = [each for each in tours if len(each[0]) > tour.STAGES]
        minutes = f"{statistics.median(seconds for _, seconds in whole) / 60:.1f}" if whole else ""
        encores = sorted(len(cleared) - tour.STAGES for cleared, _ in whole)
        encore = f"{statistics.median(encores):.0f}, at most {encores[-1]}" if whole else ""
        hits = [play_stage(bot, endless, str(n), random.Random(n))[0].score for n in range(TOURS)]
        shares = f"{stages:.0%}", f"{lap:.0%}", f"{len(whole) / TOURS:.0%}"
        rows.append([bot.name, *shares, minutes, encore, f"{statistics.median(hits):.0f}"])
    heading = "Lap 1 stages cleared", "Reaches lap 2", "Finishes", "Minutes", "Encore stages"
    print_table(["Bot", *heading, "Hits in Tricks"], rows)

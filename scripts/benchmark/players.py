"""Bots of human speed and error play on a made-up clock, to show how hard the arcade is."""

import random
from collections.abc import Sequence
from typing import Any, NamedTuple

from arcade.contests import tour
from arcade.frame import NEVER
from arcade.game import Deal, Outcome
from arcade.games import tricks
from arcade.games.ascii import AsciiRound
from arcade.games.bopit.round import BopItRound
from arcade.games.code import SecretCode
from arcade.games.cracker import Codes, CrackerRound
from arcade.games.dig import Places
from arcade.games.fib import Cases
from arcade.games.message import MessageRound
from arcade.games.shared.coach import best_move
from arcade.games.shared.guessing import GuessingRound
from arcade.games.shared.hosting import first_round
from arcade.scene import TICK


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


def _move(bot: Bot, played: Any, dice: random.Random) -> int:
    known, is_guess = played.known[-1], isinstance(played, GuessingRound)
    move = best_move(known) if dice.random() < bot.sense else _plausible(known, dice)
    has_help = is_guess and not (played.is_blind or played.takes_repeats)
    if dice.random() < bot.muddle / (2 if has_help else 1):
        move = dice.choice(range(1, played.top + 1) if is_guess else known.moves())
    return move


def _stretches(known: Any) -> Sequence[tuple[int, int]]:
    return getattr(known, "stretches", [known])


def still_possible(known: Any) -> Sequence[int]:
    """The answers, in order."""
    if isinstance(known, Codes):
        return known.codes
    if isinstance(known, Places):
        return [hole for hole in known.moves() if known.has(hole)]
    if isinstance(known, Cases):
        return sorted(known.numbers)
    return [n for low, high in _stretches(known) for n in range(low, high + 1)]


def _plausible(known: Any, dice: random.Random) -> int:
    """On a number line, people lean towards the middle."""
    if isinstance(known, Codes | Places | Cases):
        return dice.choice(still_possible(known))
    return round(dice.triangular(*dice.choice(_stretches(known))))


def play_stage(
    bot: Bot, stage: tour.Stage, seed: str, dice: random.Random
) -> tuple[Outcome, float]:
    """How it ended, and the seconds that it took."""
    played: Any = first_round(stage.game, Deal(seed)).start("", 0)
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
            played = played.apply(played.write_move(_move(bot, played, dice)))
            now += bot.thinking * (2 if isinstance(played, CrackerRound) else 1)
    return played.outcome, now

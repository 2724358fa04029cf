"""The rounds that the still pictures show. They wait for words, never for a place on screen."""

import datetime
import json
import random
import subprocess
import tempfile
from collections.abc import Iterator
from pathlib import Path

from arcade.contests.daily import rounds_on
from arcade.contests.dates import ONE_DAY
from arcade.contests.tour import Stage
from arcade.scores.records import Record, as_stored
from scripts.benchmark.players import BOTS, play_stage
from scripts.pictures.studio import DATE, Studio, hit, studios
from scripts.pictures.svg import still
from tests.support.driver import ARCADE, Session, environment
from tests.support.programs import HALVING, saved_as

_UPSIDE_DOWN = 1.44  # seconds from a win to the top of the bunny's flip


def _snap(studio: Studio, game: Session, name: str, phrase: str, after: float = 0.3) -> None:
    game.see(phrase)
    game.idle(after)
    studio.save(name, still(game.screen))


def _guessers(studio: Studio) -> None:
    with studio.play("hilo", "kzp8e") as game:
        game.send("500\r750\r900\r")
        _snap(studio, game, "hilo", "Guesses: 3")
        game.send("760\r830\r795\r812\r803\r799\r797\r")
        _snap(studio, game, "review", "You win", after=1.4)
    with studio.play("warmer", "pwwpd", "m") as game:
        game.send("80\r22\r")
        _snap(studio, game, "warmer", "Guesses: 2")
        game.send("36\r37\r")
        game.see("You win")


def _bopits(studio: Studio) -> None:
    with studio.play("bopit", "k3x9q") as game:
        hit(game, 18)
        game.see("Time's up", "Play again?")
        game.send("y")
        hit(game, 11)
        _snap(studio, game, "bopit", "Score: 11", after=0.5)
    with studio.play("ascii", "k3x9q") as game:
        hit(game, 7)
        _snap(studio, game, "ascii", "Score: 7", after=2)
        game.see("Time's up", "Play again?")


def _suns(studio: Studio) -> None:
    with studio.play("code", "p74zv", "") as game:
        game.send("n")
        _snap(studio, game, "code-start", "Clicks: 0")
        game.send("13")
        _snap(studio, game, "code", "Clicks: 2")
        game.send("2")
        _snap(studio, game, "code-flip", "You win", after=_UPSIDE_DOWN)
    with studio.play("cracker", "bzvsg") as game:
        game.send("123\r25\r34\r")
        _snap(studio, game, "cracker", "Checks: 3")
        game.send("56\r")
        game.see("You win")


def _dig(studio: Studio) -> None:
    with studio.play("dig", "d33q3") as game:
        game.send("f4\r m3\r\x1b[B")
        _snap(studio, game, "dig", "Guesses: 2", after=2)
        game.send("k6\r")
        game.see("You win")


def _fib(studio: Studio) -> None:
    with studio.play("fib", "k3x9q") as game:
        game.send("50\r75\r62\r25\r")
        _snap(studio, game, "fib", "Guesses: 4")


def _timed_twists(studio: Studio) -> None:
    with studio.play("tricks", "k3x9q") as game:
        hit(game, 4)
        _snap(studio, game, "tricks", "Score: 4", after=0.6)
    with studio.play("message", "k3x9q") as game:
        hit(game, 5)
        _snap(studio, game, "message", "Score: 5", after=0.6)


def _riddle(studio: Studio) -> None:
    with studio.play("riddle", "juzg5") as game:
        game.send("21")
        _snap(studio, game, "riddle", "(now 2)", after=1)


def _duel(studio: Studio) -> None:
    with studio.play("duel", "k3x9q") as game:
        for side in ("Left", "Right", "Left", "Left", "Right", "Left", "Left"):
            game.see("Left: ", "Right: ")
            game.send(game.find(rf"{side}: (\w)"))
            game.idle(0.4)
        _snap(studio, game, "duel", "Left: ")


def _program(studio: Studio) -> None:
    with tempfile.TemporaryDirectory() as folder:
        file = saved_as(Path(folder), HALVING)
        with studio.play(f"hilo --bot {file} --secret 83", "k3x9q", "") as game:
            game.see("low = 76", "high = 87")
            game.send(" ")
            _snap(studio, game, "program", "Paused")


def _play_round(game: Session, heading: str, moves: str | int) -> None:
    """From the screen that has this heading. `moves` is keys, or a number of hits."""
    game.see(heading, "Press any key to start")
    game.idle(0.6)  # a late key must not start a round, so that screen is deaf at first
    game.send(" ")
    game.idle(0.2)
    if isinstance(moves, int):
        hit(game, moves)
    else:
        game.send(moves)


def _bots_days() -> Iterator[dict[str, object]]:
    """Three weeks of the daily as an export holds them, played by a bot that is getting better."""
    for days_ago in reversed(range(20)):
        date = datetime.date.fromisoformat(DATE) - days_ago * ONE_DAY
        bot = BOTS[1]._replace(sense=0.9 - days_ago / 30, muddle=days_ago / 100, slips=0.005)
        dice = random.Random(days_ago)
        for number, (game, seed, _) in enumerate(rounds_on(date, False, {})):
            (score, won, moves), _ = play_stage(bot, Stage(1, game, 999), seed, dice)
            at = f"{date}T12:0{number}:00"
            record = Record(*as_stored(game), "Player", at, seed, score, won, False, par=game.par)
            yield record._replace(daily=str(date), moves=moves)._asdict()


def _daily(studio: Studio) -> None:
    export = Path(studio.home) / "days.json"
    export.write_text(json.dumps(list(_bots_days())))
    command = [*ARCADE, "scores", "--import", str(export)]
    subprocess.run(command, env=environment(studio.home), check=True, capture_output=True)
    with studio.play("daily", "k3x9q", "") as game:
        _snap(studio, game, "daily", "Streak", after=3)
    with studio.play("", "k3x9q", "s") as game:
        game.see("Played")
        game.send("k\r")  # the daily is at the foot of the list
        _snap(studio, game, "calendar", "Week")


def _own_game(studio: Studio) -> None:
    file = Path(studio.home) / "mine.py"
    subprocess.run([*ARCADE, "new", "game", str(file)], check=True, capture_output=True)
    with studio.play(str(file), "k3x9q") as game:
        game.send("3")
        _snap(studio, game, "mine", "3? Too")
        surfing = file.read_text().replace("speaking(the_bunny", "speaking(the_surfer")
        file.write_text(surfing)
        _snap(studio, game, "mine-saved", "Practice")
        file.write_text(surfing.replace("the_surfer()", "the_sufer()"))
        _snap(studio, game, "mine-mistake", "the_sufer")


def _snake(studio: Studio) -> None:
    file = Path(studio.home) / "snake.py"
    subprocess.run([*ARCADE, "new", "snake", str(file)], check=True, capture_output=True)
    with studio.play(str(file), "k3x9q") as game:
        game.see("Apples: 1")
        game.send("\x1b[A")
        _snap(studio, game, "snake", "Apples: 1", after=0.5)


def _tour(studio: Studio) -> None:
    lap: list[str | int] = ["50\r25\r12\r6\r3\r", 10, "25\r20\r18\r", 4, "1\r12\r24\r", "3"]
    with studio.play("tour", "k3x9q", "") as game:
        for number, moves in enumerate(lap, 1):
            _play_round(game, f"Stage {number} of 18", moves)
        _snap(studio, game, "tour", "Stage 7 of 18", after=1.4)


def take() -> None:
    for studio in studios():
        for rounds in (_guessers, _bopits, _suns, _dig, _riddle, _duel, _program, _daily, _tour):
            rounds(studio)
        with studio.play("", "k3x9q", "") as menu:
            _snap(studio, menu, "menu", "Hi-Lo")
        for rounds in (_own_game, _snake, _fib, _timed_twists):
            rounds(studio)

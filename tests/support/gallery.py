"""Every screen: the command and keys that reach it, and the fixed text that it must show."""

import datetime
import re
import shlex
import tempfile
import threading
from functools import cache
from pathlib import Path

import pytest

from arcade.contests import daily, tour
from arcade.game import Deal
from arcade.games.bopit.game import BopIt
from arcade.games.bopit.round import BopItRound
from arcade.games.cracker import Cracker, CrackerRound
from arcade.games.hilo import HiLo
from arcade.games.shared.suns import ups
from arcade.games.tricks import TricksRound
from arcade.games.warmer import Warmer
from arcade.scene import ENTER, ESC, RIGHT, TAB, UP
from tests.support.fakes import NOON, FakeClock, sit
from tests.support.helpers import record
from tests.support.programs import AT_PAR, HALVING, changed, saved_as
from tests.support.scores import opened

START, AGAIN = "Press any key to start", "Play again? (y/n)"
GUESSES = "500\r750\r900\r760\r830\r795\r812\r803\r799\r797\r"
SCREENS = {}
OLD_DAY = daily.rounds_on(NOON.date(), True, {})
SATURDAY = NOON.replace(year=2027, month=1, day=23)


def screen(name, command, play, *fixed):
    SCREENS[name] = command, play, fixed


@cache
def _score_file():
    with tempfile.TemporaryDirectory() as folder:
        with_scores(opened(path := Path(folder) / "scores.db"))
        return path.read_bytes()


@cache
def frame_of(name):
    command, play, _ = SCREENS[name]
    with tempfile.TemporaryDirectory() as folder, pytest.MonkeyPatch.context() as patch:
        for module in ("arcade.chance", "arcade.modes.tour"):
            patch.setattr(f"{module}.fresh_seed", lambda: "k3x9q")
        (path := Path(folder) / "scores.db").write_bytes(_score_file())
        saved_as(path.parent, HALVING)
        saved_as(path.parent, changed("middle + 1", "middle"), "stuck.py")
        saved_as(path.parent, AT_PAR["warmer --twist"], "dig.py")
        command = command.replace("FOLDER", shlex.quote(folder))
        is_in_the_week = name.startswith(("daily", "calendar"))
        if is_in_the_week:
            with_weeks(opened(path))
        game = play(sit(command, path, FakeClock(SATURDAY if is_in_the_week else NOON)))
        frame = game.frame
        game.stop()
    return frame


def watched(game, moves):
    """Paused after so many moves. The program runs in real time, so it is waited for."""
    for thread in threading.enumerate():
        if thread.name == "recording":
            thread.join()
    return game.press(*" " * (1 + moves)).wait(1)


def with_scores(book):
    with_history(book, days_ago=1)
    for n in range(14):
        at = f"2026-01-01T00:00:{n:02}.000+00:00"
        book.save(record(HiLo(1000), 8 + n * 7 % 4, True, "Player", at, skill=80 + n))
        book.save(record(BopIt(), 6 + n * 5 % 13, None, "Player", at))
    book.save(record(Warmer("hard"), 5, player="Player", skill=91))
    book.save(record(Cracker(8), 6, player="名前 Zoë", skill=77))


def with_history(book, days_ago=0, tours=12):
    """Weeks of Hi-Lo, two streaks of dailies up to 1 December 2026, and some made-up tours."""
    for n in range(40):
        at = f"{datetime.date(2026, 12, 1) - datetime.timedelta(n + days_ago)}T10:00:00.000+00:00"
        book.save(record(HiLo(1000), 7 + n * 7 % 6, True, "Player", at, skill=95 - n))
        for game, _, _ in OLD_DAY[:4] if n in (0, 1, 2, *range(5, 10)) else ():
            won = None if game.more_is_better else True
            book.save(record(game, 6, won, "Player", at.replace("T10", "T11"), daily=at[:10]))
        if n < tours:
            details = {"tour": f"{at[:23]}/normal/k3x9q", "stage": 18, "points": 100 + n * 37 % 90}
            book.save(record(HiLo(100), 7, True, "Player", at, **details))


def with_weeks(book):
    """Most days up to SATURDAY, each played in part."""
    for n in (1, 2, 3, 5, 6, 7, 9, 12, 13, 14, 15, 21):
        date = SATURDAY.date() - datetime.timedelta(n)
        game, seed, _ = daily.rounds_on(date, False, {})[1]
        details = {"seed": seed, "daily": str(date), "points": 100 - 3 * n}
        book.save(record(game, 30 - n, None, "Player", f"{date}T10:00:00.000+00:00", **details))


def play_stages(game, fates, seed="k3x9q"):
    """From the tour's map: c clears a stage, f fails it, and p clears it with a peek."""
    for fate in fates:
        stage = tour.stages()[int(game.find(r"Stage (\d+) of")) - 1]
        game.press(ENTER)
        if stage.game.more_is_better:
            hit(game, stage.target, pause=0.02) if fate == "c" else game.wait(2).press("!")
            game.wait(1)
            continue
        secret = stage.game.deal(Deal(tour.seed(seed, stage))).secret
        poles = getattr(stage.game, "poles", 3 * stage.is_bonus)
        suns = "".join(str(n + 1) for n in range(poles) if secret >> poles - 1 - n & 1)
        if fate != "f":
            game.type("s" * (fate == "p") + (suns or str(secret)) + "\r" * (not stage.is_bonus))
        elif stage.is_bonus:
            game.type(("2" if secret == 4 else "1") * 4)
        else:
            game.type(
                "".join(f"{n}\r" for n in [n for n in range(1, 30) if n != secret][: stage.target])
            )
        game.wait(1)
    return game


def hit(game, count, pause=0.3):
    game.wait(1.6)
    for n in range(count):
        if "Get ready" in game.text:  # a joke is being read
            game.wait(1.6)
        prompt = game.find(r"(?:Press:|Push) (\w+)")
        game.wait(pause * (1 + n * 7 % 5 / 6)).press(
            chr(int(prompt, 0)) if prompt[0].isdigit() else prompt
        )
    return game.wait(0.4)


def _first_answer(date):
    game, seed, _ = daily.rounds_on(date, False, {})[0]
    return game.deal(Deal(seed)).answer


def match(game):
    for hits in (3, 5, 3):
        hit(game.press(ENTER), hits).press("!").wait(1).press(ENTER)
    return game.wait(2)


screen("menu", "", lambda g: g, "[1] Hi-Lo")
screen("name", "", lambda g: g.type("nZoë"), "Zoë")
screen("scores", "", lambda g: g.press("s"), "Hi-Lo")
screen("hilo-start", "hilo", lambda g: g, START)
screen("hilo-first", "hilo --max 100", lambda g: g.press("x"), "1 to 100", "Guesses: 0")
screen(
    "hilo", "hilo --secret 797", lambda g: g.type("x500\r750\r900\r").wait(1),
    "1 to 1000", "Guesses: 3", "Too high", "149 left: 751–899", "Practice",
)  # fmt: skip
screen(
    "hilo-slip", "hilo --max 1000000", lambda g: g.type("x1.5\r"),
    "1 to 1000000", "Not a whole number",
)  # fmt: skip
screen(
    "hilo-result", "hilo --secret 797", lambda g: g.type("x" + GUESSES).wait(2),
    "You win", "Skill: 89", "Seed: ", "Practice", AGAIN,
)  # fmt: skip
screen("paused", "cracker", lambda g: g.press("x", ESC), "Paused")
screen("warmer-level", "warmer", lambda g: g, "Which level? (e/m/h/x)", "[e] easy")
screen(
    "warmer", "warmer --level medium --secret 37", lambda g: g.type("x80\r22\r").wait(1),
    "1 to 100", "Guesses: 2", "Too low", "Coming closer", "8 guesses left", "10–19", "40+",
)  # fmt: skip
screen(
    "warmer-lost", "warmer --level hard --secret 137",
    lambda g: g.type("x100\r180\r121\r122\r130\r131\r139\r133\r").wait(2),
    "Out of guesses", "The number was 137", "Skill: ", AGAIN,
)  # fmt: skip
screen("bopit-start", "bopit", lambda g: g, START)
screen("bopit", "bopit", lambda g: hit(g.press(ENTER), 11), "Press: ", "Score: 11")
screen("bopit-noise", "bopit", lambda g: hit(g.press(ENTER), 0).press(ENTER), "Extraneous key")
screen(
    "bopit-result", "bopit", lambda g: hit(g.press(ENTER), 14).press("!").wait(2),
    "Wrong key", "Score: 14", "median", "fastest", AGAIN,
)  # fmt: skip
screen(
    "bopit-best", "bopit", lambda g: hit(g.press(ENTER), 19).wait(4),
    "New best", "Time's up", "Score: 19", AGAIN,
)  # fmt: skip
screen("ascii-start", "ascii", lambda g: g, START)
screen(
    "ascii", "ascii", lambda g: hit(g.press(ENTER), 7).wait(2),
    "Push ", "Score: 7", "65 A", "122 z",
)  # fmt: skip
screen("ascii-hex", "ascii --base hex --no-table", lambda g: hit(g.press(ENTER), 2), "Push 0x")
screen(
    "ascii-result", "ascii", lambda g: hit(g.press(ENTER), 6).press("z").wait(2),
    "Wrong key", "Score: 6", AGAIN,
)  # fmt: skip
screen("code-start", "code", lambda g: g, "Instructions? (y/n)")
screen("code-rules", "code", lambda g: g.press("y"), START)
screen("code-first", "code", lambda g: g.press("n"), "Start now", "Clicks: 0")
screen("code", "code --secret uuu", lambda g: g.type("n13").wait(1), "Clicks: 2", "[1]", "[3]")
screen(
    "code-flip", "code --secret udu", lambda g: g.type("n13").wait(1.45),
    "You win", "UpDownUp", "Clicks: 2", AGAIN,
)  # fmt: skip
screen(
    "code-lost", "code --secret udd", lambda g: g.type("n32132").wait(2),
    "Too many clicks", "UpDownDown", AGAIN,
)  # fmt: skip
screen(
    "cracker", "cracker --secret uddudu", lambda g: g.type("x123\r25\r34\r").wait(1),
    "Ups: 3", "Checks: 3", "4 of 6 right", "[6]",
)  # fmt: skip
screen("cracker-8", "cracker --poles 8", lambda g: g.type("x15").wait(1), "Ups: ", "[8]")
screen(
    "cracker-result", "cracker --secret uddudu", lambda g: g.type("x123\r25\r34\r56\r").wait(2),
    "You win", "Skill: ", "Checks: 4", AGAIN,
)  # fmt: skip
screen("daily-start", "daily", lambda g: g, START, "first try counts", "Daily 1 of 3", "weak move")
screen("daily-timed", "daily", lambda g: play_daily_round(g, SATURDAY.date(), 0), "25 hits", START)
screen(
    "daily-result",
    "daily",
    lambda g: g.type(f"x1\r100\r{_first_answer(SATURDAY.date())}\r").wait(2),
    "25",
    " points",
)
screen("daily", "daily", lambda g: play_day(g, SATURDAY.date()), "Streak: 4", " of 300", "Saturday")
screen("standings", 'bopit --players "Ana,Ben Lee,名前"', match, "Standings", "1. Ben Lee", AGAIN)
screen("settings", "ascii", lambda g: g.press(TAB, RIGHT), "Settings", "Pace: fast")
screen("settings-bad", "hilo", lambda g: g.press(TAB, UP, "A", ENTER), "Players: A", "--players: ")
screen(
    "hilo-hint",
    "hilo --secret 797",
    lambda g: g.type("x500\r?").wait(1),
    "Hint: 750",
    "binary search",
)
screen("hilo-blind", "hilo --blind --secret 797", lambda g: g.type("x500\r").wait(1), "Too low")
screen("warmer-hint", "warmer --level hard", lambda g: g.type("x?"), "Hint: ", "Practice", "40+")
screen("cracker-hint", "cracker", lambda g: g.type("x?"), "Hint: ", "Ups: ", "Practice")
screen(
    "bopit-slip",
    "bopit --lives 3",
    lambda g: hit(g.press(ENTER), 2).press("!").wait(0.5),
    "Lives: 2",
    "It was ",
)
screen("tour-first", "tour", lambda g: g, "Stage 1 of 18", "Lives: 3", "Points: 0", START)
screen(
    "tour",
    "tour",
    lambda g: play_stages(g, "ccfccccc"),
    "Stage 9 of 18",
    "Stage clear",
    "Win in",
    "Points: ",
)
screen("tour-over", "tour", lambda g: play_stages(g, "ccccccfff").wait(1), "Game over", "Points: ")
screen(
    "tour-complete", "tour", lambda g: play_stages(g, "c" * 18).wait(1), "Tour complete", "Points: "
)
screen(
    "tour-failed", "tour", lambda g: play_stages(g, "cccf"), "Stage failed", "You hit", "Lives: 2"
)
screen("match-turn", "hilo --players Ana,Ben", lambda g: g, "Ana, your turn", START)
screen("rename", "", lambda g: g.type("nAna\r"), "Are those scores yours? (y/n)")
screen("history", "", lambda g: g.press("s", "j", ENTER), "Played: ")
screen("calendar", "", lambda g: g.press("s").click_on("Daily"), "Streak: ", "January")


def trick(game, count, pause=0.2):
    """Obey this many prompts of Tricks."""
    for _ in range(count):
        command, letter = re.search(r"(Press|Twice|Not|After|Wait)(?:: (\w))?", game.text).groups()
        keys = {"Press": letter, "Not": "a" if letter != "a" else "b", "Wait": ""}.get(command)
        keys = letter * 2 if command == "Twice" else chr(ord(letter) + 1) if keys is None else keys
        game.wait(pause).press(*keys) if keys else game.wait(1.01)
    return game


def pull(game, side, count):
    for _ in range(count):
        game.wait(0.1).press(game.find(rf"{side}: (\w)"))
    return game


def solve(game, dealt, hits=3):
    """From a round that has just begun, to its end."""
    if isinstance(dealt, TricksRound):
        return trick(game.wait(1.6), hits).wait(9 if hits < 10 else 0)
    if isinstance(dealt, BopItRound):
        return hit(game, hits, pause=0.02).wait(30 if hits < 10 else 0)
    if isinstance(dealt, CrackerRound):
        return game.type(
            "".join(str(n) for n, up in enumerate(ups(dealt.secret, dealt.poles), 1) if up) + "\r"
        )
    return game.type(f"{dealt.answer}\r")


def play_daily_round(game, date, number, has_five=False):
    """From its start screen to whatever follows its result."""
    rounds = daily.rounds_on(date, has_five, {})
    game.see(f"Daily {number + 1} of {len(rounds)}").press(ENTER)
    kind, seed, _ = rounds[number]
    return solve(game, kind.deal(Deal(seed))).wait(1).press(ENTER)


def play_day(game, date, has_five=False, first=0):
    for number in range(first, 5 if has_five else 3):
        play_daily_round(game, date, number, has_five)
    return game.wait(1)


FIB, DIG, RIDDLE = "hilo --twist --secret 86", "warmer --twist --secret k6", "cracker --twist"
screen("twists", "", lambda g: g.press("w"), "[1] Fib", "[5] Message")
screen("fib-start", "hilo --twist", lambda g: g, START)
screen("fib", FIB, lambda g: g.type("x50\r75\r62\r25\r").wait(1), "1 to 100", "Guesses: 4", "Too ")
screen("fib-hint", FIB, lambda g: g.type("x50\r75\r?").wait(1), "Hint: ", "Guesses: 2")
screen(
    "fib-result",
    FIB,
    lambda g: g.type("x50\r75\r62\r25\r90\r80\r86\r").wait(2),
    "You win",
    "was the fib",
    "Skill: ",
    AGAIN,
)
screen("dig-start", "warmer --twist", lambda g: g, START)
screen(
    "dig",
    DIG,
    lambda g: g.type("xf4\rm3\rb7\rj6\rk4").press(RIGHT).wait(2),
    "Guesses: 4",
    "Almost there",
    "3–4",
    "8+",
)
screen("dig-pencil", DIG, lambda g: g.type("xf4\rm3\ra1 b1 c1 f4").wait(2), "Guesses: 2")
screen("dig-hint", DIG, lambda g: g.type("xf4\r?").wait(2), "Hint: ", "Guesses: 1")
screen(
    "dig-result",
    DIG,
    lambda g: g.type("xf4\rm3\rb7\rj6\rk6\r").wait(2),
    "You win",
    "Skill: ",
    AGAIN,
)
screen("riddle", RIDDLE, lambda g: g.type("x14").wait(1), "Ups: 3", "Checks: 0", " of 6 right")
screen(
    "riddle-wrong",
    RIDDLE + " --poles 8",
    lambda g: g.type("x1234\r").wait(1),
    "Checks: 1",
    "It breaks",
)
screen("riddle-hint", RIDDLE, lambda g: g.type("x?").wait(1), "Hint: ", "Ups: 3")
screen(
    "riddle-result",
    RIDDLE + " --secret uddudu",
    lambda g: g.type("x145\r56\r").wait(2),
    "You win",
    "Skill: 50",
    AGAIN,
)
screen(
    "tricks",
    "bopit --twist",
    lambda g: trick(g.press(ENTER).wait(1.6), 8).wait(0.4),
    "Not: ",
    "Score: 8",
    "any other letter",
)
screen(
    "tricks-result",
    "bopit --twist",
    lambda g: trick(g.press(ENTER).wait(1.6), 12).press("!").wait(2),
    "Wrong key",
    "Score: 12",
    AGAIN,
)
screen("message", "ascii --twist", lambda g: hit(g.press(ENTER), 4), "Push ", "Score: 4", "?")
screen(
    "message-result",
    "ascii --twist",
    lambda g: hit(g.press(ENTER), 4).press("Q").wait(2),
    "Wrong key",
    "Score: 4",
    AGAIN,
)
screen("duel-start", "duel", lambda g: g, START)
screen(
    "duel",
    "duel --players Ana,Ben",
    lambda g: pull(g.press(ENTER).wait(2), "Left", 3).wait(1),
    "Left: ",
    "Right: ",
)
screen(
    "duel-result",
    "duel --players Ana,Ben",
    lambda g: pull(g.press(ENTER).wait(2), "Right", 7).wait(2),
    "Right wins",
    "Ben",
    AGAIN,
)
screen("program", "hilo --secret 83 --bot FOLDER/ana.py", lambda g: watched(g, 3), "Guesses: 3")
screen(
    "program-dig",
    "warmer --twist --secret p8 --bot FOLDER/dig.py",
    lambda g: watched(g, 2),
    "Guesses: 2",
)
screen(
    "program-result",
    "hilo --secret 83 --bot FOLDER/ana.py",
    lambda g: watched(g, 0).press(ENTER).wait(3),
    "You win",
    AGAIN,
)
screen(
    "program-mistake",
    "hilo --secret 100 --bot FOLDER/stuck.py",
    lambda g: watched(g, 0).press(ENTER).wait(1),
    "stuck.py, line 5",
)
screen(
    "encore",
    "tour",
    lambda g: play_stages(g, "c" * 18).press("e").wait(1),
    "Encore",
    "Fib",
    "Points: ",
    START,
)

# With this mark, one process runs all the tests of a screen, and so reaches it only once.
EACH_SCREEN = [pytest.param(name, marks=pytest.mark.xdist_group(name)) for name in SCREENS]

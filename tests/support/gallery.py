"""Every screen: the command and keys that reach it, and the fixed text that it must show."""

from arcade.games.bopit.game import BopIt
from arcade.games.cracker.game import Cracker
from arcade.games.hilo.game import HiLo
from arcade.games.warmer.game import Warmer
from arcade.scene import ENTER, ESC, RIGHT, TAB, UP
from tests.support.helpers import record

START, AGAIN = "Press any key to start", "Play again? (y/n)"
GUESSES = "500\r750\r900\r760\r830\r795\r812\r803\r799\r797\r"
SCREENS = {}


def screen(name, command, play, *fixed):
    SCREENS[name] = command, play, fixed


def with_scores(book):
    for n in range(14):
        book.save(record(HiLo(1000), 8 + n * 7 % 4, player="Player", skill=80 + n))
        book.save(record(BopIt(), 6 + n * 5 % 13, None, "Player"))
    book.save(record(Warmer("hard"), 5, player="Player", skill=91))
    book.save(record(Cracker(8), 6, player="名前 Zoë", skill=77))


def hit(game, count):
    game.wait(1.6)
    for n in range(count):
        prompt = game.find(r"(?:Press:|Push) (\w+)")
        game.wait(0.3 + n * 7 % 5 / 20).press(
            chr(int(prompt, 0)) if prompt[0].isdigit() else prompt
        )
    return game.wait(0.4)


def whole_daily(game):
    for keys in ("x1\r", "x1\r", "x\r"):
        game.type(keys).press(ESC, "q").press("d")
    return hit(game.press(ENTER), 3).press("!").wait(1).press(ENTER).wait(2)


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
screen("daily-start", "daily", lambda g: g, START, "first try counts")
screen("daily", "", lambda g: whole_daily(g.press("d")), "Streak: 1")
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

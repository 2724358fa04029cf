"""Settings, hints and the mouse, from inside the app."""

import datetime
import json
import re

import pytest

from arcade.games.bopit.game import BopIt
from arcade.scene import DOWN, ENTER, ERASE_WORD, ESC, LEFT, RIGHT, TAB, UP
from tests.support.helpers import configured_by, record
from tests.support.scores import opened, saved, sql

SMALL = {"size": (40, 12)}


@pytest.mark.parametrize(
    ("key", "labels"),
    [
        ("1", "Range Blind Seed Players"),
        ("2", "Level Blind Seed Players"),
        ("3", "Pace Keys Lives Seed Players"),
        ("4", "Pace Keys Lives Codes Table Drill Seed Players"),
        ("5", "Seed Players"),
        ("6", "Poles Seed Players"),
        ("d", "Pace"),
    ],
)
def test_each_games_rows_in_order(sit, key, labels):
    screen = sit().press(key).see("Tab settings").press(TAB).see("Settings", "(--")
    assert re.findall(r"(\w+): ", screen.text) == labels.split()


def test_settings_are_played_named_and_remembered_for_each_player(sit, score_file):
    game = sit(**SMALL).press("4", TAB, LEFT, DOWN, DOWN, RIGHT, RIGHT, DOWN, RIGHT)
    game.see("Codes: hex", "--base").press(ESC).see("Pace relaxed").press(" ").wait(2)
    game.see("Push 0x", "Lives: 3").press("!").see("Lives: 2").stop()
    [(settings,)] = saved(score_file, "settings")
    assert json.loads(settings).items() >= {"start_time": 24, "min_time": 4.5, "lives": 3}.items()
    sit("ascii").see("Pace relaxed", "lives 3", "codes hex")
    assert "Pace" not in sit("ascii --name Ben").text + sit("bopit").text


@pytest.mark.parametrize("flags", ["--seed 1", "--secret 5", "--max 100"])
def test_a_command_line_with_settings_ignores_what_is_remembered(sit, flags):
    sit("hilo").press(TAB, DOWN, RIGHT, ENTER).see("Blind on").press(ESC)
    assert "lind" not in sit(f"hilo {flags}").see("Press any key").text
    sit("hilo --no-mouse").see("Blind on")


def test_a_friends_seed_and_a_match_are_for_once(sit, score_file):
    game = sit().press("1", TAB, RIGHT, RIGHT, RIGHT, DOWN, DOWN).type("1\r").see("seed 1")
    game.type("x634\r").wait(1).see("You win", "Practice").press("n", "1")
    assert "seed" not in game.see("Range 1000").text
    game.press(TAB, UP).type("Ana,Ben\r").see("Ana, your turn").press("x").see("1 to 1000")
    assert "your turn" not in sit("hilo").see("Range 1000").text


def test_a_bad_value_gets_the_flags_own_message_and_costs_nothing(sit):
    game = sit("ascii").press(TAB, DOWN).type("z-a\r").see("--keys: ", "did you mean a-z?")
    game.press(ERASE_WORD).type("äö").press(DOWN).see("only ASCII", "Keys: äö")
    assert "äö" not in game.press(ESC).see("Press any key").press(TAB).see("Keys: A-z").text
    sit("hilo --secret 797").press(TAB, RIGHT).see("Range: 1000")


def test_a_pace_chosen_in_settings_replaces_timing_flags(sit):
    game = sit("bopit --start-time 9").see("9 s").press(TAB, LEFT, ESC)
    assert "9 s" not in game.see("Pace relaxed").text


def test_remembered_nonsense_is_passed_over(sit, score_file):
    opened(score_file).remember("Ana")
    sql(
        score_file,
        """INSERT INTO settings VALUES ('Ana', 'bopit', '{"lives": 99, "pace": "fast"}')""",
    )
    sit("bopit").see("Pace fast").press(TAB).see("Lives: 1")


def test_enter_answers_with_the_last_level_or_with_no(sit):
    sit("warmer").press("h").stop()
    sit("warmer").see("Which level?", "Enter hard").press(ENTER).see("1 to 200")
    sit("code").press(ENTER).see("Clicks: 0")


def test_yesterdays_daily_at_a_relaxed_pace(sit, clock, score_file):
    clock.set(datetime.datetime(2026, 3, 1, 12, tzinfo=datetime.timezone.utc))
    game = sit("daily --date 2026-02-28").press(TAB, RIGHT).see("Pace: relaxed")
    game.press(ENTER).see("2026-02-28", "Practice").type("x1\r").stop()
    assert saved(score_file, "daily", "practice") == [(None, True)]
    sit("daily").see("2026-03-01", "first try counts").press(TAB).see("Pace: relaxed")


def test_a_pace_is_its_times_so_old_bests_stand(score_file):
    def game(flags):
        return configured_by(f"bopit {flags}".split())[0]

    opened(score_file).save(record(BopIt(start_time=7.5, min_time=1.35), 9, None))
    assert opened(score_file).totals("Ana", game("--pace relaxed")).best == 9
    assert (game("--pace fast --lives 2").words, game("--pace normal").words) == (
        "fast, 2 lives",
        "",
    )
    assert game("--pace relaxed --min-time 2").timing[:2] == (7.5, 2)


@pytest.mark.parametrize("slip", ["!", None])
def test_a_slip_costs_a_life_and_a_missed_code_comes_back(sit, slip):
    game = sit("ascii --lives 2 --seed b").press(ENTER).wait(2)
    missed = game.find(r"Push (\d+)")
    game.press(slip) if slip else game.wait(8)
    game.see("Lives: 1", f"{missed} is {chr(int(missed))}", "Get ready").wait(2)
    asked = []
    for _ in range(5):
        asked.append(game.find(r"Push (\d+)"))
        game.press(chr(int(asked[-1])))
    assert missed in asked and "Practice" in game.press("!").see("Wrong key", "Score: 5").text


def test_blind_shows_no_line_and_no_earlier_guesses(sit):
    text = sit("hilo --blind --secret 797").type("x500\r750\r").see("Too low").text
    assert not re.search(r"500|left|░░░", text)


@pytest.mark.parametrize("command", ["hilo --max 1000", "warmer --level expert", "cracker"])
def test_following_the_hints_is_flawless_practice(sit, score_file, command):
    game, position = sit(command).press("x"), "·" * 6
    while "You win" not in game.text:
        hint = game.press("?").see("Practice").find(r"Hint: (\S+)")
        suns = [str(n + 1) for n in range(6) if not hint.isdigit() and hint[n] != position[n]]
        assert "Hint" not in game.type(f"{hint if hint.isdigit() else ''.join(suns)}\r").text
        position = hint
    assert saved(score_file, "skill", "practice", "helped") == [(100, True, False)]


def test_hilo_marks_low_middle_and_high_and_a_series_gives_no_hint(sit):
    sit("hilo --secret 797").type("x500\r750\r?").see("Hint: 875", "low 751, middle 875, high 1000")
    for command in ("daily", "hilo --players A,B"):
        assert not re.search("Hint|Practice|\\?_", sit(command).type("x?").see("No hints").text)
    assert "No hints" not in sit("code").type("n?").see("No hints").press("1").text


def test_a_suns_key_does_not_dismiss_the_result(sit):
    game = sit("code --secret udd").press("n", "1").wait(1).press("2", "3", "&").see("You win")
    assert game.press("x").result == 0
    sit("cracker --secret udd").type("x1\r").wait(1).press("2", ENTER).see("You win")


def cell_of(game, glyph):
    """The middle of the longest run of this glyph."""
    runs = [
        (len(m[0]), m.start(), y)
        for y, row in enumerate(game.text.splitlines())
        for m in re.finditer(f"{glyph}+", row)
    ]
    length, x, y = max(runs, key=lambda run: (run[2], run[0]))
    return x + length // 2, y


@pytest.mark.parametrize("size", [(40, 12), (80, 24), (200, 55)], ids=str)
def test_the_mouse_alone(sit, size):
    game = sit("--countdown 0", size=size).click_on("[1]").click_on("Tab")
    for _ in range(5):
        game.click_on("Range")
    game.see("Range: 1000000").click_on("Esc").click_on("Press any")
    for _ in range(40):
        if "You win" not in game.wait(0.3).text:
            game.click(*cell_of(game, "█"))
    game.wait(1).see("You win").click_on("n)").click_on("[6]").click_on("Press any")
    position = "·" * 6
    while "You win" not in game.text:
        hint = game.click_on("? hint").find(r"Hint: (\S+)")
        for n in range(6):
            if hint[n] != position[n]:
                game.click_on(f"[{n + 1}]", 1)
        position = hint
        game.click_on("Enter check")
    game.wait(1).click_on("n)").click_on("[4]").click_on("Press any")
    for _ in range(3):
        code = int(game.find(r"Push (\d+)"))
        game.click_on(f"{code} {chr(code)}")
    game.see("Score: 3").click_on("Esc pause").click_on("q give up").click_on("q quit")
    assert game.result == 0


def test_a_pace_that_the_tour_and_the_daily_do_not_take_is_not_named_there(sit):
    game = sit("--pace fast")
    assert "Pace" not in game.press("t").text + game.press(ESC, "d").see("Daily 1").text
    game.press(ESC, "3").see("Pace fast")


def test_times_given_in_seconds_are_not_shown_as_a_pace(sit):
    game = sit("bopit --start-time 1").press(TAB).see("Pace: as given")
    game.press(RIGHT).see("Pace: fast")

"""A game in a file of its own: the starter, the manual's steps, and saving it as it runs."""

import ast
import inspect
import random
import re

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from arcade import kit
from arcade.chance import round_seed
from arcade.programs.child.looking import Printed
from arcade.scene import BACKSPACE, DOWN, ENTER, ESC, LEFT, RIGHT, TAB, UP, Paste
from tests.support.authors import (
    BURROW,
    CATCH,
    DOORS,
    DOTS,
    PAGE,
    ROOT,
    File,
    a_round,
    chance_put_back,
    heard,
)
from tests.support.scores import exported

SECRET = random.Random("a").randint(1, 9)
WRONG = [str(n) for n in range(1, 10) if n != SECRET]


def test_the_starter_is_short_and_has_nothing_that_a_first_course_lacks(mine):
    tree = ast.parse(mine.text)
    below_the_docstring = mine.text.splitlines()[tree.body[0].end_lineno :]
    assert len(below_the_docstring) <= 25
    assert not re.search(r"@|->|\bif .* else .* if ", "\n".join(below_the_docstring))
    assert not [node for node in ast.walk(tree) if getattr(node, "annotation", None)]


def test_the_kit_is_small_and_each_name_is_explained_twice():
    table = PAGE.partition("## The kit")[2]
    assert len(kit.__all__) <= 25
    assert [name for name in kit.__all__ if not inspect.getdoc(getattr(kit, name))] == []
    assert [name for name in kit.__all__ if not re.search(rf"`{name}[`(]", table)] == []


@pytest.mark.parametrize("size", [(40, 10), (80, 24), (200, 55)])
def test_the_starter_plays_and_keeps_its_bests(mine, sit, run, size):
    game = sit("mine.py", size=size).see("Find my number").type("x" + WRONG[0]).see("Too low")
    game.type("z" + WRONG[-1]).see("Too high", "Moves: 2").press(ESC).see("Paused").press(ESC)
    game.type(str(SECRET)).wait(1).see("You win", "Play again?").stop()
    sit("mine.py", size=size).type(f"x{SECRET}").wait(1).see("New best").stop()
    mine.path.unlink()
    rows = [(row["game"], row["moves"], row["won"]) for row in exported(run)]
    assert rows == [
        ("mine", [WRONG[0], WRONG[-1], str(SECRET)], True),
        ("mine", [str(SECRET)], True),
    ]
    assert re.search(r"Mine +1 move +2", run("scores").stdout)
    history = sit().press("s").see("Mine").press(ENTER).see("Played: 2")
    before = history.text
    assert "Enter" not in before and history.press(ENTER).text == before


@pytest.mark.parametrize(
    ("file", "title"),
    [
        ("hilo", "My Hilo"),
        ("game", "My Game"),
        ("round", "My Round"),
        ("2 cats", "My2"),
        ("игра", "Игра"),
        ("猫", "猫"),
        ("खेल", "खेल"),
        ("Zoe\u0308", "Zoë"),
        ("🎲", "Game Die"),
    ],
)
def test_the_pages_steps_work_with_any_file_name(mine, run, sit, tmp_path, file, title):
    run("new", "game", file)
    own = File(tmp_path / f"{file}.py")
    game = sit(f"'{file}.py'").see(title, "Press any key to start")
    own.change(*re.search(r"Change `(.*?)` to `(.*?)`", PAGE).groups())
    game.wait(0.2).see("Guess my number").type("x" + WRONG[0])
    bunny = game.text
    own.change("speaking(the_bunny", "speaking(the_surfer")
    assert game.wait(0.2).see("Too low", "Moves: 1").text != bunny
    for example, phrase in ((DOORS, "Doors"), (CATCH, "Catch"), (BURROW, "eat?"), (DOTS, "Dots")):
        own.save(example)
        assert "line" not in game.wait(0.2).see(phrase).text


def foxes(seed):
    chance = random.Random(seed)
    return [chance.randint(1, 3) for _ in range(9)]


def safe_doors(seed, count):
    return "".join(str(fox % 3 + 1) for fox in foxes(seed)[:count])


@pytest.mark.parametrize("seed", ["a", "b", "w1"])
def test_doors_follows_the_seed_through_stray_keys_and_saves(mine, sit, run, seed):
    mine.save(DOORS)
    game = sit(f"mine.py --seed {seed}").see("Doors", "Pick door 1, 2 or 3").type("x")
    game.see("Which door?").type("z".join(safe_doors(seed, 4))).see("A carrot", "Points: 4")
    mine.change("A carrot", "A turnip")
    game.wait(0.2).see("A turnip", "Points: 4").type(str(foxes(seed)[4]))
    game.wait(1).see("The fox!", "4 points").stop()
    assert [(row["score"], row["won"]) for row in exported(run)] == [(4, None)]


def test_a_match_follows_the_seed_too(mine, sit):
    mine.save(DOORS)
    game = sit("mine.py --players Ana,Ben --seed w1")
    for turn, name in enumerate(["Ana", "Ben"]):
        seed = round_seed("w1", turn)
        game.see(f"{name}, your turn").type("x" + safe_doors(seed, turn) + str(foxes(seed)[turn]))
        game.wait(1).see(f"Points: {turn}").press(ENTER)
    game.wait(1).see("Ben wins")


def test_catch_ticks_and_speeds_up(mine, sit):
    mine.save(CATCH)
    game = sit("mine.py").type("x").wait(0.3 * 6 - 0.01).see("Points: 0").wait(0.02)
    game.see("Points: 1").press(ESC).wait(60).press(ESC).wait(0.21)
    assert re.search(r"Row 1: .*V", heard(game))
    assert re.search(r"Row 2: .*V", heard(game.wait(0.02)))  # 0.285 s of play after the catch


def test_a_line_arrives_whole_and_is_one_move(mine, sit, run):
    mine.save(BURROW)
    game = sit("mine.py").type("x\r").see("Moves: 0")
    game.send(*"coffee  q?", kind="unmarked").wait(0.3).press(ENTER).see("like coffee  q?.")
    game.type("Tick\r").see("like Tick.").type("a cax").press(BACKSPACE)
    mine.change("Come in", "Welcome")
    game.wait(0.2).see("> a ca", "Moves: 2").send(Paste("rrot"), kind="event").press(ENTER)
    game.wait(1).see("Welcome!").stop()
    assert exported(run)[0]["moves"] == ["coffee  q?", "Tick", "a carrot"]


def test_a_tall_story_scrolls_and_starts_where_its_news_is(mine, sit):
    more = "def on_text(self, text):\n    self.room = text if text in 'AB' else self.room"
    view = "return '\\n'.join(f'{self.room} line {n}.' for n in range(20))"
    mine.save(a_round("self.room = 'A'", view=view, more=more))
    game = sit("mine.py", size=(40, 12)).type("x").see("A line 0.", "> ")
    game.press(*[DOWN] * 20).see("A line 19.").type("B\r").see("B line 0.")
    game.type("look\r").see("B line 19.")
    assert "Reply 2: B line 19." in heard(game)


def test_a_boards_numbers_are_all_of_one_size(mine, sit):
    mine.save(a_round(view="return grid([[2, 4, 8, 2]] * 3 + [[2, 4, 8, 1024]])"))
    assert len(re.findall(r" (?:2|4|8|1024) ", sit("mine.py").type("x").text)) == 16


def test_a_game_has_settings_and_a_drawing_that_is_never_stale(mine, sit, run):
    mine.save(DOTS)
    assert "--dots N" in run("mine.py", "--help").stdout
    sit("mine.py").press(TAB, RIGHT, ESC).see("Dots 4").stop()
    game = sit("mine.py --dots 5").see("Press Space").type("x")
    for left in (5, 4, 3, 2, 1):
        assert len(re.findall(r"\bo\b", game.text)) == left and f"{left} left" in heard(game)
        game.press(" ")
    game.wait(1).see("5 moves")


def test_a_rounds_class_may_declare_what_a_game_does(mine, sit):
    more = (
        "title = 'Big Fish'\nunits = ('fish', 'fishes')\ncontrols = (control('cast', 'c'),)\n"
        "rules = 'Be patient.'\nidea = 'Cast away.'\ndef finale(self, now): return 'Supper'"
    )
    mine.save(a_round("self.score = 0", "self.score = 2\nself.done = True", more=more))
    game = sit("mine.py").see("Big Fish", "Cast away.").type("x").press(ESC).see("Be patient.")
    game.press(ESC).click_on("c cast").wait(1).see("Supper", "2 fishes")


def test_an_authors_own_attributes_disturb_nothing(mine, sit, run):
    names = "name title answer moves start seed hints rules game finished tries state"
    start = "\n".join(f"self.{name} = ['{name}']" for name in names.split())
    mine.save(a_round(start, "self.done = True"))
    sit("mine.py").see("Mine").type("xa").wait(1).see("1 move", "Play again?").stop()
    assert [(row["game"], row["moves"]) for row in exported(run)] == [("mine", ["a"])]


def test_each_round_starts_clean(mine, sit, tmp_path):
    (tmp_path / "helper.py").write_text("seen = []")
    update = "for each in (self.got, kept, seen): each.append(event)\nself.done = event == 'e'"
    view = "return ' '.join(self.got + kept + seen) or 'Nothing yet'"
    above = "from helper import seen\nkept = []"
    mine.save(a_round(update=update, view=view, above=above, more="got = []"))
    game = sit("mine.py").type("xae").wait(1).see("a e a e a e").press("y").see("Nothing yet")
    game.type("b").see("b b b")


def test_chance_in_the_file_and_in_a_view_follows_the_seed(mine, sit):
    update = "self.rolls.append(random.randint(10, 99))"
    view = "random.random()\nreturn str([FIRST, *self.rolls])"
    mine.save(a_round("self.rolls = []", update, view, above="FIRST = random.randint(10, 99)"))
    game = sit("mine.py --seed s").type("xa").resize(90, 30).press(ESC, ESC).type("bc")
    chance = random.Random("s")
    game.see(str([chance.randint(10, 99) for _ in range(4)]))


def test_a_save_keeps_the_place_and_makes_the_round_practice(mine, sit, run):
    game = sit("mine.py")
    mine.change("Find my number", "Find a number")
    game.wait(0.5).see("Find a number").type("x" + WRONG[1] + WRONG[0])
    assert "Practice" not in game.text
    mine.change('"Too low"', '"Higher"')
    game.wait(0.5).see("Higher", "Moves: 2", "Practice").type(str(SECRET)).wait(1)
    mine.change("That is it", "Bravo")
    game.wait(1).see("Bravo", "Play again?").stop()
    assert [(row["score"], row["practice"]) for row in exported(run)] == [(3, True)]


def test_a_new_round_starts_only_if_the_replay_ends_early(mine, sit, run):
    game = sit("mine.py").type("x" + WRONG[0] + WRONG[1])
    mine.change('"123456789"', f'"{WRONG[1]}"')
    game.wait(0.5).see(f"{WRONG[1]}? Too", "Moves: 1")
    mine.change("str(self.secret)", f'"{WRONG[0]}"')
    game.wait(0.5).see("1 to 9?", "Moves: 0", "Practice").type(WRONG[0]).stop()
    assert [(row["abandoned"], row["practice"]) for row in exported(run)] == [
        (True, True),
        (False, True),
    ]


WALK = a_round(
    "self.at = 0\nself.tick_every = 1",
    "self.at += 1\nself.done = self.at == WALL",
    "return f'At {self.at}, with {100 // (WALL - 1)} to go'",
    above="WALL = 9",
)


def test_a_round_with_a_clock_that_must_start_again_waits_for_its_author(mine, sit):
    mine.save(WALK)
    game = sit("mine.py").type("x").wait(4.2).see("At 4")
    mine.change("WALL = 9", "WALL = 3")
    game.wait(10).see("Restarted", "Paused", "At 0").press(ESC).wait(1.2).see("At 1")


def test_a_save_that_ends_the_round_and_is_broken_too_does_not_lose_it(mine, sit):
    mine.save(WALK)
    game = sit("mine.py").type("x").wait(4.2).press(ESC)
    mine.change("WALL = 9", "WALL = 1")
    game.wait(0.5).see("Mend it")
    mine.change("WALL = 1", "WALL = 9")
    game.wait(0.5).see("Paused", "At 4")


@pytest.mark.parametrize("ends", [True, False], ids=["played-out", "left"])
@pytest.mark.parametrize(
    ("old", "new", "title"),
    [("class Dots(", "class Crumbs(", "Crumbs"), ("setting(3,", "setting(4,", "Dots")],
    ids=["name", "default"],
)
def test_a_round_that_an_edit_moves_to_another_game_leaves_the_scores_whole(
    mine, sit, run, old, new, title, ends
):
    mine.save(DOTS)
    game = sit("mine.py").type("x ")
    mine.change(old, new)
    game.wait(1).type("   " if ends else " ").wait(1).stop()
    assert len(exported(run)) == 1
    listed = run("scores")
    assert (listed.returncode, listed.stdout.count(title)) == (0, 1)
    sit().press("s").see(title)


COUNT = a_round(
    "self.score = 0",
    "self.score += 1 * (event == 'a')\nself.done = event == 'e'",
    "return f'Has {self.score}'",
)


def test_an_edited_round_is_not_set_beside_the_old_codes_best(mine, sit):
    mine.save(COUNT)
    game = sit("mine.py").type("xaaae").wait(1).see("3 points").type("ya")
    mine.change("+= 1 *", "+= 100 *")
    assert "best" not in game.wait(1).type("e").wait(1).see("100 points").text


@pytest.mark.parametrize("before", ["xa", "xae", "xae\r"], ids=["in play", "result", "next turn"])
def test_a_save_starts_a_match_again_under_the_new_rules(mine, sit, before):
    mine.save(COUNT)
    game = sit("mine.py --players Ana,Ben")
    for key in before:
        game.type(key).wait(1)
    mine.save(COUNT + "    more_is_better = False\n")
    for key in "xae\r"[len(before) :]:
        game.wait(1).type(key)
    game.wait(1).see("Ana, your turn").type("xaaae").wait(1).press(ENTER)
    game.see("Ben, your turn").type("xae").wait(1).press(ENTER).wait(1).see("Ben wins")


def test_where_more_is_better_a_par_run_is_of_scores_that_reach_par(mine, sit, run):
    mine.save(COUNT + "    par = 2\n")
    game = sit("mine.py").type("xae").wait(1).type("yae").wait(1)
    assert "in a row" not in game.see("1 under par").text
    game.type("yaae").wait(1).type("yaaae").wait(1).see("2 in a row").stop()
    assert re.search(r"Mine +3 points +2 +2 +4", run("scores").stdout)


@pytest.mark.parametrize(
    "line", ["title = 'T' * 400", "units = ('u' * 400, 'us')", "more_is_better = 'yes'"]
)
def test_whatever_a_game_declares_its_export_can_be_imported(mine, sit, run, score_file, line):
    mine.save(f"{COUNT}    {line}\n")
    sit("mine.py").type("xaae").wait(1).stop()
    before = exported(run)
    run("scores", "--output", "mine.csv")
    score_file.unlink()
    assert run("scores", "--import", "mine.csv").stdout.startswith("Added 1 round")
    assert exported(run) == before and before[0]["more_is_better"] is True


@pytest.mark.parametrize("typed", ["Hard", "hard", "HARD"])
def test_a_settings_word_may_have_capitals(mine, sit, run, typed):
    level = 'level: str = setting("Easy", "Level", "how hard", one_of("L", ["Easy", "Hard"]))'
    mine.save(
        DOTS.replace("number, ", "number, one_of, ").replace("dots: ", f"{level}\n    dots: ")
    )
    sit(f"mine.py --level {typed}").type("x   ").wait(1).stop()
    assert [row["settings"]["level"] for row in exported(run)] == ["Hard"]


# Its state hangs on every event, its time and chance, and most of that shows only much later.
HIDDEN = a_round(
    "self.past = []\nself.shown = 0",
    "self.past.append((str(event), round(now, 6), random.random()))\n"
    "self.tick_every = random.choice([0, 0.2, 0.5])\n"
    "if event == '1': self.shown = random.Random(str(self.past)).random()",
    "return f'{self.shown} {random.random()}'",
)
SHELF = ROOT / "arcade/programs/starters"
GAMES = [DOORS, CATCH, BURROW, HIDDEN] + [
    (SHELF / f"{name}.txt").read_text(encoding="utf-8")
    for name in ("game", "snake", "hangman", "quiz", "tictactoe")
]
STEPS = st.lists(st.sampled_from([*"12359aet ", ENTER, LEFT, RIGHT, UP, DOWN, 0.3, "save"]))


@pytest.mark.parametrize("text", GAMES, ids=lambda text: re.search(r"class (\w+)", text)[1])
@settings(max_examples=8, suppress_health_check=list(HealthCheck))
@given(before=STEPS, after=STEPS, seed=st.sampled_from("abcdef"))
def test_a_save_with_no_change_never_changes_a_round(mine, sit, clock, text, before, after, seed):
    def screens(is_saved):
        clock.seconds = 1000.0
        mine.save(text)
        game = sit(f"mine.py --no-save --seed {seed}").type("x")
        seen = []
        for step in [*before, "save", *after, "1"]:
            if step == "save" and is_saved:
                mine.save(text)
            if step in ("save", 0.3):
                game.wait(0.3)
            else:
                game.press(step)
            seen.append(heard(game))
            if not game.frame.in_play:
                break
        game.stop()
        return seen

    with chance_put_back():
        assert screens(is_saved=True) == screens(is_saved=False)


def test_a_string_keeps_its_lines_and_spaces_together(mine, sit):
    mine.save(a_round(view="return 'X |   | O\\n--+---+--\\n  | O'"))
    rows = [row.strip("║") for row in sit("mine.py").type("x").text.splitlines()]
    board = [row.rstrip() for row in rows[1:-1] if row.strip()]
    margin = board[0].index("X")
    assert [row[margin:] for row in board] == ["X |   | O", "--+---+--", "  | O"]


@pytest.mark.parametrize("size", [(40, 10), (80, 24), (200, 55)])
def test_a_grid_says_every_row_and_tells_which_cell_was_clicked(mine, sit, size):
    rows = "['...', '...', ['', ('*', 'red'), 7]]"
    view = f"return Frame(grid({rows}), status=self.said)"
    mine.save(a_round("self.said = ''", "self.said = f'{event} {event.row} {event.column}'", view))
    game = sit("mine.py", size=size).type("x")
    assert "Row 1: ., ., .\nRow 2: ., ., .\nRow 3: empty, *, 7" in heard(game)
    game.click_on("*").see("Click 2 1").wait(1).click_on(".").see("Click 1 0")


def test_an_empty_cell_stays_empty_in_any_ink(mine, sit):
    mine.save(a_round(view="return grid([[(n or '', 'yellow') for n in (0, 2)]])"))
    game = sit("mine.py").type("x")
    assert "Row 1: empty, 2" in heard(game)


def test_a_printed_line_that_is_cut_shows_it():
    printed = Printed()
    print("a" * 100, "b" * 101, sep="\n", file=printed.text)
    assert printed.lines() == ["a" * 100, "b" * 97 + "..."]


def test_printing_spoils_no_screen_and_a_real_save_is_noticed(mine, launch):
    mine.change("            way =", "            print('peek', self.secret)\n            way =")
    game = launch(str(mine.path), "--seed", "a")
    game.see("Press any key to start")
    game.send("x" + WRONG[0])
    game.see("Too low")
    assert b"peek" not in game.output
    mine.change("Too low", "Higher")
    game.see("Higher", "Moves: 1")
    mine.change("self.speech, needed", "1 / 0, needed")
    game.see(f"line {mine.line_with('1 / 0')}: division by zero")
    mine.change("1 / 0", "self.speech")
    game.see("Higher", "Moves: 1")
    game.send("\x03")
    assert game.wait() == 130
    assert game.output.count(f"peek {SECRET}".encode()) == 1  # and not once for each save

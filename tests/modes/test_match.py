from arcade.scene import ENTER, ESC
from tests.support.scores import saved


def hit(game, count):
    for _ in range(count):
        game.press(game.find(r"Press: (\w)"))
    return game


def test_leaving_before_a_move_ends_the_match_and_loses_nothing(sit, score_file):
    game = sit("hilo --players A,B").press(ENTER, ESC).see("q leave").press("q")
    assert game.result == 0 and saved(score_file, "player") == []


def test_giving_up_after_a_move_loses_and_passes_the_keyboard(sit, score_file):
    sit("hilo --max 1000 --seed 1 --players A,B").type("x1\r").press(ESC, "q").see("B, your turn")
    assert saved(score_file, "player", "abandoned") == [("A", True)]


def test_our_stalls_do_not_cost_a_match(sit):
    game = hit(sit("bopit --countdown 0 --players A,B").press(ENTER), 5)
    game.stall(0.4).press(" ").stall(0.4).press(" ", "!").wait(1).press(ENTER, ENTER, "!")
    assert game.wait(1).press(ENTER).wait(1).see("Standings").find(r"1\. A +(\d) hits") == "5"


def test_the_first_player_answers_the_games_questions_for_everyone(sit):
    game = sit("warmer --seed 1 --players A,B").type("h34\r").wait(1).press(ENTER)
    game.see("B, your turn", "To beat: Skill 53 in 1 guess").press(ENTER).see("1 to 200")

"""Scores, the daily and matches, in the real program."""

import contextlib
import datetime
import json
import re
import signal
import sqlite3
import sys

import pytest

from arcade.contests import daily
from arcade.game import Deal

pytest.importorskip("termios", reason="needs a pty, which Windows does not have")
START, CONTINUE = "Press any key to start", "Press any key to continue"


def rounds(run):
    return json.loads(run("scores", "--json").stdout)


def hit(game, count):
    game.idle(0.05)  # the first key may be the y that started the round, and must not be a bounce
    for score in range(count):
        game.see(f"Score: {score}")
        game.send(game.find(r"Press: (\w)"))
    game.see(f"Score: {count}")
    game.send("1")
    game.see("Wrong key")


def begin(game, *phrases):
    game.see(START, *phrases)
    game.send("\x1b[15~")
    game.see("Esc pause")


def go_on(game):
    game.see(CONTINUE)
    game.send(" ")


def test_a_name_and_a_best_outlive_a_kill_on_the_result(launch):
    flags = ("--countdown", "0", "--decay", "1")
    game = launch(*flags)
    game.see("q quit")
    game.send("n")
    game.see("Who is playing?")
    game.send("Zoe\u0308 名\r3")
    begin(game)
    hit(game, 1)
    game.see("Play again?")
    assert "New best" not in game.text
    game.send("y")
    hit(game, 2)
    game.see("New best")
    game.process.kill()
    menu = launch()
    menu.see("╡ Zoë 名 ╞═╗", "2 hits (decay 1)")
    menu.send("s")
    menu.see("Bop-it (decay 1)", "2 hits")


def test_storage_trouble_is_told_once_and_play_goes_on(launch, score_file):
    score_file.write_text("junk" * 99)
    game = launch("code", "--secret", "udd")
    game.see("Instructions?", "scores.damaged-1.db")
    game.send("n1")
    game.see("You win", "Play again?")
    assert "damaged" not in game.text


def test_a_round_that_met_a_lock_is_saved_on_exit(launch, run, score_file):
    game = launch("code", "--secret", "udd")
    game.see("Instructions?")
    with contextlib.closing(sqlite3.connect(score_file)) as db:
        db.execute("BEGIN EXCLUSIVE")
        game.send("n1")
        game.see("You win", "Play again?")
        game.send("q")
        game.see("Waiting to save")
    assert game.wait() == 0 and len(rounds(run)) == 1


def test_a_daily_resumes_after_a_kill_and_prints_lines_to_share(launch, run):
    monday = datetime.date(2027, 1, 4)
    hilo, _, cracker = (
        game.deal(Deal(seed)) for game, seed, _ in daily.rounds_on(monday, False, {})
    )
    command = sys.executable, "-m", "scripts.pictures.staged", "k3x9q", str(monday)
    game = launch("daily", command=command)
    begin(game, "first try counts")
    game.send(f"{hilo.secret % 1000 + 1}\r")
    game.wait_until(lambda: len(rounds(run)) == 1, "the guess saved")
    game.process.kill()

    game = launch("daily", "--start-time", "30", "--countdown", "0", command=command)
    begin(game, "Daily 1 of 3")
    game.see("Guesses: 1")
    game.send(f"{hilo.secret}\r")
    go_on(game)
    begin(game, "Daily 2 of 3")
    hit(game, 2)
    go_on(game)
    begin(game, "Daily 3 of 3")
    game.send("".join(str(n + 1) for n in range(6) if cracker.secret >> 5 - n & 1) + "\r")
    go_on(game)
    game.see("Streak: 1", "Slower Bop-it", "Replay")
    game.send("n")
    assert game.wait() == 0
    assert re.sub(r" [🟩🟡⬛]+|\. Points: \d+", "", game.output.decode()).endswith(
        "Pocket Arcade daily 2027-01-04\r\nHi-Lo: 2 guesses, 8 under par\r\nBop-it: 2 hits\r\n"
        "Cracker: 1 check, 4 under par\r\nSlower Bop-it: from 30 s\r\nStreak: 1\r\n"
    )
    launch(command=command).see("3 of 3", "Streak: 1")


def test_a_past_day_is_practice(launch, run):
    game = launch("daily", "--date", "2024-02-29")
    begin(game, "Practice")
    kind, seed, _ = daily.rounds_on(datetime.date(2024, 2, 29), True, {})[0]
    game.send(f"{kind.deal(Deal(seed)).secret}\r")
    game.see("You win", "Practice")
    assert [(row["practice"], row["daily"]) for row in rounds(run)] == [(True, None)]


def test_a_match_carries_wins_over(launch):
    game = launch("bopit", "--players", "Ana,Ben Lee", "--countdown", "0", "--start-time", "60")
    for scores, table in [
        ((1, 2), r"1\. Ben Lee +2 hits +(1)"),
        ((1, 1), r"1\. Ben Lee +1 hit +(2)"),
    ]:
        begin(game, "Ana")
        hit(game, scores[0])
        go_on(game)
        begin(game, "Ben Lee", "To beat: 1 hit")
        game.see("To beat: 1")
        hit(game, scores[1])
        go_on(game)
        game.see("Standings", "Play again? (y/n)")
        assert game.find(table)
        game.send("y")


def test_a_hilo_match_shares_its_range_and_giving_up_loses(launch, run):
    game = launch("hilo", "--players", "A,B,C", "--seed", "match")
    for player in "ABC":
        begin(game, f"{player}, your turn")
        game.send("1\r\x1b")
        game.see("q give up")
        game.send("q")
    game.see("Standings", "No winner")
    saved = rounds(run)
    assert (
        len({row["settings"]["max"] for row in saved}) == 1
        and len({row["seed"] for row in saved}) == 3
    )


def test_a_peek_cannot_win_a_match(launch):
    game = launch("code", "--players", "A,B")
    game.see("Instructions?")
    for key in "n\r":
        game.send(key + "s")
        words = re.findall("Up|Down", game.find(r"Psst: (\w+)"))
        game.send("".join(str(n) for n, word in enumerate(words, 1) if word == "Up"))
        go_on(game)
        game.find("(B, your turn|Standings)")
    game.see("No winner")


@pytest.mark.parametrize("way", [signal.SIGINT, signal.SIGHUP, signal.SIGKILL])
def test_a_round_with_a_move_is_saved_however_it_is_left(launch, run, way):
    game = launch("hilo", "--max", "1000", "--seed", "1")
    begin(game)
    game.send("1\r2\r")
    game.wait_until(lambda: [row["score"] for row in rounds(run)] == [2], "the round saved")
    game.process.send_signal(way)
    game.wait()
    assert [(row["moves"], row["abandoned"]) for row in rounds(run)] == [([1, 2], True)]

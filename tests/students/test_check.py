"""`new` and `check`, and what a student's program may rely on."""

import contextlib
import csv
import io
import json
import os
import shlex
import signal
import subprocess
import sys
import threading
import time

import pytest

from arcade.cli.parser import parse
from arcade.games.hilo import HiLo
from arcade.modes.launch import configured
from arcade.programs import process
from arcade.programs.checking import Report
from arcade.programs.process import Child
from arcade.programs.source import Source
from arcade.programs.tasks import Task
from arcade.scene import ENTER, ESC
from arcade.text import UsageError
from tests.support.driver import ARCADE, environment
from tests.support.gallery import watched
from tests.support.programs import AT_PAR, HALVING, changed, first, saved_as


@pytest.fixture
def checked(run, tmp_path):
    def call(text, game="hilo --max 7"):
        done = run("check", *game.split(), saved_as(tmp_path, text), "--json")
        [row] = json.loads(done.stdout)
        assert done.returncode == (row["found"] < row["total"]) == bool(row["problem"])
        return row

    return call


def test_the_halving_program_in_words(run, tmp_path):
    done = run("check", "hilo", saved_as(tmp_path, HALVING), "--charset", "unicode")
    title, figures, *_, bar, _, advice = done.stdout.splitlines()
    assert title.endswith("ana.py on Hi-Lo (1-100)") and done.returncode == 0
    assert figures == "Found: 100 of 100    Average: 5.80    Worst: 7    Par: 7"
    assert bar.startswith("  7 guesses  ███") and bar.endswith(" 37")
    assert parse(advice.split("pocket-arcade ")[1].split()).command == "new"


@pytest.mark.parametrize(
    ("game", "figures"),
    [
        ("hilo", (100, 50.5, 100)),
        ("warmer", (100, 5.8, 7)),
        ("warmer --level hard", (200, 6.76, 8)),
        ("cracker", (62, 32.5, 63)),
        ("warmer --twist", (128, 5.17, 9)),
        ("hilo --twist", (500, 50.5, 100)),
    ],
)
def test_a_starter_finds_every_secret_badly_and_is_never_overwritten(run, tmp_path, game, figures):
    file = tmp_path / "my first.py"
    _, watch, check = run("new", *game.split(), str(file)).stdout.splitlines()
    assert parse(shlex.split(watch.split("pocket-arcade ", 1)[1])).flags["bot"] == str(file)
    [row] = json.loads(run(*shlex.split(check.split("pocket-arcade ", 1)[1]), "--json").stdout)
    assert (row["found"], row["average"], row["worst"]) == figures and row["problem"] is None
    file.write_text("mine")
    assert run("new", *game.split(), str(file)).returncode == 1 and file.read_text() == "mine"


@pytest.mark.parametrize("game", AT_PAR)
def test_par_can_be_made(checked, game):
    row = checked(AT_PAR[game], f"{game} --time-limit 20")
    assert list(row) == ["file", "found", "total", "average", "worst", "par", "problem"]
    assert (row["found"], row["worst"]) == (row["total"], row["par"])


def test_a_twist_is_printed_by_its_own_name(run, tmp_path):
    assert "pocket-arcade dig --bot" in run("new", "dig", str(tmp_path / "a.py")).stdout


def test_expert_tells_no_direction_and_every_move_counts(checked):
    text = "def play(guess, top):\n    print(top, guess(1), guess(1))\n    guess(2)"
    row = checked(text, "warmer --level expert")
    assert (row["found"], row["worst"]) == (2, 3), row
    assert "200 ('', 'Almost there') ('', 'Almost there')" in row["problem"]


def test_past_a_thousand_secrets_a_fixed_thousand_include_both_ends():
    secrets = [each.secret for each in Task(HiLo(1_000_000)).cases()]
    assert (len(set(secrets)), secrets[0], secrets[-1]) == (1000, 1, 1_000_000)


def test_the_command_in_a_message_deals_the_very_round(checked):
    text = "def play(guess, top):\n    guess(1), guess(2) == 'Too low' or 1 / 0\n"
    problem = checked(text + "    for n in range(3, 101): guess(n)", "hilo --twist")["problem"]
    _, flags, kind, *_ = parse(shlex.split(problem.split("pocket-arcade ")[-1]))
    game, secret = configured(kind, flags)
    deal = Task(game).cases()[11]
    assert (flags["seed"], secret) == deal[:2] and Task(game).first_round(deal).lie == 1


@pytest.mark.parametrize(
    "after", ["1 / 0", "exit()", "import os; os._exit(1)", "while True: pass", "input()", "pass"]
)
def test_a_round_is_won_whatever_the_program_does_next(checked, after):
    assert checked(changed("return", after))["found"] == 7


def test_each_secret_gets_a_fresh_run_of_the_file_and_its_neighbours(checked, tmp_path):
    saved_as(tmp_path, "runs = []", "json_helper.py")
    saved_as(tmp_path, "raise SystemExit", "threading.py")  # must not be taken for Python's own
    top = "import json_helper\nruns = []\n"
    ours = "runs.append(1)", "json_helper.runs.append(1)", "assert runs == json_helper.runs == [1]"
    main = 'if __name__ == "__main__":\n    input()\n'
    assert checked(top + first(*ours) + main)["found"] == 7
    assert not (tmp_path / "__pycache__").exists()


def test_the_order_of_secrets_is_shuffled_but_fixed(checked, tmp_path):
    log = tmp_path / "log"
    for _ in range(2):
        checked(changed("return", f"return print(middle, file=open({str(log)!r}, 'a'))"), "hilo")
    order = [int(each) for each in log.read_text().split()]
    assert order[:120] == order[120:]  # each check ends with a second go at twenty
    assert order[:100] != sorted(order[:100]) == list(range(1, 101))


BY_CHANCE = """import random
random.seed()
def play(guess, top):
    words = list({f"n{n}" for n in range(1, top + 1)})
    random.shuffle(words)
    random.Random().shuffle(words)
    for word in words[5:]:
        print(object())
        if guess(int(word[1:])) == "You win": return
"""


def test_chance_is_the_same_each_time_and_in_the_round_that_is_watched(checked, sit):
    row = checked(BY_CHANCE, "hilo --max 20")
    assert row == checked(BY_CHANCE, "hilo --max 20") and 0 < row["found"] < 20
    watching = watched(sit(row["problem"].split("pocket-arcade ")[-1]), 0).press(ENTER).wait(1)
    assert watching.press(ESC).said == row["problem"].splitlines()[:-3]


STUCK = """def odd(n):
    while n > 1:
        n -= 2
    return n
""" + changed(
    "        reply =",
    "        while middle == 7:\n            low = odd(99)\n            high += 1\n        reply =",
)


def test_a_hang_costs_one_secret_and_names_its_loop_and_nothing_that_varies(checked):
    first_row, again = (checked(STUCK, "hilo --max 7 --time-limit 0.1") for _ in range(2))
    assert first_row == again and first_row["found"] == 6
    assert "line 9: The program went 0.1 s" in again["problem"] and "high" not in again["problem"]


def test_the_memory_that_the_arcade_uses_is_not_blamed_on_a_program(checked):
    ballast = b"x" * 2**27
    assert "went 0.1 s" in checked(STUCK, "hilo --max 7 --time-limit 0.1")["problem"]
    del ballast


def test_time_that_the_program_spends_waiting_for_the_processor_is_free(checked):
    if not hasattr(signal, "SIGSTOP"):
        pytest.skip("needs a way to hold a process up")
    hold = "kill -STOP $PPID; sleep 1; kill -CONT $PPID"
    text = first(f"import subprocess; subprocess.Popen({hold!r}, shell=True)", "sum(range(10**6))")
    assert checked(text, "hilo --max 2 --time-limit 0.3")["found"] == 2


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_file_may_be_saved_as_notepad_saves_it(run, tmp_path, encoding):
    text = first("assert len('Zoë’s') == 5  # café").replace("\n", "\r\n")
    (tmp_path / "Zoë.py.txt").write_bytes(text.encode(encoding))
    assert run("check", "hilo", "--max", "7", str(tmp_path / "Zoë.py.txt")).returncode == 0


def test_a_check_stops_at_the_third_hang(run, tmp_path):
    file = saved_as(tmp_path, first("while True: pass"))
    assert "97 secrets untried" in run("check", "hilo", file, "--time-limit", "0.1").stdout


def test_how_far_a_slow_program_gets_makes_no_mark(run, tmp_path):
    text = first("import threading; threading.Event().wait(0.04)")
    call = "check", "hilo", "--max", "1000", "--time-limit", "0.05", saved_as(tmp_path, text)
    done = run(*call, "--csv")
    [row] = csv.DictReader(io.StringIO(done.stdout))
    assert (row["found"], row["average"], row["worst"], done.returncode) == ("", "", "", 1)
    assert "too slow to mark" in row["problem"]
    assert "line" not in row["problem"] and "--bot" not in row["problem"]


@pytest.mark.parametrize(
    "nap",
    [
        "import time; time.sleep(0.2)",
        "from time import sleep; sleep(600)",
        "import time; end = time.time() + 9\n        while time.time() < end: time.sleep(0.5)",
    ],
)
def test_sleeping_takes_no_time(checked, nap):
    row = checked(changed("reply = guess", f"{nap}\n        reply = guess"), "hilo")
    assert (row["found"], row["worst"]) == (100, 7)


GUESSING = """
def play(guess, top):
    left = list(range(1, top + 1))
    random.shuffle(left)
    for number in left:
        if guess(number) == "You win": return
"""


@pytest.mark.parametrize(
    "seed",
    ["time.time()", "int(time.time())", "time.time_ns()", "str(time.time())", "1000 * time.time()"],
)
def test_a_program_that_seeds_from_the_clock_gets_one_mark(checked, seed):
    by_clock, plain = (f"import random, time\nrandom.seed({each})\n" for each in (seed, ""))
    assert checked(by_clock + GUESSING, "hilo") == checked(plain + GUESSING, "hilo")


def test_a_seed_of_the_programs_own_is_kept(checked):
    text = first("import random; random.seed(7); assert random.random() == 0.32383276483316237")
    assert checked(text)["found"] == 7


OWN_OBJECTS = """class Number:
    def __init__(self, n): self.n = n
def play(guess, top):
    for each in {Number(n) for n in range(1, top + 1)}:
        if guess(each.n) == "You win": return
"""


@pytest.mark.parametrize(
    "text",
    [OWN_OBJECTS, f"import os, random\nrandom.seed(os.getpid())\n{GUESSING}"],
    ids=["a set of objects", "the process"],
)
def test_a_result_that_varies_says_so_and_still_passes(run, tmp_path, text):
    done = run("check", "hilo", file := saved_as(tmp_path, text), "--json")
    [row] = json.loads(done.stdout)
    assert (row["found"], done.returncode) == (100, 0) and "result varies" in row["problem"]
    assert "result varies" in run("check", "hilo", file).stdout
    assert "result varies" in run("check", "hilo", str(tmp_path)).stdout


def test_a_child_that_is_cancelled_as_it_starts_is_let_start(tmp_path, monkeypatch):
    """On Windows, a Python that is ended then can hold our pipe open for ever."""
    mark = tmp_path / "started"
    slowly = f"import time; time.sleep(0.3); open({str(mark)!r}, 'w').close(); {process._START}"
    monkeypatch.setattr(process, "_START", slowly)
    cancelled = threading.Event()
    cancelled.set()
    with Child(Source("ana.py", HALVING), 2, 60, cancelled) as child, contextlib.suppress(OSError):
        child.start()
    assert mark.exists()


def test_running_a_starter_says_how_to_watch_it_and_check_it(run, tmp_path):
    _, *steps = run("new", "hilo", file := str(tmp_path / "mine.py")).stdout.splitlines()
    assert subprocess.check_output([sys.executable, file], text=True).splitlines()[1:] == steps


@pytest.mark.skipif(sys.platform != "linux", reason="macOS has no such limit, nor has Wine")
def test_a_flood_of_memory_gets_one_message_whichever_limit_comes_first(checked):
    for flood, limit in ("big.append(bytes(10**7))", "99"), ("big.append(1)", "0.4"):
        text = first(
            "big = []", "big.append(bytearray(b'x') * 10**8)", "while True:", f"    {flood}"
        )
        problem = checked(text, f"hilo --max 2 --time-limit {limit}")["problem"]
        assert "line 4: The program used too much memory" in problem


def test_a_file_named_like_one_of_pythons_modules_does_no_harm(run, tmp_path):
    assert "hide" in run("new", "hilo", str(tmp_path / "random")).stderr
    saved_as(tmp_path, HALVING, "random.py")
    command = [*ARCADE, "check", "hilo", "random.py"]
    assert b"100 of 100" in subprocess.check_output(command, cwd=tmp_path)


def test_junk_on_any_pipe_is_survived(checked):
    junk = "import os", "for n in range(9):", "    try: os.write(n, b'[\"move\"]\\n[[]]\\n')"
    assert "ended suddenly" in checked(first(*junk, "    except OSError: pass"))["problem"]


def is_running(pid):
    try:
        with open(f"/proc/{pid}/stat") as stat:
            return stat.read().split()[2] != "Z"
    except OSError:
        return False


def soon(is_true):
    return any(is_true() or time.sleep(0.02) for _ in range(1000))


@pytest.mark.skipif(sys.platform != "linux", reason="reads /proc")
@pytest.mark.parametrize("stop", [None, "SIGHUP", "SIGINT", "SIGTERM", "SIGKILL"])
def test_nothing_is_left_running(tmp_path, stop):
    log = tmp_path / "pids"
    text = first(
        "import os, subprocess",
        "sleeper = subprocess.Popen(['sleep', '99'])",
        f"print(os.getpid(), sleeper.pid, file=open({str(log)!r}, 'w'), flush=True)",
        "while True: pass",
    )
    limit = "99" if stop in ("SIGHUP", "SIGINT", "SIGTERM") else "0.3"
    command = [*ARCADE, "check", "hilo", saved_as(tmp_path, text), "--time-limit", limit]
    pipes = {"stdout": subprocess.DEVNULL, "stderr": subprocess.PIPE}
    with subprocess.Popen(command, env=environment(tmp_path), **pipes) as check:
        assert soon(lambda: log.exists() and log.read_text().endswith("\n"))
        if stop:
            os.kill(check.pid, getattr(signal, stop))
        assert check.communicate(timeout=30)[1] == b""
    assert (
        check.returncode
        == {None: 1, "SIGHUP": 129, "SIGINT": 130, "SIGTERM": 143, "SIGKILL": -9}[stop]
    )
    assert soon(lambda: not any(map(is_running, log.read_text().split())))


@pytest.mark.parametrize(
    ("command", "message"),
    [
        ("check bopit a.py", "can play hilo, warmer, cracker"),
        ("new cracker --twist a.py", "can play hilo, warmer, cracker"),
        ("code --bot a.py", "can play hilo, warmer, cracker"),
        ("--bot a.py", "can play hilo, warmer, cracker"),
        ("check a.py", "needs a GAME and then a FILE"),
        ("check a.py hilo", "needs a GAME and then a FILE"),
        ("check hilo --bot a.py", "with no --bot"),
        ("hilo a.py", "put --bot before"),
        ("new hilo a.py b.py", "needs a GAME and then a FILE"),
        ("check hilo a.py --secret 5", "check does not take it"),
        ("check hilo a.py --poles 5", "hilo does not take it"),
        ("check hilo a.py --twist --max 5", "always 1 to 100"),
        ("check hilo a.py --time-limit 0", "under the limit"),
        ("hilo --bot a.py --players A,B", "cannot go with"),
        ("hilo --time-limit 5", "needs --bot"),
    ],
)
def test_a_bad_call_says_why(command, message):
    with pytest.raises(UsageError, match=message):
        parse(command.split())


def test_the_worst_case_ranks_before_the_average():
    steady, lucky = Report("steady", 3, [5, 5, 5]), Report("lucky", 3, [1, 1, 6])
    assert steady.rank < lucky.rank

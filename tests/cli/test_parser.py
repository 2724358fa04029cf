import os
import re
import shlex
import subprocess
import sys

import pytest

from arcade.cli.parser import parse
from arcade.games import GAMES
from arcade.games.code import SecretCode
from arcade.modes.launch import configured
from arcade.text import UsageError
from tests.support.driver import ARCADE, environment
from tests.support.helpers import configured_by


def game(*arguments):
    return configured_by(arguments)[0]


@pytest.mark.parametrize(
    "text",
    ["1.5", "1.5s", "1,5", "1500ms", "1,500ms", "1 500 ms", " 1.50 S", "1,500", "1.5 seconds"],
)
def test_durations(text):
    assert game("bopit", "--start-time", text).start_time == 1.5


@pytest.mark.parametrize(
    ("word", "name"),
    [("Hi-Lo", "hilo"), ("bop-it", "bopit"), ("ASCII", "ascii"), ("Secret Code", "code")],
)
def test_game_names(word, name):
    assert parse([word]).command == name


@pytest.mark.parametrize(
    ("text", "keys"),
    [
        ("0-9", "0123456789"),
        ("DIGITS", "0123456789"),
        ("a-f", "abcdef"),
        ("a-c1-2", "12abc"),
        ("numbers", "0123456789"),
        ("Upper", "ABCDEFGHIJKLMNOPQRSTUVWXYZ"),
        ("a,s, d", "ads"),
        ("a-c,0-2", "012abc"),
        ("j k l", "jkl"),
        ("m,.", ",.m"),
        ("0-45-9", "0123456789"),
        ("kj", "jk"),
        ("-=", "-="),
        ("x ", " x"),
        ("äö", "äö"),
    ],
)
def test_keys(text, keys):
    assert game("bopit", "--keys", text).keys == keys


def test_a_range_is_the_set_that_it_spells():
    assert game("bopit", "--keys", "a-z") == game("bopit")
    assert game("ascii", "--keys", "A-z") == game("ascii")


def test_keys_are_named_by_their_ranges():
    assert game("bopit", "--keys", "a-x0-9!").words == "keys !0-9a-x"


def test_a_time_that_crosses_the_other_default_moves_it():
    assert game("bopit", "--start-time", "0.25").min_time == pytest.approx(0.045)
    assert game("ascii", "--min-time", "15").start_time == pytest.approx(80)
    assert game("--start-time=.5 S", "bopit").min_time == 0.45


def test_in_the_menu_options_go_to_the_games_that_take_them():
    flags = parse(["--decay", "1", "--level", "HARD", "--max", "1,000"]).flags
    games = {kind.name: kind.from_flags(flags) for kind in GAMES}
    assert (games["bopit"].decay, games["ascii"].decay) == (1, 1)
    assert (games["warmer"].level, games["hilo"].max) == ("hard", 1000)


def test_seeds_and_secrets_in_any_spelling():
    assert parse(["--seed", "K3X9Q"]).flags["seed"] == "k3x9q"
    assert {
        configured(SecretCode, parse(["code", "--secret", s]).flags)[1]
        for s in ["DownUpDown", "dud", "down up down"]
    } == {0b010}
    assert game("cracker", "--secret", "uddu").poles == 4


@pytest.mark.parametrize(
    ("command", "message"),
    [
        *(
            (f"bopit --start-time {bad}", "--start-time: ")
            for bad in ["-1", "-1s", "nan", "inf", "0", "1e3", "soon"]
        ),
        ("bopit --start-time 1500", "did you mean 1500ms?"),
        ("bopit --debounce 100", "did you mean 100ms?"),
        ("bopit --start-time 1 --min-time 2", "--min-time: "),
        *((f"bopit --decay {bad}", "--decay: ") for bad in ["0", "1.1", "nan", "-0.5"]),
        ("--start_time 2 bopit", "did you mean --start-time?"),
        ("bopit --keys digit", "did you mean digits?"),
        *((f"bopit --keys {bad}", "did you mean 0-9?") for bad in ["1-10", "10-20", "0-99"]),
        *((f"bopit --keys {bad}", "did you mean a-f?") for bad in ["a..f", "a–f"]),
        ("bopit --keys aA", "--keys: "),
        ("bopit --keys z-a", "did you mean a-z?"),
        ("bopit --keys a\x07", "--keys: "),
        ("ascii --keys äö", "--keys: "),
        ("bopit --max 5", "--max: bopit does not take it"),
        ("hilo --max 1", "--max: "),
        ("hilo --max 1000001", "--max: "),
        ("hilo --max", "--max: needs a value"),
        ("hilo --name --no-save", "--name: needs a value"),
        ("hilo --no-save=1", "--no-save: takes no value"),
        ("hilo --max 50 --secret 51", "--secret: "),
        ("hilo --secret 5000", "needs --max"),
        ("--secret 5", "--secret: needs a GAME"),
        ("warmer --secret 5", "needs --level"),
        ("warmer --level exprt", "did you mean expert?"),
        ("code --secret ddd", "--secret: "),
        ("code --secret dudu", "--secret: "),
        ("cracker --secret uuuu", "--secret: "),
        ("cracker --poles 6 --secret udd", "does not fit --poles 6"),
        ("cracker --poles 9", "--poles: "),
        ("hlio", "did you mean hilo?"),
        ("hilo code", "one GAME"),
        ("daily --seed x", "--seed: daily does not take it"),
        ("daily --start-time 1", "--start-time: "),
        ("daily --date 2026-02-30", "--date: "),
        ("daily --date 01/02/2026", "--date: "),
        ("daily --date 9999-01-01", "has not come yet"),
        ("scores --json --csv", "--json: "),
        ("hilo --players Ana", "--players: "),
        ("hilo --players Ana,Ana", "named twice"),
        ("hilo --players Ana,,Ben", "--players: "),
        ("--name " + "x" * 21, "too long"),
        ("--name " + "名" * 11, "too long"),
        *(
            (f"--name {bad}", "--name: ")
            for bad in ["\u200d", "\u3164", "\u0301", "a\x1b[2J", "a\u202eb", "a\udcff"]
        ),
    ],
)
def test_bad_calls(command, message):
    with pytest.raises(UsageError) as problem:
        parse(command.split(" "))
    assert message in str(problem.value)


def test_a_bad_call_is_one_harmless_line_and_status_2(run):
    done = run("\x1b[2Jhilo")
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (2, "", 1)
    assert "\x1b" not in done.stderr


def test_help_fits_and_its_examples_are_good_calls(run):
    lines = run("--help").stdout.splitlines()
    assert max(map(len, lines)) < 80
    examples = [
        line.split("   ")[0].split(">")[0] for line in lines if line.startswith("  pocket-arcade")
    ]
    assert [parse(shlex.split(example)[1:]).command for example in examples] == [
        "bopit",
        "ascii",
        "hilo",
        "cracker",
        "scores",
    ]


@pytest.mark.parametrize("argument", ["--help", "--version", "scores"])
def test_quick_commands_never_import_blessed(argument, tmp_path):
    command = [sys.executable, "-X", "importtime", "-m", "arcade", argument]
    done = subprocess.run(command, env=environment(tmp_path), capture_output=True, text=True)
    assert done.returncode == 0 and done.stdout and "blessed" not in done.stderr


def test_opening_the_arcade_imports_no_library_that_only_a_command_needs():
    command = [
        sys.executable,
        "-X",
        "importtime",
        "-c",
        "import arcade.cli.commands, arcade.cli.play",
    ]
    imported = subprocess.run(command, capture_output=True, text=True, check=True).stderr
    assert "blessed" in imported and not re.search("ftfy|dateutil|tqdm", imported)


@pytest.mark.parametrize("value", ["--", "-", "-x", "a=b", "-1 s"])
def test_a_value_may_look_like_a_flag(value):
    assert parse(["--seed", value]).flags == parse([f"--seed={value}"]).flags == {"seed": value}


def test_the_last_of_a_repeated_flag_counts_and_none_is_abbreviated():
    assert game("--max", "5", "hilo", "--max=7").max == 7
    with pytest.raises(UsageError, match="did you mean --max"):
        parse(["--ma", "5"])


@pytest.mark.parametrize("argument", ["--help", "--version", "scores", "--nonsense"])
def test_a_closed_pipe_is_quiet(argument, tmp_path):
    reader, writer = os.pipe()
    os.close(reader)
    with open(writer, "wb") as closed:
        streams = {"stderr": closed} if "non" in argument else {"stdout": closed, "stderr": -1}
        done = subprocess.run([*ARCADE, argument], env=environment(tmp_path), **streams)
    assert not done.stderr and done.returncode == (2 if "non" in argument else 141)

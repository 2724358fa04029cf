"""What happens over many rounds: memory in one sitting, and a long history."""

import itertools
import sqlite3
import subprocess
import sys
import time
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

from arcade.chance import draw_secret, round_seed
from arcade.scores.file import ScoreFile
from arcade.scores.rounds import put
from arcade.scores.totals import count_all
from scripts.benchmark import probe
from scripts.benchmark.probe import ours, ratio, spread
from scripts.benchmark.storage import played_rounds

# The real program, less the half second for which each result takes no key.
_UNGUARDED = "import arcade.modes.screens as p, arcade.__main__ as a; p.STILL_FOR = 0; a.main()"


def memory(home: Path) -> None:
    command = (sys.executable, "-c", _UNGUARDED, "hilo", "--max", "1000", "--seed", "b")
    session, _ = probe.start(ours()._replace(command=command), home)
    rows = []
    with session:
        for number in range(1, 1001):
            secret = draw_secret(round_seed("b", number - 1), 1000)
            probe.respond(session, "y", b"guess:")
            probe.respond(session, f"{secret % 1000 + 1}\r")
            probe.respond(session, f"{secret}\r", b"Skill")
            if number in (1, 250, 500, 1000):
                rows.append([f"{number:,}", f"{probe.megabytes(session):.1f}"])
    probe.print_table(["Rounds of Hi-Lo in one sitting", "MB"], rows)
    probe.print_table(["Saves of a game's file", "MB", "Save to screen, ms"], list(_saves(home)))


def _saves(home: Path) -> Iterator[list[str]]:
    file = home / "mine.py"
    subprocess.run(ours("new", "game", str(file)).command, check=True, capture_output=True)
    text, times = file.read_text(), []
    session, _ = probe.start(ours(str(file)), home)
    with session:
        probe.respond(session, "x", b"9?")
        for number in range(1, 201):
            began = time.perf_counter()
            file.write_text(text.replace("1 to 9?", word := "abcdefg"[number % 7] * 5))
            times.append(1000 * (probe.wait_for(session, word.encode()) - began))
            if number in (2, 200):
                yield [str(number), f"{probe.megabytes(session):.1f}", spread(times, 0)]


def _home_with(home: Path, rounds: int) -> Path:
    folder = home / f"history-{rounds}"

    def fill(db: sqlite3.Connection) -> None:
        for record in played_rounds(rounds):
            put(db, record)
        count_all(db)

    ScoreFile(str(folder / "pocket-arcade" / "scores.db"), may_write=True).write(fill, 1)
    return folder


def history(home: Path) -> None:
    homes = {rounds: _home_with(home, rounds) for rounds in (0, 10_000, 100_000)}
    launches, results, screens = defaultdict(list), defaultdict(list), defaultdict(list)
    for _, (rounds, folder) in itertools.product(range(30), homes.items()):
        session, took = probe.start(ours(), folder)
        with session:
            launches[rounds].append(took)
            for key, ready in (("s", b"Esc"), ("\r", b"Played:")) if rounds else ():
                probe.settle(session)
                screens[rounds, key].append(probe.respond(session, key, ready))
        session, _ = probe.start(ours("code", "--secret", "udd"), folder)
        with session:
            probe.respond(session, "n")
            probe.settle(session)
            results[rounds].append(probe.respond(session, "1", b"Seed"))
    probe.print_table(
        [
            "Saved rounds",
            "Launch, ms",
            "× none",
            "Key to result, ms",
            "× none",
        ],
        [
            [
                f"{n:,}",
                spread(launches[n], 0),
                ratio(launches[n], launches[0]),
                spread(results[n]),
                ratio(results[n], results[0]),
            ]
            for n in homes
        ],
    )
    probe.print_table(
        ["Saved rounds", "Key to Scores, ms", "Key to a game's history, ms"],
        [[f"{n:,}", spread(screens[n, "s"], 0), spread(screens[n, "\r"], 0)] for n in homes if n],
    )

"""What happens over many rounds: memory in one sitting, and a long history."""

import itertools
import sqlite3
import subprocess
import sys
import time
from collections import defaultdict
from pathlib import Path

from arcade.chance import draw_secret, round_seed
from arcade.games.code.game import SecretCode
from arcade.scores.file import ScoreFile
from arcade.scores.records import Record, settings_text
from arcade.scores.rounds import insert
from arcade.scores.totals import count_all
from scripts.benchmark import probe
from scripts.benchmark.probe import ours, ratio, spread
from tests.support.driver import ARCADE, environment

# The real program, less the half second for which each result takes no key.
_UNGUARDED = (
    "import arcade.modes.shared.prompts as p, arcade.__main__ as a; "
    "p.KEYS_IGNORED_FOR = 0; a.main()"
)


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


def _home_with(home: Path, rounds: int) -> Path:
    folder = home / f"history-{rounds}"
    game = SecretCode()
    at = "2026-01-01T00:00:00.000+00:00"
    first = Record(game.name, settings_text(game), "Player", at, "b", 0, True, False, par=4)
    records = (
        first._replace(score=n % 6 + 1, won=n % 6 < 4, moves=["UpDownDown"] * (n % 6 + 1))
        for n in range(rounds)
    )

    def fill(db: sqlite3.Connection) -> None:
        insert(db, records)
        count_all(db)

    ScoreFile(str(folder / "pocket-arcade" / "scores.db"), may_write=True).write(fill, 1)
    return folder


def history(home: Path) -> None:
    homes = {rounds: _home_with(home, rounds) for rounds in (0, 10_000, 100_000)}
    launches, results, exports = defaultdict(list), defaultdict(list), defaultdict(list)
    screens = defaultdict(list)
    for attempt, (rounds, folder) in itertools.product(range(30), homes.items()):
        if attempt < 3:
            began = time.perf_counter()
            subprocess.run(
                [*ARCADE, "scores", "--json"],
                env=environment(folder),
                stdout=subprocess.DEVNULL,
                check=True,
            )
            exports[rounds].append(time.perf_counter() - began)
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
            "`scores --json`, s",
        ],
        [
            [
                f"{n:,}",
                spread(launches[n], 0),
                ratio(launches[n], launches[0]),
                spread(results[n]),
                ratio(results[n], results[0]),
                f"{sorted(exports[n])[1]:.2f}",
            ]
            for n in homes
        ],
    )
    probe.print_table(
        ["Saved rounds", "Key to Scores, ms", "Key to a game's history, ms"],
        [[f"{n:,}", spread(screens[n, "s"], 0), spread(screens[n, "\r"], 0)] for n in homes if n],
    )

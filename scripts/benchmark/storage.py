"""The score file: play on a slow disk, and long imports and exports."""

import contextlib
import datetime
import itertools
import random
import statistics
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from arcade.chance import derive_seed
from arcade.coach import best_move
from arcade.game import Deal
from arcade.games.ascii.game import AsciiBopIt
from arcade.games.bopit.game import BopIt
from arcade.games.bopit.rules import BopItRound
from arcade.games.cracker.game import Cracker
from arcade.games.hilo.game import HiLo
from arcade.games.shared.poles.rules import code_name
from arcade.games.warmer.game import Warmer
from arcade.scores import export
from arcade.scores.records import Record, settings_text
from scripts.benchmark import probe
from scripts.benchmark.latency import answers
from scripts.benchmark.probe import ours, ratio, spread
from tests.support.driver import ARCADE, environment

# Loaded into the program, this makes each wait for the disk 200 ms longer.
_SLOW_DISK = """
#include <sys/syscall.h>
#include <unistd.h>
int fsync(int file) { usleep(200000); return syscall(SYS_fsync, file); }
int fdatasync(int file) { usleep(200000); return syscall(SYS_fdatasync, file); }
"""
_GAMES = HiLo(100), Warmer("hard"), Cracker(), BopIt(countdown=0), AsciiBopIt(countdown=0)
_HITS = 100


def disk(home: Path) -> None:
    library = home / "slow.so"
    build = ["cc", "-shared", "-fPIC", "-x", "c", "-", "-o", str(library)]
    subprocess.run(build, input=_SLOW_DISK, text=True, check=True)
    usual = ours("bopit", "--countdown", "0", "--start-time", "120", "--decay", "1", "--seed", "b")
    slow = usual._replace(command=("env", f"LD_PRELOAD={library}", *usual.command))
    times: dict[str, list[float]] = {"As it is": [], "Each fsync 200 ms slower": []}
    with contextlib.ExitStack() as stack:
        sessions = []
        for name, program in zip(times, (usual, slow), strict=True):
            (home / name).mkdir()
            sessions.append(stack.enter_context(probe.start(program, home / name, (80, 24))[0]))
            probe.respond(sessions[-1], "\r", b"Press:")
        for key in itertools.islice(answers("b", "letters"), _HITS):
            for session, samples in zip(sessions, times.values(), strict=True):
                session.idle(0.12)
                samples.append(probe.respond(session, key, b"\x1b[1;"))
    rows = [[name, spread(each), ratio(each, times["As it is"])] for name, each in times.items()]
    probe.print_table(["Disk", "A Bop-it hit at 80×24, ms", "× usual"], rows)


def played_rounds(count: int) -> Iterator[Record]:
    """Five games in turn, as a fair player would play them."""
    dice, start = random.Random(0), datetime.datetime(2026, 1, 1, tzinfo=datetime.timezone.utc)
    for number in range(count):
        game, seed = _GAMES[number % len(_GAMES)], derive_seed("history", number)
        played: Any = game.deal(Deal(seed))
        while not played.done:
            if isinstance(played, BopItRound):
                key = dice.choice(played.keys)
                played = played.apply([key, key if dice.random() < 0.93 else None, dice.random()])
            else:
                move = best_move(played.known[-1])
                played = played.apply(code_name(move, 6) if isinstance(game, Cracker) else move)
        score, won, moves = played.outcome
        at = start + datetime.timedelta(seconds=61.001 * number)
        yield Record(
            game.name,
            settings_text(game),
            "Player",
            finished_at=at.isoformat(timespec="milliseconds"),
            seed=seed,
            score=score,
            won=won,
            practice=False,
            par=game.par,
            moves=moves,
            skill=None if won is None else 100,
        )


def _timed(home: Path, *arguments: str) -> tuple[float, float]:
    """The seconds that a `scores` command takes, and its peak memory in MB."""
    # A child's peak starts at its parent's size, so a small program stands between.
    between = (
        "import resource, subprocess, sys, time; began = time.perf_counter(); "
        "subprocess.run(sys.argv[1:], stdout=subprocess.DEVNULL, check=True); "
        "print(time.perf_counter() - began, resource.getrusage(resource.RUSAGE_CHILDREN)[2] / 1024)"
    )
    command = [sys.executable, "-c", between, *ARCADE, "scores", *arguments]
    seconds, megabytes = subprocess.check_output(command, env=environment(home)).split()
    return float(seconds), float(megabytes)


def imports(home: Path) -> None:
    records, rows = list(played_rounds(100_000)), []
    for form, write in ("json", export.as_json), ("csv", export.as_csv):
        for count, runs in (10_000, 15), (100_000, 1):
            file = home / f"rounds.{form}"
            file.write_text("".join(write(records[:count])), newline="")
            homes = [home / f"{form}-{count}-{run}" for run in range(runs)]
            pairs = [
                (_timed(each, "--import", str(file)), _timed(each, f"--{form}")) for each in homes
            ]
            into, out = (statistics.median_low(each) for each in zip(*pairs, strict=True))
            if count == 10_000:
                fewer = into
            cells = (
                f"{into[0]:.2f}",
                f"{out[0]:.2f}",
                probe.paired_ratio([a[0] for a, _ in pairs], [b[0] for _, b in pairs]),
                f"{into[0] / fewer[0]:.1f}×",
            )
            rows.append([f"{count:,} as {form.upper()}", *cells, f"{into[1]:.0f}", f"{out[1]:.0f}"])
    heading = "Rounds", "Import, s", "Export, s", "× export", "× 10,000", "Import, MB", "Export, MB"
    probe.print_table(heading, rows)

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
from arcade.game import Deal
from arcade.games.ascii import AsciiBopIt
from arcade.games.bopit.game import BopIt
from arcade.games.bopit.round import BopItRound
from arcade.games.cracker import Cracker
from arcade.games.hilo import HiLo
from arcade.games.shared.coach import best_move
from arcade.games.shared.suns import code_name
from arcade.games.warmer import Warmer
from arcade.scores import export
from arcade.scores.records import Record, as_stored, fresh_id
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
            *as_stored(game),
            "Player",
            finished_at=at.isoformat(timespec="milliseconds"),
            seed=seed,
            score=score,
            won=won,
            practice=False,
            par=game.par,
            moves=moves,
            skill=None if won is None else 100,
            id=fresh_id(),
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


def _league(home: Path) -> list[object]:
    """Every student halves, within one minute, and half of the files have no ids."""
    [record], seconds = played_rounds(1), []
    for count in 30, 300:
        (folder := home / f"class-{count}").mkdir()
        for n in range(count):
            at = f"2026-12-01T09:30:{n / 5 + 0.1:06.3f}+00:00"
            own = record._replace(finished_at=at, id=fresh_id() if n % 2 else None)
            (folder / f"{n}.csv").write_text("".join(export.as_csv([own])), newline="")
        runs = [_timed(home, "--seed", record.seed, str(folder))[0] for _ in range(5)]
        seconds.append(statistics.median(runs))
    return _growth("A league of 30 files, and of 300", seconds)


def _long_rows(home: Path) -> Iterator[list[object]]:
    for game, won in (HiLo(10**6), False), (BopIt(), None):
        seconds = []
        for count in 2000, 20_000:
            [record] = played_rounds(1)
            moves = [["k", "k", 0.5] if won is None else n + 1 for n in range(count)]
            record = record._replace(game=game.name, settings=as_stored(game)[1], par=game.par)
            record = record._replace(moves=moves, score=count, won=won, abandoned=True)
            (file := home / "long.json").write_text("".join(export.as_json([record])))
            seconds.append(statistics.median(_timed(home, str(file))[0] for _ in range(5)))
        yield _growth(f"A row of {game.title} with 2,000 moves, and with 20,000", seconds)


def _growth(name: str, seconds: list[float]) -> list[object]:
    return [name, *(f"{each:.2f}" for each in seconds), f"{seconds[1] / seconds[0]:.1f}×"]


def imports(home: Path) -> None:
    records, rows = list(played_rounds(100_000)), []
    for form, write in ("json", export.as_json), ("csv", export.as_csv):
        for count, runs in (10_000, 5), (100_000, 1):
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
    growth = [_league(home), *_long_rows(home)]
    probe.print_table(["Reading", "s", "Ten times as much, s", "Ratio"], growth)

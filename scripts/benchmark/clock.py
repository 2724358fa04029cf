"""How fair Bop-it's clock is, and what its draining bar costs."""

import itertools
import time
from pathlib import Path

from arcade.chance import round_seed
from arcade.games.bopit.round import FLASH_TIME
from scripts.benchmark import probe
from scripts.benchmark.latency import answers

TIMEOUTS, WINDOW = 200, 0.2


def _hits(home: Path) -> list[int]:
    """All that is written from each hit until its flash is over, at the usual pace."""
    program = probe.ours("bopit", "--countdown", "0", "--seed", "b")
    session, _ = probe.start(program, home, (80, 24))
    with session:
        probe.respond(session, "\r")
        sizes = []
        for key in itertools.islice(answers("b", "letters"), 40):
            session.idle(0.15)
            session.send(key)
            sizes.append(len(session.idle(FLASH_TIME + 0.02)))
    return sizes


def clock(home: Path) -> None:
    steady = ("bopit", "--countdown", "0", "--decay", "1", "--seed", "b", "--start-time")
    late, saved = [], []
    session, _ = probe.start(probe.ours(*steady, str(WINDOW)), home)
    with session:
        for number in range(TIMEOUTS):
            probe.respond(session, "\x1b[121;;121u\x1b[121;1:3u")  # y, as an exact press
            session.idle(0.05)
            # A window opens when a hit is read, which is no sooner than we send it.
            key = next(answers(round_seed("b", number), "letters"))
            due = time.perf_counter() + WINDOW
            start = len(session.output)
            session.send(key)
            late.append(1000 * (probe.wait_for(session, b"Time's", start) - due))
            saved.append(1000 * (probe.wait_for(session, b"median", start) - due))
            probe.wait_for(session, b"(y/n)")

    session, _ = probe.start(probe.ours(*steady, "2.5"), home)
    with session:
        probe.respond(session, "\r")
        began, cpu, frames = time.perf_counter(), probe.cpu_seconds(session), 0
        keys = answers("b", "letters")
        for _ in range(10):
            hit_at = time.perf_counter() + 1.5
            while time.perf_counter() < hit_at:
                frames += bool(session.read(0.1))
            session.send(next(keys))
        seconds = time.perf_counter() - began
        cpu = probe.cpu_seconds(session) - cpu
    probe.print_table(
        ["Bop-it's clock", "Measured"],
        [
            ["Deadline to `Time's up` on screen, ms", probe.spread(late)],
            [f"The earliest of {TIMEOUTS}, ms after its deadline", f"{min(late):.2f}"],
            ["Deadline to the whole result, with the round saved, ms", probe.spread(saved)],
            ["Bytes for a hit at 80×24, with its flash", probe.spread(_hits(home), 0)],
            ["Frames a second while the bar drains", f"{frames / seconds:.0f}"],
            ["Share of one core", f"{cpu / seconds:.1%}"],
        ],
    )

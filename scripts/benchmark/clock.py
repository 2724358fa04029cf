"""How fair Bop-it's clock is, and what its draining bar costs."""

import time
from pathlib import Path

from arcade.chance import round_seed
from scripts.benchmark import probe
from scripts.benchmark.latency import answers

TIMEOUTS, WINDOW = 200, 0.2


def clock(home: Path) -> None:
    steady = ("bopit", "--countdown", "0", "--decay", "1", "--seed", "b", "--start-time")
    late = []
    session, _ = probe.start(probe.ours(*steady, str(WINDOW)), home)
    with session:
        for number in range(TIMEOUTS):
            probe.respond(session, "\x1b[121;;121u\x1b[121;1:3u")  # y, as an exact press
            session.idle(0.05)
            # A window opens when a hit is read, which is no sooner than we send it.
            key = next(answers(round_seed("b", number), "letters"))
            late.append(probe.respond(session, key, b"median") - 1000 * WINDOW)
            probe.wait_for(session, b"(y/n)")

    session, _ = probe.start(probe.ours(*steady, "2.5"), home)
    with session:
        probe.respond(session, "\r")
        began, cpu, frames = time.perf_counter(), probe.cpu_seconds(session), probe.writes(session)
        keys = answers("b", "letters")
        for _ in range(10):
            session.idle(1.5)
            session.send(next(keys))
        seconds = time.perf_counter() - began
        cpu, frames = probe.cpu_seconds(session) - cpu, probe.writes(session) - frames
    probe.print_table(
        ["Bop-it's clock", "Measured"],
        [
            ["Deadline to the result on screen, round saved, ms", probe.spread(late)],
            [f"The earliest of {TIMEOUTS}, ms after its deadline", f"{min(late):.2f}"],
            ["Frames a second while the bar drains", f"{frames / seconds:.0f}"],
            ["Share of one core", f"{cpu / seconds:.1%}"],
        ],
    )

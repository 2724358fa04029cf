"""Timing a program on a pty, and reading what it costs from /proc."""

import re
import statistics
import subprocess
import sys
import time
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from tests.support.driver import ARCADE, Session, environment

SIZE = (100, 32)
_REPLIES = {b"\x1b[6n": b"\x1b[1;1R", b"\x1b[c": b"\x1b[?62c"}


class Program(NamedTuple):
    name: str
    command: Sequence[str]
    ready: bytes  # in its first frame


FLOOR = Program("floor", (sys.executable, str(Path(__file__).with_name("floor.py"))), b"ready")


def ours(*arguments: str) -> Program:
    return Program("Pocket Arcade", (*ARCADE, *arguments), "╝".encode())


def peer(folder: Path, requirement: str, command: str, ready: bytes) -> Program:
    name = requirement.partition("==")[0]
    programs = folder / name / "bin"
    subprocess.run([sys.executable, "-m", "venv", folder / name], check=True)
    subprocess.run([programs / "pip", "install", requirement], check=True, capture_output=True)
    return Program(name, [str(programs / command)], ready)


def wait_for(session: Session, marker: bytes, since: int | None = None) -> float:
    """When the marker next arrived. Queries are answered at once, as a fast terminal would."""
    start = len(session.output) if since is None else since
    if marker and marker in session.output[start:]:
        return time.perf_counter()
    while True:
        data = session.read(20)
        now = time.perf_counter()
        if not data:
            raise TimeoutError(f"never saw {marker!r}:\n{session.text}")
        if marker in session.output[start:]:
            return now
        for query, reply in _REPLIES.items():
            session.send(reply * data.count(query))


def settle(session: Session) -> None:
    """Wait until nothing moves."""
    while session.read(0.04):
        pass


def start(program: Program, home: Path, size: tuple[int, int] = SIZE) -> tuple[Session, float]:
    """The running program, and the milliseconds to its first frame."""
    session = Session(program.command, environment(home), size, cwd=str(home))
    return session, 1000 * (wait_for(session, program.ready) - session.started_at)


def respond(session: Session, key: str, marker: bytes = b"") -> float:
    """Milliseconds from a key to the first output after it, or to the marker."""
    sent = time.perf_counter()
    session.send(key)
    return 1000 * (wait_for(session, marker) - sent)


def _proc(session: Session, name: str, pattern: str) -> int:
    text = Path(f"/proc/{session.process.pid}/{name}").read_text()
    return sum(map(int, re.findall(pattern, text)))


def megabytes(session: Session) -> float:
    return _proc(session, "status", r"VmRSS:\s+(\d+)") / 1024


def wake_ups(session: Session) -> int:
    return _proc(session, "status", r"ctxt_switches:\s+(\d+)")


def writes(session: Session) -> int:
    return _proc(session, "io", r"syscw: (\d+)")


def cpu_seconds(session: Session) -> float:
    return _proc(session, "schedstat", r"^(\d+)") / 1e9


def p99(samples: Sequence[float]) -> float:
    return statistics.quantiles(samples, n=100, method="inclusive")[98]


def spread(samples: Sequence[float], digits: int = 2) -> str:
    return f"{statistics.median(samples):.{digits}f}, {p99(samples):.{digits}f}"


def ratio(samples: Sequence[float], base: Sequence[float]) -> str:
    return f"{statistics.median(samples) / statistics.median(base):.2f}×"


def paired_ratio(samples: Sequence[float], base: Sequence[float]) -> str:
    """Each time against the one taken beside it, so that a change in the machine's pace cancels."""
    return f"{statistics.median(a / b for a, b in zip(samples, base, strict=True)):.2f}×"


def print_table(heading: Sequence[str], rows: Sequence[Sequence[object]]) -> None:
    for row in (heading, ["---"] * len(heading), *rows):
        print("| " + " | ".join(map(str, row)) + " |")
    print(flush=True)

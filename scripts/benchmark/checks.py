"""Checking students' programs, beside the least that two Python processes can do."""

import os
import re
import subprocess
import sys
import time
from collections.abc import Sequence
from pathlib import Path

from scripts.benchmark.probe import print_table, ratio, spread
from tests.support.driver import ARCADE, environment
from tests.support.programs import HALVING, first, saved_as

_EXCHANGES = 8987 + 1000  # halving's guesses on 1 to 1000, and the start of each round
_CHILD = """
import sys
for line in sys.stdin.buffer:
    sys.stdout.buffer.write(line)
    sys.stdout.buffer.flush()
"""
_PARENT = f"""
import subprocess, sys
child = subprocess.Popen([sys.executable, "-c", {_CHILD!r}], stdin=-1, stdout=-1)
for _ in range({_EXCHANGES}):
    child.stdin.write(b"500\\n")
    child.stdin.flush()
    child.stdout.readline()
child.stdin.close()
child.wait()
"""


def _seconds(home: Path, *commands: Sequence[str]) -> float:
    began = time.perf_counter()
    for command in commands:
        subprocess.run(command, env=environment(home), stdout=subprocess.DEVNULL, check=True)
    return time.perf_counter() - began


def _megabytes(pid: int) -> float:
    return int(re.findall(r"VmRSS:\s+(\d+)", Path(f"/proc/{pid}/status").read_text())[0]) / 1024


def checks(home: Path) -> None:
    (folder := home / "class").mkdir()
    check = [*ARCADE, "check", "hilo"]
    files = [saved_as(folder, HALVING, f"{n}.py") for n in range(100)]
    (few := home / "few").mkdir()
    for n in range(10):
        saved_as(few, HALVING, f"{n}.py")
    pairs = {
        "Halving on 1 to 1000, beside a bare parent and child": (
            [[*check, "--max", "1000", files[0]]],
            [[sys.executable, "-c", _PARENT]],
        ),
        "100 programs, beside 10": ([[*check, str(folder)]], [[*check, str(few)]]),
    }
    rows = []
    for (name, (ours, base)), turns in zip(pairs.items(), (9, 3), strict=True):
        times = [(_seconds(home, *ours), _seconds(home, *base)) for _ in range(turns)]
        mine, theirs = zip(*times, strict=True)
        rows.append([name, spread(mine), spread(theirs), ratio(mine, theirs)])
    print_table(["Check", "s", "Beside, s", "Ratio"], rows)

    flood = saved_as(home, first("while True: print('x' * 1000)"))
    command = [*check, flood, "--time-limit", "8"]
    with subprocess.Popen(command, env=environment(home), stdout=subprocess.DEVNULL) as process:
        rows = []
        for second, wait in (1, 1), (7, 6):
            time.sleep(wait)
            tasks = Path(f"/proc/{process.pid}/task")
            child = "".join((tasks / each / "children").read_text() for each in os.listdir(tasks))
            sizes = _megabytes(process.pid), _megabytes(int(child))
            rows.append([f"{second} s", *(f"{each:.1f}" for each in sizes)])
    print_table(["Printing without end, after", "The arcade, MB", "Its child, MB"], rows)

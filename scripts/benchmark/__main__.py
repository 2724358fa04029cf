"""Measure for docs/performance.md. A pair of figures is a median and a 99th percentile."""

import platform
import sys
import tempfile
from importlib.metadata import version
from pathlib import Path

from scripts.benchmark.bots import bots
from scripts.benchmark.browser import browser
from scripts.benchmark.checks import checks
from scripts.benchmark.clock import clock
from scripts.benchmark.growth import history, memory
from scripts.benchmark.latency import arrows, coach, games, menu, resize
from scripts.benchmark.snake import snake
from scripts.benchmark.storage import disk, imports
from scripts.benchmark.week import week

SECTIONS = {
    section.__name__: section
    for section in (
        menu,
        arrows,
        games,
        resize,
        coach,
        clock,
        memory,
        snake,
        history,
        disk,
        imports,
        checks,
        week,
        browser,
        bots,
    )
}

if unknown := set(sys.argv[1:]) - set(SECTIONS):
    sys.exit(f"no section {', '.join(unknown)}; choose from {', '.join(SECTIONS)}")
print(f"Python {platform.python_version()}, blessed {version('blessed')}, {platform.machine()}\n")
for name in sys.argv[1:] or SECTIONS:
    with tempfile.TemporaryDirectory() as home:
        SECTIONS[name](Path(home))

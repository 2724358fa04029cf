"""What scripts/test runs: ruff, mypy for each system, and pytest. Given arguments, only pytest."""

import os
import subprocess
import sys

_PORTABLE = "arcade scripts/launch.py scripts/prepare.py"
_NOT_WINDOWS = "--exclude terminal/windows/(api|console)"
# Many tests wait for a terminal, so twice as many processes as cores keep the cores busy.
_PROCESSES = min(8, 2 * (os.cpu_count() or 1))
_STEPS = (
    "ruff check .",
    "ruff format --check .",
    f"mypy --platform linux {_NOT_WINDOWS}",
    f"mypy --platform darwin --cache-dir .mypy_cache/darwin {_NOT_WINDOWS} {_PORTABLE}",
    f"mypy --platform win32 --cache-dir .mypy_cache/win32 --exclude terminal/posix {_PORTABLE}",
    f"pytest -n {_PROCESSES} --dist loadgroup",
)

# With this set, each of the processes would compile every test and module again.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)

for step in [["pytest", *sys.argv[1:]]] if sys.argv[1:] else map(str.split, _STEPS):
    if status := subprocess.call([sys.executable, "-m", *step]):
        sys.exit(status)
